//! The `tauler` command.

#[macro_use]
mod output;

mod ask;
mod board;
mod cli;
mod exit;
mod files;
mod game;
mod offline;
mod online;
mod plain;
mod screen;
mod theme;
mod tiles;
mod tui;

use clap::{CommandFactory, Parser};
use cli::{Cli, Command};
use exit::Outcome;
use std::process::ExitCode;

fn main() -> ExitCode {
    exit::status(run(Cli::parse()))
}

fn run(Cli { common, command }: Cli) -> Outcome {
    match command {
        None => online::run(None, &common),
        Some(Command::Online(command)) => online::run(Some(command), &common),
        Some(Command::Board(args)) => offline::board::run(args, &common),
        Some(Command::Score(args)) => offline::score::run(args, &common),
        Some(Command::Odds(args)) => offline::odds::run(args, &common),
        Some(Command::Moves(args)) => offline::moves::run(args, &common),
        Some(Command::Replay(args)) => offline::replay::run(args, &common),
        Some(Command::Analyze(args)) => offline::analyze::run(args, &common),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tauler", &mut script);
            out!("{}", String::from_utf8_lossy(&script));
            Ok(ExitCode::SUCCESS)
        }
    }
}
