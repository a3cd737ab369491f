//! The rules of a turn and of the game's end, on scripted dice.

use crate::room::{Room, bank, roll};
use serde_json::json;
use tauler_games::{Command, Moment};
use tauler_protocol::dice::Keep;
use tauler_protocol::{ErrorCode, Event, Move, Seat};

const BUST: [u8; 6] = [2, 2, 3, 3, 4, 6];
const WORTH_100: [u8; 6] = [1, 2, 3, 3, 4, 6];
const WORTH_600: [u8; 6] = [6, 6, 6, 2, 3, 4];
const WORTH_1000: [u8; 6] = [1, 1, 1, 2, 3, 4];

#[test]
fn a_turn_keeps_dice_throws_the_rest_and_then_all_again() {
    let script = [&[3, 3, 3, 3, 2, 4][..], &[1, 5, 5], &WORTH_100].concat();
    let mut room = Room::new("tavern", 2, json!({"script": script}));
    room.play(roll(&[])).unwrap();
    room.play(roll(&[3, 3, 3])).unwrap();
    let view = room.dice();
    assert_eq!((view.dice, view.set_aside, view.turn_points), (vec![1, 5, 5], vec![3; 3], 300));
    room.play(roll(&[])).unwrap();
    let view = room.dice();
    assert_eq!((view.dice, view.set_aside, view.turn_points), (WORTH_100.into(), vec![], 500));
    let events = room.play(bank(&[1])).unwrap();
    assert_eq!(events[1], Event::Banked { seat: Seat(0), points: 600, total: 600 });
    assert_eq!((room.table.turn(), room.dice().dice), (Some(Seat(1)), vec![]));
}

#[test]
fn dice_of_different_rolls_do_not_combine_and_a_bust_loses_the_turn() {
    let mut room = Room::new("tavern", 2, json!({"script": [3, 3, 3, 2, 4, 6, 3, 2, 4]}));
    room.play(roll(&[])).unwrap();
    let events = room.play(roll(&[])).unwrap();
    assert_eq!(events[2], Event::Busted { seat: Seat(0), points: 300, total: 0 });
    assert_eq!((room.table.turn(), room.dice().turn_points), (Some(Seat(1)), 0));
}

#[test]
fn a_bad_move_is_refused_with_its_cause() {
    let mut room = Room::new("farkle", 2, json!({"script": [1, 5, 2, 3, 3, 6]}));
    assert_eq!(room.play(bank(&[])).unwrap_err().code, ErrorCode::NotAllowed);
    assert_eq!(room.play(roll(&[1])).unwrap_err().code, ErrorCode::BadKeep);
    room.play(roll(&[])).unwrap();
    for (play, code, cause) in [
        (roll(&[7]), ErrorCode::BadKeep, "no face 7"),
        (roll(&[0]), ErrorCode::BadKeep, "no face 0"),
        (roll(&[1; 300]), ErrorCode::BadKeep, "300 dice"),
        (roll(&[1, 1]), ErrorCode::BadKeep, "[1, 1] was not rolled"),
        (bank(&[1, 3, 3]), ErrorCode::BadKeep, "[3, 3] would not"),
        (Move::Roll(Keep { keep: Some(vec![]) }), ErrorCode::BadKeep, "at least one"),
        (bank(&[]), ErrorCode::BelowMinimum, "worth 150, and your first bank needs 500"),
        (Move::Pass, ErrorCode::NotAllowed, "`pass`"),
    ] {
        let refusal = room.play(play).unwrap_err();
        assert!(refusal.code == code && refusal.message.contains(cause), "{refusal:?}");
    }
}

#[test]
fn opening_binds_the_first_bank_and_minimum_every_bank() {
    let script = [WORTH_600, WORTH_100].concat();
    let mut room = Room::new("farkle", 1, json!({"script": script}));
    room.short_turn();
    room.short_turn();
    assert_eq!(room.scores(), [700]);

    let mut room = Room::new("zilch", 1, json!({"script": script}));
    room.short_turn();
    room.play(roll(&[])).unwrap();
    assert_eq!(room.play(bank(&[])).unwrap_err().code, ErrorCode::BelowMinimum);
}

