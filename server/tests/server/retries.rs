//! Sending a request again is always safe.

use crate::support::*;

#[tokio::test]
async fn a_pass_sent_twice_is_one_pass_even_after_a_restart_and_later_moves() {
    let host = Host::start().await;
    let mut game =
        Game::start(host.at, json!({"game": "words", "options": {"lexicon": null}})).await;
    let pass = json!({"type": "pass", "at": 2});
    let first = game.play(pass.clone()).await;
    assert_eq!(game.seats[0].ok(pass.clone()).await, first);
    game.seats[1].refused(pass.clone(), "stale").await;
    game.seats[0].refused(json!({"type": "resign", "at": 2}), "stale").await;
    game.play(json!({"type": "resign"})).await;

    let host = host.restart().await;
    game.reconnect(host.at).await;
    assert_eq!(game.seats[0].ok(pass).await, first);
    assert_eq!(events_of(&game.seats[0].record(&game.room).await, "passed").count(), 1);
}

#[tokio::test]
async fn a_key_gives_the_first_reply_again() {
    let host = Host::start().await;
    let mut client = Client::named(host.at, "maker").await;
    let create =
        json!({"type": "create", "game": "dice", "seats": 3, "sit": false, "key": "create"});
    let created = client.ok(create.clone()).await;
    let add_bot =
        json!({"type": "add_bot", "room": created["room"], "level": "easy", "key": "bot"});
    let seek = json!({"type": "seek", "game": "dice", "seats": 1, "key": "seek"});
    let replies = [
        (create.clone(), created),
        (add_bot.clone(), client.ok(add_bot).await),
        (seek.clone(), client.ok(seek).await),
    ];

    let host = host.restart().await;
    let mut again = Client::new(host.at).await;
    again.ok(json!({"type": "hello", "token": client.token})).await;
    for (request, reply) in replies {
        assert_eq!(again.ok(request).await, reply);
    }
    assert_eq!(again.count("snapshot"), 2);
    again.refused(with(create.clone(), json!({"seats": 2})), "bad_request").await;
    assert_eq!(items(&again.ok(json!({"type": "list"})).await["rooms"]).len(), 2);
    Client::new(host.at).await.ok(create).await;
    assert_eq!(items(&again.ok(json!({"type": "list"})).await["rooms"]).len(), 3);
}

#[tokio::test]
async fn one_key_on_many_connections_at_once_makes_one_room() {
    let host = Host::start().await;
    let token = Client::named(host.at, "maker").await.token;
    let create = async |_| {
        let mut client = Client::new(host.at).await;
        client.ok(json!({"type": "hello", "token": token})).await;
        client.create(with(dice(), json!({"key": "k"}))).await
    };
    let rooms = futures::future::join_all((0..8).map(create)).await;
    assert!(rooms.iter().all(|room| *room == rooms[0]));
    assert_eq!(items(&get(host.at, "/api/rooms").await.json()["rooms"]).len(), 1);
}

#[tokio::test]
async fn a_token_brings_back_the_name_and_the_unfinished_rooms() {
    let host = Host::start().await;
    let mut client = Client::named(host.at, "before").await;
    let (waiting, finished, left) = (
        client.create(dice()).await,
        client.create(with(dice(), json!({"seats": 1}))).await,
        client.create(dice()).await,
    );
    client.ok(json!({"type": "resign", "room": finished})).await;
    client.ok(json!({"type": "leave", "room": left})).await;
    client.ok(json!({"type": "hello", "name": "after"})).await;
    let host = host.restart().await;
    let welcome =
        Client::new(host.at).await.ok(json!({"type": "hello", "token": client.token})).await;
    assert_eq!(
        (&welcome["name"], &welcome["rooms"], &welcome["player"]),
        (&json!("after"), &json!([waiting]), &client.heard[0]["player"])
    );
}

#[tokio::test]
async fn a_chat_line_with_a_key_is_said_once_even_across_a_restart() {
    let host = Host::start().await;
    let mut game = Game::start(host.at, dice()).await;
    let line = json!({"type": "chat", "text": "hello", "key": "k"});
    let first = game.seats[0].ok(line.clone()).await;
    let host = host.restart().await;
    game.reconnect(host.at).await;
    assert_eq!(game.seats[0].ok(line).await, first);
    assert_eq!(game.seats[0].count("chat"), 0);
}

#[tokio::test]
async fn entropy_counts_once_when_a_seated_player_joins_again_before_the_start() {
    let host = Host::start().await;
    let mut first = Client::new(host.at).await;
    let room = first.create(dice()).await;
    for _ in 0..2 {
        first.ok(json!({"type": "join", "entropy": "in time"})).await;
    }
    Client::new(host.at).await.join(&room).await;
    first.ok(json!({"type": "join", "entropy": "too late"})).await;
    first.ok(json!({"type": "resign"})).await;
    let record = first.record(&room).await;
    assert_eq!(
        events_of(&record, "entropy").map(|event| &event["value"]).collect::<Vec<_>>(),
        ["in time"]
    );
    verify(&record);
}
