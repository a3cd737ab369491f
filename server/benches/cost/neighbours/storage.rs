//! One connection makes rooms that are as large as a request allows, and resigns them.

use super::outcome::Outcome;
use super::scene::Scene;
use super::user::User;
use crate::Bench;
use crate::figures::rounded;
use anyhow::{Result, ensure};
use serde_json::json;
use std::time::Duration;
use tokio::time::{Instant, sleep_until};

const FACES: usize = 32_000;
/// A room takes three requests, and a connection may send 50 a second.
const PERIOD: Duration = Duration::from_millis(60);

pub fn measure(bench: &Bench) -> Result<Outcome> {
    let scene = Scene::start(bench)?;
    let name = format!("rooms with a `script` of {FACES} faces, resigned");
    let mut outcome = scene.play(name, async |play| {
        let (made, refused) =
            play.beside(make_rooms(User::of(play.server), play.sizes.steady)).await?;
        let counts = format!("{made}; {refused} in {:?}", play.sizes.steady);
        play.outcome.note("rooms made; refused with `limit_reached`", counts);
        Ok(())
    })?;
    match scene.stored_bytes() {
        Ok(bytes) => outcome.note("the store afterwards, MB", rounded(bytes as f64 / 1e6)),
        Err(error) => drop(outcome.failure.get_or_insert(error)),
    }
    Ok(outcome)
}

/// Gives how many rooms were made, and how many were past what an address may store.
async fn make_rooms(user: User, duration: Duration) -> Result<(usize, usize)> {
    let mut maker = user.skimmer().await?;
    let script: Vec<u8> = (0..FACES).map(|_| rand::random_range(1..=6)).collect();
    let create =
        json!({"type": "create", "game": "dice", "seats": 1, "options": {"script": script}});
    let (mut made, mut refused, end) = (0, 0, Instant::now() + duration);
    while Instant::now() < end {
        let next = Instant::now() + PERIOD;
        let reply = maker.ask(&create).await?;
        if let Some(room) = reply.field("room").filter(|_| reply.is("ok")) {
            made += 1;
            // The allowance may run out between a room's making and its end.
            maker.ask(&json!({"type": "resign", "room": room})).await?;
            maker.insist(&json!({"type": "leave", "room": room})).await?;
        } else if reply.is_refused_as("limit_reached") {
            refused += 1;
        } else {
            ensure!(reply.is_refused_as("rate_limited"), "`create` gave {}", reply.start);
        }
        sleep_until(next).await;
    }
    Ok((made, refused))
}
