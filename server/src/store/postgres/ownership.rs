//! Which node of a cluster owns which room.

use super::{HEAD, Postgres, read_head};
use crate::store::{Head, RoomNumber, StoreResult};

impl Postgres {
    /// The name that keeps this cluster's NATS subjects apart from another's.
    pub(crate) async fn cluster_name(&self) -> StoreResult<String> {
        Ok(self.rows("SELECT min(cluster) FROM service", &[]).await?[0].get(0))
    }

    /// Makes `node` the room's owner in a new epoch, unless it has one. Read the head to see.
    pub(crate) async fn claim(&self, room: RoomNumber, node: &str) -> StoreResult<()> {
        let sql = "UPDATE heads SET owner = $2, epoch = epoch + 1
                   WHERE room = $1 AND owner IS NULL AND EXISTS (SELECT FROM nodes WHERE id = $2 FOR KEY SHARE)";
        self.rows(sql, &[&room, &node]).await.map(drop)
    }

    pub(crate) async fn release(&self, room: RoomNumber, epoch: i64) -> StoreResult<()> {
        let sql = "UPDATE heads SET owner = NULL, epoch = epoch + 1 WHERE room = $1 AND epoch = $2";
        self.rows(sql, &[&room, &epoch]).await.map(drop)
    }

    /// Gives up a node's lease and all its rooms.
    pub(crate) async fn retire(&self, node: &str) -> StoreResult<()> {
        self.rows("SELECT retire_node($1, 0)", &[&node]).await.map(drop)
    }

    /// The heads of the rooms with these ids, and of any others that `node` owns.
    pub(crate) async fn heads(
        &self,
        ids: &[String],
        node: &str,
    ) -> StoreResult<Vec<(String, Head)>> {
        let select = format!("SELECT {HEAD}, id FROM rooms JOIN heads ON room = number");
        let rows = self
            .rows(
                &format!("{select} WHERE id = ANY($1) UNION {select} WHERE owner = $2"),
                &[&ids, &node],
            )
            .await?;
        Ok(rows.iter().map(|row| (row.get("id"), read_head(row))).collect())
    }
}
