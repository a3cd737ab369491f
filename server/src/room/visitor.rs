//! A connection as rooms know it.

use super::change::Player;
use crate::base::admission::Allowance;
use crate::net::Outbox;
use parking_lot::Mutex;
use std::sync::Arc;
use tauler_protocol::{ErrorCode, Refusal};

/// A connection, and the player behind it if it has one yet.
#[derive(Clone)]
pub(crate) struct Visitor {
    pub(crate) outbox: Arc<Outbox>,
    pub(crate) player: Option<Arc<Player>>,
    pub(crate) client: Arc<Client>,
}

impl Visitor {
    pub(crate) fn player(&self) -> Result<&Arc<Player>, Refusal> {
        self.player
            .as_ref()
            .ok_or_else(|| Refusal::new(ErrorCode::NotAllowed, "send `hello` first"))
    }
}

/// What a connection's session and its rooms share. It ends when the connection closes, or
/// becomes another player's.
pub(crate) struct Client {
    pub(crate) allowance: Arc<Allowance>,
    /// It has said that it goes along with a `seat_moved`.
    pub(crate) is_movable: bool,
    /// The rooms keep this list themselves, so that it holds when a request is cancelled.
    followed: Mutex<Option<Vec<String>>>,
}

impl Client {
    pub(crate) fn new(allowance: Arc<Allowance>, is_movable: bool) -> Arc<Self> {
        Arc::new(Self { allowance, is_movable, followed: Mutex::new(Some(Vec::new())) })
    }

    pub(crate) fn with_followed<T>(&self, read: impl FnOnce(&[String]) -> T) -> T {
        read(self.followed.lock().as_deref().unwrap_or_default())
    }

    /// False if the client has ended, and must not be followed.
    pub(super) fn note_following(&self, room: &str) -> bool {
        let Some(rooms) = &mut *self.followed.lock() else { return false };
        if !rooms.iter().any(|followed| followed == room) {
            rooms.push(room.to_owned());
        }
        true
    }

    pub(super) fn keep_following(&self, keeps: impl Fn(&str) -> bool) {
        if let Some(rooms) = &mut *self.followed.lock() {
            rooms.retain(|room| keeps(room));
        }
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.followed.lock().is_none()
    }

    /// Gives the rooms that it followed.
    pub(super) fn end(&self) -> Vec<String> {
        self.followed.lock().take().unwrap_or_default()
    }
}
