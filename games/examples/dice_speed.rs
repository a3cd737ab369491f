//! Times the costliest scoring: 40 dice under 32 rules that give every kind of combination.
//!
//! `cargo run --release -p tauler-games --example dice_speed`

use serde_json::{Value, json};
use std::hint::black_box;
use std::time::{Duration, Instant};
use tauler_games::dice::Rulebook;
use tauler_games::{Adviser, Command, Library, Moment, Occupant, Secret, Setup, Table};
use tauler_protocol::dice::Keep;
use tauler_protocol::{BotLevel, Move, Options, Seat};

const RUNS: usize = 21;

fn main() {
    // An even spread has the most parts: 200,704.
    let spreads =
        [[7, 7, 7, 7, 6, 6], [6, 6, 7, 7, 7, 7], [10, 8, 7, 6, 5, 4], [14, 8, 6, 4, 4, 4]];
    for (combine, spread) in ["best", "greedy"].into_iter().flat_map(|c| spreads.map(|s| (c, s))) {
        let dice: Vec<u8> = (1..=6).zip(spread).flat_map(|(face, n)| vec![face; n]).collect();
        let options = json!({"dice": 40, "rules": rules(), "combine": combine, "script": dice});
        let options = options.as_object().expect("an object");
        let book = Rulebook::new("simple", options).expect("valid rules");
        let table = after_first_roll(options);
        let adviser = Adviser::new("dice", table.rules(), table.view(None, 0)).expect("a turn");
        let library = Library::default();
        let score = median(|| book.score(&dice));
        let keep = median(|| table.preview(Seat(0), &Move::Roll(Keep::default())));
        let bot = median(|| adviser.bot_move(&library, BotLevel::Strong, 0));
        println!(
            "{combine:6} {spread:?}: score {score:.2?}, default keep {keep:.2?}, bot {bot:.2?}"
        );
    }
}

fn rules() -> Vec<Value> {
    let mut rules = vec![json!({"rule": "three_or_more", "growth": "add"})];
    for name in ["full_house", "three_pairs", "four_and_pair", "two_triples"] {
        rules.push(json!({"rule": name, "points": 1500}));
    }
    rules.extend(
        (1..=12).map(|count| json!({"rule": "alike", "count": count, "points": 90 * count})),
    );
    for (from, to) in (1..6).flat_map(|from| (from + 1..=6).map(move |to| (from, to))) {
        rules
            .push(json!({"rule": "straight", "from": from, "to": to, "points": 260 * (to - from)}));
    }
    rules
}

fn after_first_roll(options: &Options) -> Table {
    let setup =
        Setup { game: "dice".into(), seats: Some(1), options: options.clone(), ..Setup::default() };
    let mut table =
        Table::create(&setup, Secret::from_seed(0), &Library::default()).expect("a table");
    let occupant = Occupant { player: "timer".into(), name: "timer".into(), bot: None };
    let join = Command::Join { occupant, seat: None, entropy: None };
    for command in [join, Command::Move(Seat(0), Move::Roll(Keep::default()))] {
        table.apply(&table.decide(command, Moment::default()).expect("a legal command"));
    }
    table
}

fn median<T>(work: impl Fn() -> T) -> Duration {
    let mut times = [(); RUNS].map(|()| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    });
    times.sort_unstable();
    times[RUNS / 2]
}
