//! What survives a restart, an upgrade and a spell out of memory.

use crate::people::{
    self,
    site::{Servers, Site},
};
use crate::support::*;
use std::path::{Path, PathBuf};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[tokio::test]
async fn a_challenge_works_across_a_restart_and_the_drawn_tiles_go_back() {
    let host = Host::start().await;
    let mut game = Game::start(
        host.at,
        json!({"game": "words", "options": {"challenge": "single", "script": "QUIZABC"}}),
    )
    .await;
    let before = game.view().clone();
    game.play(json!({"type": "place", "word": "ZIQU", "row": 8, "col": 8, "direction": "right"}))
        .await;
    let played = game.view().clone();
    let host = host.restart().await;
    assert_eq!(game.seats[0].closed().await, Some(1001));
    game.reconnect(host.at).await;
    assert_eq!(game.view(), &played);
    game.play(json!({"type": "challenge"})).await;
    for field in ["rack", "bag", "board", "seats"] {
        assert_eq!(game.view()[field], before[field]);
    }
}

#[tokio::test]
async fn abandoned_rooms_leave_memory_and_load_on_demand() {
    let host = Host::with(&["--no-rate-limits", "--room-idle-time", "0.1"]).await;
    let mut games =
        futures::future::join_all((0..20).map(|_| Game::start(host.at, classroom()))).await;
    assert_eq!(metric(host.at, "rooms").await, 20.0);
    games[0].step().await;
    for seat in games.iter_mut().flat_map(|game| &mut game.seats) {
        seat.socket.close(None).await.unwrap();
    }
    get(host.at, "/api/rooms/NOSUCH").await;
    eventually("memory is empty", async || {
        metric(host.at, "rooms").await + metric(host.at, "connections").await == 0.0
    })
    .await;
    let view = games[0].view().clone();
    games[0].reconnect(host.at).await;
    assert_eq!(games[0].view(), &view);
    games[0].step().await;
}

#[tokio::test]
async fn a_second_server_a_newer_format_and_a_foreign_file_are_refused_untouched() {
    let refusal = async |folder: &Path| format!("{:#}", start_in(folder, &[]).await.err().unwrap());
    let host = Host::start().await;
    assert!(refusal(host.data.path()).await.contains("another tauler-server is using it"));
    let data = host.stop().await;
    let file = data.path().join("tauler.db");
    for (change, said) in [
        ("PRAGMA user_version = 99", "has format 99"),
        ("PRAGMA application_id = 7", "another program"),
    ] {
        rusqlite::Connection::open(&file).unwrap().execute_batch(change).unwrap();
        let before = std::fs::read(&file).unwrap();
        assert!(refusal(data.path()).await.contains(said));
        assert!(std::fs::read(&file).unwrap() == before);
    }
    std::fs::write(&file, "these are my notes, and no database at all").unwrap();
    assert!(refusal(data.path()).await.contains("tauler.db cannot be read"));
}

#[tokio::test]
async fn a_backup_taken_while_running_opens_whole() {
    let host = Host::start().await;
    let mut game = Game::start(host.at, dice()).await;
    game.step().await;
    let (backup, view) = (tempfile::tempdir().unwrap(), game.view().clone());
    let live = rusqlite::Connection::open(host.data.path().join("tauler.db")).unwrap();
    live.execute("VACUUM INTO ?", [backup.path().join("tauler.db").to_str()]).unwrap();
    game.step().await;
    let restored = Host::on(backup, &[]).await;
    assert_eq!(game.seats[0].again(restored.at, &game.room).await.view(&game.room), &view);
}

/// Later releases may add fields, so only what `expected` has is compared.
fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected
            .iter()
            .all(|(name, value)| actual.get(name).is_some_and(|found| holds(found, value))),
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(found, value)| holds(found, value))
        }
        _ => actual == expected,
    }
}

pub fn fixture_folder(format: u8) -> tempfile::TempDir {
    let data = tempfile::tempdir().unwrap();
    std::fs::copy(fixture(&format!("format-{format}.db")), data.path().join("tauler.db")).unwrap();
    data
}

