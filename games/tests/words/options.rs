//! Options that cannot work, and options that are handed back.

use crate::game::{Game, NAMES, library, setup};
use serde_json::{Value, json};
use tauler_games::{Secret, Table, catalog, verify};
use tauler_protocol::{ErrorCode, GameRules};

#[test]
fn a_bad_option_is_refused_by_name() {
    for (preset, options, expected) in [
        ("classic", json!({ "lexcon": null }), "did you mean `lexicon`"),
        ("classic", json!({ "clok": null }), "did you mean `clock`"),
        ("classroom", json!({ "rows": 8 }), "`rows` is 8, and must be an odd number from 3 to 63"),
        ("classroom", json!({ "cols": 65 }), "`cols` is 65"),
        ("classroom", json!({ "cols": 1 }), "`cols` is 1"),
        ("classroom", json!({ "rows": -3 }), "`rows` is -3"),
        ("classroom", json!({ "rows": "9" }), "`rows` is"),
        ("classic", json!({ "rows": 9 }), "`rows` is 9, but this layout has 15"),
        ("classic", json!({ "layout": "round" }), "`layout`"),
        ("classic", json!({ "layout": [] }), "`layout` is 0 by 0"),
        ("classic", json!({ "layout": ["...", "..", "..."] }), "`layout` has 2 squares in row 2"),
        ("classic", json!({ "layout": [".x."] }), "`layout` has `x` in row 1"),
        ("classic", json!({ "layout": ["..", ".."] }), "no centre"),
        ("classic", json!({ "layout": ["..."], "directions": ["down"] }), "`layout` has no room"),
        ("classroom", json!({ "layout": [".".repeat(64)] }), "`layout` is 1 by 64"),
        ("classroom", json!({ "layout": ["P".repeat(63)] }), "`layout` has a line that multiplies"),
        ("classic", json!({ "tiles": "catalam" }), "did you mean `catalan`"),
        ("classic", json!({ "lexicon": "klingon" }), "`lexicon` names an unknown word list"),
        ("classic", json!({ "draw": "hat" }), "`draw`"),
        ("classic", json!({ "directions": [] }), "`directions` is empty"),
        ("classic", json!({ "directions": ["left"] }), "`directions[0]`"),
        ("classic", json!({ "directions": ["up", "up"] }), "`directions` lists a direction twice"),
        ("classic", json!({ "bingo": -1 }), "`bingo` is -1"),
        ("classic", json!({ "challenge": "dubble" }), "did you mean `double`"),
        ("classroom", json!({ "challenge": "single" }), "`challenge` needs a `lexicon`"),
        ("classic", json!({ "script": "QQ" }), "`script` draws 2 of Q, and the set has 1"),
        ("classroom", json!({ "script": "W" }), "`script` cannot be read"),
        ("classic", json!({ "tiles": "two_racks" }), "`tiles` has 14 tiles"),
    ] {
        let refusal = Game::waiting(&setup(preset, 3, options), &library()).err().expect(expected);
        assert_eq!(refusal.code, ErrorCode::BadOption);
        assert!(refusal.message.contains(expected), "{refusal}");
    }
    let alone = Game::waiting(&setup("classic", 1, json!({ "challenge": "double" })), &library());
    assert!(alone.err().unwrap().message.starts_with("`challenge` needs two"));
}

#[test]
fn a_preset_takes_its_own_options_back() {
    let games = catalog(&library()).games;
    for preset in &games.iter().find(|game| game.game == "words").unwrap().presets {
        let spelled_out = Game::new(&preset.preset, 2, Value::Object(preset.options.clone()));
        assert_eq!(spelled_out.rules(), Game::new(&preset.preset, 2, json!({})).rules());
    }
}

#[test]
fn a_rematch_keeps_the_options_and_nothing_else() {
    for layout in [json!("standard"), json!("generated"), json!(["..l", ".p.", "L.."])] {
        let mut first =
            Game::new("classroom", 2, json!({ "layout": layout, "script": "ÇÇXXZQJ", "bingo": 9 }));
        first.play_all(&["Ç 1 1 right", "resign"]);
        let table = Table::create(&first.table.rematch_setup(), Secret::new([8; 32]), &library());
        let second = Game { table: table.unwrap(), log: Vec::new(), now: 0 }.seat(&NAMES);
        let mut expected = first.rules().options;
        expected.script = None;
        assert_eq!(second.rules().options, expected);
        assert_eq!(second.rules().premiums == first.rules().premiums, layout != "generated");
        assert!(!second.table.is_practice() && !second.words().board[0].contains('Ç'));
    }
}

#[test]
fn a_record_with_other_tiles_or_premiums_than_it_names_fails() {
    for preset in ["classic", "classroom"] {
        let mut game = Game::new(preset, 1, json!({}));
        game.play("resign");
        verify(&game.record(), &library()).unwrap();
        for change in 0..4 {
            let mut record = game.record();
            let GameRules::Words(rules) = &mut record.rules.game else { panic!() };
            match change {
                0 => rules.premiums[0].replace_range(..1, "p"),
                1 => drop(rules.values.insert("Z".into(), 11)),
                2 => drop(rules.counts.insert("[".into(), 1)),
                _ => rules.options.rows = 0,
            }
            assert_eq!(verify(&record, &library()).unwrap_err().seq, None);
        }
    }
}
