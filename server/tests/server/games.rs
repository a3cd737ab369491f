//! Whole games over sockets, and what their watchers may learn.

use crate::support::*;

/// Plays by hints to the end, with a watcher who comes after the third move. Gives the record.
async fn play_watched(host: &Host, room: Value, options: Value) -> Value {
    let mut game =
        Game::start(host.at, with(room, json!({"options": with(options, json!({"hints": true}))})))
            .await;
    for _ in 0..3 {
        game.play_hint().await;
    }
    let mut watcher = Client::watching(host.at, &game.room).await;
    assert_eq!((watcher.seq(&game.room), &watcher.heard[0]["seat"]), (game.seq(), &Value::Null));
    while !game.is_over() {
        game.play_hint().await;
    }
    watcher.reach(&game.room, game.seq()).await;
    let mut public = game.view().clone();
    public.as_object_mut().unwrap().remove("rack");
    assert_eq!(watcher.view(&game.room), &public);
    assert!(watcher.heard.iter().all(|frame| frame["view"].get("rack").is_none()));
    assert!(!items(&public["result"]["winners"]).is_empty());
    let record = watcher.record(&game.room).await;
    verify(&record);
    record
}

#[tokio::test]
async fn both_word_presets_play_to_their_end() {
    let host = Host::start().await;
    let classic = play_watched(&host, json!({"game": "words"}), json!({"seed": 1})).await;
    assert!(events_of(&classic, "placed").count() > 15);
    let gcg = get(host.at, &format!("/api/rooms/{}/gcg", text(&classic["room"]))).await;
    assert!(gcg.status == 200 && gcg.body.contains("#player1"), "{}", gcg.body);
    for seats in [1, 3] {
        let record = play_watched(
            &host,
            with(classroom(), json!({"seats": seats})),
            json!({"rows": 9, "cols": 13, "seed": 2}),
        )
        .await;
        assert_eq!(events_of(&record, "retired").count(), seats);
    }
}

#[tokio::test]
async fn every_dice_preset_plays_to_its_end() {
    let host = Host::start().await;
    for preset in ["classroom", "simple", "farkle", "tavern", "zilch"] {
        let record = play_watched(
            &host,
            json!({"game": "dice", "preset": preset, "seats": 3}),
            json!({"seed": 3}),
        )
        .await;
        assert!(
            events_of(&record, "banked").any(|banked| banked["total"].as_i64() >= Some(10_000)),
            "{preset}"
        );
    }
}

#[tokio::test]
async fn a_catalan_game_treats_several_letters_as_one_tile() {
    let data = tempfile::tempdir().unwrap();
    let list = data.path().join("mots.txt");
    std::fs::write(&list, "canya\nany\nanys\nquan\ncol·la\ncançó\nsal\nsol\nmar\nes\nel\nla\nre\nsi\nte\nos\nun\nde\nma\nni\nia\nai\n").unwrap();
    let host =
        Host::on(data, &["--no-rate-limits", "--lexicon", &format!("mots={}", list.display())])
            .await;
    let options = json!({"tiles": "catalan", "lexicon": "mots", "hints": true, "seed": 4, "script": "A[NY]CO[L·L]AA[QU]NSEIRT"});
    let mut game = Game::start(host.at, json!({"game": "words", "options": options})).await;
    assert_eq!(game.view()["seats"][0]["tiles"], 7);
    for (word, row, col, direction, points) in
        [("col.la", 8, 5, "right", 28), ("quan", 7, 8, "down", 10), ("canya", 8, 5, "down", 28)]
    {
        game.play(
            json!({"type": "place", "word": word, "row": row, "col": col, "direction": direction}),
        )
        .await;
        assert_eq!(game.view()["last_move"]["points"], points);
    }
    while !game.is_over() {
        game.play_hint().await;
    }
    let board: String = items(&game.view()["board"]).iter().map(text).collect();
    assert!(["[NY]", "[QU]", "[L·L]"].iter().all(|tile| board.contains(tile)), "{board}");
    let gcg = get(host.at, &format!("/api/rooms/{}/gcg", game.room)).await.body;
    assert!(gcg.contains("8E CO[L·L]A +28 28"), "{gcg}");
    verify(&game.seats[0].record(&game.room).await);
}

