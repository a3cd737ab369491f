//! The `lobby` pushes. They cost the server a bounded amount a second, however many follow.

use super::backlog::{Backlog, Change};
use crate::base::clock::every;
use crate::hub::{Hub, Subscription};
use crate::net::{ConnectionId, Delivery, Framed, Outbox};
use crate::room::{Directory, LOBBY_TOPIC, LobbyNews, Rooms};
use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;
use tauler_protocol::Message;
use tokio::time::Instant;

/// For all followers together.
const BYTES_A_SECOND: usize = 8 << 20;
/// What a write costs besides its bytes, as if it were bytes.
const WRITE_COST: usize = 1 << 10;
/// A round of pushes uses the budget of about this part of a second.
const ROUNDS_A_SECOND: usize = 4;
/// However large the crowd, a round may send each follower this much, and is then the rarer.
const LEAST_ROUND_BYTES: usize = 3 << 10;
/// It stays well under a connection's queue.
const MOST_ROUND_BYTES: usize = 32 << 10;
/// Other tasks get a turn after so many followers.
const FOLLOWERS_A_TURN: usize = 4;
/// What another node said counts this long, in case that node has died.
const REMOTE_LIFETIME: Duration = Duration::from_secs(12);

/// With the one game that it cares for, if any.
type Follower = (Arc<Outbox>, Option<Arc<str>>);

pub(super) struct Feed {
    hub: Arc<Hub>,
    rooms: Rooms,
    directory: Arc<Directory>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    followers: HashMap<ConnectionId, Follower>,
    followed_elsewhere_until: Option<Instant>,
}

impl Feed {
    pub(super) fn new(hub: Arc<Hub>, rooms: Rooms, directory: Arc<Directory>) -> Self {
        Self { hub, rooms, directory, state: Mutex::default() }
    }

    pub(super) fn follow(&self, outbox: &Arc<Outbox>, game: Option<String>) {
        let mut state = self.state.lock();
        state.followers.insert(outbox.id(), (Arc::clone(outbox), game.map(Arc::from)));
        self.directory.want_scores(true);
    }

    pub(super) fn unfollow(&self, connection: ConnectionId) {
        self.state.lock().followers.remove(&connection);
    }

    pub(super) fn watchers(&self, room: &str) -> u32 {
        self.directory.watchers(room).unwrap_or_else(|| self.rooms.watchers_elsewhere(room))
    }

    pub(super) async fn start(self: Arc<Self>) -> anyhow::Result<impl Future<Output = ()>> {
        let news = self.hub.subscribe(LOBBY_TOPIC).await?;
        Ok(async move {
            tokio::join!(
                self.pass_on(news),
                every(Duration::from_secs(1), || async { self.tidy() })
            );
        })
    }

    fn tidy(&self) {
        let (mut state, now) = (self.state.lock(), Instant::now());
        state.followed_elsewhere_until.take_if(|until| *until <= now);
        let is_followed_here = !state.followers.is_empty();
        self.directory.want_scores(is_followed_here || state.followed_elsewhere_until.is_some());
        if is_followed_here {
            self.hub.publish_elsewhere(LOBBY_TOPIC, &LobbyNews::Followed);
        }
    }

    async fn pass_on(&self, mut news: Subscription<LobbyNews>) {
        let (mut backlog, mut next_round) = (Backlog::default(), Instant::now());
        loop {
            if backlog.is_empty() {
                self.hear(news.next().await, &mut backlog);
            } else if Instant::now() < next_round {
                if let Ok(news) = tokio::time::timeout_at(next_round, news.next()).await {
                    self.hear(news, &mut backlog);
                }
            } else {
                let started = Instant::now();
                let cost = self.send_round(&mut backlog).await;
                // A cheap round leaves credit, so that a quiet lobby hears of each change at once.
                let round = Duration::from_secs(1) / ROUNDS_A_SECOND as u32;
                let from = next_round.max(started.checked_sub(round).unwrap_or(started));
                next_round = from + Duration::from_secs_f64(cost as f64 / BYTES_A_SECOND as f64);
            }
        }
    }

    fn hear(&self, news: LobbyNews, backlog: &mut Backlog) {
        let LobbyNews::Room { room, gone, is_progress } = news else {
            self.state.lock().followed_elsewhere_until = Some(Instant::now() + REMOTE_LIFETIME);
            return self.directory.want_scores(true);
        };
        if !self.state.lock().followers.is_empty() {
            backlog.add(Change { room, gone }, is_progress);
        }
    }

    /// Sends each follower the next changes in one write. Gives what that cost, in bytes.
    async fn send_round(&self, backlog: &mut Backlog) -> usize {
        let followers: Vec<Follower> = self.state.lock().followers.values().cloned().collect();
        let share = BYTES_A_SECOND / ROUNDS_A_SECOND / followers.len().max(1);
        let (mut pushes, mut size) = (Vec::new(), 0);
        while size < share.clamp(LEAST_ROUND_BYTES, MOST_ROUND_BYTES)
            && let Some(Change { room, gone }) = backlog.take()
        {
            let (game, frame) =
                (room.game.clone(), Framed::message(None, Message::Lobby { room, gone }));
            size += frame.payload().len();
            pushes.push((game, frame));
        }
        for few in followers.chunks(FOLLOWERS_A_TURN) {
            let mut delivery = Delivery::default();
            for (outbox, wanted) in few {
                let is_wanted = |game: &str| wanted.as_deref().is_none_or(|wanted| wanted == game);
                for (_, frame) in pushes.iter().filter(|(game, _)| is_wanted(game)) {
                    delivery.offer(outbox, frame.clone());
                }
            }
            drop(delivery);
            tokio::task::yield_now().await;
        }
        followers.len() * (size + WRITE_COST)
    }
}
