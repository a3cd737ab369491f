//! `tauler board`.

/// Shows a generated board
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}