#[test]
fn every_third_bust_in_a_row_costs_the_penalty() {
    let script = [&[BUST; 2][..], &[WORTH_100], &[BUST; 6]].concat().concat();
    let mut room = Room::new("simple", 1, json!({"script": script, "bust_penalty": 500}));
    let mut scores = Vec::new();
    for _ in 0..9 {
        room.play(roll(&[])).unwrap();
        if !room.dice().dice.is_empty() {
            room.play(bank(&[])).unwrap();
        }
        scores.extend(room.scores());
    }
    assert_eq!(scores, [0, 0, 100, 100, 100, -400, -400, -400, -900]);
}

#[test]
fn the_target_ends_the_game_at_once_or_after_a_last_round() {
    let script = [WORTH_100, WORTH_600, WORTH_1000, WORTH_600].concat();
    for (last_round, turns, winner) in [(false, 2, 1), (true, 4, 2)] {
        let options = json!({"script": script, "target": 600, "last_round": last_round});
        let mut room = Room::new("simple", 3, options);
        (0..turns).for_each(|_| room.short_turn());
        assert_eq!(room.result(), (vec![winner], "target".into()));
    }
}

#[test]
fn equal_scores_share_the_win() {
    let mut room =
        Room::new("farkle", 2, json!({"script": ([WORTH_600; 2].concat()), "target": 600}));
    (0..2).for_each(|_| room.short_turn());
    assert_eq!(room.result().0, [0, 1]);
}

#[test]
fn the_last_round_outlives_the_seat_that_set_it_off() {
    let script = [WORTH_1000, WORTH_600, WORTH_100].concat();
    let options = json!({"script": script, "target": 1000, "last_round": true});
    let mut room = Room::new("simple", 3, options);
    room.short_turn();
    room.resign(0);
    (0..2).for_each(|_| room.short_turn());
    assert_eq!(room.result(), (vec![1], "target".into()));
}

#[test]
fn the_rest_play_on_while_two_remain() {
    let options = json!({"script": WORTH_600, "clock": {"per_turn_s": 10}});
    let mut room = Room::new("simple", 4, options);
    room.play(roll(&[])).unwrap();
    room.resign(1);
    assert_eq!(room.dice().dice, WORTH_600);
    let late = Moment { clock: 11_000, ..Moment::default() };
    assert_eq!(room.send(Command::Tick, late).unwrap(), [Event::TimedOut { seat: Seat(0) }]);
    assert_eq!((room.table.turn(), room.dice().dice), (Some(Seat(2)), vec![]));
    room.send(Command::Move(Seat(2), Move::Resign), late).unwrap();
    assert_eq!(room.result(), (vec![3], "resigned".into()));
}

#[test]
fn the_script_comes_first_and_uses_none_of_the_stream() {
    let first_roll = |options| {
        let events = Room::new("simple", 1, options).play(roll(&[])).unwrap();
        let Event::Rolled { dice, .. } = events[0].clone() else { panic!("{events:?}") };
        dice
    };
    let drawn = first_roll(json!({"seed": 3}));
    assert_eq!(first_roll(json!({"seed": 3, "script": [6, 6]})), [&[6, 6], &drawn[..4]].concat());
}

#[test]
fn scores_stop_where_javascript_stops_counting() {
    let most = (1i64 << 53) - 1;
    let mut room = Room::new("classroom", 1, json!({"dice": 40, "script": vec![6; 40 * 120]}));
    (0..120).for_each(|_| drop(room.play(roll(&[])).unwrap()));
    room.play(bank(&[])).unwrap();
    assert_eq!(room.scores(), [most]);
}
