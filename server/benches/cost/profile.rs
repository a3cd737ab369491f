//! `perf record` on one server, switched on only while moves are played.

use crate::servers::{Process, Server};
use anyhow::{Context, Result};
use std::path::Path;
use std::process::Command;

/// Samples a second. A prime, so that sampling does not fall in step with a timer.
const FREQUENCY: &str = "9973";

pub struct Profile(Process);

impl Profile {
    /// Records into `ROW-SERVER.data` in `folder`.
    pub fn attach(server: &Server, folder: &Path, row: &str) -> Result<Self> {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot keep profiles in {}", folder.display()))?;
        let file = folder.join(format!("{row}-{:?}.data", server.kind).to_lowercase());
        let mut perf = Command::new("perf");
        // Virtual machines seldom have cycle counters, and every kernel has this clock.
        perf.args(["record", "--quiet", "--event", "cpu-clock", "--freq", FREQUENCY]);
        perf.args(["--call-graph", "fp", "--delay", "-1", "--control", "fd:0,1"]);
        perf.args(["--pid", &server.id().to_string(), "--output"]).arg(file);
        Process::spawn(&mut perf).map(Self)
    }

    pub fn record<T>(&mut self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.0.ask("enable")?;
        let outcome = work();
        self.0.ask("disable")?;
        outcome
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        // Killed, it would leave its file unfinished.
        let _ = self.0.ask("stop").and_then(|_| self.0.wait());
    }
}
