//! Duplicate over real sockets: who may do what, who hears what, and what outlives a crash.

use crate::club::Files;
use crate::support::*;

/// A room whose first rack is QUIZAEE, with a host who has no seat.
pub struct Class {
    pub room: String,
    pub host: Client,
    pub players: Vec<Client>,
}

impl Class {
    /// The host is at the first of `nodes`, and each player at the next.
    pub async fn gather(nodes: &[std::net::SocketAddr], players: usize) -> Self {
        let mut host = Client::named(nodes[0], "host").await;
        let options = json!({"script": "QUIZAEE", "rounds": 2, "round_s": null});
        let room =
            host.create(json!({"game": "duplicate", "options": options, "sit": false})).await;
        let mut class = Self { room, host, players: Vec::new() };
        for seat in 0..players {
            class.admit(nodes[(seat + 1) % nodes.len()]).await;
        }
        class
    }

    pub async fn start(nodes: &[std::net::SocketAddr], players: usize) -> Self {
        let mut class = Self::gather(nodes, players).await;
        class.host.ok(json!({"type": "start"})).await;
        class
    }

    pub async fn admit(&mut self, node: std::net::SocketAddr) {
        let mut player = Client::named(node, &format!("player {}", self.players.len())).await;
        assert_eq!(player.join(&self.room).await, self.players.len());
        self.players.push(player);
    }

    /// Gives the scores afterwards.
    pub async fn end_round(&mut self, round: u32) -> Vec<i64> {
        self.host.ok(json!({"type": "end_round", "round": round})).await;
        scores(self.host.view(&self.room))
    }
}

pub fn scores(view: &Value) -> Vec<i64> {
    items(&view["seats"]).iter().map(|seat| seat["score"].as_i64().unwrap()).collect()
}

/// For the first round, from the centre.
pub fn submit(word: &str) -> Value {
    json!({"type": "submit", "round": 1, "word": word, "row": 8, "col": 8, "direction": "right"})
}

async fn cause(client: &mut Client, request: Value) -> Value {
    client.ask(request).await["details"]["cause"].take()
}

#[tokio::test]
async fn only_the_host_runs_the_game_and_every_request_may_come_twice() {
    let host = Host::start().await;
    let mut class = Class::gather(&[host.at], 2).await;
    let end = json!({"type": "end_round", "round": 1});
    assert_eq!(cause(&mut class.players[0], json!({"type": "start"})).await, "only_host");
    assert_eq!(cause(&mut class.players[0], submit("QUIZ")).await, "awaits_host");
    let mut seqs = Vec::new();
    for _ in 0..2 {
        class.host.ok(json!({"type": "start"})).await;
        seqs.push(class.players[0].ok(submit("QUIZ")).await["seq"].take());
    }
    assert_eq!(seqs[0], seqs[1]);
    assert_eq!(cause(&mut class.players[1], end.clone()).await, "only_host");
    assert_eq!(cause(&mut class.players[1], json!({"type": "abort"})).await, "not_host");
    class.host.refused(submit("QUIZ"), "not_seated").await;
    assert_eq!(class.end_round(1).await, [44, 0]);
    class.host.refused(end, "stale").await;
    class.players[1].refused(submit("QUIZ"), "stale").await;

    class.admit(host.at).await;
    let player = class.host.view(&class.room)["seats"][1]["player"].clone();
    class.host.ok(json!({"type": "remove", "player": player})).await;
    class.players[1].until(|frame| frame["type"] == "removed").await;
    for seat in [0, 2] {
        class.players[seat].ok(json!({"type": "submit", "round": 2, "done": true})).await;
    }
    class.players[0].refused(submit("QUIZ"), "not_playing").await;
    let record = class.host.record(&class.room).await;
    assert_eq!(
        (&record["result"]["winners"], &record["result"]["reason"]),
        (&json!([0]), &json!("rounds"))
    );
    verify(&record);

    let rematch = json!({"type": "rematch", "room": class.room});
    assert_eq!(cause(&mut class.players[2], rematch.clone()).await, "no_rematch_yet");
    let next = class.host.ok(rematch.clone()).await["room"].take();
    assert_eq!(class.players[2].until(|frame| frame["type"] == "next_room").await["next"], next);
    assert_eq!(class.players[2].ok(rematch).await, json!({"type": "ok", "room": next, "seat": 0}));
}

