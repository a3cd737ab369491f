//! `--demo`: a few games between bots, each followed by a new one.

use crate::app::heartbeat::every;
use crate::node::Node;
use crate::room::{RoomSettings, RoomSpec, bot_occupant};
use crate::store::Origin;
use std::sync::Arc;
use std::time::Duration;
use tauler_games::Setup;
use tauler_protocol::{BotLevel, Refusal, Status};

/// The players of each game's tables.
const MATCHES: [[BotLevel; 2]; 2] =
    [[BotLevel::Strong, BotLevel::Medium], [BotLevel::Medium, BotLevel::Easy]];

pub(crate) async fn run(node: Arc<Node>) {
    every(Duration::from_secs(5), || async {
        for game in &node.games {
            for (table, levels) in MATCHES.iter().enumerate() {
                if let Err(refusal) = keep_going(&node, game, table, levels).await {
                    tracing::warn!(%refusal, "a demo game could not be started");
                }
            }
        }
    })
    .await;
}

/// The origin makes the nodes of a cluster, and a restarted server, share the same few tables.
async fn keep_going(
    node: &Arc<Node>,
    game: &str,
    table: usize,
    levels: &[BotLevel],
) -> Result<(), Refusal> {
    let name = format!("demo:{game}:{table}");
    let latest = node.store.kin(&name).await?.into_iter().next();
    if latest.as_ref().is_some_and(|room| !room.is(Status::Finished)) {
        return Ok(());
    }
    let founding = RoomSpec {
        setup: Setup {
            game: game.to_owned(),
            seats: Some(levels.len() as u32),
            ..Setup::default()
        },
        terms: RoomSettings { demo: true, ..RoomSettings::default() },
        origin: Some(Origin { name, after: latest.map_or(0, |room| room.number) }),
        seated: levels.iter().map(|&level| (None, bot_occupant(level))).collect(),
        ..RoomSpec::default()
    };
    founding.found(node, None).await.map(drop)
}
