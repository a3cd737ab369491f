//! The servers under measurement, each a process of its own.

use crate::load::Load;
use crate::options::Options;
use crate::{Bench, machine, peers, tables::Tables};
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use rustix::process::{Pid, Signal, kill_process};
use std::io::{BufRead, BufReader, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use tempfile::TempDir;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Kind {
    Tauler,
    /// The build that `--baseline-bin` names.
    #[value(skip)]
    Baseline,
    Colyseus,
    Boardgame,
    Floor,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tauler => "Tauler",
            Self::Baseline => "baseline",
            Self::Colyseus => "Colyseus",
            Self::Boardgame => "boardgame.io",
            Self::Floor => "floor",
        }
    }

    pub fn is_tauler(self) -> bool {
        matches!(self, Self::Tauler | Self::Baseline)
    }

    pub fn is_peer(self) -> bool {
        matches!(self, Self::Colyseus | Self::Boardgame)
    }
}

/// Does `work` for each server, and names the one that fails.
pub fn each<T>(kinds: &[Kind], mut work: impl FnMut(Kind) -> Result<T>) -> Result<Vec<T>> {
    kinds.iter().map(|&kind| work(kind).context(kind.name())).collect()
}

/// A child that is spoken to in lines. It is killed when dropped.
pub struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {:?}", command.get_program()))?;
        Ok(Self { output: BufReader::new(child.stdout.take().context("no output")?), child })
    }

    fn line(&mut self) -> Result<String> {
        let mut line = String::new();
        ensure!(self.output.read_line(&mut line)? > 0, "a process ended early, as it says above");
        Ok(line.trim_end().to_owned())
    }

    pub fn ask(&mut self, line: &str) -> Result<String> {
        writeln!(self.child.stdin.as_mut().context("no input")?, "{line}")?;
        self.line()
    }

    pub fn wait(&mut self) -> Result<()> {
        let status = self.child.wait()?;
        ensure!(status.success(), "a process ended with {status}");
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

pub struct Server {
    pub kind: Kind,
    pub address: SocketAddr,
    process: Process,
    own_data: Option<TempDir>,
}

impl Server {
    /// With nothing stored, on the server's core.
    pub fn start(bench: &Bench, kind: Kind) -> Result<Self> {
        Self::start_on(bench, kind, &bench.cores.server)
    }

    pub fn start_on(bench: &Bench, kind: Kind, cores: &str) -> Result<Self> {
        let data = tempfile::tempdir_in(&bench.scratch)?;
        let mut server = Self::start_in(bench, kind, cores, data.path())?;
        server.own_data = Some(data);
        Ok(server)
    }

    pub fn start_in(bench: &Bench, kind: Kind, cores: &str, data: &Path) -> Result<Self> {
        let (mut command, options) = (pinned_to(cores), &bench.options);
        match kind {
            Kind::Tauler | Kind::Baseline => {
                add_tauler(&mut command, options.program(kind), data);
                add_backends(command.arg("--no-rate-limits"), options);
            }
            Kind::Floor => {
                command.arg(std::env::current_exe()?).args(["--bench", "--serve-floor"]);
            }
            Kind::Colyseus | Kind::Boardgame => peers::add_server(&mut command, kind),
        }
        Self::spawn(kind, &mut command)
    }

    /// Runs `command`, and waits until it listens.
    pub fn spawn(kind: Kind, command: &mut Command) -> Result<Self> {
        let mut process = Process::spawn(command)?;
        let line = process.line()?;
        let address = line.strip_prefix("listening on http://").and_then(|at| at.parse().ok());
        let address = address.with_context(|| format!("the server printed {line:?}"))?;
        Ok(Self { kind, address, process, own_data: None })
    }

    /// The clients that suit this server.
    pub fn load(&self, bench: &Bench) -> Result<Box<dyn Load>> {
        Ok(if self.kind.is_peer() {
            Box::new(peers::PeerLoad::start(bench, self)?)
        } else {
            Box::new(Tables::new(bench, self)?)
        })
    }

    pub fn id(&self) -> u32 {
        self.process.child.id()
    }

    /// A peer collects its garbage first.
    pub fn resident_kib(&mut self) -> Result<f64> {
        if self.kind.is_peer() {
            self.process.ask("collect")?;
        }
        machine::resident_kib(self.id())
    }

    /// Stops Tauler as an operator would, which leaves its store in one file.
    pub fn stop(mut self) -> Result<()> {
        kill_process(Pid::from_child(&self.process.child), Signal::TERM)?;
        self.process.wait()
    }
}

pub fn pinned_to(cores: &str) -> Command {
    let mut command = Command::new("taskset");
    command.args(["-c", cores]);
    command
}

/// With the default limits, and its store in `data`.
pub fn add_tauler(command: &mut Command, program: &Path, data: &Path) {
    command.arg(program).arg("--data").arg(data);
    command.args(["--listen", "127.0.0.1:0", "--log", "warn"]);
    // The caller's own settings could name a database that is in use.
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("TAULER_") {
            command.env_remove(name);
        }
    }
}

pub fn add_backends(command: &mut Command, options: &Options) {
    for (flag, url) in
        [("--database-url", &options.database_url), ("--nats-url", &options.nats_url)]
    {
        if let Some(url) = url {
            command.args([flag, url]);
        }
    }
}
