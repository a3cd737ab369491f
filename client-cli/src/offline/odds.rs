//! `tauler odds`.

/// Solves a dice game
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}
