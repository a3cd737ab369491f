//! Word games in plain mode.

use crate::harness::{World, assert_holds};

const SMALL_BOARD: &str =
    "play --preset classroom -o layout=P.l.p,.....,..... -o script=CASARTEOIOIO";

#[test]
fn a_classroom_game_is_played_to_its_end_before_a_late_watcher() {
    let world = World::new();
    let mut ann = world.tauler("Ann", SMALL_BOARD);
    let room = ann.room();
    ann.expect("1 P . l . p");
    ann.expect("Rack: A(1) A(1) C(2) E(1) R(1) S(1) T(1)");
    ann.send("casa 1 1 dreta");
    ann.expect("CASA 18 (double S, 1 triple word); total 18");
    ann.expect("1*C*A*S*A:p");

    let mut watcher = world.tauler("Wu", &format!("watch {}", room.to_lowercase()));
    watcher.end_input();
    watcher.expect("Ann plays CASA at 1,1 right");
    ann.send("1A CASAR");
    ann.expect("CASAR 42 (double S, 1 double word, 1 triple word); total 60");
    ann.send("ZZZ 2 1 d");
    ann.expect("This move would end your game");
    ann.send("n");
    ann.expect("Not played");
    ann.send("TE 1 5 a\ny");
    assert_holds(&ann.finish(0), &["Ann retires", "Ann ends with 60 points"]);
    let watched = watcher.finish(0);
    assert_holds(&watched, &["1 C A S A*R", "Ann ends with 60 points"]);
    assert!(!watched.contains("Rack"));
}

#[test]
fn the_size_of_a_classroom_board_is_asked_until_it_is_odd() {
    let said = World::new().run("Ann", "play --preset classroom", "4\n3\nwide\n5\npass", 0);
    assert_holds(
        &said,
        &["4 is even", "Type an odd number", "\n  1 2 3 4 5\n", "\n3 P", "Game over"],
    );
    assert!(!said.contains("\n4 "));
}

