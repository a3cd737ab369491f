//! `tauler moves`: the move generator, on positions from a file.

use crate::{exit::Outcome, files, flags::Common, output};
use anyhow::{Context, Result, ensure};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use tauler_games::Library;
use tauler_games::lexicon::{FILE_LIMIT, Lexicon};
use tauler_games::movegen::Counter;

const BUILT_IN: &str = "english";
const POSITIONS_LIMIT: u64 = 256 << 20;
/// Answers are written in batches of about this many bytes, as a write costs more than a position.
const BATCH: usize = 8 << 10;

/// Counts and scores the legal placements of positions of the classic word game
#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// One JSON object a line, with `board` (15 rows of tile text) and `rack`; `-` is standard input
    #[arg(long, value_name = "FILE")]
    positions: PathBuf,
    /// Give only the best score of each position, which is faster
    #[arg(long)]
    best: bool,
    /// A word list to use in place of the built-in English one
    #[arg(long, value_name = "PATH")]
    lexicon: Option<PathBuf>,
}

pub(super) fn run(args: Args, _common: &Common) -> Outcome {
    let positions = files::read_text(&args.positions, POSITIONS_LIMIT)?;
    let lexicon = lexicon(args.lexicon.as_deref())?;
    let mut counter = Counter::new(&lexicon);
    let mut answers = String::new();
    // Some editors end lines with a bare carriage return.
    let line_end = if positions.contains('\n') { '\n' } else { '\r' };
    let lines = (1..).zip(positions.split(line_end).map(str::trim));
    for (number, position) in lines.filter(|(_, line)| !line.is_empty()) {
        let answered = answer(&mut counter, position, args.best, &mut answers);
        if answered.is_err() || answers.len() >= BATCH {
            out!("{}", std::mem::take(&mut answers));
        }
        answered.with_context(|| format!("{}, line {number}", args.positions.display()))?;
        if output::is_closed() {
            break;
        }
    }
    out!("{answers}");
    Ok(ExitCode::SUCCESS)
}

fn answer(
    counter: &mut Counter<'_>,
    position: &str,
    best: bool,
    answers: &mut String,
) -> Result<()> {
    if best {
        let score = counter.best_score(position).map_err(anyhow::Error::msg)?;
        writeln!(answers, r#"{{"best_score":{score}}}"#)?;
    } else {
        let tally = counter.tally(position).map_err(anyhow::Error::msg)?;
        writeln!(answers, "{}", serde_json::to_string(&tally)?)?;
    }
    Ok(())
}

fn lexicon(path: Option<&Path>) -> Result<Arc<Lexicon>> {
    let library = Library::default();
    let tiles = library.tile_set(BUILT_IN).context("the English tiles are missing")?;
    let Some(path) = path else {
        return library.lexicon(BUILT_IN, &tiles).map_err(anyhow::Error::msg);
    };
    let lexicon = Lexicon::compile(&files::read_bytes(path, FILE_LIMIT)?, &tiles)
        .map_err(anyhow::Error::msg)
        .with_context(|| format!("cannot use {} as a word list", path.display()))?;
    let (name, counts) = (path.display(), lexicon.counts());
    ensure!(counts.kept > 0, "{name} has no word that the English tiles can spell");
    if counts.unspellable > 0 {
        let skipped = counts.unspellable;
        output::warn(&format!("{name}: words skipped, as the tiles cannot spell them: {skipped}"));
    }
    Ok(lexicon.into())
}
