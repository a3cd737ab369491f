//! What can be sent to a room.

use super::Room;
use crate::net::{ConnectionId, Outbox};
use crate::session::MoveReply;
use crate::store::{Head, Player, Receipt};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tauler_protocol::{BotLevel, Done, Move, Refusal, Seat};
use tokio::sync::oneshot;

pub(super) type Inspection = Box<dyn FnOnce(Result<&Room, Refusal>) + Send>;

/// Large payloads are boxed, since a mailbox allocates its slots in blocks.
pub(crate) enum Mail {
    Call(Box<Call>),
    /// Reads the room, and changes nothing.
    Inspect(Inspection),
    /// A change asked for on another node.
    Forwarded(Box<(Player, Change, oneshot::Sender<Verdict>)>),
    Unfollow(ConnectionId),
    /// The connection has read its backlog, and can take a snapshot if it was skipped.
    CaughtUp(ConnectionId),
    /// Something is due.
    Wake,
    /// What the store held a moment ago, to notice what NATS dropped.
    Head(Box<Head>),
    Stop,
}

impl Mail {
    pub(crate) fn call(visitor: Visitor, action: Action, reply: Reply) -> Self {
        Self::Call(Box::new(Call { visitor, action, reply }))
    }

    pub(super) fn refuse(self, refusal: Refusal) {
        match self {
            Self::Call(call) => call.reply.send(Err(refusal)),
            Self::Inspect(inspect) => inspect(Err(refusal)),
            Self::Forwarded(forwarded) => drop(forwarded.2.send(Verdict::NotOwner)),
            _ => {}
        }
    }
}

/// A connection, and the player behind it if it has one yet.
#[derive(Clone)]
pub(crate) struct Visitor {
    pub(crate) outbox: Arc<Outbox>,
    pub(crate) player: Option<Arc<Player>>,
}

pub(crate) struct Call {
    pub(super) visitor: Visitor,
    pub(super) action: Action,
    pub(super) reply: Reply,
}

/// Where the outcome of a call goes.
pub(crate) enum Reply {
    Session(oneshot::Sender<Result<Done, Refusal>>),
    Socket(MoveReply),
}

impl Reply {
    pub(super) fn send(self, outcome: Result<Done, Refusal>) {
        match self {
            Self::Session(reply) => drop(reply.send(outcome)),
            Self::Socket(reply) => reply.send(outcome),
        }
    }
}

pub(crate) enum Action {
    Watch {
        glance: bool,
    },
    /// Follows the room, from the player's seat if it has one.
    Return,
    /// Makes the change, then returns.
    Sit(Change),
    Leave,
    Change(Change),
    Chat {
        text: String,
        ticket: Option<IdempotencyKey>,
    },
    /// Tells the room that the player has asked for the rematch in `next`.
    OfferRematch {
        next: String,
    },
}

/// A request that may add an entry, and so is judged by the room's owner.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Join {
        entropy: Option<String>,
    },
    /// Joins only if those already seated are connected.
    Seek {
        ticket: Option<IdempotencyKey>,
    },
    Leave,
    Entropy {
        value: String,
    },
    AddBot {
        level: BotLevel,
        ticket: Option<IdempotencyKey>,
    },
    Move {
        at: Option<u64>,
        play: Move,
    },
}

/// A request's `key`, and a hash of the request.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct IdempotencyKey {
    pub(crate) key: String,
    pub(crate) request: String,
}

impl IdempotencyKey {
    pub(super) fn receipt(&self, player: &str, room: &str, seat: Option<Seat>) -> Receipt {
        let reply = Done { room: Some(room.to_owned()), seat: Some(seat), seq: None };
        let reply = serde_json::to_string(&reply).expect("a reply is plain data");
        Receipt {
            player: player.to_owned(),
            key: self.key.clone(),
            request: self.request.clone(),
            reply,
        }
    }
}

/// A change that has been made, now or by an earlier try.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Applied {
    pub(super) seq: u64,
    pub(super) seat: Option<Seat>,
}

/// An owner's answer to a forwarded change.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Judged(Result<Applied, Refusal>),
    /// Nothing was done, so it is safe to ask elsewhere.
    NotOwner,
}
