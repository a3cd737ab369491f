//! A game ends before a crowd, and each watcher's page fetches the record, as `web/room/room.js` does.

use super::outcome::Outcome;
use super::scene::{Scene, burst};
use super::sizes::Sizes;
use super::user::crowd;
use super::words;
use crate::Bench;
use crate::figures::rounded;
use crate::machine::CpuTime;
use crate::script::MOVES;
use crate::trial::NEWS_TIME;
use anyhow::Result;
use rustix::process::{Resource, getrlimit};
use serde_json::json;
use std::time::Instant;

/// Open files that are left for the probes and the server's own use.
const SPARE_FILES: usize = 500;

pub fn measure(bench: &Bench) -> Result<Outcome> {
    let files = getrlimit(Resource::Nofile).current.map_or(usize::MAX, |files| files as usize);
    let count = Sizes::of(bench).watchers.min(files.saturating_sub(SPARE_FILES));
    let scene = Scene::start(bench)?;
    scene.play(format!("{count} watchers fetch `record` as a game ends"), async |play| {
        let mut room = words::start(play.server, &bench.scripts[0]).await?;
        for _ in 0..MOVES {
            room.step(Instant::now()).await?;
        }
        let watchers =
            crowd(play.server, count, &json!({"type": "watch", "room": room.id})).await?;
        tokio::time::sleep(NEWS_TIME).await;

        let process = scene.nodes()[0].id();
        let (started, before) = (Instant::now(), CpuTime::of(process)?);
        let pages = watchers.into_iter().map(|mut watcher| {
            let request = json!({"type": "record", "room": room.id});
            async move {
                // The only move to come is the last.
                while !watcher.receive().await?.is("update") {}
                watcher.insist(&request).await?;
                // The connection is kept, since a crowd that leaves is a load of its own.
                Ok((watcher, started.elapsed()))
            }
        });
        let ending = async {
            room.players[0].send(json!({"type": "resign"}).to_string()).await?;
            burst(pages).await
        };
        let served = play.beside(ending).await?;
        let micros = CpuTime::of(process)?.micros_since(&before);
        play.outcome.expect_all("got the record", served.len(), count);
        if let Some((_, time)) = served.last() {
            play.outcome.note("time to the last, s", rounded(time.as_secs_f64()));
            play.outcome.note("CPU time a record, µs", rounded(micros / served.len() as f64));
        }
        Ok(())
    })
}
