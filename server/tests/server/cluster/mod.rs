//! Real nodes on real PostgreSQL and NATS. These are ignored unless asked for: see `.ci/steps/cluster.sh`.

mod addresses;
mod database;
mod duplicate;
mod faults;
mod play;
mod upgrade;
mod upkeep;

use crate::support::*;
use std::net::SocketAddr;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicU16, Ordering};

/// A free port below the range that outgoing connections use, so that it stays free over a restart.
fn free_port() -> u16 {
    static NEXT: AtomicU16 = AtomicU16::new(0);
    let candidates = std::iter::repeat_with(|| {
        20_000 + (std::process::id() % 100) as u16 * 100 + NEXT.fetch_add(1, Ordering::Relaxed)
    });
    candidates
        .take(1_000)
        .find(|&port| std::net::TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}

/// PostgreSQL and NATS of one test, run by the script that users have too.
pub struct Services {
    folder: tempfile::TempDir,
    postgres_port: u16,
    nats_port: u16,
}

impl Services {
    fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            postgres_port: free_port(),
            nats_port: free_port(),
        }
    }

    pub fn start() -> Self {
        let services = Self::new();
        services.script(&["start", "postgres", "nats"]);
        services
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command =
            Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../scripts/cluster.sh"));
        command
            .args(arguments)
            .env("CLUSTER_DIR", self.folder.path())
            .env("POSTGRES_STOP_MODE", "immediate");
        command
            .env("POSTGRES_PORT", self.postgres_port.to_string())
            .env("NATS_PORT", self.nats_port.to_string());
        command
    }

    pub fn script(&self, arguments: &[&str]) {
        assert!(self.command(arguments).status().unwrap().success(), "cluster.sh {arguments:?}");
    }

    pub fn database_url(&self) -> String {
        format!("postgres://tauler@127.0.0.1:{}/postgres", self.postgres_port)
    }

    fn node_with(&self, flags: &[&str]) -> Process {
        self.bare_node(&[&["--no-rate-limits"], flags].concat())
    }

    pub fn bare_node(&self, flags: &[&str]) -> Process {
        let (database, nats) =
            (self.database_url(), format!("nats://127.0.0.1:{}", self.nats_port));
        Process::start(
            self.folder.path(),
            &[&["--database-url", &database, "--nats-url", &nats], flags].concat(),
        )
    }

    pub fn node(&self) -> Process {
        self.node_with(&[])
    }

    /// Started together, so that they race to migrate.
    fn three_nodes(&self) -> Vec<Process> {
        std::thread::scope(|scope| {
            [(); 3]
                .map(|()| scope.spawn(|| self.node()))
                .map(|started| started.join().unwrap())
                .into()
        })
    }

    /// Gives the first value of the first row.
    pub async fn sql(&self, sql: &str) -> Option<String> {
        let (client, connection) =
            tokio_postgres::connect(&self.database_url(), tokio_postgres::NoTls).await.unwrap();
        tokio::spawn(connection);
        client.batch_execute("SET search_path = tauler, public").await.unwrap();
        client.query(sql, &[]).await.unwrap().first()?.get(0)
    }
}

impl Drop for Services {
    fn drop(&mut self) {
        let _ = self.command(&["stop"]).status();
    }
}

fn addresses(nodes: &[Process]) -> Vec<SocketAddr> {
    nodes.iter().map(|node| node.at).collect()
}

/// Sends a request until its outcome is known.
async fn insist(client: &mut Client, request: Value) -> Value {
    eventually("an answer", async || client.ask(request.clone()).await["code"] != "unavailable")
        .await;
    client.heard.last().unwrap().clone()
}
