//! The command line, and what each command does.

mod analyze;
mod board;
mod list;
mod moves;
mod odds;
mod online;
mod replay;
mod score;
mod verify;

use crate::exit::Outcome;
use crate::flags::{Common, Online};
use clap::{CommandFactory, Parser, Subcommand};
use std::process::ExitCode;

/// Plays and watches word and dice games on a Tauler server. With no command, opens the lobby
#[derive(Debug, Parser)]
#[command(name = "tauler", version)]
#[command(after_help = "Exit status: 0 done, 1 failed or found a mismatch, 2 wrong usage.")]
pub(crate) struct Cli {
    #[command(flatten)]
    common: Common,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(flatten)]
    Online(Online),
    Board(board::Args),
    Score(score::Args),
    Odds(odds::Args),
    Moves(moves::Args),
    Replay(replay::Args),
    Analyze(analyze::Args),
    /// Prints a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

pub(crate) fn run(Cli { common, command }: Cli) -> Outcome {
    match command {
        None => online::run(None, &common),
        Some(Command::Online(command)) => online::run(Some(command), &common),
        Some(Command::Board(args)) => board::run(args, &common),
        Some(Command::Score(args)) => score::run(args, &common),
        Some(Command::Odds(args)) => odds::run(args, &common),
        Some(Command::Moves(args)) => moves::run(args, &common),
        Some(Command::Replay(args)) => replay::run(args, &common),
        Some(Command::Analyze(args)) => analyze::run(args, &common),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tauler", &mut script);
            out!("{}", String::from_utf8_lossy(&script));
            Ok(ExitCode::SUCCESS)
        }
    }
}
