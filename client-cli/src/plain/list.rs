//! The list of rooms in lines.

use crate::online::Player;
use crate::online::list::{kind, people};
use crate::output::safe;
use tauler_cli::client::Incoming;
use tauler_protocol::{Message, RoomSummary, Status};

pub(crate) fn print(rooms: &[RoomSummary], player: &Player) {
    if rooms.is_empty() {
        outln!("{}", t!("no-rooms"));
    }
    for room in rooms {
        outln!("{}", line(room));
    }
    if !player.seats.is_empty() {
        outln!("{}", t!("your-games", rooms = safe(&player.seats.join(" "))));
    }
}

/// Prints a `lobby` push, if its room has the `wanted` status.
pub(crate) fn print_change(incoming: &Incoming, wanted: Option<Status>) {
    if let Incoming::Push { message: Message::Lobby { room, gone }, .. } = incoming
        && wanted.is_none_or(|status| status == room.status)
    {
        outln!(
            "{}{}",
            line(room),
            if *gone { format!("  ({})", t!("expired")) } else { String::new() }
        );
    }
}

fn line(room: &RoomSummary) -> String {
    let (id, status) = (safe(&room.room), t!("status", status = room.status));
    format!("{id}  {:<15}  {status:<8}  {}", kind(room), people(room))
}
