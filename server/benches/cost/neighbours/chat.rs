//! The watchers of the probes' own game chat, with keys, on a slow disk.

use super::disk;
use super::outcome::Outcome;
use super::scene::{Scene, together};
use super::sizes::Sizes;
use super::skimmer::Skimmer;
use super::user::{crowd, new_key};
use crate::Bench;
use crate::figures::{quantile, rounded};
use anyhow::{Result, ensure};
use serde_json::json;
use std::time::Duration;
use tokio::time::Instant;

const SYNC_MS: u64 = 10;
const PERIOD: Duration = Duration::from_secs(2);

pub fn measure(bench: &Bench) -> Result<Outcome> {
    let Sizes { chatters: count, steady, .. } = *Sizes::of(bench);
    let slow_down = |command: &mut _, _: &_| {
        disk::set_sync_time(bench, command, Duration::from_millis(SYNC_MS))
    };
    let name = format!("{count} watchers chat every {PERIOD:?}, with syncs of {SYNC_MS} ms");
    Scene::prepared(bench, slow_down)?.play(name, async |play| {
        if let Some([Ok(moves), ..]) = &play.outcome.alone {
            ensure!(quantile(moves, 0.0) >= SYNC_MS as f64, "a move did not wait for the disk");
        }
        let watch = json!({"type": "watch", "room": play.probes()?.people.room});
        let watchers = crowd(play.server, count, &watch).await?;
        let started = Instant::now();
        let chats = (0..).zip(watchers).map(|(place, watcher)| {
            chat(watcher, started + PERIOD * place / count as u32, started + steady)
        });
        let lines: usize = play.beside(together(chats)).await?.into_iter().sum();
        play.outcome.note("lines a second", rounded(lines as f64 / steady.as_secs_f64()));
        Ok(())
    })
}

/// Gives how many lines the server had taken by `end`.
async fn chat(mut watcher: Skimmer, mut due: Instant, end: Instant) -> Result<usize> {
    let mut lines = 0;
    while due.max(Instant::now()) < end {
        watcher.read_until(due).await?;
        let line = json!({"type": "chat", "text": "What a throw!", "key": new_key()});
        watcher.insist(&line).await?;
        lines += usize::from(Instant::now() <= end);
        due += PERIOD;
    }
    watcher.read_until(end).await?;
    Ok(lines)
}