#[tokio::test]
async fn it_has_no_quick_play_invitation_or_rating_and_starts_when_full() {
    let host = Host::start().await;
    let mut ann = Client::named(host.at, "Ann").await;
    assert_eq!(cause(&mut ann, json!({"type": "seek", "game": "duplicate"})).await, "needs_host");
    let create = json!({"type": "create", "game": "duplicate", "seats": 2});
    for more in [json!({"invite": ["Ben"]}), json!({"rated": true})] {
        assert_eq!(cause(&mut ann, with(create.clone(), more)).await, "open_seating");
    }
    let room = ann.create(create).await;
    ann.ok(json!({"type": "add_bot", "grade": 8})).await;
    Client::new(host.at).await.refused(json!({"type": "join", "room": room}), "room_full").await;
    ann.ok(json!({"type": "submit", "round": 1, "done": true})).await;
    while ann.view(&room)["round"] == 1 {
        ann.next().await;
    }
    assert!(matches!(scores(ann.view(&room))[..], [0, bot] if bot > 0));
}

#[tokio::test]
async fn nobody_learns_a_submission_or_its_verdict_before_the_round_ends() {
    let host = Host::start().await;
    let Class { room, host: teacher, mut players } = Class::start(&[host.at], 3).await;
    let mut second_window = players[0].again(host.at, &room).await;
    let mut watcher = Client::watching(host.at, &room).await;
    watcher.ok(json!({"type": "list", "follow": true})).await;
    // AZIQUE is no word, and spells no rack.
    for (player, word) in players.iter_mut().zip(["AZIQUE", "QUIZ"]) {
        let place =
            json!({"type": "place", "word": word, "row": 8, "col": 8, "direction": "right"});
        let preview = player.ok(json!({"type": "preview", "request": place})).await;
        player.ok(submit(word)).await;
        let hand = player.heard.iter().rfind(|frame| frame["type"] == "hand").unwrap();
        let mut unjudged = with(preview, json!({"done": false, "changes_left": 30}));
        unjudged.as_object_mut().unwrap().remove("type");
        assert_eq!(hand["submission"], unjudged);
        let check = json!({"type": "check", "words": [word]});
        assert_eq!(cause(player, check).await, "in_duplicate_game");
        assert_eq!(cause(player, json!({"type": "hint"})).await, "no_hints");
    }
    assert_eq!(
        second_window.until(|it| it["type"] == "hand").await["submission"]["word"],
        "AZIQUE"
    );
    assert!(players[0].record(&room).await.to_string().contains("AZIQUE"));

    let mut others: Vec<_> = players.drain(1..).chain([teacher, watcher]).collect();
    for client in &mut others {
        client.until(|frame| frame["type"] == "submitted" && frame["count"] == 2).await;
    }
    for client in &mut others {
        for kind in ["record", "join", "watch", "chat_history"] {
            client.ok(json!({"type": kind, "room": room})).await;
        }
        for kind in ["list", "inbox", "games"] {
            client.ok(json!({ "type": kind })).await;
        }
        assert!(!json!(client.heard).to_string().contains("AZIQUE"));
    }
    for path in ["", "/record", "/gcg"] {
        assert!(!get(host.at, &format!("/api/rooms/{room}{path}")).await.body.contains("AZIQUE"));
    }
    others[2].ok(json!({"type": "end_round", "round": 1})).await;
    let update = others[3].until(|frame| frame["events"][0]["type"] == "round_ended").await;
    let play = &update["events"][0]["plays"][0];
    assert_eq!(
        (&play["word"], &play["valid"], &play["points"]),
        (&json!("AZIQUE"), &json!(false), &json!(0))
    );
}

