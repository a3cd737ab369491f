//! The default store: one SQLite file in the data folder, synced at every commit.

mod open;
mod write;

pub(crate) use open::DATABASE_FILE;

use super::*;
use anyhow::Context;
use parking_lot::Mutex;
use rusqlite::{Connection, Params, Row, params};
use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use tokio::sync::Semaphore;

const READERS: usize = 2;
/// With no room in memory the clock is saved only this often, so that an idle disk can rest.
/// A crash then gives sleeping games at most this much time back.
const IDLE_BEAT_MS: u64 = 30_000;

pub(crate) struct Sqlite {
    files: Arc<Files>,
    reading: Arc<Semaphore>,
    saved_clock: AtomicU64,
}

/// Fields drop in order: the writer closes last, to fold the log into the file, and then the lock goes.
struct Files {
    readers: Mutex<Vec<Connection>>,
    writer: Mutex<Connection>,
    _lock: File,
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(format!("SQLite: {error}"))
    }
}

impl Sqlite {
    /// Opens the store in `folder`, making or migrating it if need be. It blocks.
    pub(crate) fn open(folder: &Path) -> anyhow::Result<Self> {
        let open_files = || -> anyhow::Result<Files> {
            let lock = open::lock(folder)?;
            let writer = Mutex::new(open::writer(folder)?);
            let readers = (0..READERS).map(|_| open::reader(folder)).collect::<Result<_, _>>()?;
            Ok(Files { readers: Mutex::new(readers), writer, _lock: lock })
        };
        let files = open_files()
            .with_context(|| format!("cannot use the data folder {}", folder.display()))?;
        Ok(Self {
            files: Arc::new(files),
            reading: Arc::new(Semaphore::new(READERS)),
            saved_clock: AtomicU64::new(0),
        })
    }

    async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Files) -> rusqlite::Result<T> + Send + 'static,
    ) -> StoreResult<T> {
        let files = Arc::clone(&self.files);
        let done = tokio::task::spawn_blocking(move || work(&files)).await;
        Ok(done.map_err(|error| StoreError(error.to_string()))??)
    }

    pub(super) async fn rows<T: Send + 'static>(
        &self,
        sql: impl AsRef<str> + Send + 'static,
        params: impl Params + Send + 'static,
        read: fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> StoreResult<Vec<T>> {
        let permit = Arc::clone(&self.reading).acquire_owned().await;
        self.blocking(move |files| {
            let connection = files.readers.lock().pop().expect("there is a reader for each permit");
            let rows = connection
                .prepare_cached(sql.as_ref())
                .and_then(|mut query| query.query_map(params, read)?.collect());
            files.readers.lock().push(connection);
            drop(permit);
            rows
        })
        .await
    }
}

#[async_trait]
impl Store for Sqlite {
    async fn commit(&self, writes: Vec<Write>) -> StoreResult<Vec<Outcome>> {
        // The writes come back to be freed by the thread that made them, which is cheaper.
        let commit =
            move |files: &Files| Ok((write::commit(&mut files.writer.lock(), &writes)?, writes));
        Ok(self.blocking(commit).await?.0)
    }

    async fn beat(&self, beat: Beat) -> StoreResult<u64> {
        let now = match beat.now {
            None => {
                self.rows("SELECT max(ms) FROM service_clock", (), |row| row.get::<_, i64>(0))
                    .await?[0] as u64
            }
            Some(now)
                if beat.idle && now < self.saved_clock.load(Ordering::Relaxed) + IDLE_BEAT_MS =>
            {
                return Ok(now);
            }
            Some(now) => {
                self.blocking(move |files| {
                    files
                        .writer
                        .lock()
                        .execute("UPDATE service_clock SET ms = ?", params![now as i64])
                })
                .await?;
                now
            }
        };
        self.saved_clock.store(now, Ordering::Relaxed);
        Ok(now)
    }

    async fn player(&self, token_hash: &str) -> StoreResult<Option<Player>> {
        let read = |row: &Row<'_>| Ok(Player { id: row.get(0)?, name: row.get(1)? });
        Ok(self
            .rows(
                "SELECT id, name FROM players WHERE token_hash = ?",
                [token_hash.to_owned()],
                read,
            )
            .await?
            .pop())
    }

    async fn seats_of(&self, player: &str) -> StoreResult<Vec<String>> {
        let sql =
            "SELECT id FROM seats JOIN rooms ON number = room WHERE player = ? ORDER BY room DESC";
        self.rows(sql, [player.to_owned()], |row| row.get(0)).await
    }

    async fn unfinished_made_by(&self, player: &str) -> StoreResult<u64> {
        let sql = "SELECT count(*) FROM rooms WHERE creator = ? AND status <> 'finished'";
        Ok(self.rows(sql, [player.to_owned()], |row| row.get::<_, i64>(0)).await?[0] as u64)
    }

