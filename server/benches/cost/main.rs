//! What Tauler costs beside its peers and beside a bare relay. docs/performance.md has the method.

mod bots;
mod chart;
mod duplicate;
mod figures;
mod floor;
mod load;
mod machine;
mod neighbours;
mod options;
mod peers;
mod profile;
mod report;
mod room;
mod rows;
mod script;
mod servers;
mod socket;
mod stock;
mod stores;
mod tables;
mod trial;
mod upkeep;

use anyhow::{Context, Result};
use clap::Parser;
use figures::Figures;
use machine::Cores;
use neighbours::Outcome;
use options::{Options, Row, Sizes};
use script::Script;
use servers::{Kind, each};
use std::sync::Arc;
use std::time::Instant;
use tempfile::TempDir;

/// What every row needs.
struct Bench {
    options: Options,
    sizes: Sizes,
    cores: Cores,
    /// Holds every data folder, on the disk that is measured.
    scratch: TempDir,
    scripts: Vec<Arc<Script>>,
}

fn main() -> Result<()> {
    // `cargo bench` passes this flag, and `cargo test` does not.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let options = Options::parse();
    if options.serve_floor {
        return floor::serve();
    }
    // Cargo starts a benchmark in its crate, but people give paths from the repository's root.
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    let bench = prepare(options)?;
    let sync_ms = machine::sync_time(bench.scratch.path())?;
    let mut figures = Figures::default();
    let mut neighbours = Vec::new();
    let outcome = measure(&bench, &mut figures, &mut neighbours);
    // Even after a failure, so that the rows before it are not lost.
    println!("{}", report::markdown(&bench, &figures, &neighbours, sync_ms)?);
    outcome?;
    let path = &bench.options.chart;
    std::fs::write(path, chart::svg(&figures))
        .with_context(|| format!("cannot write the chart to {}", path.display()))
}

fn prepare(options: Options) -> Result<Bench> {
    if options.servers.iter().any(|kind| kind.is_peer()) {
        peers::install()?;
    }
    machine::allow_many_sockets()?;
    let folder = &options.scratch;
    let scratch = std::fs::create_dir_all(folder)
        .and_then(|()| tempfile::tempdir_in(std::path::absolute(folder)?))
        .with_context(|| format!("cannot keep data in {}", folder.display()))?;
    let sizes = if options.tiny { Sizes::TINY } else { Sizes::FULL };
    let scripts = script::compose(sizes.scripts)?;
    let mut bench = Bench { cores: Cores::claim()?, options, sizes, scratch, scripts };
    if bench.options.servers.contains(&Kind::Floor) {
        bench.scripts = tables::with_frame_sizes(&bench)?;
    }
    Ok(bench)
}

fn measure(bench: &Bench, figures: &mut Figures, neighbours: &mut Vec<Outcome>) -> Result<()> {
    let (started, options) = (Instant::now(), &bench.options);
    let mut stores = stores::Stores::default();
    let mut rows = options.rows.clone();
    rows.sort();
    rows.dedup();
    for row in rows {
        let kinds = &options.servers_in(row);
        if kinds.is_empty() {
            continue;
        }
        eprintln!("{:>4} s  {row:?}", started.elapsed().as_secs());
        match row {
            Row::Moves => rows::moves(bench, kinds, figures),
            Row::Latency => each(kinds, |kind| rows::latency(bench, kind, figures)).map(drop),
            Row::Crowd => rows::crowd(bench, kinds, figures),
            Row::Duplicate => duplicate::measure(bench, figures),
            Row::Idle => each(kinds, |kind| rows::idle(bench, kind, figures)).map(drop),
            Row::Rooms => each(kinds, |kind| rows::rooms(bench, kind, figures)).map(drop),
            Row::Bots => bots::measure(bench, figures),
            Row::Store => stores.measure(bench, figures),
            Row::Scale => {
                each(kinds, |kind| rows::scale(bench, kind, &mut stores, figures)).map(drop)
            }
            Row::Upkeep => each(kinds, |kind| upkeep::measure(bench, kind, figures)).map(drop),
            Row::Neighbours => neighbours::measure(bench, neighbours),
        }
        .with_context(|| format!("the row {row:?} failed"))?;
    }
    eprintln!("{:>4} s  done", started.elapsed().as_secs());
    Ok(())
}
