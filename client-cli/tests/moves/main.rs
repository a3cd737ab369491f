//! `tauler moves`, through the real binary.

use serde_json::json;
use std::process::Command;

/// The exit status, output and errors for these positions, with a list of the one word AT.
fn moves(positions: &str, flags: &[&str]) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("positions"), positions).unwrap();
    std::fs::write(folder.path().join("list"), "at\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tauler"));
    command.env("TAULER_LANG", "en");
    command.args(["moves", "--positions", "positions", "--lexicon", "list"]).args(flags);
    let output = command.current_dir(&folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn opening(rack: &str) -> String {
    json!({ "board": vec![".".repeat(15); 15], "rack": rack }).to_string()
}

#[test]
fn each_position_gets_a_line() {
    let positions = format!("\u{feff}{}\r\n\r\n{}", opening("TA"), opening("Q"));
    let all = r#"{"placements":2,"best_score":4,"score_sum":8}
{"placements":0,"best_score":0,"score_sum":0}
"#;
    assert_eq!(moves(&positions, &[]), (Some(0), all.into(), String::new()));
    assert_eq!(moves(&positions, &["--best"]).1, "{\"best_score\":4}\n{\"best_score\":0}\n");
}

#[test]
fn a_bad_position_gets_its_line_number_after_the_answers_so_far() {
    let positions = format!("{}\n\n{}\n", opening("TA"), opening("A7"));
    let (status, output, errors) = moves(&positions, &["--best"]);
    assert_eq!((status, &*output), (Some(1), "{\"best_score\":4}\n"));
    assert_eq!(errors, "error: positions, line 3: the rack: the tile set has no `7`\n");
}
