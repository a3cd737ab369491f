//! The commands that work without a server.

pub(crate) mod analyze;
pub(crate) mod board;
pub(crate) mod moves;
pub(crate) mod odds;
pub(crate) mod replay;
pub(crate) mod score;
