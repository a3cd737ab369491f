//! The command line, and the size of each row's work.

use crate::neighbours::Neighbour;
use crate::servers::Kind;
use clap::{Parser, ValueEnum, value_parser};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The rows run in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Row {
    Moves,
    Latency,
    Crowd,
    Duplicate,
    Idle,
    Rooms,
    Bots,
    Store,
    Scale,
    Neighbours,
    Upkeep,
}

/// Measures what Tauler costs beside Colyseus, boardgame.io and a bare relay.
#[derive(Parser)]
pub struct Options {
    /// The rows to measure, with commas between.
    #[arg(long, value_delimiter = ',', default_values = names::<Row>())]
    pub rows: Vec<Row>,
    /// The servers to measure, with commas between.
    #[arg(long, value_delimiter = ',', default_values = names::<Kind>())]
    pub servers: Vec<Kind>,
    /// The loads of the row `neighbours`, with commas between.
    #[arg(long, value_delimiter = ',', default_values = names::<Neighbour>())]
    pub loads: Vec<Neighbour>,
    /// How often to measure each figure.
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(1..=100))]
    pub runs: u32,
    /// Give the peers the row `scale` too, which takes many minutes.
    #[arg(long)]
    pub thorough: bool,
    /// Do very little work, only to see that everything runs.
    #[arg(long)]
    pub tiny: bool,
    /// The tauler-server program to measure.
    #[arg(long, value_name = "PATH", default_value = env!("CARGO_BIN_EXE_tauler-server"))]
    pub server_bin: PathBuf,
    /// Another build of tauler-server, to set beside that one in the rows `moves` and `upkeep`.
    // Two builds may not agree on the format of one database.
    #[arg(long, value_name = "PATH", conflicts_with = "database_url")]
    pub baseline_bin: Option<PathBuf>,
    /// A folder on the disk to measure. What is put there is removed at the end.
    #[arg(long, value_name = "DIR", default_value = env!("CARGO_TARGET_TMPDIR"))]
    pub scratch: PathBuf,
    /// Where to write the chart.
    #[arg(long, value_name = "FILE")]
    #[arg(default_value = concat!(env!("CARGO_TARGET_TMPDIR"), "/performance.svg"))]
    pub chart: PathBuf,
    /// Record each server's measured moves with `perf`, into this folder. It slows the servers.
    #[arg(long, value_name = "DIR")]
    pub profile: Option<PathBuf>,
    /// Passed to Tauler, which leaves its games there. Skips `store` and `scale`.
    #[arg(long, value_name = "URL")]
    pub database_url: Option<String>,
    /// Passed to Tauler, to measure a node of a cluster.
    #[arg(long, value_name = "URL", requires = "database_url")]
    pub nats_url: Option<String>,
    #[arg(long, hide = true)]
    pub serve_floor: bool,
    #[arg(long = "bench", hide = true)]
    _from_cargo: bool,
}

fn names<T: ValueEnum>() -> Vec<String> {
    let values = T::value_variants().iter().filter_map(T::to_possible_value);
    values.map(|value| value.get_name().to_owned()).collect()
}

impl Options {
    /// The servers that take part in `row`.
    pub fn servers_in(&self, row: Row) -> Vec<Kind> {
        let baseline = self.baseline_bin.as_ref().map(|_| Kind::Baseline);
        let kinds = self.servers.iter().copied().chain(baseline);
        kinds.filter(|&kind| self.includes(row, kind)).collect()
    }

    /// The tauler-server program of Tauler or of the baseline.
    pub fn program(&self, kind: Kind) -> &Path {
        self.baseline_bin.as_ref().filter(|_| kind == Kind::Baseline).unwrap_or(&self.server_bin)
    }

    fn includes(&self, row: Row, kind: Kind) -> bool {
        match row {
            _ if kind == Kind::Baseline => matches!(row, Row::Moves | Row::Upkeep),
            Row::Store | Row::Scale if self.database_url.is_some() => false,
            Row::Duplicate | Row::Bots | Row::Store | Row::Neighbours | Row::Upkeep => {
                kind == Kind::Tauler
            }
            Row::Scale => self.thorough || !kind.is_peer(),
            _ => true,
        }
    }
}

pub struct Sizes {
    /// Different games, which the rooms play in rotation.
    pub scripts: usize,
    pub rooms: usize,
    /// Moves a second, over all rooms, in the row `latency`.
    pub rate: f64,
    /// The watchers of the one room in the row `crowd`.
    pub crowd: usize,
    pub duplicate_players: usize,
    pub idle_rooms: usize,
    pub idle_watchers_a_room: usize,
    /// The smaller of the two filled stores.
    pub stored_games: usize,
    pub bot_games: usize,
    /// The rooms in which people play beside the bots.
    pub people_rooms: usize,
    /// The rooms of the row `upkeep`, and how long each of its runs lasts.
    pub quiet_rooms: usize,
    pub quiet_time: Duration,
}

impl Sizes {
    /// How much larger the larger load and the larger store are.
    pub const GROWTH: usize = 10;

    pub const FULL: Self = Self {
        scripts: 20,
        rooms: 200,
        rate: 500.0,
        crowd: 1_000,
        duplicate_players: 200,
        idle_rooms: 50,
        idle_watchers_a_room: 100,
        stored_games: 10_000,
        bot_games: 50,
        people_rooms: 10,
        quiet_rooms: 8_000,
        quiet_time: Duration::from_secs(10),
    };

    pub const TINY: Self = Self {
        scripts: 2,
        rooms: 3,
        rate: 100.0,
        crowd: 10,
        duplicate_players: 4,
        idle_rooms: 2,
        idle_watchers_a_room: 10,
        stored_games: 20,
        bot_games: 2,
        people_rooms: 2,
        quiet_rooms: 100,
        quiet_time: Duration::from_secs(1),
    };
}
