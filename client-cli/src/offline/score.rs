//! `tauler score`.

/// Scores dice
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}
