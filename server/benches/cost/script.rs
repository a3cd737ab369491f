//! The games that every server is given: `classic` games between bots, worked out beforehand.

use anyhow::{Result, anyhow};
use serde::Serialize;
use std::sync::Arc;
use tauler_games::{Command, Library, Moment, Occupant, Secret, Setup, Table};
use tauler_protocol::words::LaidTile;
use tauler_protocol::{BotLevel, Move, Points, Status};

/// The placements of a script. They take a game to near its end.
pub const MOVES: usize = 20;
/// The `seq` of a room once both players have joined.
pub const STARTED: u64 = 2;

#[derive(Clone, Serialize)]
pub struct Script {
    pub seed: u64,
    pub steps: Vec<Step>,
}

/// One placement. The peers' load is given its `tiles` alone.
#[derive(Clone, Serialize)]
pub struct Step {
    pub tiles: Vec<LaidTile>,
    /// The fields of Tauler's request, without the braces.
    #[serde(skip)]
    pub request: String,
    #[serde(skip)]
    pub scores: Vec<Points>,
    #[serde(skip)]
    pub sizes: FrameSizes,
}

/// The bytes in each of the frames that one move takes with Tauler.
#[derive(Clone, Copy, Default)]
pub struct FrameSizes {
    pub request: usize,
    pub mover: usize,
    pub reply: usize,
    pub opponent: usize,
    pub watcher: usize,
}

pub fn compose(count: usize) -> Result<Vec<Arc<Script>>> {
    let library = Library::default();
    let scripts = (1..).filter_map(|seed| play(&library, seed).transpose());
    scripts.take(count).map(|script| script.map(Arc::new)).collect()
}

/// `None` if the game has an exchange or a pass, or ends too soon.
fn play(library: &Library, seed: u64) -> Result<Option<Script>> {
    let setup = Setup { game: "words".into(), preset: Some("classic".into()), ..Setup::default() };
    let mut table = Table::create(&setup, Secret::from_seed(seed), library)
        .map_err(|refusal| anyhow!("{refusal}"))?;
    for name in ["first", "second"] {
        let occupant =
            Occupant { player: String::new(), name: name.into(), bot: Some(BotLevel::Medium) };
        carry_out(&mut table, Command::Join { occupant, seat: None, entropy: None })?;
    }
    let mut steps = Vec::new();
    while let Some((seat, level)) = table.bot_on_turn().filter(|_| steps.len() < MOVES) {
        let adviser = table.advise(seat, 0).map_err(|refusal| anyhow!("{refusal}"))?;
        let play @ Move::Place(_) = adviser.bot_move(library, level, seed) else { return Ok(None) };
        let request = serde_json::to_string(&play)?.trim_matches(['{', '}']).to_owned();
        carry_out(&mut table, Command::Move(seat, play))?;
        let mut view = serde_json::to_value(table.view(None, 0))?;
        let tiles = serde_json::from_value(view["last_move"]["tiles"].take())?;
        steps.push(Step { tiles, request, scores: table.scores(), sizes: FrameSizes::default() });
    }
    Ok((table.status() == Status::Playing).then_some(Script { seed, steps }))
}

fn carry_out(table: &mut Table, command: Command) -> Result<()> {
    let entry = table.decide(command, Moment::default()).map_err(|refusal| anyhow!("{refusal}"))?;
    table.apply(&entry);
    Ok(())
}
