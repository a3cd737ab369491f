//! Which node of a cluster owns which room.

use super::database::{HEAD, Postgres, read_head};
use crate::store::database::Database;
use crate::store::{Head, Lane, RoomNumber, Row, Statement, StoreResult, statement};
use std::sync::Arc;

/// One node's hold on its rooms.
#[derive(Clone)]
pub(crate) struct Ownership {
    database: Arc<Postgres>,
    pub(crate) node: Arc<str>,
}

impl Ownership {
    pub(crate) fn new(database: Arc<Postgres>, node: &str) -> Self {
        Self { database, node: node.into() }
    }

    async fn send(&self, statement: Statement) -> StoreResult<Vec<Row>> {
        self.database.query(Lane::Quick, statement).await
    }

    /// The name that keeps this cluster's NATS subjects apart from another's.
    pub(crate) async fn cluster_name(&self) -> StoreResult<String> {
        self.send(statement!("SELECT min(cluster) FROM service")).await?[0].text()
    }

    /// Makes this node the room's owner in a new epoch, unless it has one. Read the head to see.
    pub(crate) async fn claim(&self, room: RoomNumber) -> StoreResult<()> {
        let text = "UPDATE heads SET owner = $2, epoch = epoch + 1
                    WHERE room = $1 AND owner IS NULL AND EXISTS (SELECT FROM nodes WHERE id = $2 FOR KEY SHARE)";
        self.send(statement!(text, room, &*self.node)).await.map(drop)
    }

    pub(crate) async fn release(&self, room: RoomNumber, epoch: i64) -> StoreResult<()> {
        let text =
            "UPDATE heads SET owner = NULL, epoch = epoch + 1 WHERE room = $1 AND epoch = $2";
        self.send(statement!(text, room, epoch)).await.map(drop)
    }

    /// Gives up this node's lease and all its rooms.
    pub(crate) async fn retire(&self) -> StoreResult<()> {
        self.send(statement!("SELECT FROM retire_node($1, 0)", &*self.node)).await.map(drop)
    }

    /// The heads of the rooms with these ids, and of any others that this node owns.
    pub(crate) async fn heads(&self, ids: &[String]) -> StoreResult<Vec<(String, Head)>> {
        let select = format!("SELECT id, {HEAD} FROM rooms JOIN heads ON room = number");
        let text = format!(
            "{select} WHERE id = ANY(string_to_array($1, ' ')) UNION {select} WHERE owner = $2"
        );
        let mut rows = self.send(statement!(text, ids.join(" "), &*self.node)).await?;
        rows.iter_mut().map(|row| Ok((row.text()?, read_head(row)?))).collect()
    }
}
