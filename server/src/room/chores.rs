//! What a room does unasked: time-outs, bots' turns, expiry, and leaving memory.

use super::Room;
use super::actor::Exit;
use crate::store::{Outcome, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;
use tauler_protocol::{Refusal, Status};
use tokio::time::Instant;

/// How long chores rest after a failure, or while the service clock stands still.
const REST: Duration = Duration::from_millis(250);
/// How often a room with nothing to do looks again.
const LONGEST_SLEEP: Duration = Duration::from_secs(3_600);

impl Room {
    pub(super) fn rest(&mut self) {
        self.rest_until = Instant::now() + REST;
    }

    pub(super) fn next_chore(&self) -> Instant {
        let now = Instant::now();
        let at_reading = |reading: u64| {
            now + Duration::from_millis(reading.saturating_sub(self.now())).min(LONGEST_SLEEP)
        };
        let owned = self.is_owner();
        let chores = [
            (!self.is_current()).then_some(now),
            self.table.due().filter(|_| owned).map(at_reading),
            self.bot_due().filter(|_| owned),
            self.expiry_check().map(at_reading),
            self.news_at,
            self.idle_at(),
            self.peers.as_ref().map(|peers| peers.refresh_at),
        ];
        chores.into_iter().flatten().min().unwrap_or(now + LONGEST_SLEEP).max(self.rest_until)
    }

    fn idle_at(&self) -> Option<Instant> {
        let has_work = self.is_owner() && self.table.bot_on_turn().is_some();
        (self.audience.is_empty() && !has_work)
            .then(|| self.used_at + self.node.config.limits.room_idle_time)
    }

    pub(super) async fn do_chores(&mut self) -> ControlFlow<Exit> {
        let now = Instant::now();
        let is_due = |at: Option<Instant>| at.is_some_and(|at| at <= now);
        if is_due(self.news_at) {
            self.tell_news().await;
        }
        if is_due(self.peers.as_ref().map(|peers| peers.refresh_at)) {
            self.refresh_peers().await;
        }
        if now >= self.rest_until && self.do_stored_chores(now).await.is_err() {
            self.rest();
        }
        if is_due(self.idle_at()) && !self.is_gone { Break(Exit::Idle) } else { Continue(()) }
    }

    async fn do_stored_chores(&mut self, now: Instant) -> Result<(), Refusal> {
        if !self.is_current() {
            self.sync().await?;
        }
        if self.is_owner() && self.has_tick_due() {
            self.tick().await?;
        }
        if self.is_owner() && self.bot_due().is_some_and(|due| due <= now) {
            self.start_thinking();
        }
        if self.expiry_check().is_some_and(|reading| reading <= self.now()) {
            self.expire_or_postpone().await?;
        }
        if !self.node.clock.is_running() {
            self.rest();
        }
        Ok(())
    }

    /// When to expire the room or, while someone is there, to postpone that. Postponing comes
    /// early, so that a room has its whole lifetime ahead whenever the last person leaves.
    fn expiry_check(&self) -> Option<u64> {
        let lifetime = self.terms.lifetime_ms(&self.node.config, &self.table)?;
        let expiry = self.head.wake_at?.saturating_sub(self.head.paused_ms);
        let is_kept_waiting = self.is_attended() && self.table.status() == Status::Waiting;
        Some(if is_kept_waiting { expiry.saturating_sub(lifetime) } else { expiry })
    }

    async fn expire_or_postpone(&mut self) -> Result<(), Refusal> {
        let (room, seq, now) = (self.number, self.table.seq(), self.now());
        let waking =
            self.terms.waking(&self.node.config, &self.table, now).filter(|_| self.is_attended());
        let wake_at = waking.map(|reading| reading + self.head.paused_ms);
        let write = match wake_at {
            Some(wake_at) => Write::Postpone { room, seq, wake_at },
            None => Write::Expire { room, seq, now: now + self.head.paused_ms },
        };
        if self.node.writer.write(write).await? == Outcome::Conflict {
            self.rest();
            return self.sync().await;
        }
        self.head.wake_at = wake_at;
        if wake_at.is_none() {
            self.is_gone = true;
            tracing::info!(room = self.log_id(), "expired");
            self.tell_lobby().await;
        }
        Ok(())
    }
}
