//! Tables of retrying players and a watcher, which play through any fault and remember every `ok`.

use super::*;
use parking_lot::Mutex;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};

/// After this long with no answer, a client takes its server for dead and tries the next.
pub const GIVE_UP: Duration = Duration::from_millis(1_500);
const BACK_OFF: Duration = Duration::from_millis(20);

struct Shared {
    /// Where each server is; `None` while it is known to be down, as a load balancer would know.
    servers: Mutex<Vec<Option<SocketAddr>>>,
    finishing: AtomicBool,
    pause: Duration,
}

struct Retrying {
    shared: Arc<Shared>,
    server: usize,
    client: Option<Client>,
    token: Option<String>,
    /// The `join` or `watch` to repeat on a new connection.
    entrance: Option<Value>,
}

impl Retrying {
    fn address(&self) -> Option<SocketAddr> {
        let servers = self.shared.servers.lock();
        servers[self.server % servers.len()]
    }

    async fn connect(&mut self) -> Option<Client> {
        self.server += 1;
        let address = self.address()?;
        let mut client = Client::open(address, "/ws", &[]).await.ok()?;
        for request in [Some(json!({"type": "hello", "token": self.token})), self.entrance.clone()]
            .into_iter()
            .flatten()
        {
            let reply =
                client.try_ask(request).await.filter(|reply| reply["code"] != "unavailable")?;
            assert_ne!(reply["type"], "error", "coming back gave {reply}");
            self.token = Some(client.token.clone());
        }
        Some(client)
    }

    async fn connected(&mut self) -> &mut Client {
        if self.address().is_none() {
            self.client = None;
        }
        while self.client.is_none() {
            self.client = timeout(GIVE_UP, self.connect()).await.ok().flatten();
            if self.client.is_none() {
                sleep(BACK_OFF).await;
            }
        }
        self.client.as_mut().unwrap()
    }

    async fn ok(&mut self, request: Value) -> Value {
        loop {
            match timeout(GIVE_UP, self.connected().await.try_ask(request.clone()))
                .await
                .ok()
                .flatten()
            {
                Some(reply) if reply["code"] == "unavailable" => sleep(BACK_OFF).await,
                Some(reply) if reply["type"] == "error" => panic!("{request} gave {reply}"),
                Some(reply) => return reply,
                None => self.client = None,
            }
        }
    }

    async fn enter(&mut self, how: &str, room: &str) {
        let request = json!({"type": how, "room": room});
        self.ok(request.clone()).await;
        self.entrance = Some(request);
    }

    /// Waits for pushes alone. It reconnects only if the server stops answering, so that a lost
    /// update cannot be hidden by the snapshot of a new connection.
    async fn view_at(&mut self, room: &str, seq: u64) -> Value {
        loop {
            let client = self.connected().await;
            if client.seq(room) >= seq {
                client.heard.clear();
                return client.view(room).clone();
            }
            let is_alive = match timeout(GIVE_UP / 3, client.receive()).await {
                Ok(frame) => frame.is_some(),
                Err(_) => timeout(GIVE_UP, client.try_ask(json!({"type": "anyone there?"})))
                    .await
                    .is_ok_and(|reply| reply.is_some()),
            };
            if !is_alive {
                self.client = None;
            }
        }
    }
}

/// One game as its clients saw it.
struct Played {
    room: String,
    /// Each `ok`: its `seq`, the seat and the move.
    moves: Vec<(u64, u64, Value)>,
    watchers_last_view: Value,
}

