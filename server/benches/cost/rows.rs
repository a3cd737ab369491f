//! The rows that the servers share.

use crate::Bench;
use crate::figures::{Figure, Figures, quantile};
use crate::options::Sizes;
use crate::script::MOVES;
use crate::servers::{Kind, Server, each};
use crate::stores::{Stock, Stores};
use crate::trial::{Round, Trial, Work, take_turns};
use anyhow::Result;

/// The moves of each room in one run at a fixed rate. A game has enough for several runs.
const PACED_MOVES: usize = 5;
/// How far each game is when its room's memory is measured.
const MIDGAME: usize = MOVES / 2;
/// Watchers of each room that are there before the idle ones, so that no cost of a first use counts.
const EARLY_WATCHERS: usize = 5;

/// Gives every server the same work, in turns.
fn compare(
    bench: &Bench,
    kinds: &[Kind],
    row: &str,
    work: Work,
    mut note: impl FnMut(Round),
) -> Result<()> {
    let trials = each(kinds, |kind| {
        let mut trial = Trial::start(bench, kind)?;
        trial.warm_up(work)?;
        trial.profile_as(bench, row)?;
        Ok((trial, work))
    })?;
    take_turns(bench, trials, |_, round| note(round))
}

pub fn moves(bench: &Bench, kinds: &[Kind], figures: &mut Figures) -> Result<()> {
    let work = Work { rooms: bench.sizes.rooms, watchers: 1 };
    compare(bench, kinds, "moves", work, |Round { kind, micros_a_move, played }| {
        figures.add(Figure::MoveCpu, kind, micros_a_move);
        figures.add(Figure::MoveBytes, kind, played.bytes as f64 / played.millis.len() as f64);
    })
}

/// One server at a time, since an idle one's garbage collector would show in another's p99.
pub fn latency(bench: &Bench, kind: Kind, figures: &mut Figures) -> Result<()> {
    let work = Work { rooms: bench.sizes.rooms, watchers: 1 };
    let mut trial = Trial::start(bench, kind)?;
    trial.warm_up(work)?;
    for run in 0..bench.options.runs as usize {
        if run.is_multiple_of(MOVES / PACED_MOVES) {
            trial.seat(work)?;
        }
        let played = trial.load.play(PACED_MOVES, Some(bench.sizes.rate))?;
        figures.add(Figure::LatencyMedian, kind, quantile(&played.millis, 0.5));
        figures.add(Figure::LatencyTail, kind, quantile(&played.millis, 0.99));
    }
    Ok(())
}

pub fn crowd(bench: &Bench, kinds: &[Kind], figures: &mut Figures) -> Result<()> {
    let work = Work { rooms: 1, watchers: bench.sizes.crowd };
    compare(bench, kinds, "crowd", work, |Round { kind, micros_a_move, played }| {
        // The players are delivered to as well.
        figures.add(Figure::DeliveryCpu, kind, micros_a_move / (work.watchers + 2) as f64);
        figures.add(Figure::LastWatcher, kind, quantile(&played.millis, 0.5));
    })
}

/// Each run has a new process, since an old one would reuse the memory that it has freed.
pub fn idle(bench: &Bench, kind: Kind, figures: &mut Figures) -> Result<()> {
    let (rooms, watchers) = (bench.sizes.idle_rooms, bench.sizes.idle_watchers_a_room);
    for _ in 0..bench.options.runs {
        let Trial { load, server, .. } = &mut Trial::start(bench, kind)?;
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
    let rooms = bench.sizes.rooms * Sizes::GROWTH;
    for _ in 0..bench.options.runs {
        let mut trial = Trial::start(bench, kind)?;
        trial.warm_up(Work { rooms: bench.sizes.scripts, watchers: 0 })?;
        let Trial { load, server, .. } = &mut trial;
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
    let few = Work { rooms: bench.sizes.rooms, watchers: 1 };
    let many = Work { rooms: few.rooms * Sizes::GROWTH, ..few };
    let mut trials = Vec::new();
    for (row, work, stock) in [("small", few, Stock::Small), ("large", many, Stock::Large)] {
        let server = match kind {
            Kind::Tauler => stores.serve(bench, stock)?,
            _ => Server::start(bench, kind)?,
        };
        let mut trial = Trial::on(bench, server)?;
        trial.warm_up(few)?;
        trial.profile_as(bench, &format!("scale-{row}"))?;
        trials.push((trial, work));
    }
    take_turns(bench, trials, |place, round| {
        let figure = [Figure::SmallScaleCpu, Figure::LargeScaleCpu][place];
        figures.add(figure, kind, round.micros_a_move);
    })
}
