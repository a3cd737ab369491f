//! Likely racks for the rival, with the order of the bag that goes with each.
//!
//! The rival's last move says something of the tiles that it kept: with most others, a better move
//! would have been there to make.

use crate::movegen::LiveBoard;
use crate::word_bots::autoplay::Autoplayer;
use crate::word_bots::budget::Budget;
use crate::word_bots::situation::{RivalMove, Situation};
use crate::words::{RACK_SIZE, Rack, Tile};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use std::collections::BTreeMap;

/// Sets of kept tiles are tried until so many fit, up to a number and a part of the budget.
const ENOUGH_FITS: f32 = 100.0;
const MOST_GUESSES: usize = 1_500;
const GUESSING_SHARE: f32 = 0.2;
/// A move this many points short of the best is taken to be e times less likely.
const OVERSIGHT: f32 = 1.5;
/// Any move may be made with any rack. So a weak move, which no rack explains, tells nothing.
const WHIM: f32 = 0.002;
/// With this many guesses that fit, half of the racks follow them, and the rest are random.
const DOUBT: f32 = 5.0;

/// One way that the unseen tiles may lie.
#[derive(Clone, Default)]
pub(super) struct Deal {
    pub(super) rack: Rack,
    pub(super) bag: Vec<Tile>,
}

pub(super) struct Dealer {
    unseen: Vec<Tile>,
    bag: usize,
    /// What the rival may have kept, each with the sum of the weights up to it.
    guesses: Vec<(Rack, f32)>,
    /// How often a rack follows a guess.
    trust: f32,
    rng: ChaCha8Rng,
}

impl Dealer {
    pub(super) fn new(
        situation: &Situation,
        unseen: Vec<Tile>,
        seed: u64,
        budget: &mut Budget<'_>,
    ) -> Self {
        let (bag, rng) = (situation.position.bag, ChaCha8Rng::seed_from_u64(seed));
        let mut dealer = Self { unseen, bag, guesses: Vec::new(), trust: 0.0, rng };
        if let Some(last) = situation.rival_move.as_ref().filter(|it| it.laid.len() < RACK_SIZE) {
            dealer.infer(situation, last, budget);
        }
        dealer
    }

    fn infer(&mut self, situation: &Situation, last: &RivalMove, budget: &mut Budget<'_>) {
        let Situation { rules, lexicon, leaves, .. } = situation;
        let board = LiveBoard::new(rules, lexicon, &last.board_before);
        let mut rival = Autoplayer::new(rules, lexicon, leaves);
        let size = (self.unseen.len() - self.bag).saturating_sub(last.laid.len());
        let (mut weights, mut sum, mut squares) = (BTreeMap::new(), 0.0, 0.0);
        while sum < ENOUGH_FITS
            && self.guesses.len() < MOST_GUESSES
            && budget.share_left() > 1.0 - GUESSING_SHARE
        {
            let kept: Rack = self.unseen.sample(&mut self.rng, size).copied().collect();
            let weight = *weights.entry(kept.to_vec()).or_insert_with(|| {
                let rack = kept.iter().chain(last.laid.iter()).copied().collect();
                let best = rival.best(&board, &rack, self.bag + last.laid.len(), budget).value;
                let shortfall = (best - last.points as f32 - leaves.value(&kept)).max(0.0);
                (-shortfall / OVERSIGHT).exp() + WHIM
            });
            (sum, squares) = (sum + weight, squares + weight * weight);
            self.guesses.push((kept, sum));
        }
        let fitting = if self.guesses.is_empty() { 0.0 } else { sum * sum / squares };
        self.trust = fitting / (fitting + DOUBT);
    }

    pub(super) fn deal(&mut self, deal: &mut Deal) {
        deal.rack = self.guess().unwrap_or_default();
        let mut placed = deal.rack;
        deal.bag.clear();
        deal.bag.extend(self.unseen.iter().filter(|&&tile| !placed.take(tile)));
        deal.bag.shuffle(&mut self.rng);
        deal.bag.drain(self.bag..).for_each(|tile| deal.rack.add(tile));
    }

    fn guess(&mut self) -> Option<Rack> {
        let &(_, sum) = self.guesses.last().filter(|_| self.rng.random::<f32>() < self.trust)?;
        let mark = self.rng.random::<f32>() * sum;
        Some(self.guesses.get(self.guesses.partition_point(|&(_, up_to)| up_to < mark))?.0)
    }
}
