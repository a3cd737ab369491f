//! The row's own tables, in Markdown.

use super::outcome::Outcome;
use super::probes::NAMES;
use crate::figures::{quantile, rounded};
use crate::report::{table, verdict};

const FACTOR: f64 = 2.0;
const SLACK_MS: f64 = 10.0;
const MEMORY_MIB: f64 = 200.0;

pub fn markdown(outcomes: &[Outcome]) -> String {
    let legend = format!(
        "Neighbours, in one run with the default limits. A time is the median alone → beside the load \
         (the longest beside it), in ms.\nEach median may grow to {FACTOR} × its time alone + \
         {SLACK_MS} ms, and the server must stay under {MEMORY_MIB} MiB."
    );
    let head = [&["load"][..], &NAMES, &["peak memory, MiB", "verdict"]].concat();
    let times = table(&head, outcomes.iter().map(time_row));
    let head = ["load", "figure", "measured", "target", "verdict"];
    [legend, times, table(&head, outcomes.iter().flat_map(fact_rows))].join("\n\n")
}

fn time_row(outcome: &Outcome) -> Vec<String> {
    let memory = match outcome.peak_mib {
        Some(mib) => (rounded(mib), mib < MEMORY_MIB),
        None => ("the server died".to_owned(), false),
    };
    let cells = (0..NAMES.len()).map(|probe| time_cell(outcome, probe)).chain([memory]);
    let (mut row, mut are_met) = (vec![outcome.load.clone()], outcome.failure.is_none());
    for (text, is_met) in cells {
        row.push(if is_met { text } else { format!("**{text}**") });
        are_met &= is_met;
    }
    row.push(verdict(are_met).to_owned());
    row
}

/// With whether the probe met its target.
fn time_cell(outcome: &Outcome, probe: usize) -> (String, bool) {
    let Some((alone, beside)) = outcome.alone.as_ref().zip(outcome.beside.as_ref()) else {
        return ("not timed".to_owned(), false);
    };
    let alone = match &alone[probe] {
        Ok(millis) => quantile(millis, 0.5),
        Err(error) => return (format!("failed alone: {}", in_a_cell(error)), false),
    };
    match &beside[probe] {
        Ok(millis) => {
            let [median, longest] = [0.5, 1.0].map(|share| quantile(millis, share));
            let text = format!("{} → {} ({})", rounded(alone), rounded(median), rounded(longest));
            (text, median <= FACTOR * alone + SLACK_MS)
        }
        Err(error) => (format!("{} → failed: {}", rounded(alone), in_a_cell(error)), false),
    }
}

fn fact_rows(outcome: &Outcome) -> Vec<Vec<String>> {
    let row =
        |cells: [&str; 4]| [&*outcome.load].into_iter().chain(cells).map(Into::into).collect();
    let facts = outcome.facts.iter().map(|fact| match &fact.target {
        Some((target, is_met)) => row([fact.name, &fact.value, target, verdict(*is_met)]),
        None => row([fact.name, &fact.value, "", ""]),
    });
    let failed = |error| row(["the load failed", &in_a_cell(error), "", verdict(false)]);
    facts.chain(outcome.failure.as_ref().map(failed)).collect()
}

/// A refusal is cut down to its code.
fn in_a_cell(error: &anyhow::Error) -> String {
    let text = format!("{error:#}");
    match text.split_once(r#""code":""#).and_then(|(_, rest)| rest.split_once('"')) {
        Some((code, _)) => format!("`{code}`"),
        None => text.replace(['|', '\n'], " "),
    }
}
