//! What every store must do. The PostgreSQL run needs `TEST_DATABASE_URL`, an empty database.

use super::*;
use tauler_protocol::{SeatView, Status};

fn listing(id: &str, status: Status, players: &[&str]) -> Listing {
    let summary = RoomSummary {
        room: id.to_owned(),
        status,
        seats: vec![SeatView::default()],
        ..RoomSummary::default()
    };
    Listing {
        status,
        summary: serde_json::to_string(&summary).unwrap(),
        players: players.iter().map(|&player| player.to_owned()).collect(),
    }
}

fn new_room(id: &str) -> NewRoom {
    NewRoom {
        id: id.to_owned(),
        game: "any".to_owned(),
        private: false,
        creator: "maker".to_owned(),
        origin: None,
        terms: "{}".to_owned(),
        charter: "the charter".to_owned(),
        listing: listing(id, Status::Waiting, &[]),
        entries: Vec::new(),
        scores: "[0]".to_owned(),
        wake_at: None,
        owner: None,
        receipt: None,
    }
}

fn append(room: RoomNumber, seq: u64) -> Append {
    Append {
        room,
        epoch: 0,
        seq,
        entry: format!("entry {seq} of {room}"),
        scores: format!("[{seq}]"),
        wake_at: None,
        wake_changed: false,
        listing: None,
        receipt: None,
    }
}

fn receipt(key: &str) -> Receipt {
    Receipt {
        player: "maker".to_owned(),
        key: key.to_owned(),
        request: "hash".to_owned(),
        reply: "{}".to_owned(),
    }
}

async fn write(store: &dyn Store, write: Write) -> Outcome {
    store.commit(vec![write]).await.unwrap()[0]
}

async fn add(store: &dyn Store, append: Append) -> Outcome {
    write(store, Write::Append(Box::new(append))).await
}

async fn make(store: &dyn Store, room: NewRoom) -> Option<RoomNumber> {
    match write(store, Write::Room(Box::new(room))).await {
        Outcome::Made(number) => Some(number),
        _ => None,
    }
}

async fn players_come_back_by_token_and_text_stays_text(store: &dyn Store) {
    for name in ["first", "'); DROP TABLE players; -- \"ç\\"] {
        write(
            store,
            Write::Player { id: "P".to_owned(), name: name.to_owned(), token_hash: "h".to_owned() },
        )
        .await;
        assert_eq!(
            store.player("h").await.unwrap(),
            Some(Player { id: "P".to_owned(), name: name.to_owned() })
        );
    }
    assert_eq!(store.player("other").await.unwrap(), None);
}

async fn logs_grow_in_order_and_a_conflict_spares_its_group(store: &dyn Store) {
    let first = make(store, NewRoom { entries: vec!["founding".to_owned()], ..new_room("A") })
        .await
        .unwrap();
    let second = make(store, new_room("B")).await.unwrap();
    assert_eq!(make(store, new_room("A")).await, None);
    let group = [
        append(first, 2),
        append(second, 1),
        append(first, 2),
        append(second, 3),
        Append { epoch: 7, ..append(second, 2) },
        append(first, 3),
    ];
    let outcomes =
        store.commit(group.map(|append| Write::Append(Box::new(append))).into()).await.unwrap();
    assert_eq!(
        outcomes.iter().map(|outcome| *outcome == Outcome::Written).collect::<Vec<_>>(),
        [true, true, false, false, false, true]
    );

    let log = ["founding".to_owned(), append(first, 2).entry, append(first, 3).entry];
    assert_eq!(store.entries(first, 0, 3).await.unwrap(), log);
    assert_eq!(store.entries(first, 1, 2).await.unwrap(), log[1..2]);
    assert_eq!(store.entries(first, 3, 9).await.unwrap(), log[..0]);
    assert_eq!(store.head(second).await.unwrap(), Some(Head { seq: 1, ..Head::default() }));
    let stored = store.room("A").await.unwrap().unwrap();
    assert_eq!(
        (stored.number, &*stored.charter, &*stored.creator),
        (first, "the charter", "maker")
    );
}

async fn a_key_is_spent_once_and_with_its_write(store: &dyn Store) {
    let room = make(store, NewRoom { receipt: Some(receipt("k")), ..new_room("C") }).await.unwrap();
    assert_eq!(make(store, NewRoom { receipt: Some(receipt("k")), ..new_room("D") }).await, None);
    assert!(store.room("D").await.unwrap().is_none());
    assert_eq!(
        add(store, Append { receipt: Some(receipt("k")), ..append(room, 1) }).await,
        Outcome::Conflict
    );
    assert_eq!(
        add(store, Append { receipt: Some(receipt("late")), ..append(room, 5) }).await,
        Outcome::Conflict
    );
    assert_eq!(store.receipt("maker", "late").await.unwrap(), None);
    for outcome in [Outcome::Written, Outcome::Conflict] {
        assert_eq!(
            write(store, Write::Receipt { receipt: Box::new(receipt("alone")) }).await,
            outcome
        );
    }
    assert_eq!(store.receipt("maker", "k").await.unwrap(), Some(receipt("k")));
}

