//! A store with one very long game and one short one, both unfinished and of the same player.

use super::scene::{Scene, tauler};
use super::sizes::Sizes;
use super::skimmer::Skimmer;
use super::user::{User, room_of};
use super::{dice, disk};
use crate::Bench;
use crate::servers::{Kind, Server};
use crate::socket::{Socket, finish, runtime};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::fs;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

const SHORT_GAME: u64 = 20;
/// Moves that are sent before their replies are read.
const BATCH: u64 = 100;

#[derive(Clone)]
pub struct LongGame {
    folder: PathBuf,
    token: Value,
    pub long: Log,
    pub short: Log,
}

/// A game for one, in which every entry after the first is a `roll`.
#[derive(Clone)]
pub struct Log {
    pub room: String,
    pub entries: u64,
}

impl LongGame {
    /// Plays the games through the protocol, without waiting for the disk.
    pub fn make(bench: &Bench) -> Result<Self> {
        let folder = bench.scratch.path().join("long-game");
        let mut command = tauler(bench, &folder);
        disk::set_sync_time(bench, command.arg("--no-rate-limits"), Duration::ZERO)?;
        let (server, runtime) = (Server::spawn(Kind::Tauler, &mut command)?, runtime()?);
        let (token, rooms) = finish(&runtime, create_rooms(server.address))?;
        let [long, short] = rooms;
        let long = Log { room: long, entries: Sizes::of(bench).long_game };
        let game = Self { folder, token, long, short: Log { room: short, entries: SHORT_GAME } };
        for log in [&game.long, &game.short] {
            let mut player = finish(&runtime, game.player(server.address))?;
            finish(&runtime, log.join(&mut player))?;
            for seq in (1..log.entries).step_by(BATCH as usize) {
                finish(&runtime, roll(&mut player, BATCH.min(log.entries - seq)))?;
            }
        }
        server.stop()?;
        Ok(game)
    }

    /// A server with a copy of the store.
    pub fn serve(&self, bench: &Bench) -> Result<Scene> {
        Scene::prepared(bench, |_, data| {
            let copy = data.join("tauler.db");
            fs::copy(self.folder.join("tauler.db"), &copy)?;
            // Or the server's first sync would have all this to write.
            Ok(fs::File::open(copy)?.sync_all()?)
        })
    }

    pub async fn player(&self, server: SocketAddr) -> Result<Skimmer> {
        let mut player = Skimmer::over(User::of(server).connect().await?).await?;
        player.insist(&json!({"type": "hello", "token": self.token})).await?;
        Ok(player)
    }
}

impl Log {
    /// This brings the room into the server's memory, and keeps it there.
    pub async fn join(&self, player: &mut Skimmer) -> Result<()> {
        player.insist(&json!({"type": "join", "room": self.room})).await.map(drop)
    }
}

/// Gives the token of their player too.
async fn create_rooms(server: SocketAddr) -> Result<(Value, [String; 2])> {
    let mut socket = Socket::open(server, "/ws").await?;
    let token = socket.ask(json!({"type": "hello"})).await?["token"].take();
    let mut create = async || room_of(&socket.ask(dice::create(1)).await?);
    Ok((token, [create().await?, create().await?]))
}

/// A lone player may always roll, and one who never banks never ends the game.
async fn roll(player: &mut Skimmer, times: u64) -> Result<()> {
    let roll = json!({"type": "roll"});
    for _ in 0..times {
        player.send(&roll).await?;
    }
    for _ in 0..times {
        let reply = player.reply().await?;
        ensure!(reply.is("ok"), "a roll gave {}", reply.start);
    }
    Ok(())
}