/// Checks that a server holds all of the fixture, and that its unfinished games play on.
/// Gives the games, all finished by then.
pub async fn check_fixture(format: u8, address: std::net::SocketAddr) -> Vec<Game> {
    let saved = std::fs::read_to_string(fixture(&format!("format-{format}.jsonl"))).unwrap();
    let mut games = Vec::new();
    assert_eq!(
        items(&get(address, "/api/rooms").await.json()["rooms"]).len(),
        saved.lines().count()
    );
    for line in saved.lines() {
        let saved: Value = serde_json::from_str(line).unwrap();
        let mut game = Game { room: text(&saved["record"]["room"]).to_owned(), seats: Vec::new() };
        for token in items(&saved["tokens"]) {
            let mut client = Client::new(address).await;
            client.ok(json!({"type": "hello", "token": token})).await;
            client.join(&game.room).await;
            game.seats.push(client);
        }
        for client in &mut game.seats {
            let history = client.ok(json!({"type": "games"})).await["games"].take();
            let (listed, view) = (&history[0], &saved["view"]);
            assert!(items(&history).len() == 1 && listed["room"] == game.room, "{history}");
            assert_eq!(
                listed["seats"][listed["seat"].as_u64().unwrap() as usize]["player"],
                client.id()
            );
            assert_eq!(
                (&listed["turn"], &listed["winners"]),
                (&view["turn"], &view["result"]["winners"])
            );
            assert_eq!(listed["created"], saved["record"]["entries"][0]["time"]);
            assert_eq!(items(&client.inbox().await).is_empty(), view["status"] == "finished");
        }
        assert!(holds(game.view(), &saved["view"]), "{} is not {}", game.view(), saved["view"]);
        assert!(
            holds(&game.seats[0].record(&game.room).await, &saved["record"]),
            "room {}",
            game.room
        );
        assert_eq!(game.seats[0].ok(saved["create"].clone()).await["room"], game.room);
        while !game.is_over() {
            game.play_hint().await;
        }
        verify(&game.seats[0].record(&game.room).await);
        games.push(game);
    }
    games
}

/// A line for each seat of each stored result, on either database.
pub const RESULTS: &str = "
    SELECT rooms.id || ' ' || seat || ' ' || player || ' ' || score || ' ' || reason || ' ' || finished
        || CASE WHEN won THEN ' won' ELSE '' END AS line
    FROM results JOIN result_seats USING (room) JOIN rooms ON number = room
    WHERE NOT rooms.private ORDER BY line";

/// What [`RESULTS`] should give, by what the players were told. Each has read its record last.
pub fn results_in(games: &[Game]) -> Vec<String> {
    let mut lines = Vec::new();
    for game in games {
        let record = game.seats[0].heard.last().unwrap();
        let (result, finished) =
            (&record["result"], &items(&record["entries"]).last().unwrap()["time"]);
        for (seat, client) in game.seats.iter().enumerate() {
            let (player, score) =
                (text(&client.heard[0]["player"]), &game.view()["seats"][seat]["score"]);
            let won = if items(&result["winners"]).contains(&json!(seat)) { " won" } else { "" };
            let (room, reason) = (&game.room, text(&result["reason"]));
            lines.push(format!("{room} {seat} {player} {score} {reason} {finished}{won}"));
        }
    }
    lines.sort();
    lines
}

#[tokio::test]
async fn a_database_of_each_format_opens_whole_and_every_game_gets_its_result() {
    for format in [1, 2, 3, 4, 5] {
        let host = Host::on(fixture_folder(format), &people::fixture::FLAGS).await;
        if format >= 3 {
            people::fixture::check(host.at).await;
        }
        if format >= 4 {
            crate::tournaments::fixture::check(host.at).await;
        }
        let expected = results_in(&check_fixture(format, host.at).await);
        let db = rusqlite::Connection::open(host.data.path().join("tauler.db")).unwrap();
        eventually("every game has its result", async || {
            let mut select = db.prepare(RESULTS).unwrap();
            let lines = select.query_map([], |row| row.get::<_, String>(0)).unwrap();
            lines.map(Result::unwrap).eq(expected.iter().cloned())
        })
        .await;
    }
}

