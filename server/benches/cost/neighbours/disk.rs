//! A disk whose sync takes a chosen time, by way of a library that is loaded into the server.

use crate::Bench;
use crate::machine::output;
use anyhow::Result;
use std::process::Command;
use std::time::Duration;

/// It leaves out the real sync, so that the time is the same on any disk.
const SOURCE: &str = "
    #include <unistd.h>
    int fsync(int file) { if (MICROS) usleep(MICROS); return 0; }
    int fdatasync(int file) { return fsync(file); }
";

pub fn set_sync_time(bench: &Bench, server: &mut Command, time: Duration) -> Result<()> {
    let (folder, micros) = (bench.scratch.path(), time.as_micros());
    let (source, library) = (folder.join("sync.c"), folder.join(format!("sync-{micros}.so")));
    std::fs::write(&source, SOURCE)?;
    let flags = ["-shared", "-fPIC", &format!("-DMICROS={micros}"), "-o"];
    output(Command::new("cc").args(flags).args([&library, &source]))?;
    server.env("LD_PRELOAD", library);
    Ok(())
}
