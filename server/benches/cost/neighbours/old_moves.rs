//! The player of a very long game comes back, and repeats moves from its beginning.

use super::long_game::{Log, LongGame};
use super::outcome::Outcome;
use super::skimmer::Skimmer;
use crate::Bench;
use crate::figures::{quantile, rounded};
use crate::machine::millis_since;
use anyhow::Result;
use serde_json::json;
use std::time::{Duration, Instant};

/// Keeps the player within a connection's rate.
const PAUSE: Duration = Duration::from_millis(25);
const FACTOR: f64 = 2.0;
const SLACK_MS: f64 = 1.0;

pub fn waking(bench: &Bench, game: &LongGame) -> Result<Outcome> {
    let name = format!("waking a room of {} entries", game.long.entries);
    game.serve(bench)?.play(name, async |play| {
        let mut player = game.player(play.server).await?;
        let join = async {
            let started = Instant::now();
            game.long.join(&mut player).await?;
            Ok(millis_since(started))
        };
        let millis = play.beside(join).await?;
        play.outcome.note("time to `join`, ms", rounded(millis));
        Ok(())
    })
}

pub fn repeated(bench: &Bench, game: &LongGame) -> Result<Outcome> {
    let name = format!("moves with an old `at` in {} entries", game.long.entries);
    game.serve(bench)?.play(name, async |play| {
        let mut player = game.player(play.server).await?;
        game.short.join(&mut player).await?;
        game.long.join(&mut player).await?;
        let short = median_time(&mut player, &game.short, play.sizes.alone).await?;
        let long = play.beside(median_time(&mut player, &game.long, play.sizes.steady)).await?;
        play.outcome.judge(
            "such a move in a short game → in the long one, ms",
            format!("{} → {}", rounded(short), rounded(long)),
            format!("at most {FACTOR} × + {SLACK_MS} ms"),
            long <= FACTOR * short + SLACK_MS,
        );
        Ok(())
    })
}

/// Repeats moves from the first tenth of the log, a different one each time.
async fn median_time(player: &mut Skimmer, log: &Log, duration: Duration) -> Result<f64> {
    let (started, mut millis) = (Instant::now(), Vec::new());
    while millis.is_empty() || started.elapsed() < duration {
        let at = rand::random_range(1..=log.entries / 10);
        let sent = Instant::now();
        player.insist(&json!({"type": "roll", "room": log.room, "at": at})).await?;
        millis.push(millis_since(sent));
        tokio::time::sleep_until((sent + PAUSE).into()).await;
    }
    Ok(quantile(&millis, 0.5))
}
