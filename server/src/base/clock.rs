//! The service clock: milliseconds that pass only while the server can take moves.
//!
//! Game clocks and expiry run on it, so downtime and a failing store cost no player any time.

use parking_lot::Mutex;
use std::time::{Duration, SystemTime};
use tokio::time::Instant;

/// How often the server tells the store that it is up.
pub(crate) const BEAT: Duration = Duration::from_millis(500);
/// The clock runs on for this long after a beat, and then stands still.
pub(crate) const LONGEST_BEAT_GAP: Duration = Duration::from_millis(1_500);

pub(crate) struct ServiceClock {
    last_beat: Mutex<(u64, Instant)>,
}

impl ServiceClock {
    pub(crate) fn new(reading: u64) -> Self {
        Self { last_beat: Mutex::new((reading, Instant::now())) }
    }

    pub(crate) fn now(&self) -> u64 {
        let (reading, at) = *self.last_beat.lock();
        reading + at.elapsed().min(LONGEST_BEAT_GAP).as_millis() as u64
    }

    pub(crate) fn is_running(&self) -> bool {
        self.last_beat.lock().1.elapsed() < LONGEST_BEAT_GAP
    }

    /// Takes the reading that the store confirmed for the instant `at`.
    pub(crate) fn set(&self, reading: u64, at: Instant) {
        *self.last_beat.lock() = (reading, at);
    }
}

/// Milliseconds since 1970.
pub(crate) fn wall_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}
