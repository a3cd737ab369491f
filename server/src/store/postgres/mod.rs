//! The store on PostgreSQL, for one server or a cluster. Its tables are in the schema `tauler`.

mod open;
mod ownership;

use super::*;
use crate::base::clock::LONGEST_BEAT_GAP;
use anyhow::Context;
use deadpool_postgres::{Client, Pool};
use std::error::Error;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use tokio::time::{Instant, timeout_at};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

/// How long a node owns its rooms after a beat. Failover takes this, and up to one beat more.
const LEASE_MS: i64 = 2_500;
/// How long any one call may take, the wait for a connection included.
const PATIENCE: Duration = Duration::from_millis(2_500);
const HEAD: &str = "seq, wake_at, paused_ms, owner, epoch";

pub(crate) struct Postgres {
    pool: Pool,
    /// The last beat failed. Until one succeeds, other calls fail at once instead of queueing.
    down: AtomicBool,
}

/// The driver's own messages are short, such as "db error"; the cause is in their sources.
fn failure(error: impl Error) -> StoreError {
    let mut cause: &dyn Error = &error;
    while let Some(source) = cause.source() {
        cause = source;
    }
    // Later lines are details, which may quote the row.
    StoreError(format!("PostgreSQL: {}", cause.to_string().lines().next().unwrap_or_default()))
}

fn read_head(row: &Row) -> Head {
    Head {
        seq: row.get::<_, i64>(0) as u64,
        wake_at: row.get::<_, Option<i64>>(1).map(i64::cast_unsigned),
        paused_ms: row.get::<_, i64>(2) as u64,
        owner: row.get(3),
        epoch: row.get(4),
    }
}

impl Postgres {
    /// Connects, and makes or migrates the tables. `authority` is a further root certificate.
    pub(crate) async fn open(url: &str, authority: Option<&Path>) -> anyhow::Result<Self> {
        let store = Self { pool: open::pool(url, authority)?, down: AtomicBool::new(false) };
        let mut client = store.client().await.context("cannot connect to --database-url")?;
        open::migrate(&mut client).await.context("cannot use the database of --database-url")?;
        Ok(store)
    }

    pub(super) async fn client(&self) -> StoreResult<Client> {
        let client = tokio::time::timeout(PATIENCE, self.pool.get()).await.map_err(failure)?;
        client.map_err(failure)
    }

    async fn rows(&self, sql: &str, params: &[&(dyn ToSql + Sync)]) -> StoreResult<Vec<Row>> {
        if self.down.load(Ordering::Relaxed) {
            return Err(StoreError("PostgreSQL is down".to_owned()));
        }
        self.query(sql, params).await
    }

    async fn query(&self, sql: &str, params: &[&(dyn ToSql + Sync)]) -> StoreResult<Vec<Row>> {
        let deadline = Instant::now() + PATIENCE;
        let client = self.client().await?;
        let query = async { client.query(&client.prepare_cached(sql).await?, params).await };
        match timeout_at(deadline, query).await {
            Ok(rows) => rows.map_err(failure),
            Err(elapsed) => {
                // The connection may be dead without knowing it, so it must not return to the pool.
                drop(Client::take(client));
                Err(failure(elapsed))
            }
        }
    }

    async fn texts(&self, sql: &str, params: &[&(dyn ToSql + Sync)]) -> StoreResult<Vec<String>> {
        Ok(self.rows(sql, params).await?.iter().map(|row| row.get(0)).collect())
    }

    async fn count(&self, sql: &str, params: &[&(dyn ToSql + Sync)]) -> StoreResult<u64> {
        Ok(self.rows(sql, params).await?[0].get::<_, i64>(0) as u64)
    }
}

#[async_trait]
impl Store for Postgres {
    async fn commit(&self, writes: Vec<Write>) -> StoreResult<Vec<Outcome>> {
        let rows = self
            .rows("SELECT commit_group($1::text::jsonb)", &[&serde_json::to_string(&writes)?])
            .await?;
        let outcome = |number: Option<i64>| match number {
            None => Outcome::Conflict,
            Some(0) => Outcome::Written,
            Some(number) => Outcome::Made(number),
        };
        Ok(rows[0].get::<_, Vec<_>>(0).into_iter().map(outcome).collect())
    }

