//! What nodes send each other, as JSON. Nodes of two releases meet in an upgrade, so only add to it.

use crate::room::Change;
use crate::store::Player;
use serde::{Deserialize, Serialize};
use tauler_protocol::{ChatLine, Presence, RoomSummary, Seat};

/// To every node that has a room in memory.
#[derive(Serialize, Deserialize)]
#[serde(tag = "news", rename_all = "snake_case")]
pub(crate) enum RoomNews {
    /// An entry is in the log. Its text is left out if it is too large for NATS.
    Entry {
        seq: u64,
        entry: Option<String>,
    },
    Presence {
        node: String,
        presence: Presence,
    },
    /// A node has loaded the room, and asks who is connected.
    RollCall,
    Chat {
        line: ChatLine,
    },
    Rematch {
        next: String,
        seat: Seat,
    },
    #[serde(other)]
    Unknown,
}

/// To every node.
#[derive(Serialize, Deserialize)]
#[serde(tag = "news", rename_all = "snake_case")]
pub(super) enum LobbyNews {
    Room {
        room: RoomSummary,
        gone: bool,
    },
    /// The sender has connections that follow the lobby.
    Followed,
}

/// To a room's owner, which answers with a `Verdict`.
#[derive(Serialize, Deserialize)]
pub(super) struct Forwarded {
    pub(super) room: String,
    pub(super) player: Player,
    pub(super) change: Change,
}
