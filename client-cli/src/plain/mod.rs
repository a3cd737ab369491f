//! The client in lines, for pipes and screen readers.

pub(crate) mod answers;
mod input;
pub(crate) mod list;
mod lone_word;
pub(crate) mod news;
mod room;
pub(crate) mod table;

pub(crate) use input::Input;
pub(crate) use room::run as show_room;

use crate::flags::Online;
use crate::game::{Exit, Session, describe};
use crate::online::{self, Destination, Player, inbox::Inbox};
use crate::{output, refusal};
use anyhow::{Result, bail};
use clap::Parser;
use news::News;
use tauler_cli::client::{Error, Incoming};
use tauler_protocol::request::{InRoom, List, Watch};
use tauler_protocol::{Message, Request, Status, build, players::AskPlayers};

/// Plays or watches one room, and its rematches.
pub(crate) async fn play(player: &mut Player, destination: Destination) -> Result<()> {
    stay(player, destination, &mut Input::new()).await
}

async fn stay(player: &mut Player, mut destination: Destination, input: &mut Input) -> Result<()> {
    loop {
        let entered = destination.enter(player).await?;
        let (notes, host) = (entered.notes.clone(), entered.host);
        let mut session = Session::new(player, entered);
        table::greet(&session, &notes, host);
        let exit = room::run(&mut session, input).await?;
        match exit {
            Exit::Onward(next) => {
                session.close();
                destination = *next;
            }
            Exit::Left => {
                session.close();
                outln!("{}", t!("you-left"));
                return Ok(());
            }
            Exit::Removed => bail!(t!("you-are-removed")),
            Exit::Quit => {
                table::say_farewell(&session);
                return Ok(());
            }
        }
    }
}

// A line typed in the lobby. Clap would show a doc comment as help.
#[derive(Parser)]
#[command(multicall = true)]
struct LobbyLine {
    #[command(subcommand)]
    command: Online,
}

/// Says what needs the player, and lists the rooms as they change, until the player enters one.
pub(crate) async fn lobby(player: &mut Player) -> Result<()> {
    let follow = |on| List { follow: Some(on), ..List::default() };
    player.silence().iter().for_each(|silence| outln!("{silence}"));
    let (mut inbox, mut news) = (Inbox::default(), News::default());
    inbox.refresh(player);
    while !inbox.is_current() {
        inbox.receive(&player.connection.next().await?, player);
    }
    news.since(&inbox);
    inbox.rooms.iter().for_each(|room| outln!("{}", answers::inbox_line(room)));
    let programs = Request::Players(build!(AskPlayers { programs: Some(true) }));
    if let Ok(Message::Players(online)) = player.connection.call(programs).await
        && !online.players.is_empty()
    {
        let names: Vec<_> = online.players.iter().map(|it| output::safe(&it.name)).collect();
        outln!("{}", t!("programs-online", names = names.join(", ")));
    }
    let rooms = online::list::fetch(player, follow(true)).await?.rooms;
    list::print(&rooms, player);
    outln!("{}", t!("type-in-lobby"));
    let mut input = Input::new();
    while !output::is_closed() {
        let line = tokio::select! {
            incoming = player.connection.next() => {
                let incoming = incoming?;
                list::print_change(&incoming, None);
                news.receive(&incoming, &mut inbox, player).iter().for_each(|it| outln!("{it}"));
                continue;
            }
            line = input.next() => line.unwrap_or_else(|| "quit".into()),
        };
        match line.trim() {
            "" => {}
            "quit" | "exit" | "q" => break,
            line if let Some(room) = line.strip_prefix("decline ") => {
                let decline = Request::Decline(InRoom { room: Some(room.trim().into()) });
                match player.connection.perform(decline).await {
                    Ok(_) => outln!("{}", t!("done-decline")),
                    Err(Error::Detailed(fault)) => {
                        outln!("{}", t!("refused", cause = refusal::text(&fault)))
                    }
                    Err(error) => return Err(error.into()),
                }
            }
            line => match read_destination(line) {
                Ok(destination) => {
                    player.connection.send(Request::List(follow(false)));
                    inbox.unfollow(player);
                    return stay(player, destination, &mut input).await;
                }
                Err(error) => {
                    format!("{error:#}").lines().for_each(|line| outln!("{}", output::safe(line)))
                }
            },
        }
    }
    Ok(())
}

fn read_destination(line: &str) -> Result<Destination> {
    let mut destination =
        Destination::from_command(LobbyLine::try_parse_from(line.split_whitespace())?.command)?;
    destination.ask_what_is_missing()?;
    Ok(destination)
}

/// Prints a room's pushes as the server sent them, one a line, until its game ends.
pub(crate) async fn watch_json(player: &mut Player, room: &str) -> Result<()> {
    player
        .connection
        .perform(Request::Watch(Watch { room: Some(room.into()), glance: None }))
        .await?;
    let mut link_news = describe::LinkNews::default();
    while !output::is_closed() {
        match player.connection.next().await? {
            Incoming::Push { message, json, .. } => {
                outln!("{}", output::safe_json(&json));
                match message {
                    Message::Removed(_) => bail!(t!("you-are-removed")),
                    Message::Snapshot(push) if push.view.status == Status::Finished => break,
                    Message::Update(push) if push.view.status == Status::Finished => break,
                    _ => {}
                }
            }
            Incoming::Link(link) => link_news.warn(&link),
            Incoming::Dropped(_, refusal) => {
                bail!(t!("cannot-return", cause = refusal::with_code(&refusal.into())))
            }
            _ => {}
        }
    }
    Ok(())
}
