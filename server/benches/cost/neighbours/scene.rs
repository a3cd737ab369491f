//! A fresh server with the default limits, and the threads that load it and probe it.

use super::outcome::Outcome;
use super::probes::Probes;
use super::sizes::Sizes;
use crate::servers::{Kind, Server, add_backends, add_tauler, pinned_to};
use crate::socket::{finish, runtime};
use crate::{Bench, machine};
use anyhow::{Context, Result, anyhow};
use std::fs;
use std::net::SocketAddr;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;
use tokio::runtime::{Builder, Handle};
use tokio::time::sleep;

/// How long a burst's requests are waited for.
pub const BURST_LIMIT: Duration = Duration::from_secs(30);
/// The load shares its core with the probes, which must not wait for it.
const LOAD_NICENESS: i32 = 19;

/// Fields drop in order, so the servers end before their folders go.
pub struct Scene {
    sizes: &'static Sizes,
    nodes: Vec<Server>,
    data: TempDir,
}

pub fn tauler(bench: &Bench, data: &Path) -> Command {
    let mut command = pinned_to(&bench.cores.server);
    add_tauler(&mut command, &bench.options.server_bin, data);
    command.args(["--bot-delay-ms", "0"]);
    command
}

impl Scene {
    pub fn start(bench: &Bench) -> Result<Self> {
        Self::prepared(bench, |_, _| Ok(()))
    }

    /// `prepare` may add to the server's command and to its data folder.
    pub fn prepared(
        bench: &Bench,
        prepare: impl FnOnce(&mut Command, &Path) -> Result<()>,
    ) -> Result<Self> {
        let data = tempfile::tempdir_in(&bench.scratch)?;
        let mut command = tauler(bench, data.path());
        prepare(&mut command, data.path())?;
        let nodes = vec![Server::spawn(Kind::Tauler, &mut command)?];
        Ok(Self { sizes: Sizes::of(bench), nodes, data })
    }

    pub fn of_two_nodes(bench: &Bench) -> Result<Self> {
        let data = tempfile::tempdir_in(&bench.scratch)?;
        let start = |name| {
            let mut command = tauler(bench, &data.path().join(name));
            add_backends(&mut command, &bench.options);
            Server::spawn(Kind::Tauler, &mut command)
        };
        Ok(Self { sizes: Sizes::of(bench), nodes: vec![start("a")?, start("b")?], data })
    }

    pub fn nodes(&self) -> &[Server] {
        &self.nodes
    }

    /// Runs `work` on the load's thread. Tasks that it spawns end with it.
    pub fn drive<T: Send>(&self, work: impl AsyncFnOnce() -> Result<T> + Send) -> Result<T> {
        let load = || {
            // On Linux this is the thread's own, and cannot be taken back.
            rustix::process::nice(LOAD_NICENESS)?;
            finish(&runtime()?, work())
        };
        std::thread::scope(|scope| scope.spawn(load).join())
            .map_err(|_| anyhow!("the load's thread panicked"))?
    }

    /// Times the probes alone, and then runs `load`. If that fails, the outcome says so.
    pub fn play(
        &self,
        name: String,
        load: impl AsyncFnOnce(&mut Play) -> Result<()> + Send,
    ) -> Result<Outcome> {
        let probes = Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let mut play = Play {
            server: self.nodes[0].address,
            sizes: self.sizes,
            outcome: Outcome { load: name, ..Outcome::default() },
            thread: probes.handle().clone(),
            probes: None,
        };
        let played = self.drive(async || {
            play.time_alone().await?;
            load(&mut play).await
        });
        let peak = |most: f64, node: &Server| {
            Some(most.max(machine::peak_resident_kib(node.id()).ok()? / 1024.0))
        };
        let peak_mib = self.nodes.iter().try_fold(0.0, peak);
        Ok(Outcome { peak_mib, failure: played.err(), ..play.outcome })
    }

    pub fn stop(&mut self) -> Result<()> {
        self.nodes.drain(..).try_for_each(Server::stop)
    }

    /// Stops the server first, so that nothing counts both in the store and in its journal.
    pub fn stored_bytes(mut self) -> Result<u64> {
        self.stop()?;
        fs::read_dir(&self.data)?.map(|file| Ok(file?.metadata()?.len())).sum()
    }
}

/// What a load is given.
pub struct Play {
    pub server: SocketAddr,
    pub sizes: &'static Sizes,
    pub outcome: Outcome,
    thread: Handle,
    probes: Option<Probes>,
}

impl Play {
    async fn time_alone(&mut self) -> Result<()> {
        // A socket is served by the runtime that opens it.
        let probes = self.thread.spawn(Probes::start(self.server)).await??;
        let (probes, times, ()) = probes.time_during(&self.thread, sleep(self.sizes.alone)).await?;
        (self.probes, self.outcome.alone) = (Some(probes), Some(times));
        Ok(())
    }

    pub fn probes(&mut self) -> Result<&mut Probes> {
        self.probes.as_mut().context("the probes are in use")
    }

    /// Times the probes for as long as `load` takes.
    pub async fn beside<T>(&mut self, load: impl Future<Output = Result<T>>) -> Result<T> {
        let probes = self.probes.take().context("the probes are in use")?;
        let (probes, times, outcome) = probes.time_during(&self.thread, load).await?;
        (self.probes, self.outcome.beside) = (Some(probes), Some(times));
        outcome
    }
}

/// Runs each job as a task, and gives what those gave that succeeded within [`BURST_LIMIT`].
pub async fn burst<T: Send + 'static>(
    jobs: impl Iterator<Item = impl Future<Output = Result<T>> + Send + 'static>,
) -> Result<Vec<T>> {
    let tasks = jobs.map(|job| tokio::time::timeout(BURST_LIMIT, job));
    let outcomes = tasks.collect::<tokio::task::JoinSet<_>>().join_all().await;
    Ok(outcomes.into_iter().flatten().flatten().collect())
}

/// Runs each job as a task. All must succeed.
pub async fn together<T: Send + 'static>(
    jobs: impl Iterator<Item = impl Future<Output = Result<T>> + Send + 'static>,
) -> Result<Vec<T>> {
    jobs.collect::<tokio::task::JoinSet<_>>().join_all().await.into_iter().collect()
}
