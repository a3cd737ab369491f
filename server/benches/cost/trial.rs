//! A server under its load, and the rounds of play in which its CPU time is measured.

use crate::Bench;
use crate::load::{Load, Played};
use crate::machine::CpuTime;
use crate::profile::Profile;
use crate::script::MOVES;
use crate::servers::{Kind, Server};
use anyhow::{Context, Result, ensure};
use std::thread::sleep;
use std::time::Duration;

/// Tauler tells a room of new watchers a second later.
pub const NEWS_TIME: Duration = Duration::from_millis(1_100);
const SETTLING_TIME: Duration = Duration::from_millis(100);
/// Rounds before the measured ones, in which Node.js compiles the hot code.
const PEER_WARM_UPS: usize = 2;

/// Fields drop in order, so the server outlives what is attached to it.
pub struct Trial {
    profile: Option<Profile>,
    pub load: Box<dyn Load>,
    pub server: Server,
}

/// The games of one round.
#[derive(Clone, Copy)]
pub struct Work {
    pub rooms: usize,
    /// In each room.
    pub watchers: usize,
}

pub struct Round {
    pub kind: Kind,
    pub micros_a_move: f64,
    pub played: Played,
}

impl Trial {
    pub fn start(bench: &Bench, kind: Kind) -> Result<Self> {
        Self::on(bench, Server::start(bench, kind)?)
    }

    pub fn on(bench: &Bench, server: Server) -> Result<Self> {
        Ok(Self { profile: None, load: server.load(bench)?, server })
    }

    /// Profiles the rounds to come under the name `row`, if profiles were asked for.
    pub fn profile_as(&mut self, bench: &Bench, row: &str) -> Result<()> {
        let attach = |folder| Profile::attach(&self.server, folder, row);
        self.profile = bench.options.profile.as_deref().map(attach).transpose()?;
        Ok(())
    }

    pub fn warm_up(&mut self, work: Work) -> Result<()> {
        for _ in 0..if self.server.kind.is_peer() { PEER_WARM_UPS } else { 1 } {
            self.load.open(work.rooms)?;
            self.load.watch(work.watchers)?;
            self.load.play(MOVES, None)?;
        }
        Ok(())
    }

    /// Starts new games, and waits until the server has nothing left to do about that.
    pub fn seat(&mut self, work: Work) -> Result<()> {
        self.load.open(work.rooms)?;
        self.load.watch(work.watchers)?;
        sleep(if self.server.kind.is_tauler() { NEWS_TIME } else { SETTLING_TIME });
        Ok(())
    }

    /// Plays new games through.
    fn round(&mut self, work: Work) -> Result<Round> {
        self.seat(work)?;
        let mut play = || {
            let before = CpuTime::of(self.server.id())?;
            let played = self.load.play(MOVES, None)?;
            Ok((CpuTime::of(self.server.id())?.micros_since(&before), played))
        };
        let (micros, played) = match &mut self.profile {
            Some(profile) => profile.record(play),
            None => play(),
        }?;
        let moves = played.millis.len();
        ensure!(moves == work.rooms * MOVES, "{moves} moves were played in {} rooms", work.rooms);
        Ok(Round { kind: self.server.kind, micros_a_move: micros / moves as f64, played })
    }
}

/// Gives the trials their rounds in turn, so that a drift in the machine's speed falls on all
/// alike. `note` gets each round with its trial's place in the list.
pub fn take_turns(
    bench: &Bench,
    mut trials: Vec<(Trial, Work)>,
    mut note: impl FnMut(usize, Round),
) -> Result<()> {
    for _ in 0..bench.options.runs {
        for (place, (trial, work)) in trials.iter_mut().enumerate() {
            note(place, trial.round(*work).context(trial.server.kind.name())?);
        }
    }
    Ok(())
}
