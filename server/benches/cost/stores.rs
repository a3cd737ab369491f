//! Stores of many finished games, and what their size costs Tauler.

use crate::Bench;
use crate::figures::{Figure, Figures, quantile};
use crate::load::Load;
use crate::machine::millis_since;
use crate::options::Sizes;
use crate::script::{MOVES, STARTED};
use crate::servers::{Kind, Server};
use crate::socket::{Socket, finish, runtime};
use crate::tables::Tables;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

const PAGE: usize = 50;
const PAGES_A_RUN: usize = 40;

/// Copies room 1, the only one, until there are as many as `copies` has rows, plus one.
/// An odd factor scatters the ids, as random ones are, and repeats none.
const COPY: &str = "
    CREATE TEMP TABLE pattern AS SELECT * FROM entries;
    CREATE TEMP TABLE span AS SELECT max(number) AS entries FROM pattern;
    INSERT INTO rooms
        SELECT n + 1, code, game, private, status, creator, origin, replace(summary, id, code), terms, charter
        FROM (SELECT n, printf('%06X', n * 2654435761 % 16777216) AS code FROM copies)
        CROSS JOIN rooms WHERE number = 1;
    INSERT INTO heads
        SELECT n + 1, seq, last_entry + n * span.entries, scores, wake_at
        FROM copies CROSS JOIN span CROSS JOIN heads WHERE room = 1;
    INSERT INTO entries
        SELECT number + n * span.entries, previous + n * span.entries, n + 1, seq, entry
        FROM copies CROSS JOIN span CROSS JOIN pattern;";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stock {
    Empty,
    Small,
    Large,
}

impl Stock {
    pub const ALL: [Self; 3] = [Self::Empty, Self::Small, Self::Large];

    pub fn games(self, sizes: &Sizes) -> usize {
        match self {
            Self::Empty => 0,
            Self::Small => sizes.stored_games,
            Self::Large => sizes.stored_games * Sizes::GROWTH,
        }
    }
}

/// Data folders, each filled when it is first needed.
#[derive(Default)]
pub struct Stores(BTreeMap<Stock, PathBuf>);

impl Stores {
    pub fn serve(&mut self, bench: &Bench, stock: Stock) -> Result<Server> {
        if let Some(folder) = self.0.get(&stock) {
            return serve(bench, folder);
        }
        let games = stock.games(&bench.sizes);
        let folder = bench.scratch.path().join(format!("{games}-games"));
        if games > 0 {
            store_one_game(bench, &folder)?;
            copy_game(&folder, games - 1).context("cannot copy a game in the store")?;
        }
        serve(bench, self.0.entry(stock).or_insert(folder))
    }

    pub fn measure(&mut self, bench: &Bench, figures: &mut Figures) -> Result<()> {
        let runtime = runtime()?;
        for stock in Stock::ALL {
            self.serve(bench, stock)?.stop()?;
            for _ in 0..bench.options.runs {
                let started = Instant::now();
                let mut server = self.serve(bench, stock)?;
                figures.add(Figure::StartUp(stock), Kind::Tauler, millis_since(started));
                let pages = finish(&runtime, page_times(&server, stock.games(&bench.sizes)))?;
                figures.add(Figure::ListPage(stock), Kind::Tauler, quantile(&pages, 0.5));
                figures.add(Figure::Resident(stock), Kind::Tauler, server.resident_kib()? / 1024.0);
                server.stop()?;
            }
        }
        Ok(())
    }
}

fn serve(bench: &Bench, folder: &Path) -> Result<Server> {
    Server::start_in(bench, Kind::Tauler, &bench.cores.server, folder)
}

fn store_one_game(bench: &Bench, folder: &Path) -> Result<()> {
    let server = serve(bench, folder)?;
    let mut tables = Tables::new(bench, &server)?;
    tables.open(1)?;
    tables.play(MOVES, None)?;
    finish(&tables.runtime, tables.rooms[0].players[0].ask(json!({"type": "resign"})))?;
    drop(tables);
    server.stop()
}

fn copy_game(folder: &Path, copies: usize) -> Result<()> {
    let database = rusqlite::Connection::open(folder.join("tauler.db"))?;
    // With no journal each page is written once. The commit still syncs them before any run.
    Ok(database.execute_batch(&format!(
        "PRAGMA journal_mode = OFF;
         BEGIN;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < {copies})
             SELECT n FROM counter;
         {COPY}
         COMMIT;
         PRAGMA journal_mode = WAL;"
    ))?)
}

/// Pages through the list, from the start again at its end, and checks that a listed game loads.
async fn page_times(server: &Server, games: usize) -> Result<Vec<f64>> {
    let mut socket = Socket::open(server.address, "/ws").await?;
    let (mut millis, mut page, mut left) = (Vec::new(), Value::Null, games);
    for _ in 0..PAGES_A_RUN {
        let request = json!({"type": "list", "limit": PAGE, "after": page["next"]});
        let started = Instant::now();
        socket.send(request.to_string()).await?;
        let reply = loop {
            let text = socket.receive().await?;
            let time = millis_since(started);
            page = serde_json::from_str(&text)?;
            if page["type"] != "welcome" {
                break time;
            }
        };
        millis.push(reply);
        let listed = page["rooms"].as_array().with_context(|| format!("`list` gave {page}"))?.len();
        ensure!(listed == left.min(PAGE), "a page has {listed} of the {left} games left");
        left = if page["next"].is_null() { games } else { left - listed };
    }
    if let Some(room) = page["rooms"][0]["room"].as_str() {
        let record = socket.ask(json!({"type": "record", "room": room})).await?;
        let entries = record["entries"].as_array().map_or(0, Vec::len);
        ensure!(entries == STARTED as usize + MOVES + 1, "a stored game has {entries} entries");
    }
    Ok(millis)
}
