//! The connections of one room of Tauler or of the floor, and the checks on what they receive.

use crate::floor;
use crate::machine::millis_since;
use crate::script::{FrameSizes, STARTED, Script, Step};
use crate::servers::Kind;
use crate::socket::{Outline, Socket};
use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;
use serde_json::json;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Host {
    pub kind: Kind,
    pub address: SocketAddr,
}

impl Host {
    pub async fn connect_player(self) -> Result<Socket> {
        let mut socket = Socket::open(self.address, "/ws").await?;
        if self.kind.is_tauler() {
            socket.ask(json!({"type": "hello", "name": "player"})).await?;
        }
        Ok(socket)
    }
}

pub struct Room {
    host: Host,
    pub id: String,
    script: Arc<Script>,
    played: usize,
    pub players: [Socket; 2],
    watchers: Vec<Socket>,
}

impl Room {
    pub async fn start(host: Host, script: Arc<Script>, mut players: [Socket; 2]) -> Result<Self> {
        let [first, second] = &mut players;
        let id = if host.kind.is_tauler() {
            let options = json!({"seed": script.seed});
            let create =
                json!({"type": "create", "game": "words", "preset": "classic", "options": options});
            let id = first.ask(create).await?["room"].as_str().context("no room")?.to_owned();
            second.ask(json!({"type": "join", "room": id})).await?;
            first.reach(STARTED).await?;
            id
        } else {
            let id = rand::random::<u64>().to_string();
            floor::enter(first, &id, floor::PLAYER).await?;
            floor::enter(second, &id, floor::PLAYER).await?;
            id
        };
        Ok(Self { host, id, script, played: 0, players, watchers: Vec::new() })
    }

    pub async fn add_watcher(&mut self) -> Result<()> {
        let mut socket = Socket::open(self.host.address, &format!("/ws?watch={}", self.id)).await?;
        match self.host.kind {
            Kind::Tauler | Kind::Baseline => socket.reach(STARTED + self.played as u64).await?,
            _ => floor::enter(&mut socket, &self.id, floor::WATCHER).await?,
        }
        self.watchers.push(socket);
        Ok(())
    }

    /// The bytes sent and received since the last call.
    pub fn take_bytes(&mut self) -> usize {
        let sockets = self.players.iter_mut().chain(&mut self.watchers);
        sockets.map(|socket| std::mem::take(&mut socket.bytes)).sum()
    }

    /// Plays the next move, and gives its time as in [`crate::load::Played`] and its frames' sizes.
    pub async fn step(&mut self, due: Instant) -> Result<(f64, FrameSizes)> {
        let step = self.script.steps.get(self.played).context("the script has ended")?;
        let at = STARTED + self.played as u64;
        let expected = Expected { kind: self.host.kind, seq: at + 1, step };
        let request = match self.host.kind {
            Kind::Tauler | Kind::Baseline => {
                format!(r#"{{{},"room":"{}","at":{at},"id":{at}}}"#, step.request, self.id)
            }
            _ => floor::request(expected.seq, step.sizes),
        };
        let [mover, opponent] =
            self.players.get_disjoint_mut([self.played % 2, 1 - self.played % 2])?;
        let mut sizes = FrameSizes { request: request.len(), ..FrameSizes::default() };
        mover.send(request).await?;

        // The mover is read meanwhile, so that a refusal is reported and not waited out.
        let answered = async {
            sizes.mover = expected.receive(mover, Frame::PlayersUpdate).await?;
            sizes.reply = expected.receive(mover, Frame::Reply).await?;
            anyhow::Ok(millis_since(due))
        };
        let watched = async {
            let watchers = self.watchers.iter_mut();
            let updates = watchers.map(|socket| expected.receive(socket, Frame::WatchersUpdate));
            let Some(&size) = try_join_all(updates).await?.first() else { return Ok(None) };
            sizes.watcher = size;
            Ok(Some(millis_since(due)))
        };
        let (watched, answered) = futures::try_join!(watched, answered)?;
        sizes.opponent = expected.receive(opponent, Frame::PlayersUpdate).await?;
        self.played += 1;
        Ok((watched.unwrap_or(answered), sizes))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Frame {
    PlayersUpdate,
    WatchersUpdate,
    Reply,
}

/// What a move must bring.
struct Expected<'a> {
    kind: Kind,
    seq: u64,
    step: &'a Step,
}

impl Expected<'_> {
    /// Gives the frame's size.
    async fn receive(&self, socket: &mut Socket, wanted: Frame) -> Result<usize> {
        loop {
            let text = socket.receive().await?;
            let is_right = if self.kind.is_tauler() {
                let frame: Outline = serde_json::from_str(&text)?;
                if frame.kind == "presence" {
                    // It tells of the arrivals before the moves, and is no part of one.
                    socket.discount(&text);
                    continue;
                }
                self.fits(&frame, wanted)
            } else {
                floor::stamp_of(&text) == Some(self.seq) && self.has_size(text.len(), wanted)
            };
            ensure!(is_right, "expected {wanted:?} {}, but got {text}", self.seq);
            return Ok(text.len());
        }
    }

    fn fits(&self, frame: &Outline, wanted: Frame) -> bool {
        frame.seq == Some(self.seq)
            && match (frame.kind, &frame.view, wanted) {
                ("ok", _, Frame::Reply) => true,
                ("update", Some(view), Frame::PlayersUpdate | Frame::WatchersUpdate) => {
                    view.rack.is_some() == (wanted == Frame::PlayersUpdate)
                        && view.seats.iter().map(|seat| &seat.score).eq(&self.step.scores)
                }
                _ => false,
            }
    }

    fn has_size(&self, size: usize, wanted: Frame) -> bool {
        let sizes = self.step.sizes;
        match wanted {
            Frame::PlayersUpdate => size == sizes.mover || size == sizes.opponent,
            Frame::WatchersUpdate => size == sizes.watcher,
            Frame::Reply => size == sizes.reply,
        }
    }
}
