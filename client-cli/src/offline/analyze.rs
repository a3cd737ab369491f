//! `tauler analyze`.

/// Shows each turn beside the best choices
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}
