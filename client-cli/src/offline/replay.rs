//! `tauler replay`.

/// Re-scores and shows a GCG record
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}
