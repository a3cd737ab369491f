//! Gives the games that a server of format 1 ended the results that later games store themselves.

use crate::base::clock::every;
use crate::room::LogReader;
use crate::store::{Lane, RoomNumber, Row, Sql, StoreResult, statement};
use futures::future::try_join_all;
use std::time::Duration;
use tokio::time::Instant;

/// In a cluster, such a server may still be running.
const LOOK_INTERVAL: Duration = Duration::from_secs(60);
const GAMES_AT_ONCE: i64 = 32;
/// It rests this many times as long as it works, so that people hardly notice.
const REST_FACTOR: u32 = 3;

pub(crate) struct OwedResults {
    pub(crate) sql: Sql,
    pub(crate) reader: LogReader,
}

impl OwedResults {
    pub(crate) async fn run(self) {
        every(LOOK_INTERVAL, || async {
            let (mut after, mut started) = (0, Instant::now());
            // After a failure, the next look starts again.
            while let Ok(Some(last)) = self.settle_some(after).await {
                tokio::time::sleep(started.elapsed() * REST_FACTOR).await;
                (after, started) = (last, Instant::now());
            }
        })
        .await;
    }

    /// Gives the last room that it looked at, unless none was left.
    async fn settle_some(&self, after: RoomNumber) -> StoreResult<Option<RoomNumber>> {
        let select = "SELECT room, (SELECT id FROM rooms WHERE number = room) FROM results_owed
                      WHERE room > $1 ORDER BY room LIMIT $2";
        let read = |row: &mut Row| Ok((row.integer()?, row.optional_text()?));
        let owed =
            self.sql.rows(Lane::Slow, statement!(select, after, GAMES_AT_ONCE), read).await?;
        let mut batches = Vec::new();
        for (number, id) in &owed {
            let Some(id) = id else { continue };
            // A damaged room has been reported, and must not hold up the rest.
            let Ok(room) = self.reader.replay(id).await else { continue };
            let Some(game) = room.finished_game() else { continue };
            // Of several nodes, only the first stores the result.
            let claim = statement!("DELETE FROM results_owed WHERE room = $1", *number);
            batches.push(self.sql.run([vec![claim.or_conflict()], game.inserts()].concat()));
        }
        try_join_all(batches).await?;
        Ok(owed.last().map(|(number, _)| *number))
    }
}
