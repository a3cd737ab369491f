//! `tauler moves`.

/// Counts the legal placements of positions
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}
