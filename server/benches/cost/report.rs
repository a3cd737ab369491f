//! The figures and the targets, in Markdown.

use crate::figures::{Figure, Figures, quantile, rounded};
use crate::neighbours::{self, Outcome};
use crate::servers::Kind;
use crate::stores::Stock;
use crate::{Bench, machine, peers};
use anyhow::Result;

/// What one of Tauler's figures is divided by before it is held to its limit.
enum Base {
    Unit(&'static str),
    BetterPeer,
    BetterPeerAndTwoSyncs,
    TwoDeliveriesAndSearch,
    TwiceEmptyAndTwoPercent,
    Floor,
    Baseline,
    Own(Figure, &'static str),
}

const TARGETS: [(Figure, f64, Base); 21] = [
    (Figure::MoveCpu, 0.5, Base::BetterPeer),
    (Figure::MoveCpu, 1.5, Base::Floor),
    (Figure::MoveCpu, 1.1, Base::Baseline),
    (Figure::LatencyTail, 1.0, Base::BetterPeerAndTwoSyncs),
    (Figure::DeliveryCpu, 2.0 / 3.0, Base::BetterPeer),
    (Figure::DeliveryCpu, 1.2, Base::Floor),
    (Figure::LastWatcher, 2.0 / 3.0, Base::BetterPeer),
    (Figure::LastWatcher, 1.2, Base::Floor),
    (Figure::RoundBytes, 100.0, Base::Unit("KiB")),
    (Figure::RoundResult, 1.0, Base::TwoDeliveriesAndSearch),
    (Figure::ConnectionMemory, 0.5, Base::BetterPeer),
    (Figure::ConnectionMemory, 8.0, Base::Unit("KiB")),
    (Figure::RoomMemory, 16.0, Base::Unit("KiB")),
    (
        Figure::LargeScaleCpu,
        1.25,
        Base::Own(Figure::SmallScaleCpu, "× a tenth of the rooms and games"),
    ),
    (Figure::AnswerBesideBots, 2.0, Base::Own(Figure::AnswerAlone, "× that with no bots")),
    (
        Figure::GamesPage(Stock::Large),
        1.5,
        Base::Own(Figure::GamesPage(Stock::Small), "× a tenth of the games and players"),
    ),
    (
        Figure::InboxPage(Stock::Large),
        1.5,
        Base::Own(Figure::InboxPage(Stock::Small), "× a tenth of the games and players"),
    ),
    (
        Figure::LeadersPage(Stock::Large),
        1.5,
        Base::Own(Figure::LeadersPage(Stock::Small), "× a tenth of the games and players"),
    ),
    (Figure::Upgrade, 60.0, Base::Unit("s")),
    (Figure::QuietUpkeep, 1.0, Base::TwiceEmptyAndTwoPercent),
    (Figure::Healing, 2.0, Base::Unit("s")),
];

pub fn markdown(
    bench: &Bench,
    figures: &Figures,
    outcomes: &[Outcome],
    sync_ms: Vec<f64>,
) -> Result<String> {
    let sync = quantile(&sync_ms, 0.5);
    let mut lines = vec![
        format!("{}.", machine::describe()?),
        format!(
            "One disk sync takes {} ms (p99 {} ms).",
            rounded(sync),
            rounded(quantile(&sync_ms, 0.99))
        ),
        format!(
            "Runs: {}. A cell has the median, then the least and the most.",
            bench.options.runs
        ),
    ];
    if figures.servers().iter().any(|kind| kind.is_peer()) {
        lines.push(format!("{}.", peers::versions()?));
    }
    if bench.options.database_url.is_some() {
        lines.push("Tauler stores in PostgreSQL, and only its own process is counted.".to_owned());
    }
    if cfg!(debug_assertions) || bench.options.tiny {
        lines.push("**A debug build or a tiny load: these figures mean nothing.**".to_owned());
    }
    if bench.options.profile.is_some() {
        lines.push("**Profiling slows the servers: these figures are too high.**".to_owned());
    }
    let mut parts = vec![lines.join("\n")];
    if !figures.measured().is_empty() {
        parts.extend([figure_table(bench, figures), target_table(figures, sync)]);
    }
    if !outcomes.is_empty() {
        parts.push(neighbours::markdown(outcomes));
    }
    Ok(parts.join("\n\n"))
}

pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "**missed**" }
}

pub fn table(head: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let top = [format!("| {} |", head.join(" | ")), format!("|{}", "---|".repeat(head.len()))];
    let rows = rows.map(|cells| format!("| {} |", cells.join(" | ")));
    top.into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

fn figure_table(bench: &Bench, figures: &Figures) -> String {
    let servers = figures.servers();
    let mut head = vec!["work", "figure"];
    head.extend(servers.iter().map(|kind| kind.name()));
    let row = |figure: Figure| {
        let cells = servers.iter().map(|&kind| match figures.runs(figure, kind) {
            None => String::new(),
            Some(&[only]) => rounded(only),
            Some(runs) => {
                let [median, least, most] = [0.5, 0.0, 1.0].map(|at| rounded(quantile(runs, at)));
                format!("{median} ({least}–{most})")
            }
        });
        [figure.work(&bench.sizes), figure.name().to_owned()].into_iter().chain(cells).collect()
    };
    table(&head, figures.measured().into_iter().map(row))
}

fn target_table(figures: &Figures, sync_ms: f64) -> String {
    let row = |(figure, limit, base): (Figure, f64, Base)| {
        let (divisor, unit) = match base {
            Base::Unit(unit) => (1.0, unit),
            Base::BetterPeer => (figures.better_peer(figure)?, "× the better peer"),
            Base::BetterPeerAndTwoSyncs => {
                (figures.better_peer(figure)? + 2.0 * sync_ms, "× (the better peer + two syncs)")
            }
            Base::TwoDeliveriesAndSearch => {
                let own = |figure| figures.median(figure, Kind::Tauler);
                let time = 2.0 * own(Figure::PlainDelivery)? + own(Figure::TopSearch)?;
                (time, "× (two deliveries to as many watchers + the search)")
            }
            Base::TwiceEmptyAndTwoPercent => {
                let empty = figures.median(Figure::EmptyUpkeep, Kind::Tauler)?;
                (2.0 * empty + 2.0, "× (twice that with no rooms + 2% of a core)")
            }
            Base::Floor => (figures.median(figure, Kind::Floor)?, "× the floor"),
            Base::Baseline => (figures.median(figure, Kind::Baseline)?, "× the baseline"),
            Base::Own(other, unit) => (figures.median(other, Kind::Tauler)?, unit),
        };
        let measured = figures.median(figure, Kind::Tauler)? / divisor;
        let name = figure.name().rsplit_once(", ").map_or(figure.name(), |(name, _unit)| name);
        let verdict = verdict(measured <= limit);
        let measured = format!("{} {unit}", rounded(measured));
        Some(vec![name.to_owned(), measured, rounded(limit), verdict.to_owned()])
    };
    table(&["target", "Tauler", "at most", "verdict"], TARGETS.into_iter().filter_map(row))
}
