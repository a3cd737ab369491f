//! What `/metrics` reports.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};
use std::time::Duration;
use tauler_protocol::ErrorCode;

pub(crate) struct Metrics {
    registry: Registry,
    pub(crate) connections: Gauge,
    pub(crate) rooms: Gauge,
    pub(crate) store_damaged: Gauge,
    pub(crate) rooms_made: Counter,
    pub(crate) moves: Counter,
    pub(crate) move_seconds: Histogram,
    pub(crate) skipped_readers: Counter,
    pub(crate) room_panics: Counter,
    pub(crate) record_pages: Counter,
    writes: Counter,
    commit_seconds: Histogram,
    errors: Family<[(&'static str, String); 1], Counter>,
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut registry = Registry::with_prefix("tauler");
        let r = &mut registry;
        let latency = || Histogram::new(exponential_buckets(0.000_25, 2.0, 15));
        Self {
            connections: add(r, "connections", "Open WebSocket connections", Gauge::default()),
            rooms: add(r, "rooms", "Rooms in memory", Gauge::default()),
            store_damaged: add(r, "store_damaged", "1 once damage has been met", Gauge::default()),
            rooms_made: add(r, "rooms_made", "Rooms made", Counter::default()),
            moves: add(r, "moves", "Moves accepted, of people and bots", Counter::default()),
            move_seconds: add(r, "move_seconds", "From reading a move to its ok", latency()),
            skipped_readers: add(
                r,
                "skipped_readers",
                "Times that a slow reader was skipped ahead",
                Counter::default(),
            ),
            room_panics: add(r, "room_panics", "Rooms reloaded after a panic", Counter::default()),
            record_pages: add(r, "record_pages", "Pages of records rendered", Counter::default()),
            writes: add(r, "writes", "Writes committed", Counter::default()),
            commit_seconds: add(r, "commit_seconds", "Committing one group of writes", latency()),
            errors: add(r, "errors", "Error replies by code", Family::default()),
            registry,
        }
    }

    pub(crate) fn committed(&self, writes: usize, took: Duration) {
        self.writes.inc_by(writes as u64);
        self.commit_seconds.observe(took.as_secs_f64());
    }

    pub(crate) fn refused(&self, code: ErrorCode) {
        self.errors.get_or_create(&[("code", code.to_string())]).inc();
    }

    /// In the OpenMetrics text format.
    pub(crate) fn render(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a String takes any text");
        text
    }
}
