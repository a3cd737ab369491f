//! Plays the dice bots against each other at `farkle`, with seats swapped.
//!
//! `cargo run --release -p tauler-games --example dice_match`

use std::time::Duration;
use tauler_games::{Command, Library, Moment, Occupant, Secret, Setup, Table};
use tauler_protocol::BotLevel::{self, Easy, Medium, Strong};

const GAMES: u64 = 10_000;
/// Long enough for `strong` to have its two-seat table.
const WARM_UP: Duration = Duration::from_secs(30);
const Z_95: f64 = 1.96;

fn main() {
    let start = std::time::Instant::now();
    while start.elapsed() < WARM_UP {
        first_seat_share([Strong; 2], 0);
        std::thread::sleep(Duration::from_secs(1));
    }
    for (better, worse) in [(Strong, Medium), (Medium, Easy)] {
        let share = |seed| match seed % 2 {
            0 => first_seat_share([better, worse], seed),
            _ => 1.0 - first_seat_share([worse, better], seed),
        };
        let rate = (0..GAMES).map(share).sum::<f64>() / GAMES as f64;
        let margin = Z_95 * (rate * (1.0 - rate) / GAMES as f64).sqrt();
        println!("{better} beats {worse} in {:.1}% ± {:.1}", 100.0 * rate, 100.0 * margin);
    }
}

/// 1 for a win, and a half for a tie.
fn first_seat_share(levels: [BotLevel; 2], seed: u64) -> f64 {
    let (library, setup) = (Library::default(), Setup { game: "dice".into(), ..Setup::default() });
    let mut table = Table::create(&setup, Secret::from_seed(seed), &library).expect("a table");
    for level in levels {
        let occupant =
            Occupant { player: String::new(), name: level.to_string(), bot: Some(level) };
        send(&mut table, Command::Join { occupant, seat: None, entropy: None });
    }
    while let Some((seat, level)) = table.bot_on_turn() {
        let adviser = table.advise(seat, 0).expect("a bot on turn");
        let play = adviser.bot_move(&library, level, seed << 32 | table.seq());
        send(&mut table, Command::Move(seat, play));
    }
    let winners = table.view(None, 0).result.expect("a result").winners;
    f64::from(winners[0].index() == 0) / winners.len() as f64
}

fn send(table: &mut Table, command: Command) {
    table.apply(&table.decide(command, Moment::default()).expect("a legal command"));
}
