//! One group of writes as one SQLite transaction.
//!
//! Each write checks for a conflict before it changes anything, so it needs no savepoint.

use crate::store::{Append, Listing, NewRoom, Outcome, Receipt, RoomNumber, Write};
use rusqlite::{Connection, OptionalExtension, Params, Result, TransactionBehavior, params};

pub(super) fn commit(connection: &mut Connection, writes: &[Write]) -> Result<Vec<Outcome>> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let outcomes = writes.iter().map(|write| apply(&transaction, write)).collect::<Result<_>>()?;
    transaction.commit()?;
    Ok(outcomes)
}

fn run(db: &Connection, sql: &str, params: impl Params) -> Result<usize> {
    db.prepare_cached(sql)?.execute(params)
}

fn exists(db: &Connection, sql: &str, params: impl Params) -> Result<bool> {
    db.prepare_cached(sql)?.exists(params)
}

fn apply(db: &Connection, write: &Write) -> Result<Outcome> {
    let written = match *write {
        Write::Room(ref room) => return make_room(db, room),
        Write::Append(ref append) => add_entry(db, append)?,
        Write::Player { ref id, ref name, ref token_hash } => {
            let sql = "INSERT INTO players VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name";
            run(db, sql, [id, name, token_hash])? > 0
        }
        Write::Receipt { ref receipt } if is_spent(db, Some(receipt))? => false,
        Write::Receipt { ref receipt } => keep_receipt(db, Some(receipt)).map(|()| true)?,
        Write::Postpone { room, seq, wake_at } => {
            run(
                db,
                "UPDATE heads SET wake_at = ? WHERE room = ? AND seq = ?",
                [wake_at as i64, room, seq as i64],
            )? > 0
        }
        Write::Expire { room, seq, now } => expire(db, room, seq, now)?,
    };
    Ok(if written { Outcome::Written } else { Outcome::Conflict })
}

fn make_room(db: &Connection, room: &NewRoom) -> Result<Outcome> {
    let overtaken = match &room.origin {
        Some(origin) => exists(
            db,
            "SELECT 1 FROM rooms WHERE origin = ? AND number > ?",
            params![origin.name, origin.after],
        )?,
        None => false,
    };
    if overtaken
        || is_spent(db, room.receipt.as_ref())?
        || exists(db, "SELECT 1 FROM rooms WHERE id = ?", [&room.id])?
    {
        return Ok(Outcome::Conflict);
    }
    let origin = room.origin.as_ref().map(|origin| &origin.name);
    let Listing { status, summary, players } = &room.listing;
    run(
        db,
        "INSERT INTO rooms VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            room.id,
            room.game,
            room.private,
            status.to_string(),
            room.creator,
            origin,
            summary,
            room.terms,
            room.charter
        ],
    )?;
    let number = db.last_insert_rowid();
    let mut last = None;
    for (seq, entry) in (1..).zip(&room.entries) {
        last = Some(insert_entry(db, last, number, seq, entry)?);
    }
    let wake_at = room.wake_at.map(u64::cast_signed);
    run(
        db,
        "INSERT INTO heads VALUES (?, ?, ?, ?, ?)",
        params![number, room.entries.len() as i64, last, room.scores, wake_at],
    )?;
    set_seats(db, number, players)?;
    keep_receipt(db, room.receipt.as_ref())?;
    Ok(Outcome::Made(number))
}

fn insert_entry(
    db: &Connection,
    previous: Option<i64>,
    room: RoomNumber,
    seq: i64,
    entry: &str,
) -> Result<i64> {
    run(db, "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?)", params![previous, room, seq, entry])?;
    Ok(db.last_insert_rowid())
}

fn add_entry(db: &Connection, append: &Append) -> Result<bool> {
    let (room, seq) = (append.room, append.seq as i64);
    let previous = db
        .prepare_cached("SELECT last_entry FROM heads WHERE room = ? AND seq = ?")?
        .query_row([room, seq - 1], |row| row.get(0))
        .optional()?;
    let Some(previous) = previous else { return Ok(false) };
    // With one server there is one owner, so the epoch stays 0.
    if append.epoch != 0 || is_spent(db, append.receipt.as_ref())? {
        return Ok(false);
    }
    let last = insert_entry(db, previous, room, seq, &append.entry)?;
    run(
        db,
        "UPDATE heads SET seq = ?, last_entry = ?, scores = ? WHERE room = ?",
        params![seq, last, append.scores, room],
    )?;
    if append.wake_changed {
        run(
            db,
            "UPDATE heads SET wake_at = ? WHERE room = ?",
            params![append.wake_at.map(u64::cast_signed), room],
        )?;
    }
    if let Some(Listing { status, summary, players }) = &append.listing {
        run(
            db,
            "UPDATE rooms SET status = ?, summary = ? WHERE number = ?",
            params![status.to_string(), summary, room],
        )?;
        set_seats(db, room, players)?;
    }
    keep_receipt(db, append.receipt.as_ref())?;
    Ok(true)
}

fn set_seats(db: &Connection, room: RoomNumber, players: &[String]) -> Result<()> {
    run(db, "DELETE FROM seats WHERE room = ?", [room])?;
    for player in players {
        run(db, "INSERT INTO seats VALUES (?, ?)", params![player, room])?;
    }
    Ok(())
}

fn is_spent(db: &Connection, receipt: Option<&Receipt>) -> Result<bool> {
    let Some(Receipt { player, key, .. }) = receipt else { return Ok(false) };
    exists(db, "SELECT 1 FROM receipts WHERE player = ? AND key = ?", [player, key])
}

fn keep_receipt(db: &Connection, receipt: Option<&Receipt>) -> Result<()> {
    if let Some(Receipt { player, key, request, reply }) = receipt {
        run(db, "INSERT INTO receipts VALUES (?, ?, ?, ?)", [player, key, request, reply])?;
    }
    Ok(())
}

fn expire(db: &Connection, room: RoomNumber, seq: u64, now: u64) -> Result<bool> {
    if !exists(
        db,
        "SELECT 1 FROM heads WHERE room = ? AND seq = ? AND wake_at <= ?",
        [room, seq as i64, now as i64],
    )? {
        return Ok(false);
    }
    let delete_entries = "
        WITH RECURSIVE chain (number) AS (
            SELECT last_entry FROM heads WHERE room = ?
            UNION ALL SELECT previous FROM entries JOIN chain USING (number)
        )
        DELETE FROM entries WHERE number IN chain";
    for sql in [
        delete_entries,
        "DELETE FROM heads WHERE room = ?",
        "DELETE FROM seats WHERE room = ?",
        "DELETE FROM rooms WHERE number = ?",
    ] {
        run(db, sql, [room])?;
    }
    Ok(true)
}
