//! `tauler inbox`.

use super::asking::{self, as_player, say_done};
use crate::exit::Outcome;
use crate::flags::Common;
use crate::online::{Player, inbox::Inbox, learn_catalog};
use crate::{game::describe, output, plain::news::News};
use anyhow::{Result, bail};
use std::time::Duration;
use tauler_cli::client::{Error, Incoming};
use tauler_protocol::{Message, Request, Status, players::AskInbox, request::InRoom};

/// A cluster may lose a notice though the link holds.
const LOOK_AGAIN: Duration = Duration::from_secs(60);

#[derive(Debug, clap::Args)]
#[command(about = t!("help-inbox"))]
pub(super) struct Args {
    #[arg(long, help = t!("help-inbox-follow"))]
    follow: bool,
    #[arg(long, conflicts_with = "follow", help = t!("help-inbox-seen"))]
    seen: bool,
}

pub(super) fn run(args: &Args, common: &Common) -> Outcome {
    if !common.json {
        learn_catalog(common);
    }
    as_player(common, async |player| match args.follow {
        true => follow(player).await,
        false => list(player, args.seen).await,
    })
}

async fn list(player: &mut Player, marks_seen: bool) -> Result<()> {
    let reply = player.connection.call(Request::Inbox(AskInbox::default())).await?;
    let Message::Inbox(inbox) = &reply else { bail!(t!("odd-reply")) };
    asking::print(&reply, &player.common)?;
    for listed in inbox.rooms.iter().map(|room| &room.game.listed) {
        if marks_seen && listed.status == Status::Finished {
            player
                .connection
                .perform(Request::Seen(InRoom { room: Some(listed.room.clone()) }))
                .await?;
        }
    }
    Ok(())
}

/// Begins with what waits already, so that a restart of this command loses nothing either.
async fn follow(player: &mut Player) -> Result<()> {
    let (mut inbox, mut news) = (Inbox::default(), News::default());
    let mut link_news = describe::LinkNews::default();
    let mut looks = tokio::time::interval(LOOK_AGAIN);
    while !output::is_closed() {
        let incoming = tokio::select! {
            incoming = player.connection.next() => incoming?,
            _ = looks.tick() => {
                inbox.refresh(player);
                continue;
            }
        };
        for event in news.receive(&incoming, &mut inbox, player) {
            say_done(&event, &event.to_string(), &player.common)?;
        }
        match incoming {
            Incoming::Push { message: message @ Message::Reported { .. }, .. } => {
                say_done(&message, &t!("news-reported"), &player.common)?;
            }
            Incoming::Refused { fault, .. } => return Err(Error::Detailed(fault).into()),
            Incoming::Link(link) => link_news.warn(&link),
            _ => {}
        }
    }
    Ok(())
}
