//! A search of the last moves of a game for two, when the bag is empty and both racks are known.
//!
//! It is alpha-beta over the few likeliest moves at first, and plays each line out greedily.

use super::ranking::rank;
use crate::movegen::{Found, Generator, pick, subsets};
use crate::words::{Board, Rack, TileSet};
use tauler_protocol::Points;

/// How many moves are searched for the seat on turn.
pub(super) const CANDIDATES: usize = 24;
/// How many are tried on each turn after that; on later ones, only the likeliest.
const WIDTHS: [usize; 2] = [4, 2];
/// The generator's steps for one candidate.
const BUDGET: i64 = 100_000;
/// What it costs, roughly, to let the rival move again.
const TEMPO: Points = 10;
const BOUND: Points = Points::MAX / 2;

/// A guess at what keeping these tiles is worth, against racks that are worth `theirs`.
pub(super) fn estimate(tiles: &TileSet, kept: &Rack, theirs: Points) -> Points {
    if kept.is_empty() { 2 * theirs } else { -2 * tiles.worth(kept) - TEMPO }
}

pub(super) struct Endgame<'a, 'g> {
    generator: &'a mut Generator<'g>,
    tiles: &'a TileSet,
    steps_left: i64,
}

/// A turn in the search, as the seat that takes it sees it.
#[derive(Clone, Copy)]
struct Turn<'a> {
    board: &'a Board,
    mine: &'a Rack,
    theirs: &'a Rack,
    depth: usize,
    follows_pass: bool,
}

impl<'a, 'g> Endgame<'a, 'g> {
    pub(super) fn new(generator: &'a mut Generator<'g>, tiles: &'a TileSet) -> Self {
        Self { generator, tiles, steps_left: BUDGET }
    }

    /// What the seat that has just moved and holds `kept` gains on its rival from here on.
    pub(super) fn after(mut self, board: &Board, kept: &Rack, theirs: &Rack) -> Points {
        let turn = Turn { board, mine: theirs, theirs: kept, depth: 0, follows_pass: false };
        -self.search(turn, -BOUND, BOUND)
    }

    /// What the seat on turn gains on the other, exact if it lies between `alpha` and `beta`.
    fn search(&mut self, turn: Turn<'_>, alpha: Points, beta: Points) -> Points {
        let (mine, theirs) = (self.tiles.worth(turn.mine), self.tiles.worth(turn.theirs));
        if turn.theirs.is_empty() {
            return -2 * mine;
        }
        if self.steps_left <= 0 {
            return theirs - mine;
        }
        let moves = self.likeliest(turn, theirs);
        let reply = Turn { mine: turn.theirs, theirs: turn.mine, depth: turn.depth + 1, ..turn };
        if moves.is_empty() {
            return match turn.follows_pass {
                true => theirs - mine,
                false => -self.search(Turn { follows_pass: true, ..reply }, -beta, -alpha),
            };
        }
        let mut best = -BOUND;
        for (found, _) in moves {
            let (board, kept) =
                (self.generator.lay(turn.board, found), pick(turn.mine, found.left));
            let reply = Turn { board: &board, theirs: &kept, follows_pass: false, ..reply };
            let loss = self.search(reply, found.points - beta, found.points - alpha.max(best));
            best = best.max(found.points - loss);
            if best >= beta {
                break;
            }
        }
        best
    }

    fn likeliest(
        &mut self,
        Turn { board, mine, depth, .. }: Turn<'_>,
        theirs: Points,
    ) -> Vec<(Found, f32)> {
        let worth: Vec<f32> = subsets(mine)
            .map(|kept| estimate(self.tiles, &pick(mine, kept), theirs) as f32)
            .collect();
        let value_of = |found: Found| found.points as f32 + worth[usize::from(found.left)];
        let width = WIDTHS.get(depth).copied().unwrap_or(1);
        let (moves, steps) = rank(self.generator, board, mine, BUDGET, width, worth[0], &value_of);
        self.steps_left -= steps;
        moves
    }
}
