//! Nodes that die, freeze and stop, and services that go down.

use super::*;
use crate::support::load::{GIVE_UP, Load, rounds};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Kill,
    Freeze,
    Terminate,
    RestartPostgres,
    RestartNats,
}

/// `ROUNDS=100` makes it a long run. The times are reported, and never asserted.
#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs PostgreSQL and NATS"]
async fn every_room_keeps_one_history_through_any_fault() {
    let services = Services::start();
    let mut nodes = services.three_nodes();
    let load = Load::start(&addresses(&nodes), 6, Duration::from_millis(40));
    let mut rng = StdRng::seed_from_u64(10);
    let kinds =
        [Fault::Kill, Fault::Freeze, Fault::Terminate, Fault::RestartPostgres, Fault::RestartNats];
    let mut faults: Vec<Fault> = kinds.into_iter().cycle().take(rounds(kinds.len())).collect();
    faults.shuffle(&mut rng);

    let mut pauses: BTreeMap<Fault, Vec<Duration>> = BTreeMap::new();
    for fault in faults {
        load.resumed().await;
        let outage = Duration::from_millis(rng.random_range(0..3_500));
        tokio::time::sleep(outage / 10).await;
        let victim = busiest_owner(&services, &nodes).await;
        let restart = async |service| {
            services.script(&["stop", service]);
            tokio::time::sleep(outage).await;
            services.script(&["start", service]);
        };
        match fault {
            Fault::Kill | Fault::Terminate => {
                load.set_server(victim, None);
                nodes[victim].signal(if fault == Fault::Kill {
                    Signal::KILL
                } else {
                    Signal::TERM
                });
            }
            Fault::Freeze => nodes[victim].signal(Signal::STOP),
            Fault::RestartPostgres => restart("postgres").await,
            Fault::RestartNats => restart("nats").await,
        }
        let notice_freeze = async {
            if fault == Fault::Freeze {
                tokio::time::sleep(GIVE_UP).await;
                load.set_server(victim, None);
            }
        };
        pauses.entry(fault).or_default().push(tokio::join!(load.resumed(), notice_freeze).0);
        match fault {
            Fault::Kill | Fault::Terminate => {
                assert_eq!(
                    nodes[victim].child.wait().unwrap().success(),
                    fault == Fault::Terminate
                );
                nodes[victim] = services.node();
            }
            Fault::Freeze => nodes[victim].signal(Signal::CONT),
            Fault::RestartPostgres | Fault::RestartNats => {}
        }
        load.set_server(victim, Some(nodes[victim].at));
    }
    load.resumed().await;
    let (games, moves) = load.check(nodes[0].at).await;
    println!(
        "{games} games, {moves} acknowledged moves, each found once. Until every table had moved twice:"
    );
    for (fault, mut times) in pauses {
        times.sort();
        println!(
            "{fault:?}: {} times, median {:.2?}, longest {:.2?}",
            times.len(),
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
    assert!(nodes.iter().all(|node| !node.log.lock().contains("panicked")));
}

/// The node that owns the most running games, so that a fault is sure to need a failover.
async fn busiest_owner(services: &Services, nodes: &[Process]) -> usize {
    let sql = "SELECT owner FROM tauler.heads JOIN tauler.rooms ON number = room
               WHERE status = 'playing' AND owner IS NOT NULL GROUP BY owner ORDER BY count(*) DESC LIMIT 1";
    let owner = services.sql(sql).await.unwrap_or_default();
    nodes.iter().position(|node| node.log.lock().contains(&owner)).unwrap_or(0)
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn survivors_keep_their_sockets_and_their_time_when_the_owner_dies() {
    let services = Services::start();
    let nodes = services.three_nodes();
    let mut maker = Client::new(nodes[0].at).await;
    let room = maker
        .create(with(classroom(), json!({"sit": false, "options": {"clock": {"initial_s": 600}}})))
        .await;
    let mut game =
        Game { room, seats: vec![Client::new(nodes[1].at).await, Client::new(nodes[2].at).await] };
    for seat in &mut game.seats {
        seat.join(&game.room).await;
    }
    game.settle().await;

    nodes[0].signal(Signal::KILL);
    let request = game.next_move();
    assert_eq!(insist(&mut game.seats[0], request).await["seq"], 3);
    game.settle().await;
    let record = game.seats[0].record(&game.room).await;
    let passed = record["entries"][2]["time"].as_i64().unwrap()
        - record["entries"][1]["time"].as_i64().unwrap();
    let charged = 600_000 - game.view()["seats"][0]["time_ms"].as_i64().unwrap();
    assert!(passed - charged >= 1_500, "{charged} ms of {passed} were charged");
    game.step().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_bot_and_a_clock_go_on_unattended_after_their_node_dies() {
    let services = Services::start();
    let (doomed, survivor) = (services.node_with(&["--bot-delay-ms", "600000"]), services.node());
    let mut client = Client::new(doomed.at).await;
    let room = client.create(with(dice(), json!({"sit": false, "options": {"target": 500}}))).await;
    for _ in 0..2 {
        client.ok(json!({"type": "add_bot", "room": room, "level": "easy"})).await;
    }
    client.create(with(dice(), json!({"seats": 1, "options": {"clock": {"per_turn_s": 2}}}))).await;
    drop(doomed);
    eventually("both games end", async || {
        items(&get(survivor.at, "/api/rooms?status=finished").await.json()["rooms"]).len() == 2
    })
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_thawed_owner_cannot_write_and_catches_up() {
    let services = Services::start();
    let nodes = services.three_nodes();
    let mut game = Game::across(&addresses(&nodes), classroom()).await;
    let mut elsewhere = game.seats[0].again(nodes[2].at, &game.room).await;
    nodes[0].signal(Signal::STOP);
    // The signal takes a moment. Once the lease is over the node is surely frozen, and no other asks it.
    eventually("the lease ends", async || {
        services.sql("SELECT owner FROM tauler.heads").await.is_none()
    })
    .await;
    game.seats[0].send(json!({"type": "pass", "at": 2, "id": "frozen"}).to_string()).await;
    assert_eq!(insist(&mut elsewhere, game.next_move()).await["seq"], 3);
    nodes[0].signal(Signal::CONT);
    let reply = game.seats[0].until(|frame| frame["id"] == "frozen").await;
    assert!(reply["code"] == "stale" || reply["code"] == "unavailable", "{reply}");
    game.seats[0].reach(&game.room, 3).await;
    assert_eq!(game.view(), elsewhere.view(&game.room));
    assert_eq!(events_of(&elsewhere.record(&game.room).await, "retired").count(), 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn an_outage_shows_in_health_and_replies_and_mends_by_itself() {
    let services = Services::start();
    let nodes = services.three_nodes();
    let mut game = Game::across(&addresses(&nodes), classroom()).await;
    for (service, part) in [("postgres", "store"), ("nats", "nats")] {
        let owner = busiest_owner(&services, &nodes).await;
        let turn = game.view()["turn"].as_u64().unwrap() as usize;
        let remote = nodes[(owner + 1) % 3].at;
        game.seats[turn] = game.seats[turn].again(remote, &game.room).await;
        services.script(&["stop", service]);
        eventually("health shows it", async || {
            get(remote, "/healthz").await.json()[part] == "down"
        })
        .await;
        assert_eq!(get(remote, "/healthz").await.status, 503);
        let request = game.next_move();
        game.mover().refused(request.clone(), "unavailable").await;

        services.script(&["start", service]);
        assert_eq!(insist(game.mover(), request).await["type"], "ok");
        game.settle().await;
        for node in &nodes {
            eventually("health is back", async || get(node.at, "/healthz").await.status == 200)
                .await;
        }
        let request = game.next_move();
        insist(game.mover(), request).await;
        game.settle().await;
    }
}
