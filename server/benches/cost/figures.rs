//! The figures that are measured, with every run's value.

use crate::options::Sizes;
use crate::servers::Kind;
use crate::stores::Stock;
use std::collections::{BTreeMap, BTreeSet};

/// In the order of the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    MoveCpu,
    MoveBytes,
    LatencyMedian,
    LatencyTail,
    DeliveryCpu,
    LastWatcher,
    RoundBytes,
    RoundResult,
    TopSearch,
    PlainDelivery,
    ConnectionMemory,
    RoomMemory,
    RoomAndPlayersMemory,
    SmallScaleCpu,
    LargeScaleCpu,
    AnswerAlone,
    AnswerBesideBots,
    BotMoves,
    StartUp(Stock),
    Resident(Stock),
    ListPage(Stock),
    GamesPage(Stock),
    InboxPage(Stock),
    LeadersPage(Stock),
    Upgrade,
    EmptyUpkeep,
    QuietUpkeep,
    Healing,
}

impl Figure {
    pub fn work(self, sizes: &Sizes) -> String {
        let (rooms, many_rooms) = (sizes.rooms, sizes.rooms * Sizes::GROWTH);
        let stored = |stock: Stock| format!("{} stored games", stock.games(sizes));
        match self {
            Self::MoveCpu | Self::MoveBytes => {
                format!("{rooms} rooms of two players and a watcher")
            }
            Self::LatencyMedian | Self::LatencyTail => {
                format!("{rooms} rooms at {} moves a second", sizes.rate)
            }
            Self::DeliveryCpu | Self::LastWatcher => format!("one room, {} watchers", sizes.crowd),
            Self::RoundBytes | Self::RoundResult => {
                format!("duplicate, {} players", sizes.duplicate_players)
            }
            Self::TopSearch => "duplicate, one player".to_owned(),
            Self::PlainDelivery => format!("one room, {} watchers", sizes.duplicate_players),
            Self::ConnectionMemory => {
                format!("{} idle watchers", sizes.idle_rooms * sizes.idle_watchers_a_room)
            }
            Self::RoomMemory | Self::RoomAndPlayersMemory => format!("{many_rooms} running rooms"),
            Self::SmallScaleCpu => format!("{rooms} rooms, {}", stored(Stock::Small)),
            Self::LargeScaleCpu => format!("{many_rooms} rooms, {}", stored(Stock::Large)),
            Self::AnswerAlone => "no bots".to_owned(),
            Self::AnswerBesideBots | Self::BotMoves => format!("{} bot games", sizes.bot_games),
            Self::StartUp(stock) | Self::Resident(stock) | Self::ListPage(stock) => stored(stock),
            Self::GamesPage(stock) | Self::InboxPage(stock) | Self::LeadersPage(stock) => {
                format!("{} and players", stored(stock))
            }
            Self::Upgrade => stored(Stock::Large),
            Self::EmptyUpkeep => "two nodes, no rooms".to_owned(),
            Self::QuietUpkeep | Self::Healing => {
                format!("two nodes, {} quiet rooms", sizes.quiet_rooms)
            }
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::MoveCpu | Self::SmallScaleCpu | Self::LargeScaleCpu => "CPU time a move, µs",
            Self::MoveBytes => "bytes on the wire a move",
            Self::LatencyMedian => "move to watcher, p50, ms",
            Self::LatencyTail => "move to watcher, p99, ms",
            Self::DeliveryCpu => "CPU time a delivery, µs",
            Self::LastWatcher | Self::PlainDelivery => "time to the last watcher, ms",
            Self::RoundBytes => "a player's bytes a round, KiB",
            Self::RoundResult => "a round's result to the last player, ms",
            Self::TopSearch => "the search for the top, ms",
            Self::ConnectionMemory => "memory a connection, KiB",
            Self::RoomMemory => "memory a room, KiB",
            Self::RoomAndPlayersMemory => "memory a room with its two connections, KiB",
            Self::AnswerAlone | Self::AnswerBesideBots => "answer to a person's move, p50, ms",
            Self::BotMoves => "bots' moves a second",
            Self::StartUp(_) => "start-up, ms",
            Self::Resident(_) => "resident memory, MiB",
            Self::GamesPage(_) => "a page of `games`, ms",
            Self::InboxPage(_) => "an `inbox`, ms",
            Self::LeadersPage(_) => "a `leaderboard`, ms",
            Self::Upgrade => "the upgrade from format 1, s",
            Self::EmptyUpkeep | Self::QuietUpkeep => "an idle cluster's CPU time, % of a core",
            Self::Healing => "a lost update to its watcher, s",
            Self::ListPage(_) => "a page of `list`, ms",
        }
    }
}

#[derive(Default)]
pub struct Figures(BTreeMap<(Figure, Kind), Vec<f64>>);

impl Figures {
    pub fn add(&mut self, figure: Figure, kind: Kind, value: f64) {
        self.0.entry((figure, kind)).or_default().push(value);
    }

    pub fn measured(&self) -> BTreeSet<Figure> {
        self.0.keys().map(|&(figure, _)| figure).collect()
    }

    pub fn servers(&self) -> BTreeSet<Kind> {
        self.0.keys().map(|&(_, kind)| kind).collect()
    }

    pub fn runs(&self, figure: Figure, kind: Kind) -> Option<&[f64]> {
        self.0.get(&(figure, kind)).map(Vec::as_slice)
    }

    pub fn median(&self, figure: Figure, kind: Kind) -> Option<f64> {
        self.runs(figure, kind).map(|runs| quantile(runs, 0.5))
    }

    /// The lower of the peers' medians, if both were measured.
    pub fn better_peer(&self, figure: Figure) -> Option<f64> {
        Some(self.median(figure, Kind::Colyseus)?.min(self.median(figure, Kind::Boardgame)?))
    }
}

/// The value that a `share` of `values` lies below, interpolated. There must be some.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let place = share * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
    below + (above - below) * place.fract()
}

/// About three significant digits.
pub fn rounded(value: f64) -> String {
    let decimals = match value.abs() {
        100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{value:.decimals$}")
}
