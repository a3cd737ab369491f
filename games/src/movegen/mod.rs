//! Every legal placement of a rack on a board.
//!
//! The generator needs only a forward automaton. It spells the rack's word stems once
//! (`stems`), fits them before each run of tiles (`through`) and into each free stretch
//! (`apart`) with bit sets, scores only whole words (`search`), and then places the blanks
//! (`blanks`).

mod apart;
mod blanks;
mod hand;
mod lines;
mod positions;
mod search;
mod spelled;
mod stems;
mod through;

pub(crate) use hand::{Subset, pick, subsets};
pub use positions::{Counter, Tally};

use crate::lexicon::{Graph, Lexicon};
use crate::words::{Board, Laid, Rack, RuleSet, Tile};
use apart::Anchors;
use hand::Hand;
use lines::Lines;
use search::Search;
use spelled::Spelled;
use stems::{BUDGETED_STEMS, Stems};
use tauler_protocol::Points;
use tauler_protocol::words::{Direction, Placement};

/// A budget that never runs out.
pub(crate) const UNLIMITED: i64 = i64::MAX;

/// A legal placement. Only the [`Generator`] that found it can say where it lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Found {
    pub(crate) points: Points,
    /// The tiles that stay on the rack.
    pub(crate) left: Subset,
    start: u16,
    end: u16,
    spelled: Spelled,
}

impl Found {
    pub(crate) fn word_length(&self) -> usize {
        usize::from(self.end - self.start)
    }
}

/// What receives the placements.
pub(crate) trait Sink {
    fn take(&mut self, found: Found);

    /// Placements that score less than this need not be given.
    #[inline(always)]
    fn floor(&self) -> Points {
        Points::MIN
    }
}

impl Sink for Vec<Found> {
    fn take(&mut self, found: Found) {
        self.push(found);
    }
}

/// Finds placements under one set of rules. It keeps buffers between positions, and nothing else.
pub(crate) struct Generator<'a> {
    rules: &'a RuleSet,
    graph: Graph<'a>,
    values: [Points; Tile::KINDS],
    lines: Lines,
    stems: Stems,
}

impl<'a> Generator<'a> {
    pub(crate) fn new(rules: &'a RuleSet, lexicon: &'a Lexicon) -> Self {
        let values = std::array::from_fn(|index| rules.tiles.points(Tile(index as u8)));
        let (graph, lines) = (lexicon.graph(), Lines::new(rules));
        Self { rules, graph, values, lines, stems: Stems::default() }
    }

    /// Gives `sink` each placement once, and returns the steps taken. It stops soon after `budget`
    /// steps, each of some tens of instructions.
    ///
    /// Moves that lay the same tiles are one placement, unless they score different words.
    pub(crate) fn generate(
        &mut self,
        board: &Board,
        rack: &Rack,
        budget: i64,
        sink: &mut impl Sink,
    ) -> i64 {
        let Self { rules, graph, values, .. } = *self;
        let hand = Hand::new(rack, (1 << rules.tiles.letters().len()) - 1);
        self.lines.read(board, rules, graph, hand.letters(hand.all));
        let most_stems = if budget == UNLIMITED { usize::MAX } else { BUDGETED_STEMS };
        self.stems.spell(graph, &hand, most_stems);
        let (lines, stems) = (&self.lines, &self.stems);
        let anchors = match (rules.options.connected, board.is_empty()) {
            (true, false) => Anchors::Hooks,
            (true, true) => Anchors::Centre,
            (false, _) => Anchors::Anywhere,
        };
        let mut search = Search {
            rules,
            graph,
            lines,
            squares: &lines.squares,
            hand,
            values,
            sink,
            start: 0,
            single_repeats_from: lines.down_from(),
            repeats_from: lines.up_from(),
            steps_left: budget / 2,
        };
        search.through_tiles(lines.playable(), stems);
        // Half is held back, so that a search cut short has still seen both kinds of word.
        let overrun = -search.steps_left.min(0);
        search.steps_left += overrun + (budget - budget / 2);
        search.apart_from_tiles(lines.playable(), stems, anchors);
        search.lone_tiles(lines.playable(), anchors);
        budget - search.steps_left + overrun + (stems.count() + lines.squares.len()) as i64
    }

    /// The row and column of each square of the word, with the tile that `found` lays there.
    fn squares(&self, board: &Board, found: Found) -> Vec<(usize, usize, Option<Laid>)> {
        let mut tiles = found.spelled.tiles();
        let square = |index: u16| {
            let (row, col, _) = self.lines.locate(index.into());
            (row, col, if board.get(row, col).is_none() { tiles.next() } else { None })
        };
        (found.start..found.end).map(square).collect()
    }

    /// `board` after a placement that was found on it.
    pub(crate) fn lay(&self, board: &Board, found: Found) -> Board {
        let mut after = board.clone();
        for (row, col, tile) in self.squares(board, found) {
            after.set(row, col, tile.or(board.get(row, col)));
        }
        after
    }

    /// The request for a placement that was found on `board`.
    pub(crate) fn request(&self, board: &Board, found: Found) -> Placement {
        let mut squares = self.squares(board, found);
        let (.., mut direction) = self.lines.locate(found.start.into());
        if !self.rules.allows(direction) {
            // Where only `up` is allowed, a word that reads down is laid from its last letter.
            squares.reverse();
            direction = Direction::Up;
        }
        let letter = |&(row, col, tile): &(usize, usize, Option<Laid>)| {
            tile.or_else(|| Some(Laid::new(board.get(row, col)?.letter(), false)))
        };
        let word: Vec<Laid> = squares.iter().filter_map(letter).collect();
        let (row, col) = (squares[0].0 as i32 + 1, squares[0].1 as i32 + 1);
        Placement { word: self.rules.tiles.request_text(&word), row, col, direction }
    }
}

#[cfg(test)]
mod tests;