async fn play_games(
    shared: Arc<Shared>,
    table: usize,
    acknowledged: Arc<AtomicU64>,
) -> Vec<Played> {
    let retrying = |server| Retrying {
        shared: Arc::clone(&shared),
        server,
        client: None,
        token: None,
        entrance: None,
    };
    let (mut seats, mut watcher) = ([retrying(table), retrying(table + 1)], retrying(table + 2));
    let mut games = Vec::new();
    while !shared.finishing.load(Relaxed) {
        let kind = if (table + games.len()).is_multiple_of(2) { dice() } else { classroom() };
        let created = seats[0]
            .ok(with(kind, json!({"type": "create", "key": games.len().to_string()})))
            .await;
        let room = text(&created["room"]).to_owned();
        seats[0].enter("join", &room).await;
        seats[1].enter("join", &room).await;
        watcher.enter("watch", &room).await;

        let (mut at, mut moves) = (2, Vec::new());
        while let Some(seat) = seats[0].view_at(&room, at).await["turn"].as_u64() {
            let mover = &mut seats[seat as usize];
            let view = mover.view_at(&room, at).await;
            let play = if shared.finishing.load(Relaxed) {
                json!({"type": "resign"})
            } else {
                next_move(&view)
            };
            let reply = mover.ok(with(play.clone(), json!({"room": room, "at": at}))).await;
            at += 1;
            assert_eq!(reply["seq"], at);
            moves.push((at, seat, play));
            acknowledged.fetch_add(1, Relaxed);
            watcher.view_at(&room, at).await;
            sleep(shared.pause).await;
        }
        let watchers_last_view = watcher.view_at(&room, at).await;
        for client in seats.iter_mut().chain([&mut watcher]) {
            client.entrance = None;
            client.ok(json!({"type": "leave", "room": room})).await;
        }
        games.push(Played { room, moves, watchers_last_view });
    }
    games
}

pub struct Load {
    shared: Arc<Shared>,
    tables: Vec<(Arc<AtomicU64>, JoinHandle<Vec<Played>>)>,
}

impl Load {
    /// Each table waits `pause` between moves.
    pub fn start(servers: &[SocketAddr], tables: usize, pause: Duration) -> Self {
        let shared = Arc::new(Shared {
            servers: Mutex::new(servers.iter().copied().map(Some).collect()),
            finishing: false.into(),
            pause,
        });
        let table = |table| {
            let acknowledged = Arc::new(AtomicU64::new(0));
            (
                Arc::clone(&acknowledged),
                tokio::spawn(play_games(Arc::clone(&shared), table, acknowledged)),
            )
        };
        Self { tables: (0..tables).map(table).collect(), shared }
    }

    pub fn set_server(&self, index: usize, address: Option<SocketAddr>) {
        self.shared.servers.lock()[index] = address;
    }

    /// Waits until every table has made a move that it began after now, and gives how long that took.
    pub async fn resumed(&self) -> Duration {
        let started = Instant::now();
        let before: Vec<u64> = self.tables.iter().map(|(count, _)| count.load(Relaxed)).collect();
        let all_moved = async || {
            assert!(self.tables.iter().all(|(_, task)| !task.is_finished()), "a table failed");
            self.tables
                .iter()
                .zip(&before)
                .all(|((count, _), before)| count.load(Relaxed) >= before + 2)
        };
        eventually("every table plays on", all_moved).await;
        started.elapsed()
    }

    /// Ends the games, checks each against its record, and gives the numbers of games and moves.
    pub async fn check(self, address: SocketAddr) -> (usize, usize) {
        self.shared.finishing.store(true, Relaxed);
        let (mut games, mut moves) = (0, 0);
        for (_, table) in self.tables {
            for game in timeout(PATIENCE, table).await.unwrap().unwrap() {
                let record = get(address, &format!("/api/rooms/{}/record", game.room)).await.json();
                let logged = |entry: &Value| {
                    (
                        entry["seq"].as_u64().unwrap(),
                        entry["seat"].as_u64().unwrap(),
                        entry["request"].clone(),
                    )
                };
                assert_eq!(
                    items(&record["entries"])[2..].iter().map(logged).collect::<Vec<_>>(),
                    game.moves,
                    "room {}",
                    game.room
                );
                assert_eq!(
                    get(address, &format!("/api/rooms/{}", game.room)).await.json()["view"],
                    game.watchers_last_view
                );
                verify(&record);
                (games, moves) = (games + 1, moves + game.moves.len());
            }
        }
        // A `create` that was doubled by its retry would have left a room waiting.
        assert_eq!(get(address, "/api/rooms?status=waiting").await.json()["rooms"], json!([]));
        (games, moves)
    }
}

/// How many rounds a fault test runs: `ROUNDS`, or else a quick `default`.
pub fn rounds(default: usize) -> usize {
    std::env::var("ROUNDS").map_or(default, |rounds| rounds.parse().unwrap())
}
