//! Bots and hints for the word game.

use crate::game::Sight;
use tauler_protocol::{BotLevel, Hint, Move};

pub(crate) fn bot_move(_: Sight<'_>, _: BotLevel, _: u64) -> Move {
    Move::Pass
}

pub(crate) fn hints(_: Sight<'_>, _: usize) -> Vec<Hint> {
    vec![Hint { request: Move::Pass.into(), points: 0, value: 0.0 }]
}

pub(crate) fn appraise(_: Sight<'_>, _: &Move) -> Option<Hint> {
    None
}
