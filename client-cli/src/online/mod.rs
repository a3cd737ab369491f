//! The commands that talk to a server.

mod enter;
pub(crate) mod export;
pub(crate) mod list;
mod new_game;
mod player;
mod saved;
pub(crate) mod verify;

pub(crate) use enter::{Entered, Start};
pub(crate) use new_game::{Plan, catalog};
pub(crate) use player::Player;

use crate::cli::{Common, Online};
use crate::exit::{Outcome, usage};
use crate::{plain, tui};
use anyhow::{Context, Result};
use std::process::ExitCode;
use tauler_protocol::Record;

pub(crate) fn run(command: Option<Online>, common: &Common) -> Outcome {
    match command {
        Some(Online::Verify { source }) => return verify::run(&source, common),
        Some(Online::Record { at, gcg }) => {
            let format = if gcg { export::Format::Gcg } else { export::Format::Json };
            out!("{}", format.render(&fetch_record(&at.room, common)?)?);
        }
        Some(Online::List(args)) => {
            connected(common, async |player| list::run(player, &args).await)?
        }
        Some(Online::Watch(at)) if common.json => {
            connected(common, async |player| plain::watch_json(player, &at.room).await)?;
        }
        _ if common.json => {
            return Err(usage("--json is for watch, list, verify and the offline commands"));
        }
        None if common.full_screen() => connected(common, tui::lobby)?,
        None => connected(common, plain::lobby)?,
        Some(command) => {
            let mut start = Start::from_command(command)?;
            connected(common, async |player| {
                start.ask_what_is_missing()?;
                if common.full_screen() {
                    tui::play(player, start).await
                } else {
                    plain::play(player, start).await
                }
            })?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// A room's record, from the server that the common flags name.
pub(crate) fn fetch_record(room: &str, common: &Common) -> Result<Record> {
    connected(common, async |player| Ok(player.connection.record(room).await?))
}

fn connected<T>(common: &Common, work: impl AsyncFnOnce(&mut Player) -> Result<T>) -> Result<T> {
    // A worker of its own keeps the link alive while this thread waits for an answer or a slow pipe.
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
    runtime.context("cannot start the runtime")?.block_on(async {
        let mut player = Player::connect(common).await?;
        let outcome = work(&mut player).await;
        player.connection.close().await;
        outcome.map_err(player::explain)
    })
}