#[tokio::test]
async fn an_upgrade_that_is_killed_goes_on_where_it_was() {
    const COPIES: i64 = 400;
    let data = fixture_folder(1);
    let db = rusqlite::Connection::open(data.path().join("tauler.db")).unwrap();
    let count = |rows: &str| {
        db.query_one(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get::<_, i64>(0))
    };
    db.execute_batch(&format!(
        "CREATE TEMP TABLE copies AS WITH RECURSIVE n (n) AS (SELECT 1 UNION SELECT n + 1 FROM n WHERE n < {COPIES}) SELECT n FROM n;
         INSERT INTO rooms SELECT number + 10 * n, id || n, game, 1, status, creator, origin, summary, terms, charter FROM copies, rooms;
         INSERT INTO heads SELECT room + 10 * n, seq, last_entry + 10000 * n, scores, NULL FROM copies, heads;
         INSERT INTO entries SELECT number + 10000 * n, previous + 10000 * n, room + 10 * n, seq, entry FROM copies, entries;"
    ))
    .unwrap();
    let rooms = count("rooms").unwrap();
    let mut first = std::process::Command::new(PROGRAM);
    first.args(["--listen", "127.0.0.1:0", "--log", "error", "--data"]).arg(data.path());
    let mut first = first.stdout(std::process::Stdio::null()).spawn().unwrap();
    eventually("a page is done", async || count("rooms_to_index").is_ok_and(|left| left < rooms))
        .await;
    let _ = (first.kill(), first.wait());

    let (left, second) = (count("rooms_to_index").unwrap(), Process::start(data.path(), &[]));
    let said = format!("upgrading the stored games: {left} of {left}");
    eventually("progress is shown", async || left == 0 || second.log.lock().contains(&said)).await;
    assert_eq!(count("results"), count("rooms WHERE status = 'finished'"));
    assert_eq!(
        (count("result_seats"), count("rooms WHERE created = 0")),
        (Ok(7 * (COPIES + 1)), Ok(0))
    );
}

/// Writes `format-N.db` and what it should show, for the format given as `FORMAT`. It never
/// replaces a fixture: those of released formats stay as they are.
#[tokio::test]
#[ignore = "makes the fixture of a new format"]
async fn write_fixture() {
    let name = format!("format-{}", std::env::var("FORMAT").unwrap());
    let mut saved = std::fs::File::create_new(fixture(&format!("{name}.jsonl"))).unwrap();
    let site = Site::single(&["--no-rate-limits"]).await;
    people::fixture::write(&site).await;
    crate::tournaments::fixture::write(site.here).await;
    let Servers::Single(host) = site.servers else { unreachable!() };
    let phony = json!({"type": "place", "word": "ZIQU", "row": 8, "col": 8, "direction": "right"});
    let club_moves = vec![
        phony.clone(),
        json!({"type": "challenge"}),
        json!({"type": "exchange", "tiles": "E"}),
        with(phony, json!({"word": "QUIZ"})),
        json!({"type": "challenge"}),
        json!({"type": "pass"}),
    ];
    for (room, options, opening) in [
        (
            json!({"game": "words"}),
            json!({"challenge": "five_point", "script": "QUIZABCEEEEEEE"}),
            club_moves,
        ),
        (
            classroom(),
            json!({"rows": 5, "cols": 7, "clock": {"initial_s": 86400, "increment_s": 1}}),
            Vec::new(),
        ),
        (
            json!({"game": "dice", "preset": "zilch", "seats": 3}),
            json!({"target": 3000}),
            Vec::new(),
        ),
    ] {
        for moves in [3, usize::MAX] {
            let create = with(
                room.clone(),
                json!({"type": "create", "key": "k", "options": with(options.clone(), json!({"hints": true}))}),
            );
            let mut game = Game::start(host.at, create.clone()).await;
            for request in &opening {
                game.play(request.clone()).await;
            }
            for _ in 0..moves {
                if game.is_over() {
                    break;
                }
                game.play_hint().await;
            }
            let (record, mut view) = (game.seats[0].record(&game.room).await, game.view().clone());
            for seat in view["seats"].as_array_mut().unwrap() {
                seat.as_object_mut().unwrap().remove("time_ms");
            }
            let line = json!({"create": create, "tokens": game.seats.iter().map(|seat| &seat.token).collect::<Vec<_>>(), "view": view, "record": record});
            std::io::Write::write_all(&mut saved, format!("{line}\n").as_bytes()).unwrap();
        }
    }
    std::fs::copy(host.stop().await.path().join("tauler.db"), fixture(&format!("{name}.db")))
        .unwrap();
}
