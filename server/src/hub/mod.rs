//! Messages to a topic or a player, on this node and, over NATS, on every other.
//!
//! The hub may lose a message, and never makes its sender wait. Whatever matters is in the store.
//! Nodes of two releases meet in an upgrade, so a topic's messages may only be added to.

mod mirror;
mod nats;
mod players;
mod subscription;
mod topics;

pub(crate) use mirror::{Mirror, Table};
pub(crate) use nats::{Nats, Question, Unanswered};
pub(crate) use subscription::Subscription;
pub(crate) use topics::Hub;
