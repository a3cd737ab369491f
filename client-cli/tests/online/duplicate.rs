//! Duplicate in plain mode, and through the library.

use crate::harness::{PATIENCE, World, assert_holds};
use serde_json::Value;
use tauler_cli::client::{Connection, Settings};
use tauler_cli::protocol::duplicate::Submit;
use tauler_cli::protocol::request::Join;
use tauler_cli::protocol::{Move, Request, Snapshot, TableView};

/// The top of the first round is QUIZ, for 44.
const PLAY: &str = "play duplicate -o script=QUIZTTD -o seed=3 -o round_s=null -o rounds=2";

#[test]
fn a_host_leads_a_game_with_a_latecomer_and_a_watcher_through_a_restart() {
    let mut world = World::new();
    let mut ann = world.tauler("Ann", PLAY);
    let room = ann.room();
    ann.expect("Type start when everyone is here");
    let mut ben = world.tauler("Ben", &format!("join {room}"));
    ben.send("start");
    ben.expect("only the room's host");
    let mut watcher = world.tauler("Wu", &format!("watch {room} --json"));
    watcher.expect("snapshot");
    ann.expect("Ben sits down");
    ann.send("start");
    ben.expect("Rack: D(2) I(1) Q(10) T(1) T(1) U(1) Z(10)");
    ben.send("pass\n8H ZEBRA\n8H TUT\n8H ZUT");
    ben.expect("duplicate has no such move");
    ben.expect("Refused: ");
    ben.expect("Your word: TUT at 8,8 right for 6, if it is good.");
    ben.expect("Your word: ZUT");
    watcher.expect(r#""type":"submitted""#);

    world.stop();
    world.start("data");
    ann.expect("Connected again");
    ben.expect("Connected again");
    ben.send("board\ndone");
    ben.expect("Your word: ZUT");
    ben.expect("You are done");
    watcher.expect("snapshot");
    for seen in [&ann.seen, &watcher.seen] {
        // As a whole word, since a random code may hold these letters.
        assert!(!seen.split(|it: char| !it.is_alphanumeric()).any(|word| word == "ZUT"), "{seen}");
    }
    ann.send("8H QUIZ\ndone");
    ann.expect("The top of round 1 is QUIZ");
    ann.expect("You score 44 (100%) with QUIZ at 8,8 right");
    ben.expect("You score 0: ZUT at 8,8 right forms a word that is not in the list");
    ben.expect("Found by Ann");
    ben.expect("Ranking: 1. Ann 44 (100%), 2. Ben 0 (0%). Tops: 44.");

    let mut cy = world.tauler("Cy", &format!("join {room}"));
    cy.expect("The top of round 1");
    cy.expect("2. Ben 0 (0%), 2. Cy 0 (0%)");
    ann.expect("Cy sits down");
    ann.send("end\nverify");
    assert_holds(&ann.finish(0), &["Nobody scored", "Ann wins with 44", "and your entropy"]);
    assert_holds(&cy.finish(0), &["Game over (the last round was played)"]);
    assert_eq!(ben.finish(0).matches("The top of round").count(), 2);
    let last: Value = serde_json::from_str(watcher.finish(0).lines().last().unwrap()).unwrap();
    assert_eq!(last["view"]["result"]["reason"], "rounds");
}

#[test]
fn alone_each_word_ends_its_round_until_the_tiles_run_out() {
    let lines = format!("8H QUIT\n{}", "done\n".repeat(60));
    let said =
        World::new().run("Ann", "play duplicate --seats 1 -o script=QUIZTTD -o seed=3", &lines, 0);
    assert_holds(&said, &["Round 1: ", "You score 26 (59%) with QUIT", "The top of round 15"]);
    assert_holds(&said, &["Ann ends with 26 points"]);
    assert!(!said.contains("Found by") && !said.contains("Nobody"), "{said}");
}

#[test]
fn a_bot_takes_one_seat_and_a_host_without_one_leads_a_rematch() {
    let world = World::new();
    let said = world.run("Ann", &format!("{PLAY} --bot strong"), "done\ndone\nverify", 0);
    assert_holds(&said, &["2. Ann 0 (0%). Tops", "Bot (strong) wins"]);

    let mut host = world.tauler("Ann", &format!("{PLAY} --no-sit"));
    let room = host.room();
    host.send("start");
    host.expect("nobody has a seat yet");
    let mut ben = world.tauler("Ben", &format!("join {room}"));
    host.expect("Ben sits down");
    host.send("start\nend\nend");
    host.finish(0);
    ben.expect("Game over");
    let mut host = world.tauler("Ann", &format!("rematch {room}"));
    let next = host.room();
    assert_eq!(world.room_of("Ben", &format!("rematch {room}")), next);
}

#[test]
fn the_library_keeps_a_room_current_between_updates() {
    let world = World::new();
    let mut ann = world.tauler("Ann", &format!("{PLAY} --seats 3"));
    let room = ann.room();
    ann.send("start");
    ann.expect("Round 1.");
    let follow = async {
        let mut ben =
            Connection::open(Settings::new(world.address.parse().unwrap())).await.unwrap();
        ben.perform(Request::Join(Join { room: Some(room.clone()), entropy: None })).await.unwrap();
        let done = Move::Submit(Submit::new(1, None, true));
        ben.perform(Request::Move(done.into())).await.unwrap();
        ann.send("8H QUIZ");
        let _cy = world.tauler("Cy", &format!("join {room}"));
        let is_current = |Snapshot { view, .. }: &Snapshot| {
            matches!(&view.table, TableView::Duplicate(it) if (it.submitted, it.done) == (1, 1))
                && view.seats.len() == 3
        };
        while !ben.room(&room).is_some_and(is_current) {
            ben.next().await.unwrap();
        }
        ben.room(&room).unwrap().view.hand.clone()
    };
    let hand =
        world.runtime.block_on(async { tokio::time::timeout(PATIENCE, follow).await }).unwrap();
    assert_eq!((hand.rack.unwrap().as_str(), hand.submission.unwrap().done), ("DIQTTUZ", true));
}
