//! One user starts endless games between costly bots, and goes away.

use super::outcome::Outcome;
use super::scene::Scene;
use super::sizes::Sizes;
use super::user::{User, room_of};
use crate::Bench;
use crate::script::STARTED;
use crate::socket::{Outline, Socket};
use anyhow::{Context, Result};
use futures::FutureExt;
use serde_json::{Value, json};

const DICE: usize = 10;
const TARGET: u64 = 10_u64.pow(15);

pub fn measure(bench: &Bench) -> Result<Outcome> {
    let Sizes { bot_rooms: count, steady, .. } = *Sizes::of(bench);
    Scene::start(bench)?.play(format!("{count} abandoned rooms of strong bots"), async |play| {
        let user = User::of(play.server);
        let (mut maker, mut rooms) = (user.player().await?, Vec::new());
        for number in 0..count {
            let options = json!({"dice": DICE, "rules": rules(number), "target": TARGET});
            let create =
                json!({"type": "create", "game": "dice", "sit": false, "options": options});
            rooms.push(room_of(&maker.ask(create).await?)?);
        }
        for room in rooms.iter().flat_map(|room| [room; 2]) {
            maker.ask(json!({"type": "add_bot", "room": room, "level": "strong"})).await?;
        }
        drop(maker);
        play.beside(tokio::time::sleep(steady).map(Ok)).await?;
        let mut moves = 0;
        for room in &rooms {
            moves += moves_in(user, room).await?;
        }
        play.outcome.note("moves that those bots made", moves.to_string());
        Ok(())
    })
}

/// 32 rules of every shape. Each room's differ, so that their bots cannot share what they work out.
fn rules(room: usize) -> Vec<Value> {
    let mut rules = vec![
        json!({"rule": "single", "face": 1, "points": 100 + room}),
        json!({"rule": "single", "face": 5, "points": 50}),
        json!({"rule": "triple"}),
        json!({"rule": "three_or_more", "growth": "add"}),
    ];
    let shapes = ["full_house", "three_pairs", "four_and_pair", "two_triples"];
    rules.extend(shapes.map(|shape| json!({"rule": shape, "points": 1_500})));
    rules.extend((2..=DICE).map(|n| json!({"rule": "alike", "count": n, "points": 90 * n})));
    for from in 1..6 {
        let run = |to| json!({"rule": "straight", "from": from, "to": to, "points": 50 * to});
        rules.extend((from + 1..=6).map(run));
    }
    rules
}

async fn moves_in(user: User, room: &str) -> Result<u64> {
    let mut watcher = Socket::over(user.connect().await?, &format!("/ws?watch={room}")).await?;
    let text = watcher.receive().await?;
    let seq = serde_json::from_str::<Outline>(&text)?.seq;
    // Such a room's first entry seats nobody.
    Ok(seq.with_context(|| format!("`watch` gave {text}"))?.saturating_sub(STARTED + 1))
}
