//! Fitting the values of kept tiles to games that the strong bot plays against itself.
//!
//! Tiles are worth what their holder gains on the rival over the next turn of each, and what the
//! tiles kept then are worth. Rounds of play alternate with least squares on that equation.

use super::autoplay::Autoplayer;
use super::budget::Budget;
use super::leaves::Leaves;
use super::situation::{Position, list_name};
use super::strategy::Choice;
use crate::Library;
use crate::lexicon::Lexicon;
use crate::movegen::{LiveBoard, UNLIMITED, pick};
use crate::words::{Board, RACK_SIZE, Rack, RuleSet, Tile};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tauler_protocol::words::{DrawRule, Ending};
use tauler_protocol::{GameRules, Points, Rules};

const ROUNDS: usize = 4;
/// Each weight is pulled toward the rule of thumb as if by this many samples.
const RIDGE: f64 = 60.0;
/// How often a round solves again with the values that it has just found.
const REFITS: usize = 3;
/// A game of exchanges and passes is given up after this many turns.
const MOST_TURNS: usize = 60;

struct Sample {
    kept: Rack,
    gain: Points,
    kept_next: Rack,
}

/// Plays `games` games for two under `rules`, and gives the text of the values of their tiles, for
/// [`Library::set_tile_values`]. `progress` is told how many games have been played.
pub fn fit_tile_values(
    library: &Library,
    rules: &Rules,
    games: usize,
    seed: u64,
    progress: &mut dyn FnMut(usize),
) -> Result<String, String> {
    let GameRules::Words(rules) = &rules.game else { return Err("it is no word game".into()) };
    let rules = RuleSet::new(rules, library).map_err(|fault| fault.message)?;
    let lexicon = library.lexicon(list_name(&rules, library), &rules.tiles)?;
    Ok(fit(&rules, &lexicon, games, seed, progress))
}

/// As [`fit_tile_values`], for the `classic` preset.
pub fn fit_leaves(games: usize, seed: u64) -> String {
    let rules = RuleSet::classic();
    fit(&rules, &Lexicon::embedded(&rules.tiles), games, seed, &mut drop)
}

fn fit(
    rules: &RuleSet,
    lexicon: &Lexicon,
    games: usize,
    seed: u64,
    progress: &mut dyn FnMut(usize),
) -> String {
    let (prior, mut rng) = (Leaves::guessed(&rules.tiles), ChaCha8Rng::seed_from_u64(seed));
    let (mut leaves, mut samples) = (prior.clone(), Vec::new());
    for round in 0..ROUNDS {
        // The first round is played by the rule of thumb, too poorly to learn more from.
        if round == 1 {
            samples.clear();
        }
        let mut player = Autoplayer::new(rules, lexicon, &leaves);
        for game in games * round / ROUNDS..games * (round + 1) / ROUNDS {
            let turns = play(rules, lexicon, &mut player, &mut rng);
            samples.extend(turns.array_windows().map(
                |&[(_, kept), (theirs, _), (mine, kept_next)]| Sample {
                    kept,
                    gain: mine - theirs,
                    kept_next,
                },
            ));
            progress(game + 1);
        }
        for _ in 0..REFITS {
            leaves.weights = regress(&samples, &leaves, &prior);
        }
    }
    format!("# Fitted to {games} games from seed {seed}.\n{}", leaves.text(&rules.tiles))
}

/// The points and the kept tiles of each turn of a game for two, until the bag is empty.
fn play(
    rules: &RuleSet,
    lexicon: &Lexicon,
    player: &mut Autoplayer<'_>,
    rng: &mut ChaCha8Rng,
) -> Vec<(Points, Rack)> {
    let board = Board::new(rules.premiums.rows(), rules.premiums.cols());
    let start = Position { board, rack: Rack::default(), bag: 0, rivals: 1, scoreless_turns: 0 };
    let (mut board, mut bag) = (LiveBoard::new(rules, lexicon, &start.board), start.unseen(rules));
    let mut refill = |mut rack: Rack, bag: &mut Vec<Tile>| {
        while rack.len() < RACK_SIZE && !bag.is_empty() {
            rack.add(draw(bag, rules.options.draw, rng));
        }
        rack
    };
    let mut racks = [(); 2].map(|()| refill(Rack::default(), &mut bag));
    let mut turns = Vec::new();
    while !bag.is_empty() && turns.len() < MOST_TURNS {
        let rack = &mut racks[turns.len() % 2];
        let to_exchange = if rules.options.ending == Ending::Classic { bag.len() } else { 0 };
        let choice = player.best(&board, rack, to_exchange, &mut Budget::of(UNLIMITED)).choice;
        let (kept, used) = (pick(rack, choice.kept()), pick(rack, !choice.kept()));
        *rack = refill(kept, &mut bag);
        match choice {
            Choice::Place(found) => board.lay(found),
            _ => bag.extend(used.iter()),
        }
        turns.push((choice.points(), kept));
    }
    turns
}

/// `bag` must hold a tile.
fn draw(bag: &mut Vec<Tile>, rule: DrawRule, rng: &mut ChaCha8Rng) -> Tile {
    let mut place = rng.random_range(..bag.len());
    if rule == DrawRule::ByLetter {
        bag.sort_unstable();
        let firsts: Vec<_> =
            (0..bag.len()).filter(|&at| at == 0 || bag[at] != bag[at - 1]).collect();
        place = firsts.choose(rng).copied().unwrap_or(place);
    }
    bag.swap_remove(place)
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
    (0..size).for_each(|index| products[index][index] += RIDGE);
    let changes = solve(products, sums);
    prior.weights.iter().zip(changes).map(|(weight, change)| weight + change as f32).collect()
}

/// Gaussian elimination, which needs no pivoting as `matrix` is positive definite.
fn solve(mut matrix: Vec<Vec<f64>>, mut sums: Vec<f64>) -> Vec<f64> {
    for done in 0..sums.len() {
        let Some((pivot, below)) = matrix[done..].split_first_mut() else { break };
        for (index, row) in (done + 1..).zip(below) {
            let factor = row[done] / pivot[done];
            row[done..].iter_mut().zip(&pivot[done..]).for_each(|(own, it)| *own -= factor * it);
            sums[index] -= factor * sums[done];
        }
    }
    for (index, row) in matrix.iter().enumerate().rev() {
        let known: f64 = row.iter().zip(&sums).skip(index + 1).map(|(a, b)| a * b).sum();
        sums[index] = (sums[index] - known) / row[index];
    }
    sums
}
