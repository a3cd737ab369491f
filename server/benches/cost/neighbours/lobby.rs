//! Many connections follow the lobby, while the scores of many rooms change.

use super::outcome::Outcome;
use super::scene::{Scene, together};
use super::sizes::Sizes;
use super::user::{crowd, few_at_a_time};
use super::words;
use crate::Bench;
use crate::figures::{quantile, rounded};
use crate::room::Room;
use anyhow::Result;
use serde_json::json;
use std::time::Duration;
use tokio::time::{Instant, sleep_until};

/// Between the moves of one room.
const PERIOD: Duration = Duration::from_secs(1);

pub fn measure(bench: &Bench) -> Result<Outcome> {
    let Sizes { lobby_followers, lobby_rooms, steady, .. } = *Sizes::of(bench);
    let name = format!("{lobby_followers} lobby followers, {lobby_rooms} running rooms");
    Scene::start(bench)?.play(name, async |play| {
        let scripts = bench.scripts.iter().cycle().take(lobby_rooms);
        let rooms = few_at_a_time(scripts.map(|script| words::start(play.server, script))).await?;
        let follow = json!({"type": "list", "follow": true, "limit": 1});
        let followers = crowd(play.server, lobby_followers, &follow).await?;

        let started = Instant::now();
        let end = started + steady;
        let games = (0..).zip(rooms).map(|(place, room)| {
            keep_moving(room, started + PERIOD * place / lobby_rooms as u32, end)
        });
        let reads =
            followers.into_iter().map(|mut follower| async move { follower.read_until(end).await });
        let load = async { tokio::try_join!(together(games), together(reads)) };
        let (moves, bytes) = play.beside(load).await?;

        let rate = |counts: Vec<usize>| counts.iter().sum::<usize>() as f64 / steady.as_secs_f64();
        play.outcome.note("those rooms' moves a second", rounded(rate(moves)));
        play.outcome.note("sent to the followers, MB/s", rounded(rate(bytes) / 1e6));
        if let (Some([Ok(alone), ..]), Some([Ok(beside), ..])) =
            (&play.outcome.alone, &play.outcome.beside)
        {
            let [alone, beside] = [alone, beside].map(|millis| rounded(quantile(millis, 0.99)));
            play.outcome.note("a move's p99 alone → beside, ms", format!("{alone} → {beside}"));
        }
        Ok(())
    })
}

/// Gives how many moves it made.
async fn keep_moving(mut room: Room, mut due: Instant, end: Instant) -> Result<usize> {
    let mut moves = 0;
    while due.max(Instant::now()) < end {
        sleep_until(due).await;
        room.step(due.into()).await?;
        (moves, due) = (moves + 1, due + PERIOD);
    }
    // The players stay, since their leaving would be news too.
    sleep_until(end).await;
    Ok(moves)
}