    async fn beat(&self, beat: Beat) -> StoreResult<u64> {
        let reading = if beat.cut_off {
            self.query("SELECT max(clock_ms) FROM service", &[]).await
        } else {
            self.query(
                "SELECT beat($1, $2, $3)",
                &[&beat.node, &LEASE_MS, &(LONGEST_BEAT_GAP.as_millis() as i64)],
            )
            .await
        };
        self.down.store(reading.is_err(), Ordering::Relaxed);
        if reading.is_err() {
            // The idle connections went the same way, and each would cost a time-out to find out.
            self.pool.retain(|_, _| false);
        }
        Ok(reading?[0].get::<_, i64>(0) as u64)
    }

    async fn player(&self, token_hash: &str) -> StoreResult<Option<Player>> {
        let rows =
            self.rows("SELECT id, name FROM players WHERE token_hash = $1", &[&token_hash]).await?;
        Ok(rows.first().map(|row| Player { id: row.get(0), name: row.get(1) }))
    }

    async fn seats_of(&self, player: &str) -> StoreResult<Vec<String>> {
        self.texts(
            "SELECT id FROM seats JOIN rooms ON number = room WHERE player = $1 ORDER BY room DESC",
            &[&player],
        )
        .await
    }

    async fn unfinished_made_by(&self, player: &str) -> StoreResult<u64> {
        self.count(
            "SELECT count(*) FROM rooms WHERE creator = $1 AND status <> 'finished'",
            &[&player],
        )
        .await
    }

    async fn receipt(&self, player: &str, key: &str) -> StoreResult<Option<Receipt>> {
        let rows = self
            .rows(
                "SELECT request, reply FROM receipts WHERE player = $1 AND key = $2",
                &[&player, &key],
            )
            .await?;
        Ok(rows.first().map(|row| Receipt {
            player: player.to_owned(),
            key: key.to_owned(),
            request: row.get(0),
            reply: row.get(1),
        }))
    }

    async fn room(&self, id: &str) -> StoreResult<Option<StoredRoom>> {
        let rows = self
            .rows(
                "SELECT number, private, creator, terms, charter FROM rooms WHERE id = $1",
                &[&id],
            )
            .await?;
        Ok(rows.first().map(|row| StoredRoom {
            number: row.get(0),
            private: row.get(1),
            creator: row.get(2),
            terms: row.get(3),
            charter: row.get(4),
        }))
    }

    async fn head(&self, room: RoomNumber) -> StoreResult<Option<Head>> {
        Ok(self
            .rows(&format!("SELECT {HEAD} FROM heads WHERE room = $1"), &[&room])
            .await?
            .first()
            .map(read_head))
    }

    async fn entries(
        &self,
        room: RoomNumber,
        after: u64,
        through: u64,
    ) -> StoreResult<Vec<String>> {
        let sql =
            "SELECT entry FROM entries WHERE room = $1 AND seq > $2 AND seq <= $3 ORDER BY seq";
        self.texts(sql, &[&room, &(after as i64), &(through as i64)]).await
    }

    async fn list(&self, filter: Filter) -> StoreResult<Vec<(RoomNumber, RoomSummary)>> {
        // Each filter gets a query of its own, so that a cached plan walks the right index.
        let game = if filter.game.is_some() { "game = $1" } else { "$1::text IS NULL" };
        let status = if filter.status.is_some() { "status = $2" } else { "$2::text IS NULL" };
        let sql = format!(
            "SELECT number, summary, scores FROM rooms JOIN heads ON room = number
             WHERE NOT private AND {game} AND {status} AND number < $3 ORDER BY number DESC LIMIT $4"
        );
        let status = filter.status.map(|status| status.to_string());
        let rows = self
            .rows(&sql, &[&filter.game, &status, &filter.before, &i64::from(filter.limit)])
            .await?;
        rows.iter()
            .map(|row| Ok((row.get(0), summary_with_scores(row.get(1), row.get(2))?)))
            .collect()
    }

    async fn kin(&self, origin: &str) -> StoreResult<Vec<Kin>> {
        let sql =
            "SELECT number, id, status FROM rooms WHERE origin = $1 ORDER BY number DESC LIMIT $2";
        let rows = self.rows(sql, &[&origin, &KIN_ROOMS]).await?;
        Ok(rows
            .iter()
            .map(|row| Kin { number: row.get(0), id: row.get(1), status: row.get(2) })
            .collect())
    }

    async fn due(&self, now: u64) -> StoreResult<Vec<String>> {
        let sql = "SELECT id FROM heads JOIN rooms ON number = room WHERE wake_at <= $1 AND owner IS NULL ORDER BY wake_at LIMIT $2";
        self.texts(sql, &[&(now as i64), &DUE_ROOMS]).await
    }
}