    async fn receipt(&self, player: &str, key: &str) -> StoreResult<Option<Receipt>> {
        let sql = "SELECT player, key, request, reply FROM receipts WHERE player = ? AND key = ?";
        let read = |row: &Row<'_>| {
            Ok(Receipt {
                player: row.get(0)?,
                key: row.get(1)?,
                request: row.get(2)?,
                reply: row.get(3)?,
            })
        };
        Ok(self.rows(sql, [player.to_owned(), key.to_owned()], read).await?.pop())
    }

    async fn room(&self, id: &str) -> StoreResult<Option<StoredRoom>> {
        let sql = "SELECT number, private, creator, terms, charter FROM rooms WHERE id = ?";
        let read = |row: &Row<'_>| {
            Ok(StoredRoom {
                number: row.get(0)?,
                private: row.get(1)?,
                creator: row.get(2)?,
                terms: row.get(3)?,
                charter: row.get(4)?,
            })
        };
        Ok(self.rows(sql, [id.to_owned()], read).await?.pop())
    }

    async fn head(&self, room: RoomNumber) -> StoreResult<Option<Head>> {
        let read = |row: &Row<'_>| {
            let (seq, wake_at): (i64, Option<i64>) = (row.get(0)?, row.get(1)?);
            Ok(Head {
                seq: seq as u64,
                wake_at: wake_at.map(i64::cast_unsigned),
                ..Head::default()
            })
        };
        Ok(self.rows("SELECT seq, wake_at FROM heads WHERE room = ?", [room], read).await?.pop())
    }

    async fn entries(
        &self,
        room: RoomNumber,
        after: u64,
        through: u64,
    ) -> StoreResult<Vec<String>> {
        let sql = "
            WITH RECURSIVE chain (previous, seq, entry) AS (
                SELECT previous, entries.seq, entry FROM heads JOIN entries ON number = last_entry WHERE heads.room = ?1
                UNION ALL
                SELECT entries.previous, entries.seq, entries.entry
                FROM chain JOIN entries ON number = chain.previous WHERE chain.seq > ?2
            )
            SELECT entry FROM chain WHERE seq > ?2 AND seq <= ?3 ORDER BY seq";
        self.rows(sql, [room, after as i64, through as i64], |row| row.get(0)).await
    }

    async fn list(&self, filter: Filter) -> StoreResult<Vec<(RoomNumber, RoomSummary)>> {
        let sql = list_query(&filter);
        let params = (
            filter.game,
            filter.status.map(|status| status.to_string()),
            filter.before,
            filter.limit,
        );
        let rows: Vec<(RoomNumber, String, String)> =
            self.rows(sql, params, |row| row.try_into()).await?;
        rows.iter()
            .map(|(number, summary, scores)| Ok((*number, summary_with_scores(summary, scores)?)))
            .collect()
    }

    async fn kin(&self, origin: &str) -> StoreResult<Vec<Kin>> {
        let sql =
            "SELECT number, id, status FROM rooms WHERE origin = ? ORDER BY number DESC LIMIT ?";
        let read =
            |row: &Row<'_>| Ok(Kin { number: row.get(0)?, id: row.get(1)?, status: row.get(2)? });
        self.rows(sql, (origin.to_owned(), KIN_ROOMS), read).await
    }

    async fn due(&self, now: u64) -> StoreResult<Vec<String>> {
        let sql = "SELECT id FROM heads JOIN rooms ON number = room WHERE wake_at <= ? ORDER BY wake_at LIMIT ?";
        self.rows(sql, [now as i64, DUE_ROOMS], |row| row.get(0)).await
    }
}

/// Each filter gets a query of its own, so that it walks its own index and never sorts.
fn list_query(filter: &Filter) -> String {
    let game = if filter.game.is_some() { "AND game = ?1" } else { "" };
    let status = if filter.status.is_some() { "AND status = ?2" } else { "" };
    format!(
        "SELECT number, summary, scores FROM rooms CROSS JOIN heads ON room = number
         WHERE private = 0 {game} {status} AND number < ?3 ORDER BY number DESC LIMIT ?4"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use tauler_protocol::Status;

    #[tokio::test]
    async fn an_append_that_conflicts_leaves_no_row() {
        let folder = tempfile::tempdir().unwrap();
        let store = Sqlite::open(folder.path()).unwrap();
        let to_no_room = Append {
            room: 1,
            epoch: 0,
            seq: 1,
            entry: "{}".to_owned(),
            scores: "[]".to_owned(),
            wake_at: None,
            wake_changed: false,
            listing: None,
            receipt: None,
        };
        let outcomes = store.commit(vec![Write::Append(Box::new(to_no_room))]).await.unwrap();
        assert_eq!(outcomes, [Outcome::Conflict]);
        let rows = store.rows("SELECT count(*) FROM entries", (), |row| row.get::<_, i64>(0)).await;
        assert_eq!(rows.unwrap(), [0]);
    }

    #[tokio::test]
    async fn every_page_of_a_list_walks_an_index_of_its_whole_filter() {
        let folder = tempfile::tempdir().unwrap();
        let store = Sqlite::open(folder.path()).unwrap();
        for (game, status, searched) in [
            (None, None, "(private=? AND rowid<?)"),
            (Some("g"), None, "(private=? AND game=? AND rowid<?)"),
            (None, Some(Status::Waiting), "(private=? AND status=? AND rowid<?)"),
            (Some("g"), Some(Status::Waiting), "(private=? AND game=? AND status=? AND rowid<?)"),
        ] {
            let query =
                list_query(&Filter { game: game.map(str::to_owned), status, before: 9, limit: 9 });
            let plan: Vec<String> = store
                .rows(format!("EXPLAIN QUERY PLAN {query}"), ("g", "waiting", 9, 9), |row| {
                    row.get(3)
                })
                .await
                .unwrap();
            let plan = plan.join("\n");
            assert!(
                plan.contains(searched) && !plan.contains("SCAN") && !plan.contains("TEMP B-TREE"),
                "{plan}"
            );
        }
    }
}
