//! Small identifying values.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;

/// An index into `view.seats`, from 0.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    /// The seat as an index into a list with one item a seat.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Every seat of a table for `count`, in turn order.
    pub fn all(count: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..=u8::MAX).take(count).map(Seat)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A value that a client puts on a request to recognise its reply.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum RequestId {
    /// Any JSON number.
    Number(serde_json::Number),
    /// Up to 128 characters.
    Text(String),
}

impl From<u64> for RequestId {
    fn from(number: u64) -> Self {
        Self::Number(number.into())
    }
}
