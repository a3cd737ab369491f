//! Keeping the best few of the placements as the generator finds them.

use crate::movegen::{Found, Generator, Sink};
use crate::words::{Board, Rack};
use tauler_protocol::Points;

/// The `limit` placements that `value_of` rates highest, the best first, and the steps that the
/// search took. No value may exceed its placement's points by more than `most_bonus`.
pub(super) fn rank(
    generator: &mut Generator<'_>,
    board: &Board,
    rack: &Rack,
    budget: i64,
    limit: usize,
    most_bonus: f32,
    value_of: &dyn Fn(Found) -> f32,
) -> (Vec<(Found, f32)>, i64) {
    let mut ranking =
        Ranking { limit, value_of, most_bonus, best: Vec::new(), to_beat: f32::MIN, floor: 0 };
    let steps = generator.generate(board, rack, budget, &mut ranking);
    (ranking.best, steps)
}

struct Ranking<'a> {
    limit: usize,
    value_of: &'a dyn Fn(Found) -> f32,
    most_bonus: f32,
    /// The best first; of equals, the one found first.
    best: Vec<(Found, f32)>,
    to_beat: f32,
    floor: Points,
}

impl Ranking<'_> {
    #[cold]
    fn insert(&mut self, found: Found, value: f32) {
        let place = self.best.partition_point(|&(_, other)| other >= value);
        self.best.insert(place, (found, value));
        self.best.truncate(self.limit);
        if let Some(&(_, worst)) = self.best.last().filter(|_| self.best.len() == self.limit) {
            self.to_beat = worst;
            self.floor = (worst - self.most_bonus).floor() as Points;
        }
    }
}

impl Sink for Ranking<'_> {
    #[inline(always)]
    fn take(&mut self, found: Found) {
        let value = (self.value_of)(found);
        if value > self.to_beat {
            self.insert(found, value);
        }
    }

    #[inline(always)]
    fn floor(&self) -> Points {
        self.floor
    }
}
