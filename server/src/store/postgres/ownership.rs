//! Which node of a cluster owns which room, and what the others have written.

use super::database::{HEAD, Postgres, read_head};
use crate::store::database::Database;
use crate::store::{Head, Lane, RoomNumber, Row, Statement, StoreResult, statement};
use std::sync::Arc;

/// A head's room id. A join might read the whole of `rooms`.
const ID: &str = "(SELECT id FROM rooms WHERE number = room)";

/// Which transactions had committed at some moment.
pub(crate) struct Snapshot(String);

impl Snapshot {
    /// Each number in `xmin:xmax:xip,…` is a transaction that had not ended. Given as a list that is
    /// never empty, they let the planner see how few heads are asked for.
    fn unfinished(&self) -> String {
        self.0.replace([':', ','], " ").trim_end().to_owned()
    }
}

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

    /// The ids of this node's rooms.
    pub(crate) async fn owned(&self) -> StoreResult<Vec<String>> {
        let text = format!("SELECT {ID} FROM heads WHERE owner = $1");
        self.send(statement!(text, &*self.node)).await?.iter_mut().map(Row::text).collect()
    }

    pub(crate) async fn heads(&self, ids: &[String]) -> StoreResult<Vec<(String, Head)>> {
        let text = format!(
            "SELECT id, {HEAD} FROM rooms JOIN heads ON room = number WHERE id = ANY(string_to_array($1, ' '))"
        );
        let mut rows = self.send(statement!(text, ids.join(" "))).await?;
        rows.iter_mut().map(|row| Ok((row.text()?, read_head(row)?))).collect()
    }

    /// The present snapshot, and the heads whose writers had not committed in `since`. Unlike a time
    /// or a serial number, that misses no transaction that began early and ended late.
    pub(crate) async fn changed_heads(
        &self,
        since: Option<&Snapshot>,
    ) -> StoreResult<(Snapshot, Vec<(String, Head)>)> {
        // The upper bound leaves out the transactions of another server, which a restored dump names.
        let text = format!(
            "SELECT pg_current_snapshot()::text, 0::bigint, NULL::bigint, 0::bigint, NULL::text, 0::bigint, 0::bigint, true AS is_snapshot
             UNION ALL SELECT {ID}, {HEAD}, false FROM heads
             WHERE written_by >= pg_snapshot_xmax($1::pg_snapshot) AND written_by < pg_snapshot_xmax(pg_current_snapshot())
                OR written_by = ANY(string_to_array($2, ' ')::xid8[])
             ORDER BY is_snapshot DESC"
        );
        let mut rows = self
            .send(statement!(text, since.map(|it| it.0.clone()), since.map(Snapshot::unfinished)))
            .await?;
        let heads = rows[1..].iter_mut().map(|row| Ok((row.text()?, read_head(row)?)));
        let heads = heads.collect::<StoreResult<_>>()?;
        Ok((Snapshot(rows[0].text()?), heads))
    }
}
