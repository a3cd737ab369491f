//! `tauler list`.

use crate::online::{Player, list::fetch};
use crate::plain::list::{print, print_change};
use crate::{flags, output};
use anyhow::Result;
use tauler_cli::client::Incoming;
use tauler_protocol::{Message, RoomList, request::List};

/// The most rooms that a server puts on one page.
const PAGE: u32 = 200;

pub(super) async fn run(player: &mut Player, args: &flags::List) -> Result<()> {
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
