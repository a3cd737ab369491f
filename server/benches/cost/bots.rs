//! How much bots' games slow the answer to a person's move.

use crate::Bench;
use crate::figures::{Figure, Figures, quantile};
use crate::load::Load;
use crate::script::MOVES;
use crate::servers::{Kind, Server};
use crate::socket::{Outline, Socket, runtime};
use anyhow::{Result, anyhow, ensure};
use futures::future::try_join_all;
use serde_json::json;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};
use tokio::sync::oneshot;

const GAMES: [&str; 2] = ["words", "dice"];
const LEVELS: [&str; 3] = ["easy", "medium", "strong"];
/// People's moves a second, few enough that none waits for another.
const RATE: f64 = 100.0;
/// The games start over this time, so that the bots do not all move at the same instant.
const STAGGER: Duration = Duration::from_millis(1_130);

pub fn measure(bench: &Bench, figures: &mut Figures) -> Result<()> {
    let server = Server::start_on(bench, Kind::Tauler, &bench.cores.both)?;
    let mut people = server.load(bench)?;
    for _ in 0..bench.options.runs {
        figures.add(Figure::AnswerAlone, Kind::Tauler, answer_time(bench, &mut *people)?);
    }
    let (address, bot_moves) = (server.address, &AtomicU64::new(0));
    let games = bench.sizes.bot_games as u32;
    thread::scope(|scope| {
        // The bots stop when `running` is dropped, after an error too.
        let (running, stopped) = oneshot::channel::<()>();
        let bots = scope.spawn(move || {
            let tables = (0..games).map(|table| keep_playing(address, table, games, bot_moves));
            runtime()?.block_on(async {
                tokio::select! {
                    outcome = try_join_all(tables) => outcome.map(drop),
                    _ = stopped => Ok(()),
                }
            })
        });
        thread::sleep(STAGGER);
        for _ in 0..bench.options.runs {
            let (started, before) = (Instant::now(), bot_moves.load(Relaxed));
            figures.add(Figure::AnswerBesideBots, Kind::Tauler, answer_time(bench, &mut *people)?);
            let moves = (bot_moves.load(Relaxed) - before) as f64;
            figures.add(Figure::BotMoves, Kind::Tauler, moves / started.elapsed().as_secs_f64());
        }
        drop(running);
        bots.join().map_err(|_| anyhow!("the bots' thread panicked"))?
    })
}

fn answer_time(bench: &Bench, people: &mut dyn Load) -> Result<f64> {
    people.open(bench.sizes.people_rooms)?;
    Ok(quantile(&people.play(MOVES, Some(RATE))?.millis, 0.5))
}

/// Watches one game between bots after another.
async fn keep_playing(
    address: SocketAddr,
    table: u32,
    tables: u32,
    moves: &AtomicU64,
) -> Result<()> {
    tokio::time::sleep(STAGGER * table / tables).await;
    let mut socket = Socket::open(address, "/ws").await?;
    let table = table as usize;
    let create =
        json!({"type": "create", "game": GAMES[table % GAMES.len()], "seats": 2, "sit": false});
    loop {
        let room = socket.ask(create.clone()).await?["room"].take();
        for seat in 0..2 {
            let level = LEVELS[(table + seat) % LEVELS.len()];
            socket.ask(json!({"type": "add_bot", "room": room, "level": level})).await?;
        }
        loop {
            let text = socket.receive().await?;
            let frame: Outline = serde_json::from_str(&text)?;
            ensure!(frame.kind != "error", "a game between bots gave {text}");
            let Some(view) = frame.view else { continue };
            moves.fetch_add(1, Relaxed);
            if view.status == "finished" {
                break;
            }
        }
        socket.ask(json!({"type": "leave", "room": room})).await?;
    }
}
