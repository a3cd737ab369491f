//! The cores, the disk, and Linux's counters for a process.

use anyhow::{Context, Result, ensure};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const SYNCS: usize = 200;
const PAGE: [u8; 4_096] = [1; 4_096];

/// Lists of cores, as `taskset` takes them.
pub struct Cores {
    pub server: String,
    pub both: String,
}

impl Cores {
    /// Pins this process, and so the load, to one core, and leaves another for the server.
    pub fn claim() -> Result<Self> {
        let allowed = field("/proc/self/status", "Cpus_allowed_list")?;
        let mut ends = allowed.split([',', '-']);
        let server = ends.next().unwrap_or_default();
        let load = ends.next_back().unwrap_or(server);
        if load == server {
            eprintln!("there is only one core, so the load will disturb the server");
        }
        output(Command::new("taskset").args(["-acp", load, &std::process::id().to_string()]))?;
        Ok(Self { server: server.to_owned(), both: format!("{server},{load}") })
    }
}

/// Runs a command that must succeed, and gives what it printed.
pub fn output(command: &mut Command) -> Result<String> {
    let done = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(done.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&done.stderr));
    Ok(String::from_utf8_lossy(&done.stdout).trim().to_owned())
}

pub fn allow_many_sockets() -> Result<()> {
    let most = getrlimit(Resource::Nofile).maximum;
    Ok(setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most })?)
}

pub fn millis_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

/// The milliseconds that it takes to overwrite one page and sync it, many times over.
pub fn sync_time(folder: &Path) -> Result<Vec<f64>> {
    let file = tempfile::tempfile_in(folder)?;
    let sync = |_| {
        let started = Instant::now();
        file.write_all_at(&PAGE, 0)?;
        file.sync_all()?;
        Ok(millis_since(started))
    };
    (0..SYNCS).map(sync).collect()
}

/// The value of a `name: value` line.
fn field(file: &str, name: &str) -> Result<String> {
    let text = fs::read_to_string(file)
        .with_context(|| format!("cannot read {file}; the benchmark needs Linux"))?;
    let value = text.lines().find_map(|line| line.strip_prefix(name)?.trim().strip_prefix(':'));
    Ok(value.with_context(|| format!("{file} has no {name}"))?.trim().to_owned())
}

pub fn describe() -> Result<String> {
    let processor = field("/proc/cpuinfo", "model name").unwrap_or(std::env::consts::ARCH.into());
    let kernel = fs::read_to_string("/proc/sys/kernel/osrelease")?;
    Ok(format!("{processor}, Linux {}", kernel.trim().split('-').next().unwrap_or_default()))
}

pub fn resident_kib(process: u32) -> Result<f64> {
    // Unlike `status`, this file is exact.
    kib(process, "smaps_rollup", "Rss")
}

pub fn peak_resident_kib(process: u32) -> Result<f64> {
    kib(process, "status", "VmHWM")
}

fn kib(process: u32, file: &str, name: &str) -> Result<f64> {
    let size = field(&format!("/proc/{process}/{file}"), name)?;
    Ok(size.trim_end_matches(" kB").parse()?)
}

/// The CPU time of these processes and their children, those that have ended included.
pub fn family_cpu_seconds(processes: &[u32]) -> Result<f64> {
    // In `stat`, counted from the field after the name.
    const PARENT: usize = 1;
    const OWN_AND_ENDED_CHILDREN: std::ops::Range<usize> = 11..15;
    const TICKS_A_SECOND: f64 = 100.0;
    let is_named = |id: &str| id.parse().is_ok_and(|id| processes.contains(&id));
    let mut ticks = 0;
    for process in fs::read_dir("/proc")?.flatten() {
        let stat = fs::read_to_string(process.path().join("stat")).unwrap_or_default();
        let Some((_, fields)) = stat.rsplit_once(") ") else { continue };
        let fields: Vec<_> = fields.split(' ').collect();
        if is_named(&process.file_name().to_string_lossy()) || is_named(fields[PARENT]) {
            for field in &fields[OWN_AND_ENDED_CHILDREN] {
                ticks += field.parse::<u64>()?;
            }
        }
    }
    Ok(ticks as f64 / TICKS_A_SECOND)
}

/// How long each thread of a process has run, in user and system mode together.
///
/// The scheduler counts nanoseconds, while `stat` counts hundredths of a second.
pub struct CpuTime(HashMap<PathBuf, u64>);

impl CpuTime {
    pub fn of(process: u32) -> Result<Self> {
        let read = |thread: fs::DirEntry| {
            let counters = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            Some((thread.path(), counters.split(' ').next()?.parse().ok()?))
        };
        let threads = fs::read_dir(format!("/proc/{process}/task"))?;
        let threads: HashMap<_, _> = threads.flatten().filter_map(read).collect();
        ensure!(!threads.is_empty(), "this kernel has no /proc/PID/schedstat");
        Ok(Self(threads))
    }

    pub fn micros_since(&self, earlier: &Self) -> f64 {
        let spent = |(thread, now): (_, &u64)| now - earlier.0.get(thread).unwrap_or(&0);
        self.0.iter().map(spent).sum::<u64>() as f64 / 1e3
    }
}
