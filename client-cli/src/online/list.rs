//! `tauler list`.

use super::Player;
use crate::{cli, output, output::safe};
use anyhow::{Result, bail};
use tauler_cli::client::Incoming;
use tauler_protocol::{Message, Request, RoomList, RoomSummary, Status, request::List};

/// The most rooms that a server puts on one page.
const PAGE: u32 = 200;

pub(super) async fn run(player: &mut Player, args: &cli::List) -> Result<()> {
    let mut found = RoomList::default();
    loop {
        let page = fetch(
            player,
            List {
                game: args.game.clone(),
                status: args.status,
                limit: Some((args.limit - found.rooms.len() as u32).min(PAGE)),
                after: found.next.take(),
                follow: (args.follow && found.rooms.is_empty()).then_some(true),
            },
        )
        .await?;
        found.rooms.extend(page.rooms);
        found.next = page.next;
        if found.next.is_none() || found.rooms.len() >= args.limit as usize {
            break;
        }
    }
    if player.common.json {
        outln!("{}", output::safe_json(&serde_json::to_string(&Message::Rooms(found))?));
    } else {
        print(&found.rooms, player);
    }
    while args.follow && !output::is_closed() {
        let incoming = player.connection.next().await?;
        match &incoming {
            Incoming::Push { json, .. } if player.common.json => {
                outln!("{}", output::safe_json(json))
            }
            _ => print_change(&incoming, args.status),
        }
    }
    Ok(())
}

pub(crate) async fn fetch(player: &mut Player, list: List) -> Result<RoomList> {
    match player.connection.call(Request::List(list)).await? {
        Message::Rooms(rooms) => Ok(rooms),
        _ => bail!("the server did not answer with rooms"),
    }
}

pub(crate) fn print(rooms: &[RoomSummary], player: &Player) {
    if rooms.is_empty() {
        outln!("No public rooms. Make one with `tauler play`.");
    }
    for room in rooms {
        outln!("{}", line(room));
    }
    if !player.seats.is_empty() {
        outln!("Your unfinished games: {}", safe(&player.seats.join(" ")));
    }
}

/// Prints a `lobby` push, if its room has the `wanted` status.
pub(crate) fn print_change(incoming: &Incoming, wanted: Option<Status>) {
    if let Incoming::Push { message: Message::Lobby { room, gone }, .. } = incoming
        && wanted.is_none_or(|status| status == room.status)
    {
        outln!("{}{}", line(room), if *gone { "  (expired)" } else { "" });
    }
}

fn line(room: &RoomSummary) -> String {
    let (id, status) = (safe(&room.room), room.status.to_string());
    format!("{id}  {:<15}  {status:<8}  {}", kind(room), people(room))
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
