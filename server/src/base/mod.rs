//! What every layer may use: settings, limits, time, ids, metrics and threads for slow work.

pub(crate) mod admission;
pub(crate) mod clock;
pub(crate) mod config;
pub(crate) mod ids;
pub(crate) mod metrics;
pub(crate) mod tls;
pub(crate) mod work;
