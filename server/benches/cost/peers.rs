//! The way to Colyseus and boardgame.io, whose games and clients are in `benches/peers`.

use crate::load::{Load, Played};
use crate::servers::{Kind, Process, Server};
use crate::{Bench, machine::output};
use anyhow::Result;
use serde_json::{Value, json};
use std::process::Command;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers");

pub fn install() -> Result<()> {
    let changed = |file| std::fs::metadata(format!("{FOLDER}/{file}"))?.modified();
    // npm writes this file last.
    if changed("node_modules/.package-lock.json").ok() >= Some(changed("package-lock.json")?) {
        return Ok(());
    }
    eprintln!("installing the peers");
    let flags = ["ci", "--prefer-offline", "--no-audit", "--no-fund"];
    output(Command::new("npm").args(flags).current_dir(FOLDER)).map(drop)
}

pub fn versions() -> Result<String> {
    let manifest: Value =
        serde_json::from_slice(&std::fs::read(format!("{FOLDER}/package.json"))?)?;
    let version = |name: &str| manifest["dependencies"][name].as_str().unwrap_or("?");
    let node = output(Command::new("node").arg("--version"))?;
    let (colyseus, boardgame) = (version("@colyseus/core"), version("boardgame.io"));
    Ok(format!("Colyseus {colyseus} and boardgame.io {boardgame} on Node.js {node}"))
}

fn folder_of(kind: Kind) -> &'static str {
    if kind == Kind::Colyseus { "colyseus" } else { "boardgame" }
}

pub fn add_server(command: &mut Command, kind: Kind) {
    let program = format!("{FOLDER}/{}/server.js", folder_of(kind));
    command.args(["node", "--expose-gc", &program]).env("NODE_ENV", "production");
}

/// `load.js`, which takes one order a line and answers each.
pub struct PeerLoad(Process);

impl PeerLoad {
    pub fn start(bench: &Bench, server: &Server) -> Result<Self> {
        let mut command = Command::new("node");
        command.arg(format!("{FOLDER}/load.js")).env("NODE_ENV", "production");
        command.arg(folder_of(server.kind)).arg(format!("http://{}", server.address));
        let mut load = Self(Process::spawn(&mut command)?);
        let scripts: Vec<_> = bench.scripts.iter().map(|script| &script.steps).collect();
        load.order(json!({"type": "learn", "scripts": scripts}))?;
        Ok(load)
    }

    fn order(&mut self, order: Value) -> Result<String> {
        self.0.ask(&order.to_string())
    }
}

impl Load for PeerLoad {
    fn open(&mut self, rooms: usize) -> Result<()> {
        self.order(json!({"type": "open", "rooms": rooms})).map(drop)
    }

    fn watch(&mut self, watchers: usize) -> Result<()> {
        self.order(json!({"type": "watch", "watchers": watchers})).map(drop)
    }

    fn play(&mut self, moves: usize, rate: Option<f64>) -> Result<Played> {
        let answer = self.order(json!({"type": "play", "moves": moves, "rate": rate}))?;
        Ok(serde_json::from_str(&answer)?)
    }
}
