//! Seats that outlive a closed terminal and a restarted server.

use crate::harness::{World, assert_holds};

#[test]
fn a_move_typed_while_the_server_is_down_is_played_once() {
    let mut world = World::new();
    let (mut ann, mut ben, room) = world.pair("play -o script=QUIZXAEDOGSEAT");
    let mut watcher = world.tauler("Wu", &format!("watch {room}"));
    watcher.expect("Ann to move");
    ann.expect("Your turn");
    ben.expect("Ann to move");
    world.stop();
    ann.expect("reconnecting");
    ann.send("8H QUIZ");
    world.start("data");
    ann.expect("Connected again");
    ben.expect("Your turn");
    ben.send("resign");
    for said in [ann, ben, watcher].map(|tauler| tauler.finish(0)) {
        assert_eq!(said.matches("Ann plays QUIZ").count(), 1, "{said}");
        assert_holds(&said, &["Ann wins with 44 points"]);
    }
}

#[test]
fn join_gets_a_seat_back() {
    let world = World::new();
    let (mut ann, mut ben, room) = world.pair("play");
    let rack = ben.expect("Rack: ");
    drop(ben);
    ann.expect("Ben is away");
    let mut ben = world.tauler("Ben", &format!("join {room}"));
    assert_eq!(ben.expect("Rack: "), rack);
    ann.expect("Ben is back");
}

#[test]
fn a_second_terminal_of_one_name_is_told_to_take_another() {
    let world = World::new();
    let room = world.tauler("Ann", "play").room();
    let said = world.run("Ann", &format!("join {room}"), "", 0);
    assert_holds(&said, &["You already sit here", "--name", "Waiting for 1 more player"]);
}

#[test]
fn a_forgotten_token_is_replaced() {
    let mut world = World::new();
    let mut ann = world.tauler("Ann", "play");
    ann.expect("Waiting for");
    world.stop();
    world.start("other data");
    assert_holds(&ann.finish(1), &["bad_token"]);
    assert_holds(&world.run("Ann", "list", "", 0), &["starting afresh"]);
    assert!(!world.run("Ann", "list", "", 0).contains("afresh"));
}

#[test]
fn a_token_is_private_and_goes_only_to_its_server() {
    let (world, other) = (World::new(), World::new());
    world.run("Ann", "list", "", 0);
    // The other server would answer this one's token with `bad_token`.
    assert!(
        !world.run("Ann", &format!("list --server {}", other.address), "", 0).contains("afresh")
    );
    let files: Vec<_> = std::fs::read_dir(world.path("config/tokens")).unwrap().flatten().collect();
    assert_eq!(files.len(), 2);
    #[cfg(unix)]
    for file in files {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_watcher_in_json_is_told_once_of_a_lost_link_and_of_its_return() {
    let mut world = World::new();
    let room = world.room_of("Ann", "play dice");
    let mut watcher = world.tauler("Wu", &format!("watch {room} --json"));
    watcher.expect(r#""type":"snapshot""#);
    world.stop();
    watcher.expect("reconnecting");
    // Long enough for further attempts.
    std::thread::sleep(std::time::Duration::from_secs(1));
    world.start("data");
    let said = watcher.expect_any(&["reconnecting", "Connected again"]);
    assert_holds(&said, &["Connected again"]);
}
