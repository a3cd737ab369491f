//! Copies a SQLite store into an empty PostgreSQL one, whole or not at all.

use super::database::Database;
use super::postgres::Postgres;
use super::sqlite::{DATABASE_FILE, Sqlite};
use super::statement::Value;
use super::{Beat, Lane, Statement};
use anyhow::{Context, bail};
use std::path::Path;

const ROWS_AT_ONCE: usize = 2_000;

/// Each table, the columns that both stores have, and the SQLite key to page by.
const TABLES: [(&str, &str, &str); 9] = [
    ("players", "id, name, token_hash", "id"),
    (
        "rooms",
        "number, id, game, private, status, creator, origin, summary, terms, charter",
        "number",
    ),
    ("heads", "room, seq, scores, wake_at", "room"),
    ("entries", "room, seq, entry", "number"),
    ("seats", "player, room", "player, room"),
    ("receipts", "player, key, request, reply", "player, key"),
    ("results", "room, finished, reason", "room"),
    ("result_seats", "room, seat, player, score, won", "room, seat"),
    ("results_owed", "room", "room"),
];

/// Gives how many rows of each table were copied. The source is locked meanwhile, and is
/// brought to the newest format first.
pub(crate) async fn copy(
    folder: &Path,
    target: &Postgres,
) -> anyhow::Result<Vec<(&'static str, usize)>> {
    if !folder.join(DATABASE_FILE).exists() {
        bail!(
            "{} holds no {DATABASE_FILE}; give the server's data folder as --data",
            folder.display()
        );
    }
    let source = Sqlite::open(folder)?;
    let mut client = target.client().await?;
    let transaction = client.transaction().await?;
    transaction
        .batch_execute("SET LOCAL statement_timeout = 0; LOCK players, rooms, service")
        .await?;
    let in_use = "SELECT EXISTS (SELECT FROM players) OR EXISTS (SELECT FROM rooms)";
    if transaction.query_one(in_use, &[]).await?.get(0) {
        bail!("the database already holds players or rooms; copy into an empty one");
    }

    let mut counts = Vec::new();
    for (table, columns, key) in TABLES {
        let insert = format!(
            "INSERT INTO {table} ({columns}) SELECT {columns} FROM json_populate_recordset(NULL::{table}, $1::text::json)"
        );
        let (mut copied, mut after) = (0, Vec::new());
        loop {
            let mut page = read_page(&source, table, columns, key, after).await?;
            let objects: Vec<&str> = page.iter().map(|(object, _)| object.as_str()).collect();
            let rows = format!("[{}]", objects.join(","));
            transaction
                .execute(&insert, &[&rows])
                .await
                .with_context(|| format!("cannot copy the table {table}"))?;
            copied += page.len();
            let Some((_, last_key)) = page.pop() else { break };
            after = last_key;
        }
        counts.push((table, copied));
    }
    let clock = source.beat(Beat::default()).await?.cast_signed();
    transaction.execute("UPDATE service SET clock_ms = $1, beaten_at = 'epoch'", &[&clock]).await?;
    transaction
        .batch_execute(
            "SELECT setval(pg_get_serial_sequence('rooms', 'number'), max(number)) FROM rooms",
        )
        .await?;
    transaction.commit().await?;
    Ok(counts)
}

/// The rows whose key is above `after`, each as a JSON object with its key.
async fn read_page(
    source: &Sqlite,
    table: &str,
    columns: &str,
    key: &str,
    after: Vec<Value>,
) -> anyhow::Result<Vec<(String, Vec<Value>)>> {
    let fields: Vec<String> =
        columns.split(", ").map(|column| format!("'{column}', {column}")).collect();
    let above = if after.is_empty() {
        String::new()
    } else {
        let places: Vec<String> = (1..=after.len()).map(|place| format!("${place}")).collect();
        format!("WHERE ({key}) > ({})", places.join(", "))
    };
    let sql = format!(
        "SELECT json_object({}), {key} FROM {table} {above} ORDER BY {key} LIMIT {ROWS_AT_ONCE}",
        fields.join(", ")
    );
    let rows = source.query(Lane::Slow, Statement::new(sql, after)).await?;
    rows.into_iter().map(|mut row| Ok((row.text()?, row.into_rest()))).collect()
}
