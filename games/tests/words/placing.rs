//! Which placements fit, and what becomes of those that do not.

use crate::game::{Game, drawn, parse};
use serde_json::json;
use tauler_protocol::ErrorCode::*;
use tauler_protocol::{Event, Move, Preview, Seat};

#[test]
fn each_fault_has_its_code() {
    let mut game = Game::classic("CATEEEE AEHORST");
    assert_eq!(game.code("CAT 1 1 right"), NotConnected);
    assert_eq!(game.code("A 8 8 right"), NotConnected);
    game.place("CAT 8 8 right");
    for (line, code) in [
        ("HORSE 8 12 right", OffBoard),
        ("HORSE 0 1 down", OffBoard),
        ("HORSE -2147483648 2147483647 down", OffBoard),
        ("HORSE 8 8 down", Conflict),
        ("HOUSE 4 11 down", MissingTile),
        ("HHOSE 4 11 down", MissingTile),
        ("H?ORSE 4 11 down", MissingTile),
        ("HØRSE 4 11 down", MissingTile),
        ("[NY]A 7 9 down", MissingTile),
        ("CAT 8 8 right", NoNewTile),
        (" 8 8 right", NoNewTile),
        ("TA 9 9 up", BadDirection),
        ("HORSE 1 1 right", NotConnected),
        ("HEART 4 11 down", NotAWord),
        ("H.RSE 4 11 down", BadRequest),
        ("HORSE? 4 11 down", BadRequest),
        ("[HORSE 4 11 down", BadRequest),
    ] {
        assert_eq!(game.code(line), code, "{line}");
    }
    assert_eq!(
        game.refusal("house 4 11 down").message,
        "HOUSE needs a U, and your rack is AEHORST"
    );
    assert_eq!(game.refusal("TR 9 8 right").message, "TR, CT are not in the english word list");
}

#[test]
fn faults_are_found_letter_by_letter() {
    let mut game = Game::classic("CATEEEE");
    assert_eq!(game.code("ZEE 8 14 right"), MissingTile);
    assert_eq!(game.code("EEZ 8 14 right"), OffBoard);
}

#[test]
fn a_word_may_be_typed_in_any_of_its_forms() {
    for line in
        ["CATS 8 8 right", "cats 8 8 right", "...s 8 8 right", "S 8 11 right", "çàT[s] 8 8 right"]
    {
        let mut game = Game::classic("CATEEEE SEEEIII");
        game.place("CAT 8 8 right");
        let scored = game.place(line);
        assert_eq!((&*scored.word, scored.col, scored.points), ("CATS", 8, 6), "{line}");
    }
}

#[test]
fn a_word_runs_up_toward_row_one() {
    let options =
        json!({ "layout": ["..", "..", ".."], "script": "SOLEEEE", "on_illegal": "refuse" });
    let mut game = Game::new("classroom", 1, options);
    assert_eq!(game.code("SOL 2 1 up"), OffBoard);
    game.place("SOL 3 1 up");
    assert_eq!(game.words().board, drawn("L. O. S."));
}

#[test]
fn with_up_a_column_reads_either_way() {
    for (directions, is_good) in
        [(json!(["right", "down", "up"]), true), (json!(["right", "down"]), false)]
    {
        let mut game =
            Game::new("classic", 1, json!({ "directions": directions, "script": "CATGODE" }));
        assert_eq!(game.code("TAC 8 8 right"), NotAWord);
        let preview = |game: &Game, line| game.table.preview(Seat(0), &parse(line)).is_ok();
        assert_eq!(preview(&game, "TAC 8 8 down"), is_good);
        game.place("CAT 8 8 right");
        // Above the T, a G makes no word either way, and an O makes TO upward.
        assert!(!preview(&game, "G 7 10 right"));
        assert_eq!(preview(&game, "O 7 10 right"), is_good);
    }
}

#[test]
fn under_retire_only_three_faults_end_a_game() {
    let start = || {
        let mut game = Game::new(
            "classroom",
            1,
            json!({ "layout": [".....", "....."], "script": "CASAEEE EEEE" }),
        );
        game.place("CASA 1 1 right");
        game
    };
    for (line, reason) in
        [("EEE 1 5 down", "off_board"), ("E 1 1 down", "conflict"), ("W 2 1 up", "missing_tile")]
    {
        let mut game = start();
        let retired = Event::Retired { seat: Seat(0), reason: reason.into() };
        assert_eq!(game.play(line), [retired, Event::Finished]);
        assert_eq!((game.words().board, game.scores()), (drawn("CASA. ....."), vec![5]));
        assert_eq!(game.result().0, [0]);
    }
    assert_eq!(start().code("CASA 1 1 right"), NoNewTile);
    assert_eq!(start().code("exchange E"), NotAllowed);
}

#[test]
fn a_preview_works_out_of_turn_and_judges_words_only_under_void() {
    let game = Game::classic("CATEEEE QUIZAEE");
    let Ok(Preview::Words(scored)) = game.table.preview(Seat(1), &parse("QUIZ 8 8 right")) else {
        panic!()
    };
    assert_eq!(scored.points, 44);
    let phony = parse("ZQ 8 8 right");
    assert_eq!(game.table.preview(Seat(1), &phony).unwrap_err().code, NotAWord);
    assert_eq!(game.table.preview(Seat(1), &Move::Pass).unwrap_err().code, NotAllowed);
    let game =
        Game::new("classic", 2, json!({ "script": "CATEEEE QUIZAEE", "challenge": "single" }));
    assert!(game.table.preview(Seat(1), &phony).is_ok());
}

#[test]
fn an_exchange_draws_before_it_puts_back() {
    let mut game = Game::classic("QZAEEE? IIIIIII OOO");
    assert_eq!(game.code("exchange X"), MissingTile);
    assert_eq!(game.code("exchange QQ"), MissingTile);
    assert_eq!(game.code("exchange "), BadRequest);
    assert_eq!(game.play("exchange z?q"), [Event::Exchanged { seat: Seat(0), count: 3 }]);
    assert_eq!((&*game.rack(0), game.words().bag, game.turn()), ("AEEEOOO", 86, 1));
    let mut empty_bag = Game::new("classic", 2, json!({ "tiles": "two_racks", "script": "Q" }));
    assert_eq!(empty_bag.code("exchange Q"), NotAllowed);
}

#[test]
fn a_huge_word_gets_a_short_error() {
    let refusal = Game::classic("").refusal(&format!("{} 8 8 right", "\x1bé".repeat(20_000)));
    assert!(refusal.message.len() < 400 && !refusal.message.contains('\x1b'), "{refusal}");
}

#[test]
fn a_padded_move_is_not_stored() {
    let (mut game, padding) = (Game::classic("CATEEEE"), "\t".repeat(3_000));
    assert_eq!(game.code(&format!("CAT{padding} 8 8 right")), BadRequest);
    assert_eq!(game.code(&format!("exchange C{padding}")), BadRequest);
}
