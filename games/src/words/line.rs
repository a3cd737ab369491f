//! Runs of tiles on the board, and their points and verdicts as words.

use super::text::joined;
use super::{Board, Laid, RuleSet, Tile, TileSet, Word};
use crate::lexicon::Lexicon;
use tauler_protocol::Points;
use tauler_protocol::words::{Direction, PremiumsCount, Scored};

/// A square, from 0. It may lie off the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) row: usize,
    pub(crate) col: usize,
}

impl Spot {
    /// From the protocol's numbers, which count from 1.
    pub(crate) fn numbered(row: impl Into<i64>, col: impl Into<i64>) -> Self {
        let index = |number: i64| usize::try_from(number - 1).unwrap_or(usize::MAX);
        Self { row: index(row.into()), col: index(col.into()) }
    }

    /// As the protocol numbers a square of the board.
    pub(super) fn numbers(self) -> (u8, u8) {
        ((self.row as u8).wrapping_add(1), (self.col as u8).wrapping_add(1))
    }

    /// `steps` squares on. Before row or column 0 it wraps, to far off the board.
    pub(crate) fn step(self, direction: Direction, steps: isize) -> Self {
        match direction {
            Direction::Right => Self { col: self.col.wrapping_add_signed(steps), ..self },
            Direction::Up => Self { row: self.row.wrapping_add_signed(-steps), ..self },
            _ => Self { row: self.row.wrapping_add_signed(steps), ..self },
        }
    }

    pub(super) fn on(self, board: &Board) -> Option<Laid> {
        board.get(self.row, self.col)
    }

    /// How many tiles follow this square without a gap; `sign` is -1 to look back.
    pub(super) fn run(self, board: &Board, direction: Direction, sign: isize) -> isize {
        (1..).take_while(|steps| self.step(direction, sign * steps).on(board).is_some()).count()
            as isize
    }
}

pub(super) fn across(direction: Direction) -> Direction {
    if direction == Direction::Right { Direction::Down } else { Direction::Right }
}

/// A word on the board.
#[derive(Debug, Clone)]
pub(crate) struct Line {
    pub(super) start: Spot,
    pub(super) direction: Direction,
    pub(super) tiles: Word<Laid>,
    /// Bit `n` is set if this move lays tile `n`.
    pub(super) fresh: u64,
}

impl Line {
    /// The line that `tile` at `spot` makes with its neighbours, if it has any that way.
    pub(super) fn through(board: &Board, spot: Spot, tile: Laid, way: Direction) -> Option<Self> {
        let (before, after) = (spot.run(board, way, -1), spot.run(board, way, 1));
        (before + after > 0).then(|| {
            let tiles = (-before..=after).map(|n| spot.step(way, n).on(board).unwrap_or(tile));
            let start = spot.step(way, -before);
            Self { start, direction: way, tiles: tiles.collect(), fresh: 1 << before }
        })
    }

    pub(super) fn spot(&self, offset: usize) -> Spot {
        self.start.step(self.direction, offset as isize)
    }

    /// The offsets of the tiles that this move lays.
    pub(super) fn fresh_offsets(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let fresh = self.fresh;
        (0..self.tiles.len()).filter(move |offset| fresh >> offset & 1 == 1)
    }

    /// The letter and word factors that count at each tile.
    pub(super) fn factors(&self, rules: &RuleSet) -> impl Iterator<Item = (Points, Points)> {
        let always = rules.options.premiums_count == PremiumsCount::Always;
        (0..self.tiles.len()).map(move |offset| {
            if always || self.fresh >> offset & 1 == 1 {
                let Spot { row, col } = self.spot(offset);
                let premium = rules.premiums.at(row, col);
                (premium.letter_factor(), premium.word_factor())
            } else {
                (1, 1)
            }
        })
    }

    pub(super) fn word_factor(&self, rules: &RuleSet) -> Points {
        self.factors(rules).map(|(_, word)| word).product()
    }

    pub(super) fn points(&self, rules: &RuleSet) -> Points {
        let (mut sum, mut product) = (0, 1);
        for (laid, (letter, word)) in self.tiles.iter().zip(self.factors(rules)) {
            sum += rules.tiles.points(laid.tile()) * letter;
            product *= word;
        }
        sum * product
    }

    /// In tile text, with lower case for blanks.
    pub(crate) fn text(&self, tiles: &TileSet) -> String {
        joined(self.tiles.iter().map(|&laid| tiles.laid_text(laid)))
    }

    pub(super) fn letters(&self) -> Vec<Tile> {
        self.tiles.iter().map(|laid| laid.letter()).collect()
    }

    /// Where `up` is allowed, a column may read either way.
    pub(crate) fn is_word(&self, rules: &RuleSet, lexicon: &Lexicon) -> bool {
        let letters = self.tiles.iter().map(|laid| laid.letter());
        lexicon.contains(letters.clone())
            || self.direction != Direction::Right
                && rules.allows(Direction::Up)
                && lexicon.contains(letters.rev())
    }
}

/// The words that a challenge of `placed` may name, the main one first. `board` holds its tiles.
pub(crate) fn formed_words(board: &Board, placed: &Scored) -> Vec<Line> {
    let line = |tile: &tauler_protocol::words::LaidTile, way| {
        let spot = Spot::numbered(tile.row, tile.col);
        Line::through(board, spot, spot.on(board)?, way)
    };
    let main = placed.tiles.first().and_then(|tile| line(tile, placed.direction));
    let crosses = placed.tiles.iter().filter_map(|tile| line(tile, across(placed.direction)));
    main.into_iter().chain(crosses).collect()
}
