//! The list of public rooms, and what is said of each.

use super::Player;
use crate::output::safe;
use anyhow::{Result, bail};
use tauler_protocol::{Message, Request, RoomList, RoomSummary, Status, request::List};

pub(crate) async fn fetch(player: &mut Player, list: List) -> Result<RoomList> {
    match player.connection.call(Request::List(list)).await? {
        Message::Rooms(rooms) => Ok(rooms),
        _ => bail!("the server did not answer with rooms"),
    }
}

pub(crate) fn kind(room: &RoomSummary) -> String {
    safe(&format!("{} {}", room.game, room.preset))
}

/// Who plays, with their scores, and who watches.
pub(crate) fn people(room: &RoomSummary) -> String {
    let seats = room.seats.iter().map(|seat| match (&seat.name, room.status) {
        (None, _) => "(free)".into(),
        (Some(name), Status::Waiting) => safe(name),
        (Some(name), _) => format!("{} {}", safe(name), seat.score),
    });
    let mut text = seats.collect::<Vec<_>>().join(", ");
    if room.watchers > 0 {
        text += &format!("; {} watching", room.watchers);
    }
    if room.practice {
        text += "; practice";
    }
    text
}
