//! What a room does unasked: time-outs, bots' turns, expiry, and leaving memory.

use super::bot::Bot;
use super::live::LiveRoom;
use super::log::LoggedRoom;
use crate::base::clock::Stamp;
use std::time::Duration;
use tauler_protocol::Fault;
use tokio::time::Instant;

/// How long timers rest after a failure, or while the service clock stands still.
const REST: Duration = Duration::from_millis(250);
/// How often a room with nothing to do looks again.
const LONGEST_SLEEP: Duration = Duration::from_secs(3_600);

pub(super) struct Timers {
    used_at: Instant,
    rest_until: Instant,
}

fn expiry_check(live: &LiveRoom) -> Option<u64> {
    live.state.expiry_check(&live.services.policy, live.is_attended())
}

impl Timers {
    pub(super) fn new() -> Self {
        let now = Instant::now();
        Self { used_at: now, rest_until: now }
    }

    pub(super) fn note_use(&mut self, at: Instant) {
        self.used_at = self.used_at.max(at);
    }

    pub(super) fn rest(&mut self) {
        self.rest_until = Instant::now() + REST;
    }

    pub(super) fn next(&self, room: &LoggedRoom, bot: &Bot) -> Instant {
        let (live, now) = (&room.live, room.live.services.clock.stamp());
        let at_reading = |reading: u64| {
            now.at + Duration::from_millis(reading.saturating_sub(now.reading)).min(LONGEST_SLEEP)
        };
        let due = [
            (!room.is_current()).then_some(now.at),
            live.state.tick_due().filter(|_| live.is_owner()).map(at_reading),
            bot.due(live),
            expiry_check(live).map(at_reading),
            live.publish_at,
            live.digest_due(),
            self.idle_at(live),
            live.replica.as_ref().and_then(|replica| replica.subscribe_at),
        ];
        due.into_iter().flatten().min().unwrap_or(now.at + LONGEST_SLEEP).max(self.rest_until)
    }

    fn idle_at(&self, live: &LiveRoom) -> Option<Instant> {
        let has_work = || live.is_owner() && live.state.table.bot_on_turn().is_some();
        (!live.has_followers() && !has_work())
            .then(|| self.used_at + live.services.policy.idle_time)
    }

    pub(super) fn is_idle(&self, live: &LiveRoom) -> bool {
        self.idle_at(live).is_some_and(|at| at <= Instant::now())
    }

    /// Does what was due at `now`.
    pub(super) async fn run(&mut self, room: &mut LoggedRoom, bot: &mut Bot, now: Stamp) {
        if room.live.publish_at.is_some_and(|at| at <= now.at) {
            room.live.publish();
        }
        if room.live.digest_due().is_some_and(|at| at <= now.at) {
            room.live.push_digest();
        }
        if let Some(replica) = &mut room.live.replica
            && replica.subscribe_at.is_some_and(|at| at <= now.at)
        {
            replica.subscribe().await;
        }
        if now.at >= self.rest_until
            && (use_store(room, bot, now).await.is_err() || !room.live.services.clock.is_running())
        {
            self.rest();
        }
    }
}

async fn use_store(room: &mut LoggedRoom, bot: &mut Bot, now: Stamp) -> Result<(), Fault> {
    if !room.is_current() {
        room.sync().await?;
    }
    if room.live.is_owner() && room.live.state.has_tick_due(now.reading) {
        room.tick().await?;
    }
    bot.notice(&room.live);
    if bot.due(&room.live).is_some_and(|due| due <= now.at) {
        bot.start_thinking(&room.live);
    }
    if expiry_check(&room.live).is_some_and(|reading| reading <= now.reading) {
        room.expire_or_postpone().await?;
    }
    Ok(())
}
