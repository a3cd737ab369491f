//! Measures the move generator and the word bots, and fits the strong bot's values.

mod bot_game;
mod matches;

use bot_game::BotGame;
use serde_json::json;
use std::error::Error;
use std::process::ExitCode;
use std::time::Instant;
use tauler_games::lexicon::Lexicon;
use tauler_games::movegen::Counter;
use tauler_games::{Library, word_bots};
use tauler_protocol::{BotLevel, Options, TableView};

const USAGE: &str = "usage: word_lab COMMAND
  count FILE all|best                 sums up the placements of the positions in FILE
  positions LEVEL GAMES SEED          writes the positions of games between two such bots
  list FILE TILES                     times the loading of a word list for a built-in tile set
  match LEVEL LEVEL GAMES [OPTIONS]   plays each seed twice, with seats swapped; OPTIONS is JSON
  fit GAMES SEED                      writes the values of kept tiles";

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
        ["positions", level, games, seed] => {
            positions(level.parse()?, games.parse()?, seed.parse()?)
        }
        ["list", file, tiles] => list(file, tiles),
        ["match", first, second, games, ref options @ ..] if options.len() < 2 => {
            let options = serde_json::from_str(options.first().unwrap_or(&"{}"))?;
            matches::play([first.parse()?, second.parse()?], games.parse()?, &options)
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

fn positions(level: BotLevel, games: u64, first_seed: u64) -> Outcome {
    let library = Library::default();
    for seed in first_seed..first_seed + games {
        let mut game = BotGame::new(&library, &Options::new(), &[level; 2], seed)?;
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

fn timed<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    println!("{what}: {:.2?}", started.elapsed());
    result
}

fn list(file: &str, tile_set: &str) -> Outcome {
    let (mut library, list) = (Library::default(), std::fs::read(file)?);
    let tiles = library.tile_set(tile_set).ok_or("no such tile set")?;
    let lexicon = timed("compiling", || Lexicon::compile(&list, &tiles))?;
    let cache = lexicon.to_cache(&Lexicon::cache_key(&list, &tiles));
    println!("{:?}; the cache has {} bytes", lexicon.counts(), cache.len());
    drop(lexicon);
    library.add_lexicon("list", move |tiles| {
        let read = || Lexicon::from_cache(&cache, &Lexicon::cache_key(&list, tiles), tiles);
        timed("checking and reading the cache", read).ok_or("a bad cache".into())
    })?;
    let options = serde_json::from_value(json!({ "tiles": tile_set, "lexicon": "list" }))?;
    let mut game = BotGame::new(&library, &options, &[BotLevel::Strong], 0)?;
    timed("the first bot move", || game.step())?;
    Ok(())
}
