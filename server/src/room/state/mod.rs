//! All that a room decides. It does no I/O and is told the time, so its tests need no server.

mod plan;
mod room_state;
mod settings;
mod stored;
#[cfg(test)]
mod tests;

pub(crate) use plan::bot_occupant;
pub(super) use plan::{Plan, recognise_retry};
pub(crate) use room_state::RoomState;
pub(super) use room_state::{Now, Transition};
pub(crate) use settings::{Policy, RoomSettings};
pub(super) use stored::{listing, scores};
