//! The ways to use the rack's blanks in a word.
//!
//! The walk spells each word once, with a blank only where no real tile is left. The other ways
//! differ from it by a subtraction each, and are listed here.

use super::hand::first;
use super::lines::Square;
use super::search::Search;
use super::spelled::{Places, Spelled};
use super::{Found, Sink};
use tauler_protocol::Points;

/// A word whose blanks are being placed.
struct Blanking {
    spelled: Spelled,
    /// By distance from the last tile: what the word loses if that tile is a blank.
    losses: [Points; size_of::<Spelled>()],
}

impl<S: Sink> Search<'_, S> {
    /// Gives the sink each way to lay `found`, which is scored as if it had no blank, and whose
    /// main word counts `factor` times.
    #[inline(always)]
    pub(super) fn take_with_blanks(&mut self, found: Found, factor: Points) {
        match self.hand.blanks {
            0 => self.sink.take(found),
            blanks if blanks == first(blanks) => self.place_one_blank(found, factor),
            _ => self.place_blanks(found, factor),
        }
    }

    /// What a word of this `factor` loses if its `letter` on `square` is a blank.
    #[inline(always)]
    fn loss(&self, square: &Square, letter: u8, factor: Points) -> Points {
        let times = Points::from(square.letter_factor) * factor + Points::from(square.cross_factor);
        self.values[usize::from(letter)] * times
    }

    /// The usual case of [`Self::place_blanks`], which needs no recursion.
    #[inline(always)]
    fn place_one_blank(&mut self, found: Found, factor: Points) {
        let (blank, mut rest) = (self.hand.blanks, found.spelled);
        let is_spare = found.left & blank != 0;
        let mut choices = found.spelled.places();
        if is_spare {
            self.sink.take(found);
        } else {
            choices = rest.holding(self.hand.first_lacking(rest), choices);
        }
        let mut place = Spelled::place(0);
        let word = &self.squares[self.start..found.end.into()];
        for square in word.iter().rev().filter(|square| square.is_empty()) {
            if choices & place != 0 {
                let letter = rest.last();
                let freed = first(self.hand.suppliers(letter) & !found.left);
                self.sink.take(Found {
                    points: found.points - self.loss(square, letter, factor),
                    left: if is_spare { found.left ^ blank ^ freed } else { found.left },
                    spelled: found.spelled.with_blanks(place),
                    ..found
                });
                choices ^= place;
                if choices == 0 {
                    return;
                }
            }
            (rest, place) = (rest.without_last(), place << u8::BITS);
        }
    }

    #[inline(never)]
    fn place_blanks(&mut self, found: Found, factor: Points) {
        let mut word = Blanking { spelled: found.spelled, losses: Default::default() };
        let (mut real, mut owed, mut back) = (self.hand.all ^ self.hand.blanks, 0, 0);
        let mut rest = found.spelled;
        for square in self.squares[self.start..found.end.into()].iter().rev() {
            if square.is_empty() {
                let letter = rest.last();
                word.losses[back % size_of::<Spelled>()] = self.loss(square, letter, factor);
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
