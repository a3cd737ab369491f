//! Request handling under any input. The fuzz target in `server/fuzz` shares this file.

use serde_json::{Value, json};
use std::path::Path;
use tauler_server::{LocalClient, Server};

/// The rooms that input is tried in: each game, under rules that reach different code.
pub fn rooms() -> [Value; 5] {
    [
        json!({"game": "words", "options": {"script": "QUIZAT?SERAIN?", "challenge": "five_point", "seed": 1}}),
        json!({"game": "words", "preset": "classroom", "seats": 2, "options": {"tiles": "catalan", "rows": 5, "cols": 7, "script": "[NY]A?[L·L]CAS", "seed": 2}}),
        json!({"game": "dice", "options": {"script": [1, 1, 1, 5, 2, 3], "seed": 3}}),
        json!({"game": "dice", "preset": "zilch", "options": {"dice": 12, "combine": "greedy", "seed": 4}}),
        json!({"game": "duplicate", "options": {"script": "QUIZAEN", "round_s": null, "rounds": 3}}),
    ]
}

const PUSHES: [&str; 15] = [
    "snapshot",
    "update",
    "chat",
    "presence",
    "lobby",
    "rematch_offered",
    "seat_moved",
    "notice",
    "inbox_changed",
    "removed",
    "reported",
    "hand",
    "next_room",
    "seats_changed",
    "submitted",
];

/// What only a moderator may ask.
const SANCTIONS: [&str; 8] =
    ["reports", "dismiss", "silence", "ban", "pardon", "rename", "find_players", "audit"];

async fn ask(client: &mut LocalClient, frame: &str) -> Value {
    let frames = client.request(frame).await;
    let read = |text: &String| serde_json::from_str::<Value>(text).expect("the server sends JSON");
    let frames: Vec<Value> = frames.iter().map(read).collect();
    let is_reply = |frame: &Value| !PUSHES.iter().any(|kind| frame["type"] == *kind);
    let mut replies: Vec<Value> = frames.into_iter().filter(is_reply).collect();
    // A connection that has signed out is greeted as a new guest.
    if replies.len() == 2 && replies[0]["type"] == "welcome" {
        replies.remove(0);
    }
    // A followed tournament is pushed in the shape of its reply.
    while replies.len() > 1
        && let Some(push) = replies.iter().position(|it| it["type"] == "tournament")
    {
        replies.remove(push);
    }
    assert_eq!(replies.len(), 1, "{frame} got {replies:?}");
    let reply = replies.remove(0);
    // The server catches panics, and answers them with this code.
    assert_ne!(reply["code"], "unavailable", "{frame} got {reply}");
    assert_ne!(reply["code"], "damaged", "{frame} got {reply}");
    reply
}

async fn ask_for(client: &mut LocalClient, request: Value, field: &str) -> String {
    let reply = ask(client, &request.to_string()).await;
    reply[field].as_str().unwrap_or_else(|| panic!("{request} got {reply}")).to_owned()
}

/// A connection of a new moderator, on the server whose store is in `data`.
pub async fn moderator(server: &Server, data: &Path) -> LocalClient {
    let mut client = server.local_client();
    let register = json!({"type": "register", "name": "Warden", "password": "correct horse"});
    ask(&mut client, &register.to_string()).await;
    let store = rusqlite::Connection::open(data.join("tauler.db")).expect("the store opens");
    assert_eq!(
        store.execute("UPDATE players SET moderator = true WHERE name = 'Warden'", []),
        Ok(1)
    );
    client
}

/// Makes a room and a tournament, and sends each line of `input` from both seats, with their codes
/// in place of the samples'. It checks that the room's record verifies, and then has the moderator
/// send the lines that are a moderator's.
pub async fn try_input(server: &Server, moderator: &mut LocalClient, room: &Value, input: &str) {
    let mut seats = [server.local_client(), server.local_client()];
    let (mut tokens, mut player) = (Vec::new(), String::new());
    for seat in &mut seats {
        player = ask_for(seat, json!({"type": "hello"}), "player").await;
        let code = ask_for(seat, json!({"type": "link"}), "code").await;
        let sign_in = json!({"type": "sign_in", "code": code});
        tokens.push(ask_for(&mut server.local_client(), sign_in, "token").await);
    }
    let (mut create, is_duplicate) = (room.clone(), room["game"] == "duplicate");
    create["type"] = "create".into();
    let room = ask_for(&mut seats[0], create, "room").await;
    ask(&mut seats[1], &json!({"type": "join", "room": room}).to_string()).await;
    let start = json!({"type": "start", "room": room}).to_string();
    ask(&mut seats[0], &start).await;

    let mut input = input.replace("ROOM", &room).replace("K7M2QX", &room);
    input = input.replace(r#""player":"Anna""#, &format!(r#""player":"{player}""#));
    if input.contains("AAAAAA") {
        input = input.replace("AAAAAA", &make_tournament(&mut seats, input.len()).await);
    }
    let lines = input.lines().take(24);
    for line in lines.clone() {
        for seat in &mut seats {
            ask(seat, line).await;
        }
    }
    // The input may have signed a seat out.
    let mut seats = Vec::from(seats);
    for token in tokens {
        let mut seat = server.local_client();
        ask(&mut seat, &json!({"type": "hello", "token": token}).to_string()).await;
        seats.push(seat);
    }
    for seat in &mut seats {
        ask(seat, &json!({"type": "resign", "room": room}).to_string()).await;
    }
    if is_duplicate && lines.clone().any(|line| is_one_of(&["add_bot"], line)) {
        // Its bots would play on.
        ask(moderator, &json!({"type": "abort", "room": room}).to_string()).await;
    }
    let record = ask(moderator, &json!({"type": "record", "room": room}).to_string()).await;
    let record = serde_json::from_value(record).expect("the reply is a record");
    tauler_games::verify(&record, &Default::default()).expect("the record verifies");

    for line in lines.filter(|line| is_one_of(&SANCTIONS, line)) {
        ask(moderator, line).await;
    }
}

fn is_one_of(kinds: &[&str], line: &str) -> bool {
    let request: Value = serde_json::from_str(line).unwrap_or_default();
    kinds.iter().any(|kind| request["type"] == *kind)
}

/// The first seat directs it, and the second has entered. `choice` picks its format, and whether it has begun.
async fn make_tournament([director, entrant]: &mut [LocalClient; 2], choice: usize) -> String {
    let format = ["swiss", "round_robin", "same_deal"][choice % 3];
    let create =
        json!({"type": "create_tournament", "name": "T", "game": "words", "format": format});
    let code = ask_for(director, create, "tournament").await;
    let enter = json!({"type": "enter", "tournament": code, "names": ["Ona", "Pau"]});
    ask(director, &enter.to_string()).await;
    ask(entrant, &json!({"type": "enter", "tournament": code}).to_string()).await;
    if choice.is_multiple_of(2) {
        let pair = json!({"type": "next_round", "tournament": code, "round": 1});
        let reply = ask(director, &pair.to_string()).await;
        assert_eq!(reply["type"], "ok", "{reply}");
    }
    code
}
