//! Spreads a burst out in time, so that it leaves the processor and the network to others.

use parking_lot::Mutex;
use std::time::Duration;
use tokio::time::Instant;

/// After a quiet spell, this much time's worth passes without a wait.
const CREDIT: Duration = Duration::from_millis(10);

/// Callers pass in the order in which they came. None is refused.
pub(crate) struct Throttle {
    units_a_second: f64,
    next_turn: Mutex<Instant>,
}

impl Throttle {
    pub(crate) fn new(units_a_second: usize) -> Self {
        Self { units_a_second: units_a_second as f64, next_turn: Mutex::new(Instant::now()) }
    }

    pub(crate) async fn pass(&self, units: usize) {
        let now = Instant::now();
        let turn = {
            let mut next = self.next_turn.lock();
            let turn = (*next).max(now.checked_sub(CREDIT).unwrap_or(now));
            *next = turn + Duration::from_secs_f64(units as f64 / self.units_a_second);
            turn
        };
        if turn > now {
            tokio::time::sleep_until(turn).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_few_pass_at_once_and_a_crowd_at_the_rate() {
        let throttle = Throttle::new(1_000);
        tokio::time::advance(Duration::from_secs(60)).await;
        let start = Instant::now();
        let pass = |_| async {
            throttle.pass(2).await;
            start.elapsed().as_millis()
        };
        let waits = futures::future::join_all((0..506).map(pass)).await;
        assert_eq!((waits[5], waits[6], waits[505]), (0, 2, 1_000));
    }
}
