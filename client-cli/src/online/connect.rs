//! Running a command's work on a connection that lasts as long as it does.

use super::player::{self, Intent, Player};
use crate::flags::Common;
use anyhow::{Context, Result};
use tauler_protocol::Record;

/// A room's record, from the server that the common flags name.
pub(crate) fn fetch_record(room: &str, common: &Common) -> Result<Record> {
    connected(common, Intent::Look, async |player| Ok(player.connection.record(room).await?))
}

pub(crate) fn connected<T>(
    common: &Common,
    intent: Intent,
    work: impl AsyncFnOnce(&mut Player) -> Result<T>,
) -> Result<T> {
    // A worker of its own keeps the link alive while this thread waits for an answer or a slow pipe.
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
    runtime.with_context(|| t!("no-runtime"))?.block_on(async {
        let mut player = Player::connect(common, intent).await?;
        let outcome = work(&mut player).await;
        player.connection.close().await;
        outcome.map_err(player::explain)
    })
}