#[test]
fn a_classic_game_is_played_to_its_end_and_exported() {
    let world = World::new();
    let (mut ann, mut ben, room) = world.pair("play -o hints=true -o seed=7");
    assert!(ann.play_hint() && ben.play_hint());
    let mut watcher = world.tauler("Wu", &format!("watch {room} --json"));
    watcher.expect(r#""type":"snapshot""#);
    while ann.play_hint() && ben.play_hint() {}
    let (ann, ben) = (ann.finish(0), ben.finish(0));
    let outcome = ann.lines().find(|line| line.starts_with("Game over")).unwrap();
    assert_holds(&ben, &[outcome, "practice", "Bag: 0."]);
    assert!(!ann.contains("Refused") && !ben.contains("Refused"));

    let pushes: Vec<serde_json::Value> =
        watcher.finish(0).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let seqs: Vec<_> = pushes.iter().filter_map(|push| push["seq"].as_u64()).collect();
    assert!(seqs.len() > 10 && seqs.windows(2).all(|pair| pair[1] == pair[0] + 1), "{seqs:?}");
    assert!(pushes.iter().all(|push| push["view"]["rack"].is_null()));

    assert_holds(
        &world.run("Ann", &format!("join {room}"), "gcg", 0),
        &[&format!("Saved {room}.gcg")],
    );
    let saved = std::fs::read_to_string(world.path(&format!("{room}.gcg"))).unwrap();
    assert_eq!(saved, world.run("Wu", &format!("record {room} --gcg"), "", 0));
    assert_holds(&saved, &["#player1 Ann", ">Ben: "]);
}

#[test]
fn an_export_overwrites_nothing() {
    let world = World::new();
    std::fs::write(world.path("notes"), "mine").unwrap();
    assert_holds(&world.run("Ann", SMALL_BOARD, "pass\nrecord notes", 0), &["notes exists"]);
    assert_eq!(std::fs::read_to_string(world.path("notes")).unwrap(), "mine");
}

#[test]
fn a_bad_word_is_challenged_off_under_a_clock() {
    let world = World::new();
    let play = "play -o challenge=double -o clock.initial_s=900 -o script=QUIZXAEDOGSEAT";
    let (mut ann, mut ben, _) = world.pair(play);
    ben.expect("Ben 0 (15:00)");
    ann.send("8H ZXQ");
    ben.expect("You may challenge");
    ben.send("challenge");
    ann.expect("Ben challenges ZXQ: the move is no good");
    ann.expect("(withdrawn), total 0");
    ben.send("exchange dog");
    ann.expect("Ben exchanges 3 tiles");
    ann.send("preview 8H QUIZ\nresign");
    assert_holds(&ann.finish(0), &["QUIZ 44 (1 double word) = 44 points", "Ben wins"]);
}

#[test]
fn a_tile_of_several_letters_is_one_tile() {
    let play =
        "play --preset classroom -o layout=....,.... -o tiles=catalan -o script=A[NY][L·L][QU]EIOS";
    let said = World::new().run("Ann", play, "any 1 1 d\nunseen", 0);
    assert_holds(
        &said,
        &["[L·L](10)", "plays A[NY] at 1,1", "\n1 *A*NY  .  .\n", "91 tiles unseen"],
    );
}

#[test]
fn slips_are_explained_and_change_nothing() {
    let input = "pas\nCASA 1 1 left\nCASA 1 1\nhint\nCASA 1 1 right";
    let said = World::new().run("Ann", SMALL_BOARD, input, 0);
    assert_holds(
        &said,
        &["did you mean `pass`", "`left` is no direction", "add the direction", "total 18"],
    );
    assert_holds(&said, &["Your seat is kept"]);
}

#[test]
fn wrong_usage_has_status_2() {
    let world = World::new();
    for (args, cause) in [
        ("play -o bingp=1", "`bingo`"),
        ("play -o bingo", "KEY=VALUE"),
        ("play --preset classroom --rows 4 --cols 5", "odd"),
        ("play --preset classroom", "--rows"),
        ("play --seats 1 --bot easy", "need 2 seats"),
        ("play --bot wizard", "medium"),
        ("list --server ftp://x", "HOST:PORT"),
    ] {
        assert_holds(&world.run("Ann", args, "", 2), &[cause]);
    }
}

#[test]
fn a_scripts_move_waits_for_its_turn() {
    let world = World::new();
    let (mut ann, mut ben, _) = world.pair("play");
    ben.send("pass");
    ben.expect("not your turn yet");
    ann.send("pass");
    ann.expect("Ben passes");
}

#[test]
fn a_word_alone_is_asked_where_it_goes() {
    let world = World::new();
    let mut ann = world.tauler("Ann", SMALL_BOARD);
    for (line, answer) in [
        ("CASA", "In which row does CASA begin (1 to 3)?"),
        ("", "Not played"),
        // Its letters are not at hand, and still it is no slip for `pass`.
        ("MASA", "In which row does MASA"),
        ("unseen", "tiles unseen"),
        ("casa", "In which row"),
        ("4", "a number from 1 to 3"),
        ("1", "In which column (1 to 5)?"),
        ("1", "In which direction"),
        ("left", "`left` is no direction"),
        ("d", "Ann plays CASA at 1,1 right"),
        ("te", "In which row"),
        ("2 1 right", "Ann plays TE at 2,1 right"),
    ] {
        ann.send(line);
        ann.expect(answer);
    }
    assert!(!ann.seen.contains("did you mean"), "{}", ann.seen);
}

#[test]
fn a_hint_is_written_as_the_analysis_writes_it() {
    let world = World::new();
    let said = world.run("Ann", "play --seats 1 -o hints=true -o seed=7", "hint\npass\nresign", 0);
    let room = said.split(' ').nth(1).unwrap();
    let hint = said.lines().find_map(|line| line.strip_prefix("1. ")).unwrap();
    let play = hint.split("  ").next().unwrap();
    assert_holds(&world.run("Ann", &format!("analyze {room}"), "", 0), &[play]);
    assert_holds(&said, &["\n  A B C D E F G H I J K L M N O\n"]);
}
