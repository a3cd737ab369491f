//! What a viewer receives does not depend on another seat's tiles.

use crate::game::{Game, parse};
use serde_json::json;
use tauler_games::{Command, gcg};
use tauler_protocol::Seat;

/// All that a watcher and seat 0 get from a game in which seat 1 has these hidden tiles.
fn all_that_is_sent(kept: &str, drawn_and_returned: &str, exchanged: &str) -> String {
    let script = format!("CATEEEE TR{kept}{exchanged} IIIIIII AAA {drawn_and_returned}");
    let mut game = Game::new("classic", 3, json!({ "script": script, "challenge": "single" }));
    let mut sent = String::new();
    let exchange = format!("exchange {exchanged}");
    for line in ["CAT 8 8 right", "TR 9 8 right", "challenge", "pass", "pass", &exchange] {
        sent += &format!("{:?}", game.play(line));
        for viewer in [None, Some(Seat(0))] {
            let (view, record) =
                (game.table.view(viewer, 0), game.table.record("R", &game.log, viewer));
            sent += &format!("{view:?} {record:?} {:?}", gcg::export(&record));
        }
        for attempt in ["QZ 8 11 down", "exchange Q", "challenge Q"].map(parse) {
            sent += &format!("{:?}", game.table.preview(Seat(0), &attempt));
            sent += &format!("{:?}", game.clone().command(Command::Move(Seat(0), attempt)));
        }
    }
    sent + &format!("{:?}", game.play_as(1, "resign"))
}

#[test]
fn racks_exchanges_and_withdrawn_draws_leave_no_trace() {
    assert_eq!(all_that_is_sent("QZX", "JK", "VV"), all_that_is_sent("?OO", "UU", "NN"));
}
