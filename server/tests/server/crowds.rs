//! Rooms with more watchers than one task writes to, on a runtime with several threads.

use crate::support::*;
use futures::future::join_all;
use tokio::task::JoinSet;

const CROWD: usize = 150;
const LAST_SEQ: u64 = 32;

async fn play_on(game: &mut Game) {
    while game.seq() < LAST_SEQ {
        game.step().await;
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 4)]
async fn a_crowd_gets_every_update_in_order_while_some_ask_and_some_leave() {
    let host = Host::start().await;
    let mut game = Game::start(host.at, classroom()).await;
    let watchers = join_all((0..CROWD).map(|_| Client::watching(host.at, &game.room))).await;
    let mut crowd = JoinSet::new();
    for (number, mut watcher) in (0..).zip(watchers) {
        let room = game.room.clone();
        crowd.spawn(async move {
            if number % 3 == 0 {
                watcher.reach(&room, number % LAST_SEQ).await;
                watcher.socket.close(None).await.unwrap();
                watcher.closed().await;
                return None;
            }
            while number % 3 == 1 && watcher.seq(&room) < LAST_SEQ {
                watcher.ok(json!({"type": "list"})).await;
            }
            watcher.reach(&room, LAST_SEQ).await;
            Some(watcher)
        });
    }
    play_on(&mut game).await;
    let stayed: Vec<Client> = crowd.join_all().await.into_iter().flatten().collect();
    for watcher in &stayed {
        assert_eq!((watcher.count("snapshot"), watcher.count("update") as u64), (1, LAST_SEQ - 2));
        assert_eq!(watcher.view(&game.room)["board"], game.view()["board"]);
        assert!(watcher.heard.iter().all(|frame| frame["view"].get("rack").is_none()));
    }
    assert_eq!(stayed.len(), CROWD * 2 / 3);
    game.seats[0].until(|frame| frame["watchers"] == stayed.len()).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 4)]
async fn more_requests_at_once_than_a_mailbox_holds_are_all_answered() {
    let host = Host::start().await;
    let game = Game::start(host.at, dice()).await;
    let mut clients: Vec<_> = (0..600).map(|_| host.server.local_client()).collect();
    join_all(clients.iter_mut().map(|client| client.request(r#"{"type":"hello"}"#))).await;
    let watch = json!({"type": "watch", "room": game.room}).to_string();
    for frames in join_all(clients.iter_mut().map(|client| client.request(&watch))).await {
        assert!(frames.iter().any(|frame| frame.contains(r#""type":"ok""#)), "{frames:?}");
    }
    assert_eq!(get(host.at, "/api/rooms").await.json()["rooms"][0]["watchers"], 600);
}

#[tokio::test]
async fn presence_follows_each_change_of_role() {
    let host = Host::start().await;
    let mut game = Game::start(host.at, dice()).await;
    let room = game.room.clone();
    let mut second = game.seats[0].again(host.at, &room).await;
    let (watch, glance) = (json!({"type": "watch"}), json!({"type": "watch", "glance": true}));
    let (join, leave) = (json!({"type": "join"}), json!({"type": "leave"}));
    for (by_second, request, is_present, watchers) in [
        (true, &watch, true, 1),
        (false, &watch, false, 2),
        (false, &glance, false, 1),
        (true, &join, true, 0),
        (false, &join, true, 0),
        (true, &leave, true, 0),
        (false, &glance, false, 0),
        (false, &leave, false, 0),
    ] {
        let client = if by_second { &mut second } else { &mut game.seats[0] };
        client.ok(with(request.clone(), json!({"room": room}))).await;
        let presence = get(host.at, &format!("/api/rooms/{room}")).await.json()["presence"].take();
        assert_eq!(presence, json!({"present": [is_present, true], "watchers": watchers}));
    }
}
