//! What rooms and the lobby tell each other, since a room cannot import the lobby.

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use tauler_protocol::RoomSummary;

pub(crate) const LOBBY_TOPIC: &str = "lobby";

#[derive(Serialize, Deserialize)]
#[serde(tag = "news", rename_all = "snake_case")]
pub(crate) enum LobbyNews {
    Room {
        room: RoomSummary,
        gone: bool,
        /// Only scores or watchers changed.
        #[serde(default)]
        is_progress: bool,
    },
    /// The sender has connections that follow the lobby.
    Followed,
}

/// What has become of a listed room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listed {
    /// It is new, or its seats or status changed.
    Changed,
    Progress,
    Gone,
}

#[derive(Default)]
pub(crate) struct Directory {
    /// Of the public rooms in memory that have any.
    watchers: Mutex<HashMap<String, u32>>,
    scores_are_wanted: AtomicBool,
}

impl Directory {
    pub(crate) fn watchers(&self, room: &str) -> Option<u32> {
        self.watchers.lock().get(room).copied()
    }

    pub(super) fn count_watchers(&self, room: &str, count: u32) {
        let mut watchers = self.watchers.lock();
        if count == 0 {
            watchers.remove(room);
        } else {
            watchers.insert(room.to_owned(), count);
        }
    }

    /// Rooms publish their scores only while someone, on any node, would hear of them.
    pub(crate) fn want_scores(&self, are_wanted: bool) {
        self.scores_are_wanted.store(are_wanted, Ordering::Relaxed);
    }

    pub(super) fn scores_are_wanted(&self) -> bool {
        self.scores_are_wanted.load(Ordering::Relaxed)
    }
}
