//! Connecting to PostgreSQL: the pool, TLS, the session's settings and migrations.

use super::address::Address;
use super::portable::failure;
use crate::store::migrations::MIGRATIONS;
use anyhow::{Context, anyhow, bail};
use deadpool_postgres::{Client, Hook, HookError, Manager, Pool, Transaction};
use std::path::Path;
use std::time::Duration;
use tokio::time::timeout;
use tokio_postgres::error::SqlState;
use tokio_postgres_rustls::MakeRustlsConnect;

const OLDEST_SERVER: i32 = 150_000;
const MIGRATION_TRIES: usize = 10;
/// Beyond `connect_timeout`, which ends once a host has answered.
const LOGIN_TIME: Duration = Duration::from_millis(500);

/// By what the cause of a failed connection holds; the first that fits.
const REMEDIES: [(&str, &str); 7] = [
    (
        "not valid for name",
        "use the host name that its certificate has, or add sslmode=verify-ca and sslrootcert=FILE to check only who issued it",
    ),
    (
        "UnsupportedCertVersion",
        "give PostgreSQL a certificate of X.509 version 3, which is one with an extension such as subjectAltName",
    ),
    (
        "certificate",
        "add sslrootcert=FILE with its root certificate, or sslmode=no-verify to encrypt without checking who answers",
    ),
    ("not support TLS", "turn on `ssl` in PostgreSQL, or add sslmode=disable"),
    ("password", "give the right password in PGPASSWORD, or in the URL with @ written as %40"),
    ("does not allow writes", "name the primary among the hosts"),
    ("timed out", "check the host and the port, or add connect_timeout=SECONDS to wait longer"),
];

/// The statement time-out is below the store's own, so a write that was given up on is rolled
/// back rather than left to land later. An `ok` needs a synced commit, whatever the default.
/// On large tables PostgreSQL would spend 100 ms compiling a query that runs in less than one.
const SESSION: &str = "
    SET search_path = tauler;
    SET statement_timeout = '2s';
    SET jit = off;
    SET idle_in_transaction_session_timeout = '10s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// Gives a pool whose first connection has been made, and whose tables are of the newest format,
/// and how long making a connection may take.
pub(super) async fn pool(
    url: &str,
    authority: Option<&Path>,
    size: usize,
) -> anyhow::Result<(Pool, Duration)> {
    let address = Address::parse(url, std::env::var("PGPASSWORD").ok())?;
    let tls = address.trust(authority)?.client_config()?;
    let connect_time = address.connect_time().saturating_add(LOGIN_TIME);
    let manager = Manager::new(address.config, MakeRustlsConnect::new(tls));
    let settle = Hook::async_fn(|client, _| {
        Box::pin(async move { client.batch_execute(SESSION).await.map_err(HookError::Backend) })
    });
    let pool = Pool::builder(manager).max_size(size).post_create(settle).build()?;
    let mut client = match timeout(connect_time, pool.get()).await {
        Ok(Ok(client)) => client,
        Ok(Err(error)) => return Err(cannot_connect(&failure(error).to_string())),
        Err(_) => return Err(cannot_connect("timed out")),
    };
    migrate(&mut client).await.context("cannot use the database of --database-url")?;
    Ok((pool, connect_time))
}

fn cannot_connect(cause: &str) -> anyhow::Error {
    let remedy = REMEDIES.iter().find(|(sign, _)| cause.contains(sign));
    let remedy = remedy.map_or("check the host, the port, the user and the database", |it| it.1);
    anyhow!("cannot connect to --database-url: {cause}; {remedy}")
}

/// A running node of an earlier format may take the tables' locks in another order.
async fn migrate(client: &mut Client) -> anyhow::Result<()> {
    let is_deadlock = |error: &anyhow::Error| {
        let state = error.downcast_ref::<tokio_postgres::Error>().and_then(|error| error.code());
        state == Some(&SqlState::T_R_DEADLOCK_DETECTED)
    };
    for _ in 1..MIGRATION_TRIES {
        match try_to_migrate(client).await {
            Err(error) if is_deadlock(&error) => {}
            outcome => return outcome,
        }
    }
    try_to_migrate(client).await
}

/// Nodes that start together take turns, by a lock that ends with the transaction.
async fn try_to_migrate(client: &mut Client) -> anyhow::Result<()> {
    let server: i32 =
        client.query_one("SELECT current_setting('server_version_num')::int", &[]).await?.get(0);
    if server < OLDEST_SERVER {
        bail!("it is PostgreSQL {}, and Tauler needs 15 or later", server / 10_000);
    }
    let transaction = client.transaction().await?;
    transaction
        .batch_execute(
            "SET LOCAL statement_timeout = 0;
             SET LOCAL client_min_messages = warning;
             SELECT pg_advisory_xact_lock(hashtextextended('tauler migration', 0))",
        )
        .await?;
    // `IF NOT EXISTS` would need the right to create a schema even so.
    let schema = transaction.query_opt("SELECT FROM pg_namespace WHERE nspname = 'tauler'", &[]);
    if schema.await?.is_none() {
        transaction.batch_execute("CREATE SCHEMA tauler").await.context(
            "it has no schema tauler; have its owner run `CREATE SCHEMA tauler AUTHORIZATION role`",
        )?;
    }
    let table = "CREATE TABLE IF NOT EXISTS migrations (format integer PRIMARY KEY)";
    transaction.batch_execute(table).await.context("the role must own the schema tauler")?;
    let format: i32 =
        transaction.query_one("SELECT coalesce(max(format), 0) FROM migrations", &[]).await?.get(0);
    let newest = MIGRATIONS.len();
    if format as usize > newest {
        bail!(
            "it has format {format}, and this server reads up to {newest}; run a newer tauler-server"
        );
    }
    check_encoding(&transaction, format).await?;
    for (reached, migration) in (1_i32..).zip(MIGRATIONS).skip(format as usize) {
        if format > 0 {
            tracing::info!("upgrading the tables to format {reached}");
        }
        transaction.batch_execute(migration.shared).await?;
        transaction.batch_execute(migration.postgres).await?;
        transaction.execute("INSERT INTO migrations VALUES ($1)", &[&reached]).await?;
    }
    Ok(transaction.commit().await?)
}

/// A database that has games already stays open, so that nothing in it is out of reach.
async fn check_encoding(transaction: &Transaction<'_>, format: i32) -> anyhow::Result<()> {
    let encoding: String = transaction.query_one("SHOW server_encoding", &[]).await?.get(0);
    let remedy = "make one with `CREATE DATABASE tauler ENCODING 'UTF8' TEMPLATE template0`";
    match (&*encoding, format) {
        ("UTF8", _) => {}
        (_, 0) => bail!("its encoding is {encoding}, which cannot hold every name; {remedy}"),
        _ => tracing::warn!(
            "the database's encoding is {encoding}, so some text cannot be stored; {remedy}, and move the games there with pg_dump"
        ),
    }
    Ok(())
}
