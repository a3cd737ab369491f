//! A room: a cache of its log, with the connections that follow it.
//!
//! Nothing here knows which game is played. A change is decided, committed, applied and
//! announced, in that order.

mod actor;
mod audience;
mod bot;
mod bot_pool;
mod calls;
mod chores;
mod founding;
mod judge;
mod log;
mod mail;
mod peers;
mod presence;
mod pushes;
mod registry;

pub(crate) use bot_pool::BotPool;
pub(crate) use founding::{RoomSettings, RoomSpec};
pub(crate) use judge::bot_occupant;
pub(crate) use log::decode;
pub(crate) use mail::{Action, Change, IdempotencyKey, Mail, Reply, Verdict, Visitor};
pub(crate) use registry::{Registry, unanswered};

use crate::net::ConnectionId;
use crate::node::Node;
use crate::store::{Head, RoomNumber, StoredRoom};
use audience::Audience;
use bot::Bot;
use log::Freshness;
use peers::Peers;
use std::sync::Arc;
use tauler_games::Table;
use tauler_protocol::{ErrorCode, Presence, Refusal, Seat, Snapshot};
use tokio::time::Instant;

pub(crate) struct Room {
    node: Arc<Node>,
    id: String,
    number: RoomNumber,
    private: bool,
    creator: String,
    terms: RoomSettings,
    table: Table,
    head: Head,
    trust: Freshness,
    /// It has been deleted from the store.
    is_gone: bool,
    audience: Audience,
    /// The connection whose move is being judged. That move's update is written with its reply.
    mover: Option<ConnectionId>,
    /// As last pushed.
    presence: Presence,
    bot: Bot,
    /// In a cluster, the room's link to its copies on other nodes.
    peers: Option<Box<Peers>>,
    used_at: Instant,
    /// When to tell of what changes too often to tell at once: watchers, and scores for the lobby.
    news_at: Option<Instant>,
    /// After a failure, chores rest until then.
    rest_until: Instant,
}

impl Room {
    fn new(
        node: &Arc<Node>,
        id: &str,
        stored: StoredRoom,
        terms: RoomSettings,
        table: Table,
        head: Head,
    ) -> Self {
        let now = Instant::now();
        let mut room = Self {
            node: Arc::clone(node),
            id: id.to_owned(),
            number: stored.number,
            private: stored.private,
            creator: stored.creator,
            terms,
            table,
            head,
            trust: Freshness::Current,
            is_gone: false,
            audience: Audience::default(),
            mover: None,
            presence: Presence::default(),
            bot: Bot::new(now),
            peers: None,
            used_at: now,
            news_at: None,
            rest_until: now,
        };
        room.presence = room.count_presence();
        room
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    pub(crate) fn number(&self) -> RoomNumber {
        self.number
    }

    pub(crate) fn is_private(&self) -> bool {
        self.private
    }

    /// The room's clock: the service clock, less the time that failovers took.
    pub(crate) fn now(&self) -> u64 {
        self.node.clock.now().saturating_sub(self.head.paused_ms)
    }

    pub(crate) fn seat_of(&self, player: &str) -> Result<Seat, Refusal> {
        let seat = self.table.seat_of(player);
        seat.ok_or_else(|| {
            Refusal::new(
                ErrorCode::NotSeated,
                "you have no seat in this room; `join` takes one if one is free",
            )
        })
    }

    pub(crate) fn snapshot(&self, seat: Option<Seat>) -> Snapshot {
        Snapshot {
            room: self.id.clone(),
            seq: self.table.seq(),
            game: self.table.game().to_owned(),
            seat,
            rules: self.table.rules(),
            presence: self.count_presence(),
            view: self.table.view(seat, self.now()),
        }
    }

    fn log_id(&self) -> &str {
        crate::base::ids::for_log(&self.id)
    }
}
