//! Many players who `seek` at the same moment.

use super::outcome::Outcome;
use super::scene::{Scene, burst};
use super::sizes::Sizes;
use super::skimmer::Skimmer;
use super::user::{User, few_at_a_time, new_key};
use crate::Bench;
use crate::figures::rounded;
use crate::machine::CpuTime;
use anyhow::Result;
use serde_json::json;
use std::collections::HashMap;
use std::time::Duration;
use tokio::time::{Instant, sleep, sleep_until};

/// A full room waits a second for its players' entropy, and starting it is part of the work.
const START_TIME: Duration = Duration::from_millis(1_200);
const MOST_CPU: f64 = 2.0;
const MOST_NODES: usize = 2;

pub fn behind_one_address(bench: &Bench) -> Result<Outcome> {
    let count = Sizes::of(bench).seekers_of_one_address;
    Scene::start(bench)?.play(format!("{count} `seek`s behind one address"), async |play| {
        let house = User::of(play.server);
        // The seeks must not spend what the address needs for its newcomers.
        play.probes()?.housemate = Some(house);
        let seekers = gather(std::iter::repeat_n(house, count)).await?;
        let answered = play.beside(seek(seekers, Duration::ZERO)).await?;
        play.outcome.expect_all("paired at the first try", paired(&answered), count);
        Ok(())
    })
}

pub fn on_one_node(bench: &Bench) -> Result<Outcome> {
    at_once(bench, "", Scene::start)
}

pub fn on_two_nodes(bench: &Bench) -> Result<Outcome> {
    at_once(bench, ", on two nodes", Scene::of_two_nodes)
}

fn at_once(bench: &Bench, place: &str, start: fn(&Bench) -> Result<Scene>) -> Result<Outcome> {
    let Sizes { seekers: count, spread, .. } = *Sizes::of(bench);
    let mut calm = start(bench)?;
    let spread_micros = calm.drive(async || {
        let seekers = gather(users(&calm, count)).await?;
        let (micros, answered) = with_cpu_time(&calm, seek(seekers, spread)).await?;
        Ok((micros, paired(&answered)))
    });
    // Killed, nodes would leave the next ones their rooms to take over.
    calm.stop()?;
    let scene = start(bench)?;
    scene.play(format!("{count} `seek`s at once{place}"), async |play| {
        let seekers = gather(users(&scene, count)).await?;
        let seeks = play.beside(seek(seekers, Duration::ZERO));
        let (micros, answered) = with_cpu_time(&scene, seeks).await?;
        play.outcome.expect_all("paired at the first try", paired(&answered), count);
        let (spread_micros, spread_paired) = spread_micros?;
        play.outcome.expect_all("paired when spread out", spread_paired, count);
        let [before, after] = [spread_micros, micros].map(|micros| rounded(micros / 1e6));
        play.outcome.judge(
            "CPU time spread out → at once, s",
            format!("{before} → {after}"),
            format!("at most {MOST_CPU} ×, with all paired"),
            // Work that was refused or cut short proves nothing.
            micros <= MOST_CPU * spread_micros && paired(&answered).min(spread_paired) == count,
        );
        Ok(())
    })
}

/// They go to the nodes in turn.
fn users(scene: &Scene, count: usize) -> impl Iterator<Item = User> {
    scene.nodes().iter().cycle().take(count).map(|node| User::of(node.address))
}

async fn gather(users: impl Iterator<Item = User>) -> Result<Vec<Skimmer>> {
    let mut seekers = few_at_a_time(users.map(User::skimmer)).await?;
    // A node loads its word list for its first word game, which is no cost of seeking.
    for seeker in seekers.iter_mut().take(MOST_NODES) {
        seeker.insist(&json!({"type": "create", "game": "words", "sit": false})).await?;
    }
    Ok(seekers)
}

/// With the room that the seek gave. The connection is kept, since nobody is paired with an absentee.
type Answered = (Skimmer, Option<String>);

async fn seek(seekers: Vec<Skimmer>, spread: Duration) -> Result<Vec<Answered>> {
    let (started, gap) = (Instant::now(), spread / seekers.len() as u32);
    let seeks = (0..).zip(seekers).map(|(place, mut seeker)| async move {
        sleep_until(started + gap * place).await;
        let reply = seeker.ask(&json!({"type": "seek", "game": "words", "key": new_key()})).await?;
        Ok((seeker, reply.field("room").map(str::to_owned)))
    });
    burst(seeks).await
}

fn paired(answered: &[Answered]) -> usize {
    let mut seated = HashMap::new();
    for room in answered.iter().filter_map(|(_, room)| room.as_ref()) {
        *seated.entry(room).or_insert(0) += 1;
    }
    seated.into_values().filter(|&players| players == 2).sum()
}

/// The microseconds of all the nodes, until the games that `seeks` makes have started.
async fn with_cpu_time<T>(
    scene: &Scene,
    seeks: impl Future<Output = Result<T>>,
) -> Result<(f64, T)> {
    let read = || scene.nodes().iter().map(|node| CpuTime::of(node.id()));
    let before = read().collect::<Result<Vec<_>>>()?;
    let outcome = seeks.await?;
    sleep(START_TIME).await;
    let spent = read().zip(&before).map(|(now, before)| Ok(now?.micros_since(before)));
    Ok((spent.sum::<Result<_>>()?, outcome))
}
