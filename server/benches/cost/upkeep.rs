//! What a cluster costs while nothing happens: two nodes, PostgreSQL and NATS together.

use crate::Bench;
use crate::figures::{Figure, Figures};
use crate::machine::{family_cpu_seconds, output};
use crate::servers::{Kind, Server, add_tauler, pinned_to};
use crate::socket::{Socket, finish, runtime};
use crate::trial::NEWS_TIME;
use anyhow::{Context, Result, bail, ensure};
use futures::future::try_join_all;
use serde_json::{Value, json};
use std::net::TcpListener;
use std::process::Command;
use std::time::Instant;
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

/// Few connections, since a connection's pings are no part of a room's upkeep.
const ROOMS_A_CONNECTION: usize = 50;

/// PostgreSQL and NATS of this row's own, so that all their time is the cluster's.
struct Services {
    /// Not under `--scratch`, which PostgreSQL's user may be unable to reach.
    folder: TempDir,
    ports: [u16; 2],
}

impl Services {
    fn start() -> Result<Self> {
        let free = [TcpListener::bind("127.0.0.1:0")?, TcpListener::bind("127.0.0.1:0")?];
        let ports = [free[0].local_addr()?.port(), free[1].local_addr()?.port()];
        drop(free);
        let services = Self { folder: tempfile::tempdir()?, ports };
        services.script(&["start", "postgres", "nats"]).map(|_| services)
    }

    fn script(&self, arguments: &[&str]) -> Result<String> {
        let [postgres, nats] = self.ports.map(|port| port.to_string());
        let mut command = Command::new("scripts/cluster.sh");
        command.args(arguments).env("CLUSTER_DIR", self.folder.path());
        output(command.env("POSTGRES_PORT", postgres).env("NATS_PORT", nats))
    }

    fn process(&self, pid_file: &str) -> Result<u32> {
        let text = std::fs::read_to_string(self.folder.path().join(pid_file))?;
        Ok(text.lines().next().unwrap_or_default().parse()?)
    }

    fn node(&self, bench: &Bench, kind: Kind) -> Result<Server> {
        let (mut command, [postgres, nats]) = (pinned_to(&bench.cores.server), self.ports);
        add_tauler(&mut command, bench.options.program(kind), self.folder.path());
        command.arg("--no-rate-limits");
        command.arg(format!("--max-rooms-per-connection={ROOMS_A_CONNECTION}"));
        command.arg(format!("--database-url=postgres://tauler@127.0.0.1:{postgres}/postgres"));
        Server::spawn(kind, command.arg(format!("--nats-url=nats://127.0.0.1:{nats}")))
    }
}

impl Drop for Services {
    fn drop(&mut self) {
        let _ = self.script(&["stop", "postgres", "nats"]);
    }
}

pub fn measure(bench: &Bench, kind: Kind, figures: &mut Figures) -> Result<()> {
    let (services, runtime) = (Services::start()?, runtime()?);
    let nodes = [services.node(bench, kind)?, services.node(bench, kind)?];
    let processes = [
        nodes[0].id(),
        nodes[1].id(),
        services.process("postgres/data/postmaster.pid")?,
        services.process("nats.pid")?,
    ];
    let pairs = 0..bench.sizes.quiet_rooms.div_ceil(ROOMS_A_CONNECTION);
    let connect = async |pair: usize| {
        let mut player = Socket::open(nodes[pair % 2].address, "/ws").await?;
        player.ask(json!({"type": "hello"})).await?;
        Ok([player, Socket::open(nodes[1 - pair % 2].address, "/ws").await?])
    };
    let mut pairs = finish(&runtime, try_join_all(pairs.map(connect)))?;
    let mut rooms = Vec::new();
    for figure in [Figure::EmptyUpkeep, Figure::QuietUpkeep] {
        if figure == Figure::QuietUpkeep {
            rooms = finish(&runtime, try_join_all(pairs.iter_mut().map(open_rooms)))?;
        }
        for _ in 0..bench.options.runs {
            let quiet = async {
                sleep(NEWS_TIME).await;
                let (before, started) = (family_cpu_seconds(&processes)?, Instant::now());
                let reads = pairs.iter_mut().flatten().map(stay_quiet);
                if let Ok(failed) = timeout(bench.sizes.quiet_time, try_join_all(reads)).await {
                    failed?;
                }
                Ok((family_cpu_seconds(&processes)? - before) / started.elapsed().as_secs_f64())
            };
            figures.add(figure, kind, 100.0 * finish(&runtime, quiet)?);
        }
    }
    for (pair, room) in pairs.iter_mut().zip(&rooms).take(bench.options.runs as usize) {
        figures.add(Figure::Healing, kind, finish(&runtime, lose_update(&services, pair, room))?);
    }
    Ok(())
}

/// Moves while NATS is down. Gives the seconds until the watcher has the move.
async fn lose_update(
    services: &Services,
    [player, watcher]: &mut [Socket; 2],
    room: &Value,
) -> Result<f64> {
    services.script(&["stop", "nats"])?;
    let reply = player.ask(json!({"type": "roll", "room": room})).await?;
    let answered = Instant::now();
    watcher.reach(reply["seq"].as_u64().context("a move has no seq")?).await?;
    let seconds = answered.elapsed().as_secs_f64();
    services.script(&["start", "nats"])?;
    // The nodes reconnect, and the next move falls anywhere between two of their looks.
    sleep(NEWS_TIME.mul_f64(1.0 + rand::random::<f64>())).await;
    Ok(seconds)
}

/// Starts solo games, each with its player on one node and its watcher on the other. Gives the last.
async fn open_rooms([player, watcher]: &mut [Socket; 2]) -> Result<Value> {
    let (create, mut room) = (json!({"type": "create", "game": "dice", "seats": 1}), Value::Null);
    for _ in 0..ROOMS_A_CONNECTION {
        room = player.ask(create.clone()).await?["room"].take();
        watcher.ask(json!({"type": "watch", "room": room})).await?;
    }
    Ok(room)
}

/// Answers pings, and fails if a game changes or someone seems to leave.
async fn stay_quiet(socket: &mut Socket) -> Result<()> {
    loop {
        let frame: Value = serde_json::from_str(&socket.receive().await?)?;
        match frame["type"].as_str().context("a frame has no type")? {
            "presence" => ensure!(frame["present"][0] == true, "a quiet room sent {frame}"),
            "welcome" => {}
            _ => bail!("a quiet room sent {frame}"),
        }
    }
}
