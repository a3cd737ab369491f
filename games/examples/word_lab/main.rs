//! Measures the move generator and the word bots, and fits the strong bot's values.

mod bot_game;

use bot_game::BotGame;
use serde_json::json;
use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use tauler_games::movegen::Counter;
use tauler_games::{Library, word_bots};
use tauler_protocol::{BotLevel, Options, TableView};

const USAGE: &str = "usage: word_lab COMMAND
  count FILE all|best                 sums up the placements of the positions in FILE
  positions GAMES SEED                writes the positions of games between strong bots
  match LEVEL LEVEL GAMES [OPTIONS]   plays each seed twice, with seats swapped; OPTIONS is JSON
  fit GAMES SEED                      writes the values of kept tiles";

/// The half-width of a 95% interval, in standard errors.
const Z_95: f64 = 1.96;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Err(error) = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn run(arguments: &[&str]) -> Outcome {
    match *arguments {
        ["count", file, work @ ("all" | "best")] => count(file, work == "best"),
        ["positions", games, seed] => positions(games.parse()?, seed.parse()?),
        ["match", first, second, games, ref options @ ..] if options.len() < 2 => {
            let options = serde_json::from_str(options.first().unwrap_or(&"{}"))?;
            play_match([first.parse()?, second.parse()?], games.parse()?, &options)
        }
        ["fit", games, seed] => {
            print!("{}", word_bots::fit_leaves(games.parse()?, seed.parse()?));
            Ok(())
        }
        _ => Err(USAGE.into()),
    }
}

fn count(file: &str, only_best: bool) -> Outcome {
    let (library, text) = (Library::default(), std::fs::read_to_string(file)?);
    let tiles = library.tile_set("english").ok_or("no English tiles")?;
    let lexicon = library.lexicon("english", &tiles)?;
    let mut counter = Counter::new(&lexicon);
    let (started, mut placements, mut best_scores) = (Instant::now(), 0, 0);
    for position in text.lines() {
        if only_best {
            best_scores += counter.best_score(position)?;
        } else {
            let tally = counter.tally(position)?;
            placements += tally.placements;
            best_scores += tally.best_score;
        }
    }
    let micros = started.elapsed().as_micros();
    println!("{placements} placements listed; best scores sum to {best_scores}; {micros} µs");
    Ok(())
}

fn positions(games: u64, first_seed: u64) -> Outcome {
    let library = Library::default();
    for seed in first_seed..first_seed + games {
        let mut game = BotGame::new(&library, &Options::new(), &[BotLevel::Strong; 2], seed)?;
        while let Some(seat) = game.table.turn() {
            let view = game.table.view(Some(seat), 0);
            if let TableView::Words(table) = view.table {
                println!("{}", json!({ "board": table.board, "rack": view.hand.rack }));
            }
            game.step()?;
        }
    }
    Ok(())
}

fn play_match(levels: [BotLevel; 2], games: u64, options: &Options) -> Outcome {
    let library = Library::default();
    let (mut shares, mut scores, mut times) = (Vec::new(), [0, 0], [Vec::new(), Vec::new()]);
    for seed in 0..games.div_ceil(2).max(2) {
        let mut share = 0.0;
        for swap in [0, 1] {
            let mut game =
                BotGame::new(&library, options, &[levels[swap], levels[1 - swap]], seed)?;
            while let Some(seat) = game.table.turn() {
                let started = Instant::now();
                game.step()?;
                times[seat.index() ^ swap].push(started.elapsed());
            }
            let view = game.table.view(None, 0);
            let winners = view.result.ok_or("the game has no result")?.winners;
            if winners.iter().any(|seat| seat.index() == swap) {
                share += 0.5 / winners.len() as f64;
            }
            (0..2).for_each(|side| scores[side] += view.seats[side ^ swap].score);
        }
        shares.push(share);
    }
    // The two games of a seed start from the same tiles, so the pairs are what is independent.
    let (pairs, games) = (shares.len() as f64, 2 * shares.len());
    let mean = shares.iter().sum::<f64>() / pairs;
    let variance = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (pairs - 1.0);
    let margin = Z_95 * (variance / pairs).sqrt();
    let [low, mean, high] = [mean - margin, mean, mean + margin].map(|x| 100.0 * x.clamp(0.0, 1.0));
    let [first, second] = levels;
    println!("{first} beats {second} in {mean:.1}% of {games} games (95%: {low:.1} to {high:.1})");
    for ((level, score), times) in levels.iter().zip(scores).zip(&mut times) {
        times.sort();
        let (mean, most) =
            (times.iter().sum::<Duration>() / times.len() as u32, times[times.len() - 1]);
        let (score, median) = (score as f64 / games as f64, times[times.len() / 2]);
        println!(
            "{level}: {score:.0} points; a move {median:.1?} at the median, {mean:.1?} on average, {most:.1?} at most"
        );
    }
    Ok(())
}
