//! What was measured beside one load.

use super::probes::Times;

#[derive(Default)]
pub struct Outcome {
    /// The load, in words.
    pub(super) load: String,
    pub(super) alone: Option<Times>,
    pub(super) beside: Option<Times>,
    /// `None` if the server died.
    pub(super) peak_mib: Option<f64>,
    pub(super) facts: Vec<Fact>,
    /// Why the load did not run to its end.
    pub(super) failure: Option<anyhow::Error>,
}

/// A figure of the load's own.
pub(super) struct Fact {
    pub name: &'static str,
    pub value: String,
    /// The target in words, and whether it is met.
    pub target: Option<(String, bool)>,
}

impl Outcome {
    pub(super) fn note(&mut self, name: &'static str, value: String) {
        self.facts.push(Fact { name, value, target: None });
    }

    pub(super) fn judge(&mut self, name: &'static str, value: String, target: String, met: bool) {
        self.facts.push(Fact { name, value, target: Some((target, met)) });
    }

    pub(super) fn expect_all(&mut self, name: &'static str, count: usize, all: usize) {
        self.judge(name, format!("{count} of {all}"), "all".to_owned(), count == all);
    }
}
