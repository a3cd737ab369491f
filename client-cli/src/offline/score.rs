//! `tauler score`.

/// Scores dice
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: Args, _common: &crate::cli::Common) -> crate::exit::Outcome {
    anyhow::bail!("this command is not built yet")
}
