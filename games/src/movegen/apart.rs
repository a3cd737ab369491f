//! Words that are laid from the rack alone: beside tiles, on an empty board, or unconnected.
//!
//! The free stretches of all lines are packed end to end into strips of 64 bits. Shifting and
//! `and`ing a mask for each letter then gives every place where a word fits.

use super::Sink;
use super::lines::{Line, Square};
use super::search::Search;
use super::stems::{Stem, Stems};
use crate::lexicon::{WORD, bits};
use crate::words::{RACK_SIZE, Tile};

const WIDTH: usize = u64::BITS as usize;

/// Which squares a word from the rack alone must cover one of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchors {
    /// Those beside a tile.
    Hooks,
    /// The middle of the board.
    Centre,
    /// Any.
    Anywhere,
}

/// Stretches of free squares, with an unused bit after each.
struct Strip {
    used: usize,
    /// The square that each bit stands for.
    squares: [usize; WIDTH],
    anchors: u64,
    /// The squares that take any letter.
    open: u64,
    /// By letter: the squares whose cross word takes it.
    hooked: [u64; Tile::KINDS],
}

impl Strip {
    const EMPTY: Self =
        Self { used: 0, squares: [0; WIDTH], anchors: 0, open: 0, hooked: [0; Tile::KINDS] };

    fn add(&mut self, stretch: &[Square], first: usize, anchors: u64) {
        self.anchors |= anchors << self.used;
        for (offset, square) in stretch.iter().enumerate() {
            let bit = (self.used + offset) % WIDTH;
            self.squares[bit] = first + offset;
            if !square.is_crossed {
                self.open |= 1 << bit;
                continue;
            }
            for letter in bits(square.accepts & !WORD) {
                self.hooked[Tile(letter).index()] |= 1 << bit;
            }
        }
        self.used += stretch.len() + 1;
    }
}

/// The squares of `line` that are neither taken, nor dead, nor next to a tile along it.
fn free_squares(line: &Line) -> u64 {
    line.all & !(line.tiles | line.tiles << 1 | line.tiles >> 1 | line.dead)
}

impl<S: Sink> Search<'_, S> {
    pub(super) fn apart_from_tiles(&mut self, lines: &[Line], stems: &Stems, rule: Anchors) {
        let Some(longest) = stems.words.iter().rposition(|words| !words.is_empty()) else { return };
        let mut strip = Strip::EMPTY;
        for line in lines {
            let free = free_squares(line);
            let anchors = free & self.anchors(line, rule);
            if anchors == 0 {
                continue;
            }
            let mut reach = (1..longest).fold(anchors, |set, _| (set | set << 1 | set >> 1) & free);
            while reach != 0 {
                let from = reach.trailing_zeros() as usize;
                let length = (reach >> from).trailing_ones() as usize;
                let stretch = ((1 << length) - 1) << from;
                reach ^= stretch;
                if length == 1 {
                    continue;
                }
                if strip.used + length > WIDTH {
                    self.along(&strip, stems);
                    strip = Strip::EMPTY;
                }
                let first = line.first + from;
                strip.add(&self.squares[first..][..length], first, (anchors & stretch) >> from);
            }
        }
        self.along(&strip, stems);
    }

    fn anchors(&self, line: &Line, rule: Anchors) -> u64 {
        match rule {
            Anchors::Hooks => line.hooks,
            Anchors::Anywhere => line.all,
            Anchors::Centre => {
                let middle = line.all.count_ones() as usize / 2;
                let (row, col, _) = self.lines.locate(line.first + middle);
                u64::from((row, col) == self.rules.premiums.centre()) << middle
            }
        }
    }

    fn along(&mut self, strip: &Strip, stems: &Stems) {
        self.words_along::<RACK_SIZE>(strip, &stems.words[RACK_SIZE]);
        self.words_along::<6>(strip, &stems.words[6]);
        self.words_along::<5>(strip, &stems.words[5]);
        self.words_along::<4>(strip, &stems.words[4]);
        self.words_along::<3>(strip, &stems.words[3]);
        self.words_along::<2>(strip, &stems.words[2]);
    }

    #[inline(never)]
    fn words_along<const LENGTH: usize>(&mut self, strip: &Strip, words: &[Stem]) {
        let anchored = (0..LENGTH).fold(0, |starts, offset| starts | strip.anchors >> offset);
        if anchored == 0 || !self.afford(words.len()) {
            return;
        }
        for word in words {
            let starts = (0..LENGTH).fold(anchored, |starts, back| {
                let letter = usize::from(word.spelled.letter(back));
                starts & (strip.open | strip.hooked[letter]) >> (LENGTH - 1 - back)
            });
            if starts != 0 && self.has_budget() {
                for start in bits(starts) {
                    self.start = strip.squares[usize::from(start) % WIDTH];
                    self.found(self.start + LENGTH, word.left, word.spelled);
                }
            }
        }
    }

    /// Single tiles with no neighbour along their line, unless another line finds the same move.
    pub(super) fn lone_tiles(&mut self, lines: &[Line], rule: Anchors) {
        let finds_hooks = !self.lines.plays_both_axes();
        if !finds_hooks && rule != Anchors::Anywhere {
            return;
        }
        let last = if finds_hooks { self.lines.up_from() } else { self.lines.down_from() };
        for line in lines.iter().take_while(|line| line.first < last) {
            let hooks = if finds_hooks { line.hooks } else { 0 };
            let isolated = if rule == Anchors::Anywhere { !line.hooks } else { 0 };
            for place in bits(free_squares(line) & (hooks | isolated)) {
                self.start = line.first + usize::from(place);
                let accepted = self.squares[self.start].accepts & self.hand.letters(self.hand.all);
                if self.has_budget() {
                    bits(accepted & !WORD).for_each(|letter| self.found_lone(letter));
                }
            }
        }
    }
}
