//! Where players and rooms are kept: one trait, for SQLite and for PostgreSQL.
//!
//! A store holds a room's charter and entries as text that it does not read.

#[cfg(test)]
mod contract;
pub(crate) mod copy;
pub(crate) mod postgres;
mod rows;
pub(crate) mod sqlite;
mod writer;

pub(crate) use rows::*;
pub(crate) use writer::Writer;

use async_trait::async_trait;
use tauler_protocol::{ErrorCode, Refusal, RoomSummary};

/// A failure of the store. After a failed write, the write may or may not have landed.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub(crate) struct StoreError(pub(crate) String);

pub(crate) type StoreResult<T> = Result<T, StoreError>;

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        // The parser's own message could quote a secret.
        Self(format!(
            "stored JSON cannot be read ({:?} error at column {})",
            error.classify(),
            error.column()
        ))
    }
}

/// The cause goes to the log only, since it may name the operator's files or hosts.
impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "the store failed");
        Self::new(
            ErrorCode::Unavailable,
            "the server cannot reach its storage; send the request again shortly",
        )
    }
}

#[async_trait]
pub(crate) trait Store: Send + Sync + 'static {
    /// Makes a group of writes durable at once. One that conflicts is left out whole.
    async fn commit(&self, writes: Vec<Write>) -> StoreResult<Vec<Outcome>>;

    /// Records that the server is up, and gives the service clock's reading.
    async fn beat(&self, beat: Beat) -> StoreResult<u64>;

    async fn player(&self, token_hash: &str) -> StoreResult<Option<Player>>;

    /// The unfinished rooms in which a player has a seat, newest first.
    async fn seats_of(&self, player: &str) -> StoreResult<Vec<String>>;

    async fn unfinished_made_by(&self, player: &str) -> StoreResult<u64>;

    async fn receipt(&self, player: &str, key: &str) -> StoreResult<Option<Receipt>>;

    async fn room(&self, id: &str) -> StoreResult<Option<StoredRoom>>;

    async fn head(&self, room: RoomNumber) -> StoreResult<Option<Head>>;

    /// The entries with a `seq` above `after` and up to `through`, in order.
    async fn entries(&self, room: RoomNumber, after: u64, through: u64)
    -> StoreResult<Vec<String>>;

    /// Public rooms, newest first.
    async fn list(&self, filter: Filter) -> StoreResult<Vec<(RoomNumber, RoomSummary)>>;

    /// The few newest rooms of an origin, newest first.
    async fn kin(&self, origin: &str) -> StoreResult<Vec<Kin>>;

    /// Rooms with no owner that must wake by `now`, the most overdue first.
    async fn due(&self, now: u64) -> StoreResult<Vec<String>>;
}

/// How many rooms [`Store::kin`] gives.
const KIN_ROOMS: i64 = 8;
/// How many rooms [`Store::due`] gives.
const DUE_ROOMS: i64 = 1_000;

/// A stored summary, brought up to date with the scores that every append stores.
fn summary_with_scores(summary: &str, scores: &str) -> StoreResult<RoomSummary> {
    let mut summary: RoomSummary = serde_json::from_str(summary)?;
    for (seat, score) in summary.seats.iter_mut().zip(serde_json::from_str::<Vec<i64>>(scores)?) {
        seat.score = score;
    }
    Ok(summary)
}