#[tokio::test]
async fn a_crowd_hears_of_arrivals_and_submissions_with_no_view() {
    let host = Host::start().await;
    let mut class = Class::start(&[host.at], 1).await;
    for seat in 1..40 {
        class.admit(host.at).await;
        class.players[seat].ok(submit("QI")).await;
    }
    let first = &mut class.players[0];
    first.until(|frame| frame["type"] == "submitted" && frame["count"] == 39).await;
    assert_eq!((first.count("snapshot"), first.count("update")), (1, 1));
    let mut seats = serde_json::from_value(first.view(&class.room)["seats"].clone()).unwrap();
    for frame in first.heard.iter().filter(|frame| frame["type"] == "seats_changed") {
        let changed: tauler_protocol::crowd::SeatsChanged =
            serde_json::from_value(frame.clone()).unwrap();
        changed.apply_to(&mut seats);
    }
    let whole = get(host.at, &format!("/api/rooms/{}", class.room)).await.json();
    assert_eq!((seats.len(), json!(seats)), (40, whole["view"]["seats"].clone()));
    let listed = get(host.at, "/api/rooms").await.json();
    assert_eq!(items(&listed["rooms"][0]["seats"]).len(), 40);
}

#[cfg(unix)]
#[tokio::test]
async fn a_submission_that_got_its_ok_counts_after_a_kill() {
    let data = tempfile::tempdir().unwrap();
    let server = Process::start(data.path(), &[]);
    let mut class = Class::start(&[server.at], 1).await;
    class.admit(server.at).await;
    for (seat, word) in [(0, "QI"), (1, "ZA"), (0, "QUIZ")] {
        class.players[seat].ok(submit(word)).await;
    }
    drop(server);

    let server = Process::start(data.path(), &[]);
    for (player, word) in class.players.iter_mut().zip(["QUIZ", "ZA"]) {
        *player = player.again(server.at, &class.room).await;
        assert_eq!(player.view(&class.room)["submission"]["word"], word);
    }
    for player in &mut class.players {
        player.ok(json!({"type": "submit", "round": 1, "done": true})).await;
    }
    assert_eq!(scores(class.players[1].view(&class.room)), [44, 22]);
}

#[tokio::test]
async fn a_latecomer_who_is_erased_leaves_no_name() {
    let host = Host::start().await;
    let mut class = Class::start(&[host.at], 1).await;
    class.players[0].ok(submit("QUIZ")).await;
    class.admit(host.at).await;
    class.players[1].ok(json!({"type": "delete_account"})).await;
    let (path, name) = (format!("/api/rooms/{}/record", class.room), "player 1");
    eventually("the erasure", async || !get(host.at, &path).await.body.contains(name)).await;
    class.end_round(1).await;
    assert_eq!(class.end_round(2).await, [44, 0]);
    verify(&get(host.at, &path).await.json());
}

#[tokio::test]
async fn the_manuals_preset_works_and_so_does_one_with_no_time_limit() {
    let page = include_str!("../../../docs/duplicate.md");
    let lesson = page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let club = "[lexicon]\ncatalan = 'catalan.txt'\n[preset.club]\ngame = 'duplicate'\nbase = 'lesson'\n\
        seats = 30\noptions = { tiles = 'catalan', round_s = false }";
    let host = Files::new().host(&format!("{lesson}{club}")).await;
    let mut ann = Client::named(host.at, "Ann").await;
    for (preset, due) in
        [("lesson", json!([200, 10, 120, "english"])), ("club", json!([30, 10, null, "catalan"]))]
    {
        let room = ann.create(json!({"game": "duplicate", "preset": preset})).await;
        let rules = crate::club::rules(&host, &room).await;
        assert_eq!(json!(["seats", "rounds", "round_s", "lexicon"].map(|name| &rules[name])), due);
    }
}

#[tokio::test]
async fn the_inbox_gives_the_end_of_the_round_while_a_bot_has_yet_to_submit() {
    let host = Host::with(&["--bot-delay-ms", "60000"]).await;
    let mut player = Client::new(host.at).await;
    player.create(json!({"game": "duplicate", "options": {"round_s": 180}})).await;
    player.ok(json!({"type": "add_bot", "grade": 1})).await;
    player.ok(json!({"type": "start"})).await;
    let room = player.ok(json!({"type": "inbox"})).await["rooms"][0].take();
    let left = room["deadline"].as_u64().unwrap() - room["created"].as_u64().unwrap();
    assert!(left > 179_000, "{room}");
}
