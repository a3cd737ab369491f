//! `tauler odds`.

use crate::exit::{Outcome, usage};
use crate::files::read_rules;
use crate::flags::Common;
use crate::output;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::PathBuf;
use std::process::ExitCode;
use tauler_games::dice::{Rulebook, Solver, TurnOdds, Unsolved};
use tauler_protocol::Points;

const BAR_STEPS: u64 = 1_000;
const BAR: &str = "Solving the two-seat game {wide_bar} {percent}%, {eta} left";
/// A chance below this would print as zero in fixed notation.
const TINY_CHANCE: f64 = 1e-5;

/// Solves a dice game: the best play for points, and the first seat's chance of winning
#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The rule set: classroom, simple, farkle, tavern or zilch
    #[arg(long, default_value = "farkle")]
    preset: String,
    /// A JSON or TOML file of house rules; the preset gives the options that it leaves out
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// The points that the second seat starts with
    #[arg(long, value_name = "POINTS", default_value_t = 0)]
    head_start: Points,
}

pub(super) fn run(args: Args, common: &Common) -> Outcome {
    let options = args.rules.as_deref().map(read_rules).transpose()?.unwrap_or_default();
    let book = Rulebook::new(&args.preset, &options).map_err(usage)?;
    book.check_playable()?;
    let solver = Solver::new(&book);
    let solver = solver.as_ref().map_err(Unsolved::clone);
    if let Ok(solver) = solver {
        solver.check_head_start(args.head_start).map_err(usage)?;
    }

    let turn = solver.clone().and_then(Solver::turn);
    match &turn {
        Ok(turn) if !common.json => print_turn(turn),
        Ok(_) => {}
        Err(why) => explain(common, "Expected points a turn", "expected_turn", why),
    }
    let wins = solver.and_then(|solver| solve_with_bar(solver, args.head_start));
    match &wins {
        Ok(wins) if !common.json => outln!("First player wins: {wins:.6}"),
        Ok(_) => {}
        Err(why) => explain(common, "First player wins", "first_player_wins", why),
    }
    if common.json {
        let (expected, wins) = (turn.ok().map(|turn| turn.expected), wins.ok());
        outln!("{}", serde_json::json!({"expected_turn": expected, "first_player_wins": wins}));
    }
    Ok(ExitCode::SUCCESS)
}

/// Says why a figure is missing. Beside JSON, that goes to standard error.
fn explain(common: &Common, label: &str, field: &str, why: &Unsolved) {
    if common.json {
        output::warn(&format!("{field} is null, because {why}"));
    } else {
        outln!("{label}: unknown, because {why}");
    }
}

fn print_turn(turn: &TurnOdds) {
    outln!("Dice left  Bust chance  Bank from");
    for (dice, throw) in (1..).zip(&turn.throws) {
        let bust = match throw.bust {
            bust if bust > 0.0 && bust < TINY_CHANCE => format!("{bust:.2e}"),
            bust => format!("{bust:.6}"),
        };
        let bank_from = match throw.bank_from {
            Some(points) => points.to_string(),
            None if throw.bust == 0.0 => "never".to_owned(),
            None => "very high".to_owned(),
        };
        outln!("{dice:>9}  {bust:>11}  {bank_from:>9}");
    }
    outln!("Expected points a turn: {:.5}", turn.expected);
}

/// The bar draws on standard error, and only if that is a terminal.
fn solve_with_bar(solver: &Solver, head_start: Points) -> Result<f64, Unsolved> {
    let style = ProgressStyle::with_template(BAR).expect("the template is valid");
    let bar = ProgressBar::new(BAR_STEPS).with_style(style);
    let show = |done: f64| bar.set_position((done * BAR_STEPS as f64) as u64);
    let wins = solver.first_player_wins(head_start, show);
    bar.finish_and_clear();
    wins
}
