//! Matches between two levels of bot.

use crate::Outcome;
use crate::bot_game::BotGame;
use std::time::{Duration, Instant};
use tauler_games::Library;
use tauler_protocol::{BotLevel, Options, Points};

/// The half-width of a 95% interval, in standard errors.
const Z_95: f64 = 1.96;

#[derive(Default)]
struct Side {
    /// A tie is half a win.
    wins: f64,
    points: Points,
    move_times: Vec<Duration>,
}

/// Plays each seed twice, with the seats swapped, and prints the result.
pub fn play(levels: [BotLevel; 2], games: u64, options: &Options) -> Outcome {
    let (library, games) = (Library::default(), games.max(1));
    let mut sides: [Side; 2] = Default::default();
    for number in 0..games {
        let swap = number as usize % 2;
        let mut game =
            BotGame::new(&library, options, &[levels[swap], levels[1 - swap]], number / 2)?;
        while let Some(seat) = game.table.turn() {
            let started = Instant::now();
            game.step()?;
            sides[seat.index() ^ swap].move_times.push(started.elapsed());
        }
        let view = game.table.view(None, 0);
        let winners = view.result.ok_or("the game has no result")?.winners;
        for winner in &winners {
            sides[winner.index() ^ swap].wins += 1.0 / winners.len() as f64;
        }
        (0..2).for_each(|seat| sides[seat ^ swap].points += view.seats[seat].score);
    }
    let ([first, second], wins, games) = (levels, sides[0].wins, games as f64);
    let [low, high] = wilson_interval(wins, games).map(|share| 100.0 * share);
    let share = 100.0 * wins / games;
    println!(
        "{first} beats {second} in {wins} of {games} games: {share:.2}% ({low:.1} to {high:.1})"
    );
    for (level, Side { points, mut move_times, .. }) in levels.into_iter().zip(sides) {
        move_times.sort();
        let Some(most) = move_times.last() else { continue };
        let mean = move_times.iter().sum::<Duration>() / move_times.len() as u32;
        let (points, median) = (points as f64 / games, move_times[move_times.len() / 2]);
        println!(
            "{level}: {points:.0} points; moves: median {median:.1?}, mean {mean:.1?}, longest {most:.1?}"
        );
    }
    Ok(())
}

/// Unlike the normal interval, this one stays honest near 100%.
fn wilson_interval(wins: f64, games: f64) -> [f64; 2] {
    let squared = Z_95 * Z_95;
    let spread = Z_95 * (wins * (games - wins) / games + squared / 4.0).sqrt();
    [-spread, spread].map(|shift| (wins + squared / 2.0 + shift) / (games + squared))
}
