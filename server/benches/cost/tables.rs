//! The load on Tauler and on the floor.

use crate::Bench;
use crate::load::{Load, Played};
use crate::room::{Host, Room};
use crate::script::Script;
use crate::servers::{Kind, Server};
use crate::socket::{Socket, finish, runtime};
use anyhow::Result;
use futures::future::try_join_all;
use futures::{StreamExt, TryStreamExt, stream};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

/// How many connections or rooms are being set up at a time, as in `load.js`.
pub const AT_ONCE: usize = 32;

pub struct Tables {
    host: Host,
    scripts: Vec<Arc<Script>>,
    unseated: Vec<Socket>,
    pub rooms: Vec<Room>,
    pub runtime: Runtime,
}

impl Tables {
    pub fn new(bench: &Bench, server: &Server) -> Result<Self> {
        Ok(Self {
            host: Host { kind: server.kind, address: server.address },
            scripts: bench.scripts.clone(),
            unseated: Vec::new(),
            rooms: Vec::new(),
            runtime: runtime()?,
        })
    }
}

impl Load for Tables {
    fn connect_players(&mut self, count: usize) -> Result<bool> {
        let players = (self.unseated.len()..count).map(|_| self.host.connect_player());
        let players = set_up(&self.runtime, players)?;
        self.unseated.extend(players);
        Ok(true)
    }

    fn open(&mut self, rooms: usize) -> Result<()> {
        self.rooms.clear();
        self.connect_players(2 * rooms)?;
        let pairs = std::iter::from_fn(|| Some([self.unseated.pop()?, self.unseated.pop()?]));
        let games = self.scripts.iter().cycle().take(rooms).zip(pairs);
        let rooms = games.map(|(script, pair)| Room::start(self.host, Arc::clone(script), pair));
        self.rooms = set_up(&self.runtime, rooms)?;
        Ok(())
    }

    fn watch(&mut self, watchers: usize) -> Result<()> {
        let fill = async |room: &mut Room| {
            for _ in 0..watchers {
                room.add_watcher().await?;
            }
            Ok(())
        };
        set_up(&self.runtime, self.rooms.iter_mut().map(fill)).map(drop)
    }

    fn play(&mut self, moves: usize, rate: Option<f64>) -> Result<Played> {
        let mut dues = rate.map(|rate| pace(self.rooms.len(), moves, rate).into_iter());
        let tasks = self.rooms.drain(..).map(|room| {
            self.runtime.spawn(play_room(room, moves, dues.as_mut().and_then(Iterator::next)))
        });
        let outcomes = try_join_all(tasks.map(|task| async { task.await? }));
        let mut played = Played::default();
        for (mut room, millis) in finish(&self.runtime, outcomes)? {
            played.millis.extend(millis);
            played.bytes += room.take_bytes();
            self.rooms.push(room);
        }
        Ok(played)
    }
}

fn set_up<T>(
    runtime: &Runtime,
    jobs: impl Iterator<Item = impl Future<Output = Result<T>>>,
) -> Result<Vec<T>> {
    finish(runtime, stream::iter(jobs).buffered(AT_ONCE).try_collect())
}

async fn play_room(
    mut room: Room,
    moves: usize,
    mut dues: Option<UnboundedReceiver<Instant>>,
) -> Result<(Room, Vec<f64>)> {
    room.take_bytes();
    let mut millis = Vec::with_capacity(moves);
    for _ in 0..moves {
        let due = match &mut dues {
            Some(dues) => dues.recv().await,
            None => None,
        };
        millis.push(room.step(due.unwrap_or_else(Instant::now)).await?.0);
    }
    Ok((room, millis))
}

/// Tells the rooms in rotation that a move is due. Tokio's timers would be up to 2 ms late.
fn pace(rooms: usize, moves: usize, rate: f64) -> Vec<UnboundedReceiver<Instant>> {
    let (senders, receivers): (Vec<_>, _) = (0..rooms).map(|_| unbounded_channel()).unzip();
    thread::spawn(move || {
        let mut due = Instant::now();
        for sender in senders.iter().cycle().take(rooms * moves) {
            due += Duration::from_secs_f64(1.0 / rate);
            thread::sleep(due.saturating_duration_since(Instant::now()));
            // A room that has failed reports that itself.
            let _ = sender.send(due);
        }
    });
    receivers
}

/// Plays each script on Tauler, and notes the frames' sizes for the floor to copy.
pub fn with_frame_sizes(bench: &Bench) -> Result<Vec<Arc<Script>>> {
    let server = Server::start(bench, Kind::Tauler)?;
    let mut tables = Tables::new(bench, &server)?;
    tables.open(bench.scripts.len())?;
    tables.watch(1)?;
    let measure = async |room: &mut Room, mut script: Script| {
        for step in &mut script.steps {
            step.sizes = room.step(Instant::now()).await?.1;
        }
        Ok(Arc::new(script))
    };
    let games = tables.rooms.iter_mut().zip(&bench.scripts);
    set_up(&tables.runtime, games.map(|(room, script)| measure(room, Script::clone(script))))
}
