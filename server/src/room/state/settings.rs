//! What a room goes by besides its game's rules.

use crate::base::config::Config;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tauler_games::Table;
use tauler_protocol::Status;

const DEMO_BOT_DELAY: Duration = Duration::from_secs(2);
const FINISHED_DEMO_LIFETIME_MS: u64 = 5 * 60_000;

/// The operator's settings for all rooms.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Policy {
    pub(crate) max_log_entries: u64,
    pub(crate) waiting_lifetime_ms: u64,
    pub(crate) bot_delay: Duration,
    pub(crate) idle_time: Duration,
    pub(crate) max_rooms_per_connection: usize,
}

impl From<&Config> for Policy {
    fn from(config: &Config) -> Self {
        let limits = &config.limits;
        Self {
            max_log_entries: limits.max_log_entries.get().into(),
            waiting_lifetime_ms: limits.waiting_room_expiry.as_millis() as u64,
            bot_delay: Duration::from_millis(config.bot_delay_ms.into()),
            idle_time: limits.room_idle_time,
            max_rooms_per_connection: limits.max_rooms_per_connection.get() as usize,
        }
    }
}

/// One room's own settings. They are stored as JSON.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomSettings {
    /// For each seat of a rematch, the player who may take it.
    pub(crate) kept_seats: Vec<Option<String>>,
    /// Its bots play at a pace for watching, and it is deleted soon after its end.
    pub(crate) demo: bool,
}

impl RoomSettings {
    pub(in crate::room) fn bot_delay(&self, policy: &Policy) -> Duration {
        if self.demo { DEMO_BOT_DELAY } else { policy.bot_delay }
    }

    /// How long the room lasts with nobody connected, if not for ever.
    pub(super) fn lifetime_ms(&self, policy: &Policy, table: &Table) -> Option<u64> {
        match table.status() {
            Status::Waiting if table.due().is_none() => Some(policy.waiting_lifetime_ms),
            Status::Finished if self.demo => Some(FINISHED_DEMO_LIFETIME_MS),
            _ => None,
        }
    }

    /// When the room must be in memory again, by its own clock.
    pub(in crate::room) fn waking(&self, policy: &Policy, table: &Table, now: u64) -> Option<u64> {
        // The slack is how seldom an attended room has to postpone its expiry.
        let expiry = self
            .lifetime_ms(policy, table)
            .map(|lifetime| now + lifetime + (lifetime / 100).max(250));
        [table.due(), table.bot_on_turn().map(|_| now), expiry].into_iter().flatten().min()
    }
}
