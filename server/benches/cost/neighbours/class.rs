//! A whole class connects at once, from behind one address.

use super::outcome::Outcome;
use super::scene::{Scene, burst};
use super::sizes::Sizes;
use super::skimmer::Skimmer;
use super::user::User;
use crate::Bench;
use anyhow::{Result, ensure};
use serde_json::json;

pub fn measure(bench: &Bench) -> Result<Outcome> {
    let count = Sizes::of(bench).class;
    Scene::start(bench)?.play(format!("a class of {count} behind one address"), async |play| {
        let school = User::of(play.server);
        let inside = play.beside(burst((0..count).map(|_| enter(school)))).await?;
        play.outcome.expect_all("got in at the first try", inside.len(), count);
        Ok(())
    })
}

async fn enter(school: User) -> Result<Skimmer> {
    let mut pupil = Skimmer::over(school.connect().await?).await?;
    ensure!(pupil.ask(&json!({"type": "hello"})).await?.is("welcome"), "refused");
    Ok(pupil)
}
