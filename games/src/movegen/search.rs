//! One search of one position: its state, and the scoring of what it finds.
//!
//! The walk spells each word once, with a blank only where no real tile is left. The other ways
//! to use the blanks differ by a subtraction each, and are listed here.

use super::hand::{Hand, Subset, first};
use super::lines::{Lines, Square};
use super::spelled::{Places, Spelled};
use super::{Found, Sink};
use crate::lexicon::Graph;
use crate::words::{RuleSet, Tile};
use tauler_protocol::Points;

/// What scoring a word costs, in steps of the walk.
const SCORING_STEPS: usize = 3;

pub(super) struct Search<'a, S> {
    pub(super) rules: &'a RuleSet,
    pub(super) graph: Graph<'a>,
    pub(super) lines: &'a Lines,
    pub(super) squares: &'a [Square],
    pub(super) hand: Hand,
    pub(super) values: [Points; Tile::KINDS],
    pub(super) sink: &'a mut S,
    /// The first square of the word being spelled.
    pub(super) start: usize,
    /// From these squares on, a single tile or any word may have been found in an earlier line.
    pub(super) single_repeats_from: usize,
    pub(super) repeats_from: usize,
    pub(super) steps_left: i64,
}

/// A word whose blanks are being placed.
struct Blanking {
    spelled: Spelled,
    /// By distance from the last tile: what the word loses if that tile is a blank.
    losses: [Points; size_of::<Spelled>()],
}

impl<S: Sink> Search<'_, S> {
    /// Counts work, and says whether more may be done.
    #[inline(always)]
    pub(super) fn spend(&mut self, steps: usize) -> bool {
        self.steps_left -= steps as i64;
        self.has_budget()
    }

    #[inline(always)]
    pub(super) fn has_budget(&self) -> bool {
        self.steps_left > 0
    }

    /// Takes the word from `self.start` up to `end`.
    #[inline(never)]
    pub(super) fn found(&mut self, end: usize, left: Subset, spelled: Spelled) {
        let may_repeat =
            if spelled.is_single() { self.single_repeats_from } else { self.repeats_from };
        if self.start < may_repeat || !self.is_repeat(end, spelled) {
            self.score(end, left, spelled, 1);
        }
    }

    /// Takes a line of one tile, which is a word only where a word is just what was typed.
    pub(super) fn found_lone(&mut self, letter: u8) {
        let (left, spelled) =
            (self.hand.take(self.hand.all, letter), Spelled::NOTHING.then(letter));
        self.score(self.start + 1, left, spelled, (!self.rules.reads_whole_lines()).into());
    }

    #[cold]
    fn is_repeat(&self, end: usize, mut spelled: Spelled) -> bool {
        let word = &self.squares[self.start..end];
        if spelled.is_single()
            && self.start >= self.single_repeats_from
            && self.rules.options.cross_words
            && self.lines.plays_both_axes()
            && word.iter().any(|square| square.is_crossed)
        {
            return true;
        }
        let downward = word.iter().rev().map(|square| {
            if !square.is_empty() {
                return square.tile;
            }
            let letter = spelled.last();
            spelled = spelled.without_last();
            letter
        });
        self.start >= self.repeats_from
            && self.graph.follow(self.graph.root, downward).is_some_and(|node| node.is_word())
    }

    /// Scores the word as if it had no blank, and counts it `factor` times before its premiums.
    #[inline(always)]
    fn score(&mut self, end: usize, left: Subset, spelled: Spelled, mut factor: Points) {
        self.spend(SCORING_STEPS);
        let mut extra = if spelled.is_whole_rack() { self.rules.options.bingo } else { 0 };
        let (mut main, mut rest) = (0, spelled);
        for square in self.squares[self.start..end].iter().rev() {
            factor *= Points::from(square.word_factor);
            if square.is_empty() {
                let value = self.values[usize::from(rest.last())];
                rest = rest.without_last();
                main += value * Points::from(square.letter_factor);
                extra += value * Points::from(square.cross_factor) + square.points;
            } else {
                main += square.points;
            }
        }
        let points = main * factor + extra;
        if points < self.sink.floor() {
            return;
        }
        let found = Found { points, left, start: self.start as u16, end: end as u16, spelled };
        if self.hand.blanks == 0 { self.sink.take(found) } else { self.place_blanks(found, factor) }
    }

    #[inline(always)]
    fn place_blanks(&mut self, found: Found, factor: Points) {
        let mut word = Blanking { spelled: found.spelled, losses: Default::default() };
        let (mut real, mut owed, mut back) = (self.hand.all ^ self.hand.blanks, 0, 0);
        let mut rest = found.spelled;
        for square in self.squares[self.start..found.end.into()].iter().rev() {
            if square.is_empty() {
                let letter = rest.last();
                let times = Points::from(square.letter_factor) * factor;
                word.losses[back % size_of::<Spelled>()] =
                    self.values[usize::from(letter)] * (times + Points::from(square.cross_factor));
                match first(self.hand.suppliers(letter) & real) {
                    0 => owed |= Spelled::place(back),
                    tile => real ^= tile,
                }
                (rest, back) = (rest.without_last(), back + 1);
            }
        }
        self.choose_blanks(&word, found, found.spelled.places(), owed);
    }

    /// Lists each way to turn some of `open` into blanks. For each place in `owed`, one that holds
    /// its letter must be a blank, and `found.left` has already given that blank up.
    fn choose_blanks(&mut self, word: &Blanking, found: Found, mut open: Places, owed: Places) {
        if owed == 0 {
            self.sink.take(found);
        }
        let spare = first(found.left & self.hand.blanks);
        // The owed places are the last of their letters, so the first of them cannot be passed.
        let within_reach = open & (owed ^ owed.wrapping_sub(1));
        let mut choices = if spare == 0 { word.like(owed, within_reach) } else { within_reach };
        while choices != 0 {
            self.spend(1);
            let place = choices & choices.wrapping_neg();
            choices ^= place;
            open &= !(place | (place - 1));
            let back = Spelled::back_of(place);
            let letter = word.spelled.letter(back);
            let mut next = Found {
                points: found.points - word.losses[back],
                spelled: found.spelled.with_blanks(place),
                ..found
            };
            let settled = word.spelled.holding(letter, owed);
            let owed = owed ^ (settled & settled.wrapping_neg());
            if settled == 0 {
                next.left ^= spare | first(self.hand.suppliers(letter) & !found.left);
            }
            if owed == 0 && next.left & self.hand.blanks == 0 {
                self.sink.take(next);
            } else {
                self.choose_blanks(word, next, open, owed);
            }
        }
    }
}

impl Blanking {
    /// Those of `open` that hold the same letter as one of `places`.
    #[inline(always)]
    fn like(&self, mut places: Places, open: Places) -> Places {
        let mut alike = 0;
        while places != 0 {
            alike |= self.spelled.holding(self.spelled.letter(Spelled::back_of(places)), open);
            places &= places - 1;
        }
        alike
    }
}
