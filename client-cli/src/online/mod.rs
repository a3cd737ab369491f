//! The commands that talk to a server.

use crate::cli::{Common, Online};
use crate::exit::Outcome;
use tauler_protocol::Record;

pub(crate) fn run(_command: Option<Online>, _common: &Common) -> Outcome {
    anyhow::bail!("this command is not built yet")
}

/// A room's record, from the server that the common flags name.
pub(crate) fn fetch_record(_room: &str, _common: &Common) -> anyhow::Result<Record> {
    anyhow::bail!("this command is not built yet")
}
