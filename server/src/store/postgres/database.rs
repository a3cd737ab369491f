//! The connections to PostgreSQL. Every call is one statement, so a frozen node holds no lock.

use super::open;
use super::portable::{self, failure, failure_in};
use crate::base::clock::LONGEST_BEAT_GAP;
use crate::store::database::{DUE_ROOMS, Database};
use crate::store::{
    Beat, Head, Lane, Outcome, RoomNumber, Row, Statement, StoreError, StoreResult, Write,
    statement,
};
use async_trait::async_trait;
use deadpool_postgres::{Client, Pool};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout, timeout_at};

/// How long a node owns its rooms after a beat. Failover takes this, and up to one beat more.
const LEASE_MS: i64 = 2_500;
/// How long any one call may take, once it is its turn.
const PATIENCE: Duration = Duration::from_millis(2_500);
/// For each [`Lane`].
const READERS: [usize; 2] = [4, 1];
/// With one each for the log's commits, batches and the heartbeat, which so never wait for one.
const CONNECTIONS: usize = READERS[0] + READERS[1] + 3;
/// Each batch is a subtransaction, and past 64 of those every other session slows down.
const BATCHES_A_COMMIT: usize = 64;
pub(super) const HEAD: &str = "seq, wake_at, paused_ms, owner, epoch, revision";

pub(crate) struct Postgres {
    pool: Pool,
    /// How long making a connection may take, over all of the hosts.
    connect_time: Duration,
    lanes: [Semaphore; 2],
    /// The last beat failed. Until one succeeds, other calls fail at once instead of queueing.
    down: AtomicBool,
}

pub(super) fn read_head(row: &mut Row) -> StoreResult<Head> {
    Ok(Head {
        seq: row.integer()?.cast_unsigned(),
        wake_at: row.optional_integer()?.map(i64::cast_unsigned),
        paused_ms: row.integer()?.cast_unsigned(),
        owner: row.optional_text()?,
        epoch: row.integer()?,
        revision: row.integer()?,
    })
}

impl Postgres {
    /// Connects, and makes or migrates the tables. `authority` is a further root certificate.
    pub(crate) async fn open(url: &str, authority: Option<&Path>) -> anyhow::Result<Self> {
        let (pool, connect_time) = open::pool(url, authority, CONNECTIONS).await?;
        let lanes = READERS.map(Semaphore::new);
        Ok(Self { pool, connect_time, lanes, down: AtomicBool::new(false) })
    }

    pub(in crate::store) async fn client(&self) -> StoreResult<Client> {
        let (pool, limit) = (self.pool.clone(), self.connect_time.max(PATIENCE));
        let mut attempt = Box::pin(async move { timeout(limit, pool.get()).await });
        match timeout(PATIENCE, &mut attempt).await {
            Ok(client) => client.map_err(failure)?.map_err(failure),
            Err(elapsed) => {
                // It goes on for a later call. Begun anew each time, it might never get past a silent host.
                tokio::spawn(attempt);
                Err(failure(elapsed))
            }
        }
    }

    fn check_up(&self) -> StoreResult<()> {
        if self.down.load(Ordering::Relaxed) {
            return Err(StoreError::Unavailable("PostgreSQL is down".to_owned()));
        }
        Ok(())
    }

    async fn send(&self, statement: Statement) -> StoreResult<Vec<tokio_postgres::Row>> {
        let deadline = Instant::now() + PATIENCE;
        send_on(self.client().await?, statement, deadline).await
    }
}

async fn send_on(
    client: Client,
    statement: Statement,
    deadline: Instant,
) -> StoreResult<Vec<tokio_postgres::Row>> {
    let (params, types): (Vec<_>, Vec<_>) =
        statement.params.iter().map(portable::parameter).unzip();
    let query = async {
        let prepared = client.prepare_typed_cached(&statement.text, &types).await?;
        client.query(&prepared, &params).await
    };
    match timeout_at(deadline, query).await {
        Ok(rows) => rows.map_err(failure),
        Err(elapsed) => {
            // The connection may be dead without knowing it, so it must not return to the pool.
            drop(Client::take(client));
            Err(failure(elapsed))
        }
    }
}

