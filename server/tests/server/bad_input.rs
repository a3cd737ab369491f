//! Every kind of mistake gets its code, changes nothing, and leaves the socket open.

use crate::support::*;

#[tokio::test]
async fn a_frame_that_is_no_request_gets_an_error_on_an_open_socket() {
    let host = Host::start().await;
    let mut client = Client::new(host.at).await;
    for (frame, said) in [
        ("{\"type\":".into(), "not JSON"),
        ("".into(), "not JSON"),
        (tokio_tungstenite::tungstenite::Message::binary(vec![1]), "text frame"),
    ] {
        client.send(frame).await;
        let reply = client.next().await;
        assert!(
            reply["code"] == "bad_request" && text(&reply["message"]).contains(said),
            "{reply}"
        );
    }
    client.send(r#"{"type":"list","id":"mine"}"#).await;
    assert_eq!(
        (client.next().await["type"].take(), client.next().await["id"].take()),
        (json!("welcome"), json!("mine"))
    );
}

#[tokio::test]
async fn a_room_that_cannot_be_made_says_why() {
    let host = Host::start().await;
    let mut client = Client::new(host.at).await;
    let options = |options| with(classroom(), json!({"options": options}));
    for (room, code, said) in [
        (json!({"game": "wrods"}), "bad_request", "did you mean `words`"),
        (json!({"game": "words", "preset": "clasic"}), "bad_option", "did you mean `classic`"),
        (json!({"game": "words", "seats": 5}), "bad_option", "1 to 4"),
        (json!({"game": "dice", "seats": 0}), "bad_option", "1 to 8"),
        (options(json!({"rows": 14})), "bad_option", "odd"),
        (options(json!({"cols": 65})), "bad_option", "63"),
        (options(json!({"bingoo": 1})), "bad_option", "did you mean `bingo`"),
        (options(json!({"hint": true})), "bad_option", "did you mean `hints`"),
        (options(json!({"seed": -1})), "bad_option", "`seed`"),
        (options(json!({"clock": {"inital_s": 5}})), "bad_option", "did you mean `initial_s`"),
        (options(json!({"clock": {"initial_s": 5, "per_turn_s": 5}})), "bad_option", "not both"),
        (
            json!({"game": "dice", "options": {"clock": {"initial_s": 5, "overtime_minutes": 1}}}),
            "bad_option",
            "overtime",
        ),
        (json!({"game": "dice", "options": {"dice": 41}}), "bad_option", "40"),
    ] {
        let message = client.refused(with(room, json!({"type": "create"})), code).await;
        assert!(message.contains(said), "{message}");
    }
    assert_eq!(client.ok(json!({"type": "list"})).await["rooms"], json!([]));
}

#[tokio::test]
async fn a_refused_request_changes_nothing() {
    let host = Host::start().await;
    let mut game =
        Game::start(host.at, json!({"game": "words", "options": {"script": "QUIZABC"}})).await;
    let before = get(host.at, &format!("/api/rooms/{}", game.room)).await.json()["view"].take();
    let place = |word, row, direction| json!({"type": "place", "word": word, "row": row, "col": 8, "direction": direction});
    for (seat, request, code) in [
        (1, json!({"type": "pass"}), "not_your_turn"),
        (0, json!({"type": "pass", "at": 9}), "stale"),
        (0, place("QUIZ", 14, "down"), "off_board"),
        (0, place("QUIZ", 0, "down"), "off_board"),
        (0, place("QUIT", 8, "down"), "missing_tile"),
        (0, place("QUIZ", 8, "up"), "bad_direction"),
        (0, place("QUIZ", 1, "down"), "not_connected"),
        (0, place("ZIQU", 8, "down"), "not_a_word"),
        (0, json!({"type": "roll"}), "not_allowed"),
        (0, json!({"type": "hint"}), "not_allowed"),
        (0, json!({"type": "rematch"}), "not_allowed"),
        (0, json!({"type": "add_bot", "level": "easy"}), "room_full"),
        (0, json!({"type": "pass", "room": "AAAAAA"}), "no_such_room"),
        (0, json!({"type": "watch", "room": "\u{0}'"}), "no_such_room"),
        (0, json!({"type": "hello", "token": "made up"}), "bad_token"),
        (0, json!({"type": "hello", "protocol": 2}), "unsupported_protocol"),
        (0, json!({"type": "list", "after": "x"}), "bad_request"),
    ] {
        game.seats[seat].refused(request, code).await;
    }
    let mut stranger = Client::new(host.at).await;
    stranger.refused(json!({"type": "pass"}), "bad_request").await;
    stranger.refused(json!({"type": "pass", "room": game.room}), "not_seated").await;
    stranger.refused(json!({"type": "join", "room": game.room}), "room_full").await;
    stranger.create(dice()).await;
    stranger.refused(json!({"type": "roll"}), "not_playing").await;

    assert_eq!(
        game.mover().ok(json!({"type": "preview", "request": place("quiz", 8, "right")})).await["points"],
        44
    );
    assert_eq!(get(host.at, &format!("/api/rooms/{}", game.room)).await.json()["view"], before);
    assert_eq!(game.play(place("quiz", 8, "right")).await["seq"], 3);
}

#[tokio::test]
async fn http_mistakes_get_a_status_and_a_cause() {
    let host = Host::start().await;
    for (request, status, said) in [
        ("GET /healthz", 200, "ok"),
        ("GET /ws", 426, "WebSocket client"),
        ("GET /api/rooms/AAAAAA", 404, "no_such_room"),
        ("GET /api/rooms?stauts=playing", 400, "did you mean `status`"),
        ("GET /api/board?rows=4&cols=5", 400, "odd"),
        ("GET /api/board?rows=3&cols=3", 200, "PpP"),
        ("GET /api/nothing", 404, "/api/rooms"),
        ("POST /api/rooms", 405, "/ws"),
    ] {
        let page = fetch(host.at, request, "").await;
        assert!(
            page.status == status && page.body.contains(said),
            "{request}: {} {}",
            page.status,
            page.body
        );
    }
}
