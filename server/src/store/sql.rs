//! Queries and conditional batches that run alike on both databases. Features keep their data through this.

use super::database::Database;
use super::writer::Writer;
use super::{Health, Lane, Outcome, Row, Statement, StoreResult, Write};
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Sql {
    database: Arc<dyn Database>,
    writer: Writer,
    health: Arc<Health>,
}

impl Sql {
    pub(super) fn new(database: Arc<dyn Database>, writer: Writer, health: Arc<Health>) -> Self {
        Self { database, writer, health }
    }

    pub(crate) async fn rows<T>(
        &self,
        lane: Lane,
        query: Statement,
        mut read: impl FnMut(&mut Row) -> StoreResult<T>,
    ) -> StoreResult<Vec<T>> {
        let rows = self.database.query(lane, query).await;
        rows.and_then(|mut rows| rows.iter_mut().map(&mut read).collect())
            .map_err(|error| self.health.note(error))
    }

    /// The row of a quick query that gives one at most.
    pub(crate) async fn row<T>(
        &self,
        query: Statement,
        read: impl FnMut(&mut Row) -> StoreResult<T>,
    ) -> StoreResult<Option<T>> {
        Ok(self.rows(Lane::Quick, query, read).await?.pop())
    }

    /// Runs the statements in order, as one durable change. False if one made with
    /// [`Statement::or_conflict`] changed no row, in which case none did.
    ///
    /// Batches run one after another, in a cluster too.
    pub(crate) async fn run(&self, statements: Vec<Statement>) -> StoreResult<bool> {
        let outcome = self.writer.write(Write::Batch { statements }).await;
        Ok(outcome.map_err(|error| self.health.note(error))? != Outcome::Conflict)
    }
}
