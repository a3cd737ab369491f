//! Seekers who wait in different rooms, and are brought together.

use crate::harness::{PATIENCE, World, assert_holds};
use crate::library::example;
use tauler_cli::client::{Connection, Incoming, Link, Settings};
use tauler_cli::protocol::request::{Join, Seek};
use tauler_cli::protocol::{Move, Request, Status};

async fn connect(address: &str, adjust: impl FnOnce(&mut Settings)) -> Connection {
    let mut settings = Settings::new(address.parse().unwrap());
    adjust(&mut settings);
    Connection::open(settings).await.unwrap()
}

async fn seek(connection: &mut Connection) -> String {
    let seek = Request::Seek(Seek { game: "dice".into(), ..Seek::default() });
    connection.perform(seek).await.unwrap().room.unwrap()
}

async fn until(connection: &mut Connection, done: impl Fn(&Connection, &Incoming) -> bool) {
    loop {
        let incoming = tokio::time::timeout(PATIENCE, connection.next()).await.unwrap().unwrap();
        if done(connection, &incoming) {
            return;
        }
    }
}

/// Seeks and goes, and gives the token and the room. A restart makes sure that the server knows.
fn absent_seeker(world: &mut World) -> (String, String) {
    let seeker = world.runtime.block_on(async {
        let mut connection = connect(&world.address, |_| {}).await;
        (connection.welcome().token.clone(), seek(&mut connection).await)
    });
    world.stop();
    world.start("data");
    seeker
}

async fn come_back(address: &str, (token, room): (String, String), movable: bool) -> Connection {
    let mut connection =
        connect(address, |settings| (settings.token, settings.movable) = (Some(token), movable))
            .await;
    connection.perform(Request::Join(Join { room: Some(room), entropy: None })).await.unwrap();
    connection
}

#[test]
fn the_library_returns_to_the_room_that_it_was_moved_to() {
    let mut world = World::new();
    let seeker = absent_seeker(&mut world);
    let old = seeker.1.clone();
    let (mut ann, _ben, new) = world.runtime.block_on(async {
        let mut ben = connect(&world.address, |settings| assert!(!settings.movable)).await;
        let new = seek(&mut ben).await;
        let mut ann = come_back(&world.address, seeker, true).await;
        until(&mut ann, |ann, _| {
            ann.room(&new).is_some_and(|it| it.view.status == Status::Playing)
        })
        .await;
        (ann, ben, new)
    });
    assert_ne!(old, new);
    world.stop();
    world.start("data");
    world.runtime.block_on(async {
        until(&mut ann, |_, incoming| matches!(incoming, Incoming::Link(Link::Restored))).await;
        // With no `room`, this needs the connection to follow that one alone.
        ann.perform(Move::Resign).await.unwrap();
        while ann.next_held().is_some() {}
        assert_eq!(ann.room(&new).unwrap().view.status, Status::Finished);
        assert!(ann.room(&old).is_none());
    });
}

#[test]
fn a_script_goes_along_with_its_seat_and_adds_entropy() {
    let mut world = World::new();
    let seeker = absent_seeker(&mut world);
    let old = seeker.1.clone();
    let mut ann = world.tauler("Ann", "seek dice");
    let first = ann.room();
    ann.send("resign");
    ann.expect("`resign` waits");
    let _ben = world.runtime.block_on(come_back(&world.address, seeker, false));
    assert_eq!(ann.room(), old);
    assert_ne!(first, old);
    assert_holds(&ann.finish(0), &["your seat was moved here", "Ann resigns"]);
    assert_holds(&world.run("Ann", &format!("verify {old}"), "", 0), &["your entropy are those"]);
}

#[test]
fn the_example_bot_goes_along_with_its_seat() {
    let mut world = World::new();
    let seeker = absent_seeker(&mut world);
    let (room, address) = (seeker.1.clone(), world.address.clone());
    let mut lobby = world.tauler("Wu", "list --follow");
    let bot = world.runtime.spawn(async move { example::play(&address, None).await });
    lobby.expect("Example bot, (free)");
    world.runtime.block_on(async {
        let mut ben = come_back(&world.address, seeker, false).await;
        until(&mut ben, |ben, _| ben.room(&room).unwrap().view.status == Status::Playing).await;
        ben.perform(Move::Resign).await.unwrap();
        tokio::time::timeout(PATIENCE, bot).await.unwrap().unwrap().unwrap();
    });
}
