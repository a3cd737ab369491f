//! `tauler board`.

use crate::ask;
use crate::board::Board;
use crate::exit::{Outcome, usage};
use crate::flags::Common;
use std::process::ExitCode;
use tauler_games::Secret;
use tauler_games::words::generated_board;

#[derive(Debug, clap::Args)]
#[command(about = t!("help-board"))]
pub(super) struct Args {
    #[arg(help = t!("help-board-rows"))]
    #[arg(long, value_parser = side, allow_negative_numbers = true)]
    rows: Option<u32>,
    #[arg(help = t!("help-board-cols"))]
    #[arg(long, value_parser = side, allow_negative_numbers = true)]
    cols: Option<u32>,
    #[arg(long, help = t!("help-board-seed"))]
    seed: Option<u64>,
}

fn side(text: &str) -> Result<u32, String> {
    let (least, most) = ask::BOARD_SIDES.into_inner();
    let side = text.parse().ok().filter(|side| side % 2 == 1 && ask::BOARD_SIDES.contains(side));
    side.ok_or_else(|| t!("side-invalid", least, most))
}

pub(super) fn run(args: Args, common: &Common) -> Outcome {
    let rows = args.rows.map_or_else(|| ask::board_side("rows"), Ok)?;
    let cols = args.cols.map_or_else(|| ask::board_side("cols"), Ok)?;
    let secret = args.seed.map_or_else(|| Secret::new(rand::random()), Secret::from_seed);
    let premiums = generated_board(rows as usize, cols as usize, &secret).map_err(usage)?;
    if common.json {
        outln!("{}", serde_json::json!({ "premiums": premiums }));
    } else {
        outln!("{}\n{}", Board::new(&premiums, &[]).lines().join("\n"), t!("board-legend"));
    }
    Ok(ExitCode::SUCCESS)
}
