//! Any bytes as requests to a live room. The first byte picks the room, and each line is a frame.
#![no_main]

#[path = "../../tests/server/support/fuzz.rs"]
mod fuzz;

use std::sync::{LazyLock, Mutex};
use tauler_server::{Config, LocalClient, Server};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

static SERVER: LazyLock<(Runtime, Server, Mutex<LocalClient>, TempDir)> = LazyLock::new(|| {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().to_str().unwrap();
    let flags = [
        "--listen",
        "127.0.0.1:0",
        "--data",
        folder,
        "--no-rate-limits",
        "--room-idle-time",
        "0.2",
    ];
    let runtime = Builder::new_current_thread().enable_all().build().unwrap();
    let server = runtime.block_on(Server::start(Config::from_args(flags).unwrap())).unwrap();
    let moderator = runtime.block_on(fuzz::moderator(&server, data.path()));
    (runtime, server, Mutex::new(moderator), data)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, frames)) = input.split_first() else { return };
    let ((runtime, server, moderator, data), rooms) = (&*SERVER, fuzz::rooms());
    let room = &rooms[usize::from(choice) % rooms.len()];
    let (mut moderator, frames) = (moderator.lock().unwrap(), String::from_utf8_lossy(frames));
    runtime.block_on(fuzz::try_input(server, &mut moderator, room, &frames));
    // All inputs come from one address, which their wrong passwords would soon lock out.
    let store = rusqlite::Connection::open(data.path().join("tauler.db")).unwrap();
    store.execute("DELETE FROM wrong_guesses", []).unwrap();
});
