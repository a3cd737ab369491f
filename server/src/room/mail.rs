//! What can be sent to a room.

use super::change::{Change, Player, Verdict};
use super::live::LiveRoom;
use super::speech::Speech;
use super::visitor::Visitor;
use crate::base::clock::Stamp;
use crate::net::{ConnectionId, MoveReply};
use crate::store::Head;
use tauler_protocol::{Done, Fault};
use tokio::sync::oneshot;
use tokio::time::Instant;

/// Large payloads are boxed, since a mailbox allocates its slots in blocks.
pub(super) enum Mail {
    Call(Box<Call>),
    Inspect(Box<Inspection>),
    Forwarded(Box<ForwardedCall>),
    Order(Box<Order>),
    /// The connection's client has ended.
    Ended(ConnectionId),
    /// The connection has read its backlog, and can take a snapshot if it was skipped.
    CaughtUp(ConnectionId),
    /// Something is due.
    Wake,
    /// What the store held a moment ago, to notice what NATS dropped.
    Head(Box<Head>),
    /// Someone has come or gone on another node.
    PresenceElsewhere,
    /// The room may have been deleted from the store.
    CheckStored,
    Stop,
}

impl Mail {
    pub(super) fn awaits_answer(&self) -> bool {
        matches!(self, Self::Call(_) | Self::Inspect(_) | Self::Forwarded(_) | Self::Order(_))
    }

    pub(super) fn refuse(self, refusal: Fault) {
        match self {
            Self::Call(call) => call.reply.send(Err(refusal)),
            Self::Inspect(inspection) => (inspection.read)(Err(refusal)),
            Self::Forwarded(forwarded) => drop(forwarded.reply.send(Verdict::NotOwner)),
            Self::Order(order) => drop(order.reply.send(Err(refusal))),
            _ => {}
        }
    }
}

pub(super) struct Call {
    pub(super) visitor: Visitor,
    pub(super) action: Action,
    pub(super) arrived: Stamp,
    pub(super) reply: ReplyTo,
}

type Read = Box<dyn FnOnce(Result<&LiveRoom, Fault>) + Send>;

/// Reads the room, and changes nothing.
pub(super) struct Inspection {
    /// The room must show every change that was acknowledged by then.
    pub(super) fresh_as_of: Option<Instant>,
    pub(super) read: Read,
}

/// A change that was asked for on another node.
pub(super) struct ForwardedCall {
    pub(super) player: Player,
    pub(super) change: Change,
    pub(super) arrived: u64,
    pub(super) reply: oneshot::Sender<Verdict>,
}

/// A change that the server makes for a player, with no connection behind it.
pub(super) struct Order {
    pub(super) player: Player,
    pub(super) change: Change,
    pub(super) reply: oneshot::Sender<Result<(), Fault>>,
}

/// Where the outcome of a call goes.
pub(super) enum ReplyTo {
    Caller(oneshot::Sender<Result<Done, Fault>>),
    Socket(MoveReply),
}

impl ReplyTo {
    pub(super) fn send(self, outcome: Result<Done, Fault>) {
        match self {
            Self::Caller(reply) => drop(reply.send(outcome)),
            Self::Socket(reply) => reply.send(outcome),
        }
    }
}

/// What a connection can ask of a room.
pub(crate) enum Action {
    Watch {
        glance: bool,
    },
    /// Follows the room, from the player's seat if it has one.
    Return,
    /// Makes the change, then returns.
    Sit(Change),
    Leave,
    /// As `Leave`, but it is refused once the room is full.
    Withdraw,
    Change(Change),
    Say(Box<Speech>),
    /// Tells the room that the player has asked for the rematch in `next`.
    OfferRematch {
        next: String,
    },
}

impl Action {
    /// Whether the connection follows the room afterwards.
    pub(super) fn follows(&self) -> bool {
        matches!(self, Self::Watch { .. } | Self::Return | Self::Sit(_))
    }
}
