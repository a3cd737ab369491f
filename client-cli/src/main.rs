//! The `tauler` command.

#[macro_use]
mod output;

mod ask;
mod board;
mod commands;
mod exit;
mod files;
mod flags;
mod game;
mod online;
mod plain;
mod plural;
mod screen;
mod theme;
mod tiles;
mod tui;

use clap::Parser;
use std::process::ExitCode;

fn main() -> ExitCode {
    exit::status(commands::run(commands::Cli::parse()))
}
