//! Outline of the words game.
#![allow(unused)]
mod board;
mod premiums;
mod rule_set;
mod spelling;
pub(crate) mod text;
mod tile;
mod tile_file;
mod tile_set;
use crate::{Library, Secret, draws::Draws, game::*};
pub(crate) use board::Board;
pub use premiums::generated_board;
pub(crate) use premiums::{MAX_SIDE, Premium, Premiums};
pub(crate) use rule_set::RuleSet;
use tauler_protocol::*;
pub(crate) use tile::{Laid, RACK_SIZE, Rack, Tile};
pub use tile_set::TileSet;
#[derive(Clone)]
pub(crate) struct Words;
impl Game for Words {
    const NAME: &str = "words";
    const MAX_SEATS: u8 = 4;
    const OVERTIME_PENALTY: Option<Points> = None;
    type Fact = ();
    fn presets() -> Vec<PresetInfo> {
        unimplemented!()
    }
    fn configure(
        preset: &str,
        seats: u8,
        options: &Options,
        secret: &Secret,
        library: &Library,
    ) -> Result<GameRules, Refusal> {
        unimplemented!()
    }
    fn new(rules: &GameRules, seats: u8, library: &Library) -> Result<Self, Refusal> {
        unimplemented!()
    }
    fn rules(&self, reveal: bool) -> GameRules {
        unimplemented!()
    }
    fn is_scripted(&self) -> bool {
        unimplemented!()
    }
    fn start(&self, draws: &mut Draws) -> Vec<Self::Fact> {
        unimplemented!()
    }
    fn decide(
        &self,
        seat: Seat,
        play: &Move,
        draws: &mut Draws,
    ) -> Result<Decision<Self::Fact>, Refusal> {
        unimplemented!()
    }
    fn time_out(&self, seat: Seat, draws: &mut Draws) -> Decision<Self::Fact> {
        unimplemented!()
    }
    fn preview(&self, seat: Seat, play: &Move) -> Result<Preview, Refusal> {
        unimplemented!()
    }
    fn apply(&mut self, fact: &Self::Fact) {
        unimplemented!()
    }
    fn tell(fact: &Self::Fact, audience: Audience, events: &mut Vec<Event>) {
        unimplemented!()
    }
    fn turn(&self) -> Seat {
        unimplemented!()
    }
    fn turns_taken(&self) -> u32 {
        unimplemented!()
    }
    fn standing(&self, seat: Seat) -> Standing {
        unimplemented!()
    }
    fn view(&self, over: bool) -> TableView {
        unimplemented!()
    }
    fn bot_move(sight: Sight<'_>, level: BotLevel, seed: u64) -> Move {
        unimplemented!()
    }
    fn hints(sight: Sight<'_>, limit: usize) -> Vec<Hint> {
        unimplemented!()
    }
    fn appraise(sight: Sight<'_>, play: &Move) -> Option<Hint> {
        unimplemented!()
    }
}
