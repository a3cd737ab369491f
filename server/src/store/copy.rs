//! Copies a SQLite store into an empty PostgreSQL one, whole or not at all.

use super::postgres::Postgres;
use super::sqlite::{DATABASE_FILE, Sqlite};
use anyhow::{Context, bail};
use rusqlite::types::Value;
use std::path::Path;

const ROWS_AT_ONCE: usize = 2_000;

/// Each table, the columns that both stores have, and the SQLite key to page by.
const TABLES: [(&str, &str, &str); 6] = [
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
];

/// Gives how many rows of each table were copied. The source is locked meanwhile, and unchanged.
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
    let clock: Vec<i64> =
        source.rows("SELECT max(ms) FROM service_clock", (), |row| row.get(0)).await?;
    transaction
        .execute("UPDATE service SET clock_ms = $1, beaten_at = 'epoch'", &[&clock[0]])
        .await?;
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
        format!("WHERE ({key}) > ({})", vec!["?"; after.len()].join(", "))
    };
    let sql = format!(
        "SELECT json_object({}), {key} FROM {table} {above} ORDER BY {key} LIMIT {ROWS_AT_ONCE}",
        fields.join(", ")
    );
    let read = |row: &rusqlite::Row<'_>| {
        let key = (1..row.as_ref().column_count())
            .map(|index| row.get(index))
            .collect::<Result<_, _>>()?;
        Ok((row.get(0)?, key))
    };
    Ok(source.rows(sql, rusqlite::params_from_iter(after), read).await?)
}
