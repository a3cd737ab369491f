//! The check on `Table::write_update` that every entry of every test's game goes through.

use tauler_games::{Audience, Entry, Table};
use tauler_protocol::{Message, Update};

/// `entry` was applied last.
pub fn assert_written_as_by_serde(table: &Table, entry: &Entry, now: u64) {
    let (room, events) = ("ROOM".to_owned(), entry.events(Audience::Public));
    let mut written = Vec::new();
    table.write_update(&room, entry, now, &mut written);
    let update = Update { room, seq: table.seq(), events, view: table.view(None, now) };
    let by_serde = serde_json::to_string(&Message::Update(Box::new(update))).unwrap();
    assert_eq!(String::from_utf8(written).unwrap(), by_serde);
}
