//! The rows that the servers share.

use crate::Bench;
use crate::figures::{Figure, Figures, quantile};
use crate::load::{Load, Played};
use crate::machine::CpuTime;
use crate::options::Sizes;
use crate::script::MOVES;
use crate::servers::{Kind, Server};
use crate::stores::{Stock, Stores};
use anyhow::{Result, ensure};
use std::thread::sleep;
use std::time::Duration;

/// The moves of each room in one run at a fixed rate. A game has enough for several runs.
const PACED_MOVES: usize = 5;
/// How far each game is when its room's memory is measured.
const MIDGAME: usize = MOVES / 2;
/// Watchers of each room that are there before the idle ones, so that no cost of a first use counts.
const EARLY_WATCHERS: usize = 5;
/// Tauler tells a room of new watchers a second later.
const NEWS_TIME: Duration = Duration::from_millis(1_100);
const SETTLING_TIME: Duration = Duration::from_millis(100);
/// Rounds before the measured ones, in which Node.js compiles the hot code.
const PEER_WARM_UPS: usize = 2;

/// A server under its load.
struct Trial {
    load: Box<dyn Load>,
    server: Server,
}

impl Trial {
    fn start(bench: &Bench, kind: Kind) -> Result<Self> {
        Self::on(bench, Server::start(bench, kind)?)
    }

    fn on(bench: &Bench, server: Server) -> Result<Self> {
        Ok(Self { load: server.load(bench)?, server })
    }

    fn warm_up(&mut self, rooms: usize, watchers: usize) -> Result<()> {
        for _ in 0..if self.server.kind.is_peer() { PEER_WARM_UPS } else { 1 } {
            self.load.open(rooms)?;
            self.load.watch(watchers)?;
            self.load.play(MOVES, None)?;
        }
        Ok(())
    }

    /// Starts new games, and waits until the server has nothing left to do about that.
    fn seat(&mut self, rooms: usize, watchers: usize) -> Result<()> {
        self.load.open(rooms)?;
        self.load.watch(watchers)?;
        sleep(if self.server.kind == Kind::Tauler { NEWS_TIME } else { SETTLING_TIME });
        Ok(())
    }

    /// Plays new games through, and gives the server's microseconds a move.
    fn round(&mut self, rooms: usize, watchers: usize) -> Result<(f64, Played)> {
        self.seat(rooms, watchers)?;
        let before = CpuTime::of(self.server.id())?;
        let played = self.load.play(MOVES, None)?;
        let micros = CpuTime::of(self.server.id())?.micros_since(&before);
        let moves = played.millis.len();
        ensure!(moves == rooms * MOVES, "{moves} moves were played in {rooms} rooms");
        Ok((micros / moves as f64, played))
    }
}

pub fn moves(bench: &Bench, kind: Kind, figures: &mut Figures) -> Result<()> {
    let mut trial = Trial::start(bench, kind)?;
    trial.warm_up(bench.sizes.rooms, 1)?;
    for _ in 0..bench.options.runs {
        let (micros, played) = trial.round(bench.sizes.rooms, 1)?;
        figures.add(Figure::MoveCpu, kind, micros);
        figures.add(Figure::MoveBytes, kind, played.bytes as f64 / played.millis.len() as f64);
    }
    Ok(())
}

pub fn latency(bench: &Bench, kind: Kind, figures: &mut Figures) -> Result<()> {
    let mut trial = Trial::start(bench, kind)?;
    trial.warm_up(bench.sizes.rooms, 1)?;
    for run in 0..bench.options.runs as usize {
        if run.is_multiple_of(MOVES / PACED_MOVES) {
            trial.seat(bench.sizes.rooms, 1)?;
        }
        let played = trial.load.play(PACED_MOVES, Some(bench.sizes.rate))?;
        figures.add(Figure::LatencyMedian, kind, quantile(&played.millis, 0.5));
        figures.add(Figure::LatencyTail, kind, quantile(&played.millis, 0.99));
    }
    Ok(())
}

pub fn crowd(bench: &Bench, kind: Kind, figures: &mut Figures) -> Result<()> {
    let (mut trial, watchers) = (Trial::start(bench, kind)?, bench.sizes.crowd);
    trial.warm_up(1, watchers)?;
    for _ in 0..bench.options.runs {
        let (micros, played) = trial.round(1, watchers)?;
        // The players are delivered to as well.
        figures.add(Figure::DeliveryCpu, kind, micros / (watchers + 2) as f64);
        figures.add(Figure::LastWatcher, kind, quantile(&played.millis, 0.5));
    }
    Ok(())
}

/// Each run has a new process, since an old one would reuse the memory that it has freed.
pub fn idle(bench: &Bench, kind: Kind, figures: &mut Figures) -> Result<()> {
    let (rooms, watchers) = (bench.sizes.idle_rooms, bench.sizes.idle_watchers_a_room);
    for _ in 0..bench.options.runs {
        let Trial { load, server } = &mut Trial::start(bench, kind)?;
        load.open(rooms)?;
        load.watch(EARLY_WATCHERS)?;
        load.play(MIDGAME, None)?;
        let before = server.resident_kib()?;
        load.watch(watchers)?;
        // Every watcher must get this move, so each is connected and has used its buffers.
        load.play(1, None)?;
        let growth = server.resident_kib()? - before;
        figures.add(Figure::ConnectionMemory, kind, growth / (rooms * watchers) as f64);
    }
    Ok(())
}

pub fn rooms(bench: &Bench, kind: Kind, figures: &mut Figures) -> Result<()> {
    let (options, rooms) = (&bench.options, bench.sizes.rooms * Sizes::GROWTH);
    for _ in 0..if kind.is_peer() && !options.thorough { 1 } else { options.runs } {
        let mut trial = Trial::start(bench, kind)?;
        trial.warm_up(bench.sizes.scripts, 0)?;
        let Trial { load, server } = &mut trial;
        let empty = server.resident_kib()?;
        let connected = load.connect_players(2 * rooms)?.then(|| server.resident_kib());
        load.open(rooms)?;
        load.play(MIDGAME, None)?;
        let full = server.resident_kib()?;
        figures.add(Figure::RoomAndPlayersMemory, kind, (full - empty) / rooms as f64);
        if let Some(connected) = connected {
            figures.add(Figure::RoomMemory, kind, (full - connected?) / rooms as f64);
        }
    }
    Ok(())
}

pub fn scale(bench: &Bench, kind: Kind, stores: &mut Stores, figures: &mut Figures) -> Result<()> {
    let few = bench.sizes.rooms;
    for (figure, rooms, stock) in [
        (Figure::SmallScaleCpu, few, Stock::Small),
        (Figure::LargeScaleCpu, few * Sizes::GROWTH, Stock::Large),
    ] {
        let server = match kind {
            Kind::Tauler => stores.serve(bench, stock)?,
            _ => Server::start(bench, kind)?,
        };
        let mut trial = Trial::on(bench, server)?;
        trial.warm_up(few, 1)?;
        for _ in 0..bench.options.runs {
            figures.add(figure, kind, trial.round(rooms, 1)?.0);
        }
    }
    Ok(())
}
