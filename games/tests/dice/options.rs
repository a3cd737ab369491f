//! Options and rules files, right and wrong.

use crate::PRESETS;
use crate::room::create;
use serde_json::{Value, json};
use tauler_games::dice::read_rules_file;
use tauler_games::{Library, Secret, Table, catalog};
use tauler_protocol::ErrorCode;

const JSON: &str = r#"{
  "target": 5000,
  "rules": [
    {"rule": "triple"},
    {"rule": "single", "face": 1,
     "points": 100}
  ]
}"#;

const TOML: &str = r#"target = 5000
[[rules]]
rule = "triple"
[[rules]]
rule = "single"
points = 100
face = 1
"#;

#[test]
fn presets_and_rematches_pass_through_create_unchanged() {
    let library = Library::default();
    let dice = catalog(&library).games.into_iter().find(|game| game.game == "dice").unwrap();
    assert!(dice.presets.iter().map(|preset| &preset.preset).eq(PRESETS));
    for preset in dice.presets {
        let table = create(&preset.preset, 2, json!({})).unwrap();
        let spelled_out = create("zilch", 2, preset.options.into()).unwrap();
        assert_eq!(spelled_out.rules().game, table.rules().game);
    }
    let table = create("zilch", 3, json!({"dice": 7, "script": [1]})).unwrap();
    let rematch = Table::create(&table.rematch_setup(), Secret::new([1; 32]), &library).unwrap();
    assert_eq!(rematch.rules().game, table.rules().game);
    assert!(table.is_practice() && !rematch.is_practice());
}

#[test]
fn a_bad_option_is_refused_by_name() {
    let second = |rule: Value| json!({"rules": [{"rule": "triple"}, rule]});
    let triples = json!([{"rule": "triple"}]);
    for (options, cause) in [
        (json!({"targt": 1}), "unknown option `targt`; did you mean `target`?"),
        (json!({"sed": 1}), "did you mean `seed`?"),
        (json!({"dice": 41}), "`dice`: it must be a whole number from 1 to 40, not 41"),
        (json!({"dice": 0}), "`dice`"),
        (json!({"target": 0}), "`target`"),
        (json!({"target": null}), "`target`"),
        (json!({"opening": -1}), "`opening`"),
        (json!({"bust_penalty": u64::MAX}), "`bust_penalty`"),
        (json!({"last_round": "yes"}), "true or false"),
        (json!({"combine": "gredy"}), "did you mean `greedy`?"),
        (json!({"script": [1, 7]}), "`script[1]`"),
        (json!({"rules": []}), "1 to 32"),
        (json!({"rules": vec![&triples[0]; 33]}), "1 to 32"),
        (second(json!("triple")), "`rules[1]`"),
        (
            second(json!({"rule": "tripel"})),
            "`rules[1].rule`: unknown rule `tripel`; did you mean `triple`?",
        ),
        (
            second(json!({"rule": "nothing", "pints": 1})),
            "`rules[1]`: unknown field `pints`; did you mean `points`?",
        ),
        (second(json!({"rule": "nothing"})), "`rules[1]`: missing field `points`"),
        (second(json!({"rule": "nothing", "points": 1_000_001})), "`rules[1].points`"),
        (second(json!({"rule": "alike", "count": 0, "points": 1})), "`rules[1].count`"),
        (second(json!({"rule": "straight", "from": 4, "to": 2, "points": 1})), "`from` is 4"),
        (second(json!({"rule": "three_or_more", "growth": "dubble"})), "did you mean `double`?"),
        (json!({"dice": 2, "rules": triples}), "never end"),
        (json!({"dice": 4, "rules": triples, "minimum": 650}), "`minimum`: no turn can score 650"),
        (
            json!({"dice": 40, "rules": [{"rule": "three_or_more", "ones": 1_000_000}]}),
            "could score",
        ),
    ] {
        let refusal = create("simple", 2, options).err().expect(cause);
        assert!(
            refusal.code == ErrorCode::BadOption && refusal.message.contains(cause),
            "{refusal:?}"
        );
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let expected = serde_json::from_str(JSON).unwrap();
    for text in [JSON, TOML] {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [text.as_bytes(), marked.as_bytes(), text.replace('\n', "\r").as_bytes(), &wide]
        {
            assert_eq!(read_rules_file(file).as_ref(), Ok(&expected));
        }
    }
}

#[test]
fn a_mistake_in_a_file_is_given_its_line() {
    for (right, wrong, lines, cause) in [
        ("target", "traget", [2, 1], "did you mean `target`?"),
        ("triple", "tripple", [4, 3], "did you mean `triple`?"),
        ("points", "point", [6, 6], "did you mean `points`?"),
        ("100", "\"100\"", [6, 6], "a whole number"),
        ("\"triple\"", "\"nothing\"", [4, 2], "missing field `points`"),
        ("5000", "50 00", [2, 1], "not valid"),
        ("target", "hints", [2, 1], "`hints`"),
    ] {
        for (text, line) in [JSON, TOML].into_iter().zip(lines) {
            let file = format!("\u{feff}{}", text.replace(right, wrong).replace('\n', "\r\n"));
            let error = read_rules_file(file.as_bytes()).unwrap_err();
            assert!(error.line == Some(line) && error.cause.contains(cause), "{error}\n{file}");
        }
    }
    let twice = read_rules_file(JSON.replace("points", "face").as_bytes()).unwrap_err();
    assert_eq!(twice.to_string(), "line 6: `rules[1].face`: it is given twice; remove one");
    for file in ["", "{}", r#"[{"rule": "triple"}]"#] {
        assert!(read_rules_file(file.as_bytes()).unwrap_err().cause.contains(r#"{"rules": ["#));
    }
}