async fn lists_and_seats_follow_the_status(store: &dyn Store) {
    let listed = |id: &str, private| NewRoom {
        game: "listed".to_owned(),
        creator: "lister".to_owned(),
        private,
        listing: listing(id, Status::Waiting, &["sitter"]),
        ..new_room(id)
    };
    let older = make(store, listed("E", false)).await.unwrap();
    make(store, listed("F", true)).await.unwrap();
    let newer = make(store, listed("G", false)).await.unwrap();
    add(store, Append { listing: Some(listing("E", Status::Finished, &[])), ..append(older, 1) })
        .await;
    let page = async |status, before, limit| {
        let rooms = store
            .list(Filter { game: Some("listed".to_owned()), status, before, limit })
            .await
            .unwrap();
        rooms
            .iter()
            .map(|(_, room)| format!("{}{}", room.room, room.seats[0].score))
            .collect::<Vec<_>>()
    };
    assert_eq!(page(None, i64::MAX, 9).await, ["G0", "E1"]);
    assert_eq!(page(None, i64::MAX, 1).await, ["G0"]);
    assert_eq!(page(None, newer, 9).await, ["E1"]);
    assert_eq!(page(Some(Status::Finished), i64::MAX, 9).await, ["E1"]);
    assert_eq!(store.seats_of("sitter").await.unwrap(), ["G", "F"]);
    assert_eq!(store.unfinished_made_by("lister").await.unwrap(), 2);
}

async fn an_origin_admits_one_successor(store: &dyn Store) {
    let of = |id, after| NewRoom {
        origin: Some(Origin { name: "o".to_owned(), after }),
        ..new_room(id)
    };
    let first = make(store, of("H", 0)).await.unwrap();
    assert_eq!(make(store, of("I", 0)).await, None);
    make(store, of("J", first)).await.unwrap();
    assert_eq!(
        store.kin("o").await.unwrap().iter().map(|kin| &*kin.id).collect::<Vec<_>>(),
        ["J", "H"]
    );
}

async fn rooms_wake_and_expire_on_time(store: &dyn Store) {
    let room = make(
        store,
        NewRoom {
            wake_at: Some(100),
            listing: listing("K", Status::Waiting, &["gone"]),
            ..new_room("K")
        },
    )
    .await
    .unwrap();
    assert_eq!(
        (store.due(99).await.unwrap().len(), store.due(100).await.unwrap()),
        (0, vec!["K".to_owned()])
    );
    add(store, Append { wake_at: Some(200), wake_changed: true, ..append(room, 1) }).await;
    assert!(store.due(199).await.unwrap().is_empty());
    for (change, outcome) in [
        (Write::Postpone { room, seq: 0, wake_at: 1 }, Outcome::Conflict),
        (Write::Postpone { room, seq: 1, wake_at: 300 }, Outcome::Written),
        (Write::Expire { room, seq: 1, now: 299 }, Outcome::Conflict),
        (Write::Expire { room, seq: 0, now: 300 }, Outcome::Conflict),
        (Write::Expire { room, seq: 1, now: 300 }, Outcome::Written),
    ] {
        assert_eq!(write(store, change).await, outcome);
    }
    assert!(store.room("K").await.unwrap().is_none() && store.head(room).await.unwrap().is_none());
    assert!(
        store.entries(room, 0, 9).await.unwrap().is_empty()
            && store.seats_of("gone").await.unwrap().is_empty()
    );
    assert!(make(store, new_room("L")).await.unwrap() > room);
}

async fn check(store: &dyn Store) {
    assert_eq!(store.beat(Beat::default()).await.unwrap(), 0);
    players_come_back_by_token_and_text_stays_text(store).await;
    logs_grow_in_order_and_a_conflict_spares_its_group(store).await;
    a_key_is_spent_once_and_with_its_write(store).await;
    lists_and_seats_follow_the_status(store).await;
    an_origin_admits_one_successor(store).await;
    rooms_wake_and_expire_on_time(store).await;
}

#[tokio::test]
async fn sqlite_keeps_the_contract() {
    let folder = tempfile::tempdir().unwrap();
    check(&sqlite::Sqlite::open(folder.path()).unwrap()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: see .ci/steps/cluster.sh"]
async fn postgres_keeps_the_contract_and_fences_a_former_owner() {
    let url = std::env::var("TEST_DATABASE_URL").unwrap();
    let store = postgres::Postgres::open(&url, None).await.unwrap();
    check(&store).await;

    let room = make(&store, NewRoom { wake_at: Some(0), ..new_room("M") }).await.unwrap();
    for node in ["first", "second"] {
        store.beat(Beat { node: Some(node.to_owned()), ..Beat::default() }).await.unwrap();
        store.claim(room, node).await.unwrap();
    }
    let former = store.head(room).await.unwrap().unwrap();
    assert_eq!((former.owner.as_deref(), store.due(9).await.unwrap().len()), (Some("first"), 0));
    store.retire("first").await.unwrap();
    store.claim(room, "first").await.unwrap();
    store.claim(room, "second").await.unwrap();
    let present = store.head(room).await.unwrap().unwrap();
    assert_eq!(present.owner.as_deref(), Some("second"));
    assert_eq!(
        add(&store, Append { epoch: former.epoch, ..append(room, 1) }).await,
        Outcome::Conflict
    );
    assert_eq!(
        add(&store, Append { epoch: present.epoch, ..append(room, 1) }).await,
        Outcome::Written
    );
}