#[async_trait]
impl Database for Postgres {
    async fn commit(&self, writes: &Arc<Vec<Write>>) -> StoreResult<Vec<StoreResult<Outcome>>> {
        self.check_up()?;
        let json = serde_json::to_string(writes).expect("writes are plain data");
        if let Some(Write::Batch { .. }) = writes.first() {
            let rows = self.send(statement!("SELECT run_batches($1::jsonb)", json)).await?;
            let outcome = |state: Option<&str>| match state {
                None => Ok(Outcome::Written),
                Some("TCONF") => Ok(Outcome::Conflict),
                Some(state) => Err(failure_in(state, &format!("a batch gave SQLSTATE {state}"))),
            };
            return Ok(rows[0].get::<_, Vec<_>>(0).into_iter().map(outcome).collect());
        }
        let rows = self.send(statement!("SELECT commit_writes($1::jsonb)", json)).await?;
        let outcome = |number: Option<i64>| match number {
            None => Ok(Outcome::Conflict),
            Some(0) => Ok(Outcome::Written),
            Some(number) => Ok(Outcome::Made(number)),
        };
        Ok(rows[0].get::<_, Vec<_>>(0).into_iter().map(outcome).collect())
    }

    /// A batch waits for those of other nodes, and no move should wait with it.
    fn batches_apart(&self) -> Option<usize> {
        Some(BATCHES_A_COMMIT)
    }

    async fn query(&self, lane: Lane, statement: Statement) -> StoreResult<Vec<Row>> {
        self.check_up()?;
        let _turn = self.lanes[lane as usize].acquire().await;
        self.check_up()?;
        self.send(statement).await?.iter().map(portable::row).collect()
    }

    async fn beat(&self, beat: Beat) -> StoreResult<u64> {
        let longest_gap = LONGEST_BEAT_GAP.as_millis() as i64;
        let statement = match beat.cut_off {
            true => statement!("SELECT max(clock_ms) FROM service"),
            false => statement!("SELECT heartbeat($1, $2, $3)", beat.node, LEASE_MS, longest_gap),
        };
        let deadline = Instant::now() + PATIENCE;
        let reading = async {
            let reading = send_on(self.client().await?, statement, deadline).await;
            // The idle connections went the same way, and each would cost a time-out to find out.
            reading.inspect_err(|_| drop(self.pool.retain(|_, _| false)))
        };
        let reading = reading.await;
        self.down.store(reading.is_err(), Ordering::Relaxed);
        Ok(reading?[0].get::<_, i64>(0).cast_unsigned())
    }

    async fn head(&self, room: RoomNumber) -> StoreResult<Option<Head>> {
        let select = statement!(format!("SELECT {HEAD} FROM heads WHERE room = $1"), room);
        self.query(Lane::Quick, select).await?.first_mut().map(read_head).transpose()
    }

    fn select_entries(&self, room: RoomNumber, after: u64, through: u64) -> Statement {
        let text =
            "SELECT entry FROM entries WHERE room = $1 AND seq > $2 AND seq <= $3 ORDER BY seq";
        statement!(text, room, after, through)
    }

    fn select_outlines(&self, after: RoomNumber, through: RoomNumber, mark: &str) -> Statement {
        let text = "SELECT heads.room, entry FROM heads, LATERAL (
                SELECT seq, entry FROM entries WHERE room = heads.room AND (seq = heads.seq OR strpos(entry, $3) = 0)
                OFFSET 0
            ) AS found WHERE heads.room > $1 AND heads.room <= $2 ORDER BY heads.room, found.seq";
        statement!(text, after, through, mark)
    }

    async fn due(&self, now: u64) -> StoreResult<Vec<String>> {
        let text = "SELECT id FROM heads JOIN rooms ON number = room
                    WHERE wake_at <= $1 AND owner IS NULL ORDER BY wake_at LIMIT $2";
        let mut rows = self.query(Lane::Quick, statement!(text, now, DUE_ROOMS)).await?;
        rows.iter_mut().map(Row::text).collect()
    }
}
