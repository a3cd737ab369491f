//! What the nodes tell each other unasked, and how they make up for what is lost.

use super::*;
use futures::StreamExt;
use rustix::process::Signal;
use std::time::Duration;

async fn count_watchers(client: &mut Client, wanted: u32) {
    client.until(|frame| frame["type"] == "presence" && frame["watchers"] == wanted).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_quiet_room_is_neither_spoken_of_nor_read_and_its_people_stay_present() {
    let services = Services::start();
    let nodes = [services.node(), services.node()];
    let mut game = Game::across(&addresses(&nodes), dice()).await;
    let _watcher = Client::watching(nodes[1].at, &game.room).await;
    count_watchers(&mut game.seats[0], 1).await;
    // The lobby hears of the watcher within a second.
    tokio::time::sleep(Duration::from_secs(3)).await;
    game.seats[0].settle().await;
    let told = game.seats[0].count("presence");

    // A head that is changed behind the trigger's back is found only by reading every room's.
    let hidden = "DO $$ BEGIN SET LOCAL session_replication_role = replica;
        UPDATE heads SET revision = revision + 1; END $$";
    services.sql(hidden).await;
    let nats = async_nats::connect(format!("127.0.0.1:{}", services.nats_port)).await.unwrap();
    // Longer than a silent node is remembered.
    let listening = tokio::time::sleep(Duration::from_secs(9));
    let heard: Vec<_> = nats.subscribe(">").await.unwrap().take_until(listening).collect().await;
    assert!(!heard.is_empty());
    for message in heard {
        let said = format!("{} {}", message.subject, String::from_utf8_lossy(&message.payload));
        assert!(!said.contains(&game.room), "{said}");
    }
    game.seats[0].settle().await;
    let snapshots = game.seats[0].count("snapshot");
    assert_eq!((game.seats[0].count("presence"), snapshots), (told, 1));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_change_that_commits_long_after_later_ones_is_still_noticed() {
    let services = Services::start();
    let nodes = [services.node(), services.node()];
    let room = Client::new(nodes[0].at).await.create(dice()).await;
    let mut watcher = Client::watching(nodes[1].at, &room).await;
    // Heartbeats commit meanwhile, and the nodes look several times. Nothing is said on NATS.
    let slow = "DO $$ BEGIN UPDATE heads SET revision = revision + 1; PERFORM pg_sleep(3); END $$";
    services.sql(slow).await;
    watcher.until(|frame| frame["type"] == "snapshot").await;
    assert_eq!(watcher.count("snapshot"), 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_room_that_a_node_owns_unawares_is_loaded_and_released() {
    let services = Services::start();
    let node = services.node_with(&["--room-idle-time", "0.1"]);
    Client::new(node.at).await.create(dice()).await;
    let is_free = async || services.sql("SELECT owner FROM heads").await.is_none();
    eventually("it is released", is_free).await;
    services.sql("UPDATE heads SET owner = (SELECT id FROM nodes), epoch = epoch + 1").await;
    eventually("it is released again", is_free).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn watchers_are_counted_through_an_outage_a_new_node_a_stop_and_a_death() {
    let services = Services::start();
    let nodes = services.three_nodes();
    let mut maker = Client::new(nodes[0].at).await;
    let room = maker.create(dice()).await;
    let mut watchers = Vec::new();
    for node in [1, 2, 2, 2] {
        watchers.push(Client::watching(nodes[node].at, &room).await);
    }
    count_watchers(&mut maker, 4).await;

    services.script(&["stop", "nats"]);
    watchers[3].ok(json!({"type": "leave"})).await;
    services.script(&["start", "nats"]);
    count_watchers(&mut maker, 3).await;

    let late = services.node();
    let listed = async || get(late.at, "/api/rooms").await.json()["rooms"][0]["watchers"].take();
    eventually("a node without the room counts them", async || listed().await == 3).await;
    nodes[1].signal(Signal::TERM);
    count_watchers(&mut maker, 2).await;
    nodes[2].signal(Signal::KILL);
    count_watchers(&mut maker, 0).await;
    eventually("it counts none", async || listed().await == 0).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_seeker_is_seated_beside_one_whose_node_has_yet_to_say_that_it_is_there() {
    let services = Services::start();
    let node = services.node();
    let (mut first, mut third) =
        (Client::new(node.at).await, Client::named(node.at, "third").await);
    let seek = with(dice(), json!({"type": "seek", "seats": 3}));
    let room = first.ok(seek.clone()).await["room"].take();
    let owner = "SELECT 'tauler.' || cluster || '.node.' || id FROM service, nodes";
    let nats = async_nats::connect(format!("127.0.0.1:{}", services.nats_port)).await.unwrap();
    let second = json!({"room": room, "player": {"id": "P", "name": "N"}, "change": {"seek": {}}});
    nats.request(services.sql(owner).await.unwrap(), second.to_string().into()).await.unwrap();
    let seated = third.ok(seek).await;
    assert_eq!((&seated["room"], &seated["seat"]), (&room, &json!(2)));
}
