//! Bots, hints and appraisals.

use crate::PRESETS;
use crate::room::{Room, bank, roll};
use serde_json::{Value, json};
use tauler_games::Library;
use tauler_protocol::BotLevel::{self, Easy, Medium, Strong};

const LEVELS: [BotLevel; 3] = [Easy, Medium, Strong];

fn after_first_roll(preset: &str, options: Value) -> Room {
    let mut room = Room::new(preset, 2, options);
    room.play(roll(&[])).unwrap();
    room
}

#[test]
fn bots_play_each_preset_to_its_end() {
    for preset in PRESETS {
        let mut room = Room::new(preset, 3, json!({}));
        room.play_out(&LEVELS);
        assert!(room.scores().iter().any(|&score| score >= 10_000), "{preset}");
    }
}

#[test]
fn strong_keeps_one_die_where_medium_keeps_two() {
    let room = after_first_roll("simple", json!({"script": [1, 5, 2, 3, 3, 6]}));
    assert_eq!((room.bot_move(Strong), room.bot_move(Medium)), (roll(&[1]), roll(&[1, 5])));
}

#[test]
fn hints_are_legal_sorted_and_on_the_scale_of_appraisals() {
    let library = Library::default();
    let first = Room::new("simple", 2, json!({"target": 100_000})).adviser().hints(&library, 5);
    assert_eq!((first.len(), format!("{:.5}", first[0].value)), (1, "446.57144".into()));

    let room = after_first_roll("farkle", json!({"script": [1, 5, 4, 4, 4, 6]}));
    let (adviser, seat) = (room.adviser(), room.table.turn().unwrap());
    let hints = adviser.hints(&library, 20);
    assert!(hints.len() == 7 && hints.is_sorted_by(|a, b| a.value >= b.value), "{hints:?}");
    for hint in &hints {
        assert!(room.table.preview(seat, &hint.request.play).is_ok());
        assert_eq!(adviser.appraise(&library, &hint.request.play).as_ref(), Some(hint));
    }
    assert_eq!(adviser.hints(&library, 2), hints[..2]);
    assert_eq!(adviser.appraise(&library, &bank(&[])).unwrap().value, 550.0);
    assert_eq!(adviser.appraise(&library, &roll(&[6])), None);
}

#[test]
fn every_level_banks_a_win_and_never_banks_a_loss() {
    let room = after_first_roll("simple", json!({"script": [1, 2, 3, 3, 4, 6], "target": 100}));
    for level in LEVELS {
        assert_eq!(room.bot_move(level).name(), "bank");
    }
    let script = [[6, 6, 6, 6, 6, 2], [5, 5, 5, 5, 1, 2]].concat();
    let mut room = after_first_roll("farkle", json!({"script": script, "target": 2000}));
    room.play(bank(&[])).unwrap();
    room.play(roll(&[])).unwrap();
    for level in LEVELS {
        assert_eq!(room.bot_move(level).name(), "roll");
    }
}

#[test]
fn awkward_rules_still_get_legal_moves_and_an_end() {
    let single = |face, points| json!({"rule": "single", "face": face, "points": points});
    let mut many: Vec<Value> = (1..=6).map(|face| single(face, face)).collect();
    many.extend((2..=8).map(|count| json!({"rule": "alike", "count": count, "points": count * 9})));
    for name in ["full_house", "three_pairs", "four_and_pair", "two_triples"] {
        many.push(json!({"rule": name, "points": 77}));
    }
    let runs = (1..6).flat_map(|from| (from + 1..=6).map(move |to| (from, to)));
    many.extend(
        runs.map(|(from, to)| json!({"rule": "straight", "from": from, "to": to, "points": 31})),
    );
    assert_eq!(many.len(), 32);
    for options in [
        json!({"dice": 40, "rules": many, "target": 600}),
        json!({"dice": 40, "rules": many, "target": 600, "combine": "greedy"}),
        json!({"dice": 3, "rules": many, "target": 200, "last_round": true}),
        json!({"dice": 2, "rules": [single(1, 1), single(2, 1_000_000)], "target": 3_000_000}),
        json!({"dice": 30, "rules": [{"rule": "alike", "count": 8, "points": 500}], "target": 1000}),
    ] {
        for level in LEVELS {
            let mut room = Room::new("simple", 2, options.clone());
            room.play_out(&[level; 2]);
            assert_eq!(room.result().1, "target");
        }
    }
}

#[test]
fn strong_plays_to_win_only_in_a_library_where_its_study_was_run() {
    // The first seat banks 1,450 of 1,500. The second has 500 in its turn, and rolls 5 2 3.
    let script = [&[1, 1, 1, 4, 4, 4][..], &[5, 2, 3, 4, 6, 6], &[5, 5, 5, 2, 3, 4], &[5, 2, 3]];
    let mut room = after_first_roll("simple", json!({"script": script.concat(), "target": 1500}));
    for play in [roll(&[]), bank(&[]), roll(&[]), roll(&[])] {
        room.play(play).unwrap();
    }
    let (adviser, library) = (room.adviser(), Library::default());
    assert_eq!((room.scores(), adviser.study(&library, Medium)), (vec![1450, 0], None));
    let study = adviser.study(&library, Strong).unwrap();
    assert_eq!(adviser.study(&library, Strong).as_ref(), Some(&study));
    assert_eq!(adviser.bot_move(&library, Strong, 0), bank(&[5]));
    study.run();
    assert_eq!(adviser.bot_move(&library, Strong, 0), roll(&[5]));
    assert_eq!(adviser.study(&library, Strong), None);
    assert_eq!(adviser.bot_move(&Library::default(), Strong, 0), bank(&[5]));
}
