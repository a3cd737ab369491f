//! From format 1, and beside nodes of another release.

use super::*;
use crate::storage::{RESULTS, check_fixture, fixture_folder, results_in};

/// Makes the tables as the first release did, with the rows of its SQLite fixture.
async fn store_format_1(services: &Services) {
    let (client, connection) =
        tokio_postgres::connect(&services.database_url(), tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(connection);
    let start = "CREATE SCHEMA tauler; SET search_path = tauler;
        CREATE TABLE migrations (format integer PRIMARY KEY); INSERT INTO migrations VALUES (1);";
    let schema = include_str!("../../../src/store/postgres/v1.sql");
    client.batch_execute(&format!("{start}{schema}")).await.unwrap();
    let data = fixture_folder(1);
    let source = rusqlite::Connection::open(data.path().join("tauler.db")).unwrap();
    for (table, columns) in [
        ("players", "id, name, token_hash"),
        ("rooms", "number, id, game, private, status, creator, origin, summary, terms, charter"),
        ("heads", "room, seq, scores, wake_at"),
        ("entries", "room, seq, entry"),
        ("seats", "player, room"),
        ("receipts", "player, key, request, reply"),
    ] {
        let fields: Vec<_> = columns.split(", ").map(|name| format!("'{name}', {name}")).collect();
        let select =
            format!("SELECT json_group_array(json_object({})) FROM {table}", fields.join(","));
        let rows: String = source.query_one(&select, [], |row| row.get(0)).unwrap();
        let insert = format!(
            "INSERT INTO {table} ({columns}) SELECT {columns} FROM json_populate_recordset(NULL::{table}, $1::text::json)"
        );
        client.execute(&insert, &[&rows]).await.unwrap();
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_database_of_format_1_opens_whole_and_its_games_get_their_results_once() {
    let services = Services::start();
    store_format_1(&services).await;
    let nodes = services.three_nodes();
    let expected = results_in(&check_fixture(1, nodes[0].at).await);
    services.sql("ALTER ROLE tauler SET search_path = tauler").await;
    let query = format!("SELECT string_agg(line, '; ' ORDER BY line) FROM ({RESULTS}) AS lines");
    eventually("every game has its result", async || {
        services.sql(&query).await == Some(expected.join("; "))
    })
    .await;
    assert!(nodes.iter().all(|node| !node.log.lock().contains("failed")));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_forwarded_change_of_a_later_release_is_answered_and_one_of_the_first_is_made() {
    let services = Services::start();
    let node = services.node();
    let mut maker = Client::new(node.at).await;
    let room = maker.create(dice()).await;
    let cluster = services.sql("SELECT cluster FROM tauler.service").await.unwrap();
    let owner = get(node.at, "/healthz").await.json()["node"].take();
    let nats = async_nats::connect(format!("127.0.0.1:{}", services.nats_port)).await.unwrap();
    let forward = async |change: Value| {
        let forwarded = json!({"room": room, "player": {"id": "P", "name": "N"}, "change": change});
        let subject = format!("tauler.{cluster}.node.{}", text(&owner));
        let answer = nats.request(subject, forwarded.to_string().into()).await.unwrap();
        serde_json::from_slice::<Value>(&answer.payload).unwrap()["judged"].take()
    };
    let refusal = forward(json!({"not_invented_yet": {}})).await["Err"].take();
    assert!(
        refusal["code"] == "unavailable" && text(&refusal["message"]).contains("older release")
    );
    let seek = json!({"seek": {"ticket": {"key": "k", "request": "hash"}}});
    assert_eq!(forward(seek).await["Ok"]["seat"], 1);
    assert_eq!(services.sql("SELECT key FROM tauler.receipts").await.unwrap(), "k");
}

/// What a node of format 1 sends to write, and to show that it is alive.
const OLD_CALLS: [&str; 2] = [
    r#"SELECT commit_group('[{"write": "player", "id": "P", "name": "N", "token_hash": "H"}]')"#,
    "SELECT beat('old node', 2500, 1500)",
];

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_node_of_an_earlier_format_can_neither_write_nor_keep_its_rooms() {
    let services = Services::start();
    store_format_1(&services).await;
    let (old, connection) =
        tokio_postgres::connect(&services.database_url(), tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(connection);
    let own_all = "UPDATE heads SET owner = 'old node'";
    for call in ["SET search_path = tauler", OLD_CALLS[0], OLD_CALLS[1], own_all] {
        old.batch_execute(call).await.unwrap();
    }
    let node = services.node();
    old.batch_execute(OLD_CALLS[0]).await.unwrap_err();
    // The second is the heartbeat of formats 3 and 4.
    for beat in [OLD_CALLS[1], "SELECT renew_lease('old node', 2500, 1500)"] {
        let refusal = old.batch_execute(beat).await.unwrap_err();
        assert!(refusal.as_db_error().unwrap().message().contains("replace this node"));
    }
    let held = "SELECT min(owner) FROM heads WHERE owner = 'old node'";
    eventually("its rooms are free", async || services.sql(held).await.is_none()).await;
    check_fixture(1, node.at).await;
}
