//! A bot's turn: it waits a moment, thinks on another thread, and moves like anyone else.

use super::Room;
use std::future::pending;
use tauler_games::Command;
use tauler_protocol::{ErrorCode, Move};
use tokio::sync::oneshot;
use tokio::time::Instant;

/// A bot that fails this often in one turn resigns, so that its game does not hang.
const MOST_FAILURES: u8 = 3;

pub(super) struct Bot {
    thinks_at: Instant,
    thinking: Option<oneshot::Receiver<Move>>,
    failures: u8,
}

impl Bot {
    pub(super) fn new(thinks_at: Instant) -> Self {
        Self { thinks_at, thinking: None, failures: 0 }
    }

    pub(super) fn start_turn(&mut self, thinks_at: Instant) {
        *self = Self::new(thinks_at);
    }

    /// Drops a thought about a state that has passed.
    pub(super) fn forget(&mut self) {
        self.thinking = None;
    }

    /// Waits for the move being thought of, or for ever. `None` if the bot panicked.
    pub(super) async fn thought(&mut self) -> Option<Move> {
        let Some(thinking) = &mut self.thinking else { return pending().await };
        let play = thinking.await.ok();
        self.thinking = None;
        play
    }
}

impl Room {
    /// When a bot should start to think, if one has to.
    pub(super) fn bot_due(&self) -> Option<Instant> {
        self.table.bot_on_turn().filter(|_| self.bot.thinking.is_none()).map(|_| self.bot.thinks_at)
    }

    pub(super) fn start_thinking(&mut self) {
        let Some((seat, level)) = self.table.bot_on_turn() else { return };
        let (adviser, library) =
            (self.table.advise(seat, self.now()).ok(), self.node.library.clone());
        let adviser = adviser.filter(|_| self.bot.failures < MOST_FAILURES);
        let think = move || {
            adviser
                .map_or(Move::Resign, |adviser| adviser.bot_move(&library, level, rand::random()))
        };
        self.bot.thinking = Some(self.node.bot_pool.think(think));
    }

    pub(super) async fn play_thought(&mut self, play: Option<Move>) {
        let Some((seat, _)) = self.table.bot_on_turn() else { return };
        if !self.is_current() || !self.is_owner() || self.has_tick_due() {
            return;
        }
        let fault = match play {
            None => "it panicked".to_owned(),
            Some(play) => match self.append(Command::Move(seat, play), None).await {
                Ok(_) => return,
                Err(refusal) if refusal.code == ErrorCode::Unavailable => return self.rest(),
                // The message could give the bot's hand away.
                Err(refusal) => refusal.code.to_string(),
            },
        };
        tracing::error!(room = self.log_id(), %seat, fault, "a bot failed to move");
        self.bot.failures = self.bot.failures.saturating_add(1);
        self.rest();
    }
}
