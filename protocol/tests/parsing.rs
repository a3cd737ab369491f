//! What the strict reader accepts, and what it says of the rest.

use serde_json::{Value, json};
use tauler_protocol::{ErrorCode, Frame, Message, RequestFrame};

#[test]
fn every_request_reads_back_as_it_was_written() {
    let place = json!({"type": "place", "room": "R", "at": 3, "word": "C?AT", "row": 8, "col": 8, "direction": "up"});
    for mut request in [
        json!({"type": "hello", "name": "n", "token": "t", "protocol": 1, "access_key": "k"}),
        json!({"type": "create", "game": "dice", "preset": "p", "seats": 3, "options": {"a": 1}, "private": true, "sit": false, "key": "k"}),
        json!({"type": "join", "room": "R", "entropy": "e"}),
        json!({"type": "watch", "room": "R", "glance": true}),
        json!({"type": "leave"}),
        json!({"type": "list", "game": "g", "status": "playing", "limit": 2, "after": "9", "follow": true}),
        json!({"type": "preview", "room": "R", "request": place}),
        place,
        json!({"type": "exchange", "tiles": "A?"}),
        json!({"type": "pass", "at": 0}),
        json!({"type": "resign"}),
        json!({"type": "challenge", "words": ["QI"]}),
        json!({"type": "roll", "keep": [1, 5]}),
        json!({"type": "bank"}),
        json!({"type": "record", "room": "R"}),
        json!({"type": "add_bot", "level": "easy", "key": "k"}),
        json!({"type": "hint", "limit": 3}),
        json!({"type": "seek", "game": "words", "seats": 2}),
        json!({"type": "rematch", "room": "R"}),
        json!({"type": "entropy", "value": "v"}),
        json!({"type": "chat", "text": "[{\\\"".repeat(40)}),
    ] {
        request["id"] = json!(1.5);
        let frame = RequestFrame::parse(&request.to_string()).unwrap();
        assert_eq!(serde_json::to_value(frame).unwrap(), request);
    }
}

#[test]
fn a_mistake_is_named_with_what_would_be_right() {
    use ErrorCode::*;
    let nested = (0..32).fold(json!(1), |inner, _| json!([inner]));
    let place = |name: &str, value: Value| {
        let mut request =
            json!({"type": "place", "word": "A", "row": 1, "col": 1, "direction": "right"});
        request[name] = value;
        request
    };
    for (request, code, said) in [
        (json!([1]), BadRequest, "no object"),
        (json!({}), BadRequest, "needs a `type`"),
        (json!({"type": "plase"}), BadRequest, "did you mean `place`"),
        (
            json!({"type": "pass", "rom": "R"}),
            BadRequest,
            "unknown field `rom`; did you mean `room`",
        ),
        (json!({"type": "hello", "nmae": "n"}), BadRequest, "did you mean `name`"),
        (json!({"type": "join", "\u{1b}[2J": 1}), BadRequest, "`\\u{1b}[2J`"),
        (json!({"type": "create"}), BadRequest, "missing field `game`"),
        (json!({"type": "list", "id": [1]}), BadRequest, "string or a number"),
        (json!({"type": "list", "id": "x".repeat(129)}), BadRequest, "the limit is 128"),
        (json!({"type": "list", "status": "wating"}), BadRequest, "did you mean `waiting`"),
        (json!({"type": "hello", "name": "é".repeat(33)}), BadRequest, "the limit is 32"),
        (json!({"type": "hello", "name": "a\nb"}), BadRequest, "U+000A"),
        (json!({"type": "hello", "name": "a\u{202e}b"}), BadRequest, "U+202E"),
        (json!({"type": "chat", "text": "x".repeat(501)}), BadRequest, "the limit is 500"),
        (json!({"type": "join", "entropy": "x".repeat(129)}), BadRequest, "the limit is 128"),
        (json!({"type": "seek", "game": "g", "key": "\u{0}"}), BadRequest, "U+0000"),
        (json!({"type": "create", "game": nested}), BadRequest, "32 levels"),
        (
            json!({"type": "preview", "request": {"type": "list"}}),
            BadRequest,
            "unknown move `list`",
        ),
        (json!({"type": "roll", "keep": [-1]}), BadKeep, "1 to 6"),
        (place("row", json!("8")), BadRequest, "`row`: invalid type"),
        (place("at", json!(-1)), BadRequest, "`at`"),
        (place("direction", json!("rigth")), BadDirection, "did you mean `right`"),
    ] {
        let refusal = RequestFrame::parse(&request.to_string()).unwrap_err().refusal;
        assert!(refusal.code == code && refusal.message.contains(said), "{request}: {refusal:?}");
    }
}

#[test]
fn a_client_reads_past_what_later_releases_add() {
    let read = |frame: Value| serde_json::from_value::<Frame>(frame).unwrap().message;
    assert_eq!(read(json!({"type": "fireworks", "colour": "red"})), Message::Unknown);
    let view = json!({"status": "playing", "turn": 0, "seats": [], "cards": 52});
    let Message::Update(update) = read(
        json!({"type": "update", "room": "R", "seq": 1, "events": [{"type": "dealt", "n": 1}], "view": view, "new": 1}),
    ) else {
        panic!("not an update");
    };
    assert_eq!(update.events, [tauler_protocol::Event::Unknown]);
}
