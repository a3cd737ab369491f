//! Waits that grow, with jitter so that the clients of a restarted server do not all return at once.

use std::time::Duration;
use tokio::time::Instant;

const FIRST_WAIT: Duration = Duration::from_millis(200);
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub(super) struct Backoff {
    attempts: u32,
    began: Instant,
}

impl Backoff {
    pub fn new() -> Self {
        Self { attempts: 0, began: Instant::now() }
    }

    pub fn attempts(&self) -> u32 {
        self.attempts
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn next_wait(&mut self) -> Duration {
        let most = FIRST_WAIT.saturating_mul(2u32.saturating_pow(self.attempts)).min(LONGEST_WAIT);
        self.attempts = self.attempts.saturating_add(1);
        most.mul_f64(rand::random_range(0.5..=1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_double_up_to_a_bound_and_differ() {
        let mut backoff = Backoff::new();
        let waits: Vec<_> = (0..100).map(|_| backoff.next_wait().as_millis()).collect();
        for (wait, most) in waits.iter().zip([200, 400, 800, 1600, 3200, 5000]) {
            assert!((most / 2..=most).contains(wait), "{waits:?}");
        }
        assert!(waits[5..].iter().all(|wait| (2500..=5000).contains(wait)));
        assert!(waits[6..].iter().any(|wait| *wait != waits[5]));
    }
}
