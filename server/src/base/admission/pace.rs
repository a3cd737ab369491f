//! The rate of one connection's requests.

use crate::base::config::Limits;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use std::num::NonZeroU32;

const OVERRUNS_A_SECOND: NonZeroU32 = NonZeroU32::new(5).unwrap();

pub(crate) struct Pace {
    requests: DefaultDirectRateLimiter,
    overruns: DefaultDirectRateLimiter,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Speed {
    Fine,
    TooFast,
    /// Too fast for so long that the connection is closed.
    Flooding,
}

impl Pace {
    /// `None` if rates are not limited.
    pub(crate) fn new(limits: &Limits) -> Option<Box<Self>> {
        let Limits { requests_per_second, request_burst, .. } = *limits;
        let overrun_burst = request_burst.saturating_add(request_burst.get());
        let limiter = |rate, burst| RateLimiter::direct(Quota::per_second(rate).allow_burst(burst));
        (!limits.no_rate_limits).then(|| {
            Box::new(Self {
                requests: limiter(requests_per_second, request_burst),
                overruns: limiter(OVERRUNS_A_SECOND, overrun_burst),
            })
        })
    }

    pub(crate) fn count(&self) -> Speed {
        if self.requests.check().is_ok() {
            Speed::Fine
        } else if self.overruns.check().is_ok() {
            Speed::TooFast
        } else {
            Speed::Flooding
        }
    }
}
