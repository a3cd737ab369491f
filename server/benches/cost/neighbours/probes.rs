//! What ordinary users do, timed on a thread of its own so that the load cannot hold it up.

use super::dice::{self, PersonAndBot, TwoPeople};
use super::user::User;
use crate::machine::millis_since;
use anyhow::{Result, anyhow};
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::time::{MissedTickBehavior, interval_at, sleep, timeout};
use tokio_util::sync::CancellationToken;

pub const NAMES: [&str; 3] = ["a move", "a bot's reply", "a newcomer"];
/// Between a probe's tries. Two moves in this time keep within a connection's rate.
const PERIOD: Duration = Duration::from_millis(50);
/// A burst that ends sooner would be judged by a single try.
const SHORTEST: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_secs(10);

/// For each probe, its milliseconds or why it failed.
pub type Times = [Result<Vec<f64>>; 3];

pub struct Probes {
    server: SocketAddr,
    pub people: TwoPeople,
    against_bot: PersonAndBot,
    /// Whose address the newcomers share, if they do not each have their own.
    pub housemate: Option<User>,
}

impl Probes {
    pub async fn start(server: SocketAddr) -> Result<Self> {
        let people = TwoPeople::start(server).await?;
        let mut against_bot = PersonAndBot::start(server).await?;
        // A bot's first move works out tables that the later ones reuse.
        against_bot.time_reply(PERIOD).await?;
        Ok(Self { server, people, against_bot, housemate: None })
    }

    /// Times the probes on `thread` for as long as `load` takes here.
    pub async fn time_during<T>(
        mut self,
        thread: &Handle,
        load: impl Future<Output = T>,
    ) -> Result<(Self, Times, T)> {
        let (stop, (begin, begun)) = (CancellationToken::new(), oneshot::channel());
        let stopped = stop.clone();
        let timing = thread.spawn(async move {
            let _ = begin.send(());
            let times = self.time_until(&stopped).await;
            (self, times)
        });
        begun.await?;
        let (outcome, ()) = tokio::join!(load, sleep(SHORTEST));
        stop.cancel();
        let (probes, times) = timing.await?;
        Ok((probes, times, outcome))
    }

    async fn time_until(&mut self, stop: &CancellationToken) -> Times {
        let Self { server, people, against_bot, housemate } = self;
        let newcomer = || housemate.unwrap_or_else(|| User::of(*server));
        let times = tokio::join!(
            repeat(1, stop, Probe::Move(people)),
            repeat(2, stop, Probe::BotsReply(against_bot)),
            repeat(3, stop, Probe::Newcomer(&newcomer)),
        );
        times.into()
    }
}

enum Probe<'a> {
    Move(&'a mut TwoPeople),
    BotsReply(&'a mut PersonAndBot),
    Newcomer(&'a (dyn Fn() -> User + Sync)),
}

impl Probe<'_> {
    async fn time(&mut self) -> Result<f64> {
        match self {
            Self::Move(people) => people.time_move().await,
            Self::BotsReply(game) => game.time_reply(PERIOD).await,
            Self::Newcomer(user) => {
                let started = Instant::now();
                user().player().await?.ask(dice::create(2)).await?;
                Ok(millis_since(started))
            }
        }
    }
}

/// `place` gives each probe its own part of the period, so that they seldom meet.
async fn repeat(place: u32, stop: &CancellationToken, mut probe: Probe<'_>) -> Result<Vec<f64>> {
    let first = Instant::now() + PERIOD * place / NAMES.len() as u32;
    let mut ticks = interval_at(first.into(), PERIOD);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let mut millis = Vec::new();
    loop {
        ticks.tick().await;
        if stop.is_cancelled() && !millis.is_empty() {
            return Ok(millis);
        }
        let time = timeout(PATIENCE, probe.time()).await;
        let time = time.map_err(|_| anyhow!("no answer in {PATIENCE:?}"))??;
        // A stall counts for each try that it displaced, or the quick ones after it would hide it.
        let periods = (time / PERIOD.as_millis() as f64).ceil() as usize;
        millis.extend(std::iter::repeat_n(time, periods));
    }
}
