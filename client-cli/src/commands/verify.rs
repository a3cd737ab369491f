//! `tauler verify`.

use crate::exit::Outcome;
use crate::online::{fetch_record, verify::Report};
use crate::{files, flags::Common, output::safe_json};
use anyhow::{Context, Result};
use std::{path::Path, process::ExitCode};
use tauler_protocol::Record;

/// Room for the longest game that a server allows.
const RECORD_LIMIT: u64 = 256 << 20;

pub(super) fn run(source: &str, common: &Common) -> Outcome {
    let path = Path::new(source);
    let report = if source == "-" || path.exists() || source.contains(['.', '/', '\\']) {
        Report::of(&read(path)?, None)
    } else {
        let record = fetch_record(source, common)?;
        // Otherwise a server could dodge the comparison by naming another room.
        anyhow::ensure!(record.room.eq_ignore_ascii_case(source), t!("verify-other-room"));
        Report::of(&record, Some(&common.server.to_string()))
    };
    if common.json {
        outln!("{}", safe_json(&serde_json::to_string(&report)?));
    } else {
        report.lines().iter().for_each(|line| outln!("{line}"));
    }
    Ok(if report.verified { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read(path: &Path) -> Result<Record> {
    let text = files::read_text(path, RECORD_LIMIT)?;
    serde_json::from_str(&text).with_context(|| t!("not-a-record", file = path.display()))
}
