//! Fitting the values of kept tiles to games that the strong bot plays against itself.
//!
//! Tiles are worth what their holder gains on the rival over the next turn of each, and what the
//! tiles kept then are worth. Rounds of play alternate with least squares on that equation.

use super::leaves::Leaves;
use super::situation::Position;
use super::strategy::{Choice, Thinker};
use crate::lexicon::Lexicon;
use crate::movegen::pick;
use crate::words::{Board, RACK_SIZE, Rack, RuleSet, Tile};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tauler_protocol::Points;

const ROUNDS: usize = 4;
/// Each weight is pulled toward the rule of thumb as if by this many samples.
const RIDGE: f64 = 60.0;
/// How often a round solves again with the values that it has just found.
const REFITS: usize = 3;
const SOLVER_SWEEPS: usize = 2_000;
/// A game of exchanges and passes is given up after this many turns.
const MOST_TURNS: usize = 60;

struct Sample {
    kept: Rack,
    gain: Points,
    kept_next: Rack,
}

/// Plays `games` games of the `classic` preset, and gives the text of the fitted values.
pub fn fit_leaves(games: usize, seed: u64) -> String {
    let rules = RuleSet::classic();
    let (lexicon, prior) = (Lexicon::embedded(&rules.tiles), Leaves::guessed(&rules.tiles));
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (mut leaves, mut samples) = (prior.clone(), Vec::new());
    for round in 0..ROUNDS {
        // The first round is played by the rule of thumb, too poorly to learn more from.
        if round == 1 {
            samples.clear();
        }
        for _ in 0..games / ROUNDS {
            let turns = play(&rules, &lexicon, &leaves, &mut rng);
            samples.extend(turns.array_windows().map(
                |&[(_, kept), (theirs, _), (mine, kept_next)]| Sample {
                    kept,
                    gain: mine - theirs,
                    kept_next,
                },
            ));
        }
        for _ in 0..REFITS {
            leaves.weights = regress(&samples, &leaves, &prior);
        }
    }
    format!("# Written by `word_lab fit {games} {seed}`.\n{}", leaves.text(&rules.tiles))
}

/// The points and the kept tiles of each turn of a game for two, until the bag is empty.
fn play(
    rules: &RuleSet,
    lexicon: &Lexicon,
    leaves: &Leaves,
    rng: &mut ChaCha8Rng,
) -> Vec<(Points, Rack)> {
    let board = Board::new(rules.premiums.rows(), rules.premiums.cols());
    let mut position =
        Position { board, rack: Rack::default(), bag: 0, rivals: 1, scoreless_turns: 0 };
    let mut bag = position.unseen(rules);
    let mut refill = |mut rack: Rack, bag: &mut Vec<Tile>| {
        while rack.len() < RACK_SIZE && !bag.is_empty() {
            rack.add(bag.swap_remove(rng.random_range(..bag.len())));
        }
        rack
    };
    let mut racks = [(); 2].map(|()| refill(Rack::default(), &mut bag));
    let mut turns = Vec::new();
    while !bag.is_empty() && turns.len() < MOST_TURNS {
        let rack = &mut racks[turns.len() % 2];
        (position.rack, position.bag) = (*rack, bag.len());
        let mut thinker = Thinker::new(rules, lexicon, leaves, &position);
        let choice = thinker.best(1)[0].choice;
        let (kept, board) = (thinker.kept(choice), thinker.board_after(choice));
        *rack = refill(kept, &mut bag);
        if let Choice::Exchange { kept } = choice {
            bag.extend(pick(&position.rack, !kept).iter());
        }
        position.board = board;
        turns.push((choice.points(), kept));
    }
    turns
}

/// The weights that best predict each sample's gain and the `current` value of what it keeps next.
fn regress(samples: &[Sample], current: &Leaves, prior: &Leaves) -> Vec<f32> {
    // One more unknown, which every sample has, takes up the mean.
    let (constant, size) = (prior.weights.len(), prior.weights.len() + 1);
    let (mut products, mut sums) = (vec![vec![0.0; size]; size], vec![0.0; size]);
    let mut features = Vec::new();
    for Sample { kept, gain, kept_next } in samples {
        let target = *gain as f32 + current.value(kept_next) - prior.value(kept);
        features.clear();
        features.push(constant);
        prior.features(kept, |index| features.push(index));
        for &row in &features {
            sums[row] += f64::from(target);
            features.iter().for_each(|&col| products[row][col] += 1.0);
        }
    }
    let mut changes = vec![0.0; size];
    for index in (0..size).cycle().take(SOLVER_SWEEPS * size) {
        let explained: f64 = products[index].iter().zip(&changes).map(|(a, b)| a * b).sum();
        let residual = sums[index] - explained - RIDGE * changes[index];
        changes[index] += residual / (products[index][index] + RIDGE);
    }
    prior.weights.iter().zip(changes).map(|(weight, change)| weight + change as f32).collect()
}
