//! `tauler board`.

use crate::ask;
use crate::board::{Board, LEGEND};
use crate::exit::{Outcome, usage};
use crate::flags::Common;
use std::process::ExitCode;
use tauler_games::Secret;
use tauler_games::words::generated_board;

/// Shows a generated board
#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Its height: odd, 3 to 63 [default: asked for]
    #[arg(long, value_parser = side, allow_negative_numbers = true)]
    rows: Option<u32>,
    /// Its width: odd, 3 to 63 [default: asked for]
    #[arg(long, value_parser = side, allow_negative_numbers = true)]
    cols: Option<u32>,
    /// Gives the board of a room with this `seed` [default: a new board each time]
    #[arg(long)]
    seed: Option<u64>,
}

fn side(text: &str) -> Result<u32, String> {
    let (least, most) = ask::BOARD_SIDES.into_inner();
    let side = text.parse().ok().filter(|side| side % 2 == 1 && ask::BOARD_SIDES.contains(side));
    side.ok_or_else(|| format!("a side must be an odd number from {least} to {most}, such as 15"))
}

pub(super) fn run(args: Args, common: &Common) -> Outcome {
    let rows = args.rows.map_or_else(|| ask::board_side("rows"), Ok)?;
    let cols = args.cols.map_or_else(|| ask::board_side("cols"), Ok)?;
    let secret = args.seed.map_or_else(|| Secret::new(rand::random()), Secret::from_seed);
    let premiums = generated_board(rows as usize, cols as usize, &secret).map_err(usage)?;
    if common.json {
        outln!("{}", serde_json::json!({ "premiums": premiums }));
    } else {
        outln!("{}\n{LEGEND}", Board::new(&premiums, &[]).lines().join("\n"));
    }
    Ok(ExitCode::SUCCESS)
}