#[tokio::test]
async fn nothing_of_a_running_game_tells_of_another_rack() {
    let host = Host::start().await;
    let options = json!({"script": "JKQXZWWAEIOAEIVVYYFF", "seed": 987654321, "hints": true});
    let mut game = Game::start(host.at, json!({"game": "words", "options": options})).await;
    let mut watcher = Client::watching(host.at, &game.room).await;
    let welcome = watcher.ok(json!({"type": "hello", "name": "watcher"})).await;
    watcher.ok(json!({"type": "list", "follow": true})).await;
    game.play(json!({"type": "exchange", "tiles": "JKQ"})).await;
    let place = json!({"type": "place", "word": "ZZZ", "row": 8, "col": 8, "direction": "right"});
    for request in [
        json!({"type": "hint"}),
        json!({"type": "preview", "request": place}),
        place,
        json!({"type": "record"}),
    ] {
        watcher.ask(request.clone()).await;
        game.seats[1].ask(request).await;
    }
    let mut seen = json!([watcher.heard, game.seats[1].heard]).to_string();
    for path in ["", "/ROOM", "/ROOM/record", "/ROOM/gcg"] {
        seen +=
            &get(host.at, &format!("/api/rooms{}", path.replace("ROOM", &game.room))).await.body;
    }
    let own = game.seats[0].record(&game.room).await.to_string();
    // Ids are random capitals, and might spell anything.
    let ids = [&game.room, &game.seats[0].id(), &game.seats[1].id(), text(&welcome["player"])];
    let [own, seen] = [own, seen].map(|it| ids.iter().fold(it, |it, id| it.replace(id, "")));
    assert!(
        own.contains("JKQXZWW")
            && own.contains("VVY")
            && !own.contains("AEIOAEI")
            && !own.contains("YFF"),
        "{own}"
    );
    for secret in ["JKQ", "WW", "VVY", "987654321", "\"secret\""] {
        assert!(!seen.contains(secret), "{secret} is in {seen}");
    }
}

#[tokio::test]
async fn rooms_made_in_one_instant_draw_differently() {
    let host = Host::start().await;
    let start = async |_| {
        let game =
            Game::start(host.at, json!({"game": "words", "options": {"lexicon": null}})).await;
        game.seats.iter().map(|seat| seat.view(&game.room)["rack"].to_string()).collect::<String>()
    };
    let racks: std::collections::HashSet<String> =
        futures::future::join_all((0..30).map(start)).await.into_iter().collect();
    assert_eq!(racks.len(), 30);
}

#[tokio::test]
async fn the_record_proves_the_draws_and_fails_if_an_entropy_is_swapped() {
    let host = Host::start().await;
    let (mut first, mut second) = (Client::new(host.at).await, Client::new(host.at).await);
    let room = first.create(with(classroom(), json!({"sit": false}))).await;
    let commitment = first.heard[1]["rules"]["commitment"].clone();
    first.ok(json!({"type": "join", "entropy": "replaced"})).await;
    first.ok(json!({"type": "entropy", "value": "from the first"})).await;
    second.ok(json!({"type": "join", "room": room, "entropy": "from the second"})).await;
    second.refused(json!({"type": "entropy", "value": "too late"}), "not_allowed").await;
    assert!(!first.record(&room).await.to_string().contains("from the second"));
    second.ok(json!({"type": "resign"})).await;

    let record = first.record(&room).await;
    assert_eq!(record["rules"]["commitment"], commitment);
    let check = |text: String| {
        tauler_games::verify(&serde_json::from_str(&text).unwrap(), &Default::default())
    };
    assert_eq!(
        check(record.to_string()).unwrap().entropies,
        [Some("from the first".to_owned()), Some("from the second".to_owned())]
    );
    assert_eq!(
        check(record.to_string().replace("from the first", "steered")).unwrap_err().seq,
        Some(3)
    );
}
