//! The list of public rooms, and the connections that follow it.

use crate::net::{ConnectionId, Delivery, Framed, Outbox};
use crate::node::Node;
use crate::store::Filter;
use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;
use tauler_protocol::request::List;
use tauler_protocol::{ErrorCode, Message, Refusal, RoomList, RoomSummary, typo};
use tokio::time::Instant;

const DEFAULT_PAGE: u32 = 50;
const LARGEST_PAGE: u32 = 200;
/// What another node said counts this long, in case that node has died.
const HEARSAY: Duration = Duration::from_secs(12);

#[derive(Default)]
pub(crate) struct Lobby {
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Each with the one game that it cares for, if any.
    followers: HashMap<ConnectionId, (Arc<Outbox>, Option<String>)>,
    /// Only rooms that have watchers; with a time of expiry if another node gave the count.
    watchers: HashMap<String, (u32, Option<Instant>)>,
    followed_elsewhere_until: Option<Instant>,
}

impl Lobby {
    pub(crate) fn follow(&self, outbox: &Arc<Outbox>, game: Option<String>) {
        self.state.lock().followers.insert(outbox.id(), (Arc::clone(outbox), game));
    }

    pub(crate) fn unfollow(&self, connection: ConnectionId) {
        self.state.lock().followers.remove(&connection);
    }

    pub(crate) fn is_followed_here(&self) -> bool {
        !self.state.lock().followers.is_empty()
    }

    /// Whether anyone, on any node, would hear of a change of score.
    pub(crate) fn is_followed(&self) -> bool {
        let state = self.state.lock();
        !state.followers.is_empty() || state.followed_elsewhere_until.is_some()
    }

    pub(crate) fn note_followers_elsewhere(&self) {
        self.state.lock().followed_elsewhere_until = Some(Instant::now() + HEARSAY);
    }

    /// The count of a room that is in this node's memory.
    pub(crate) fn count_watchers(&self, room: &str, count: u32) {
        self.set_watchers(room, count, None);
    }

    pub(crate) fn hear_of_watchers(&self, room: &str, count: u32) {
        self.set_watchers(room, count, Some(Instant::now() + HEARSAY));
    }

    fn set_watchers(&self, room: &str, count: u32, until: Option<Instant>) {
        let watchers = &mut self.state.lock().watchers;
        if count == 0 {
            watchers.remove(room);
        } else {
            watchers.insert(room.to_owned(), (count, until));
        }
    }

    pub(crate) fn announce(&self, room: RoomSummary, gone: bool) {
        // Made first, so that it writes after the lock is let go.
        let mut delivery = Delivery::default();
        let state = self.state.lock();
        if state.followers.is_empty() {
            return;
        }
        let game = room.game.clone();
        let frame = Framed::message(None, Message::Lobby { room, gone });
        for (outbox, wanted) in state.followers.values() {
            if wanted.as_ref().is_none_or(|wanted| *wanted == game) {
                delivery.offer(outbox, frame.clone());
            }
        }
    }

    pub(crate) fn forget_hearsay(&self) {
        let (mut state, now) = (self.state.lock(), Instant::now());
        state.watchers.retain(|_, (_, until)| until.is_none_or(|until| now < until));
        state.followed_elsewhere_until.take_if(|until| *until <= now);
    }
}

/// What a `list` asks for, checked.
pub(crate) fn filter(node: &Node, request: &List) -> Result<Filter, Refusal> {
    let bad = |message: String| Refusal::new(ErrorCode::BadRequest, message);
    if let Some(game) = request.game.as_ref().filter(|game| !node.games.contains(game)) {
        return Err(bad(typo::unknown("game", game, &node.games)));
    }
    let before = match &request.after {
        Some(after) => after
            .parse()
            .map_err(|_| bad("`after` must be the `next` of an earlier page".to_owned()))?,
        None => i64::MAX,
    };
    let limit = request.limit.unwrap_or(DEFAULT_PAGE).clamp(1, LARGEST_PAGE);
    Ok(Filter { game: request.game.clone(), status: request.status, before, limit })
}

pub(crate) async fn page(node: &Node, filter: Filter) -> Result<RoomList, Refusal> {
    let size = filter.limit;
    // One more than a page shows whether another follows.
    let mut page = node.store.list(Filter { limit: size + 1, ..filter }).await?;
    let has_more = page.len() > size as usize;
    page.truncate(size as usize);
    let next = page.last().filter(|_| has_more).map(|(number, _)| number.to_string());

    let state = node.lobby.state.lock();
    let counted = |(_, room): (_, RoomSummary)| RoomSummary {
        watchers: state.watchers.get(&room.room).map_or(0, |(count, _)| *count),
        ..room
    };
    Ok(RoomList { rooms: page.into_iter().map(counted).collect(), next })
}
