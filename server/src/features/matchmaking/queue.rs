//! One queue for each kind of game, served by one task while it holds anyone.

use super::round::Matcher;
use super::seeker::{Kind, Seeker};
use futures::FutureExt;
use parking_lot::Mutex;
use std::collections::{HashMap, HashSet, VecDeque};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::Instant;

/// Seekers in one round.
const ROUND: usize = 32;
/// A full round means a crowd. The queue then rests this many times as long as the round took,
/// so that running games keep most of the processor and the store.
const REST_FACTOR: u32 = 3;
/// A round that took long was waiting for the disk, not working.
const LONGEST_REST: Duration = Duration::from_millis(100);

/// A connection has one request under way at most, which bounds the queues.
pub(super) struct Queues {
    pub(super) matcher: Matcher,
    waiting: Mutex<HashMap<Kind, VecDeque<Seeker>>>,
}

impl Queues {
    pub(super) fn new(matcher: Matcher) -> Self {
        Self { matcher, waiting: Mutex::default() }
    }

    pub(super) fn add(self: &Arc<Self>, kind: Kind, seeker: Seeker) {
        let mut waiting = self.waiting.lock();
        let start = |kind: &Kind| {
            tokio::spawn(Arc::clone(self).serve(kind.clone()));
            VecDeque::new()
        };
        waiting.entry(kind).or_insert_with_key(start).push_back(seeker);
    }

    async fn serve(self: Arc<Self>, kind: Kind) {
        let mut unseated = Vec::new();
        while let Some(seekers) = self.next_round(&kind, unseated) {
            let (is_crowd, started) = (seekers.len() >= ROUND, Instant::now());
            // A panic drops the round's replies, which tells those who asked.
            let round = AssertUnwindSafe(self.matcher.seat(&kind, seekers));
            unseated = round.catch_unwind().await.unwrap_or_default();
            if is_crowd {
                tokio::time::sleep((started.elapsed() * REST_FACTOR).min(LONGEST_REST)).await;
            }
        }
    }

    /// A player is in a round once at most, or it could be paired with itself.
    fn next_round(&self, kind: &Kind, mut round: Vec<Seeker>) -> Option<Vec<Seeker>> {
        let mut waiting = self.waiting.lock();
        let queue = waiting.get_mut(kind)?;
        let mut players: HashSet<_> = round.iter().map(|it| it.player.id.clone()).collect();
        for _ in 0..queue.len().min(ROUND.saturating_sub(round.len())) {
            let seeker = queue.pop_front()?;
            if players.insert(seeker.player.id.clone()) {
                round.push(seeker);
            } else {
                queue.push_back(seeker);
            }
        }
        if round.is_empty() {
            waiting.remove(kind);
            return None;
        }
        Some(round)
    }
}
