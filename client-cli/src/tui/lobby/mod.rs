//! The lobby: the public rooms as they change, and the ways into a game.

mod form;
mod state;
mod view;

pub(super) use state::Lobby;

use super::terminal::Terminal;
use crate::online::{Destination, Player};
use anyhow::Result;
use state::Choice;
use tauler_protocol::{Request, request::List};

/// Shows the lobby until the player picks a way into a room, or quits.
pub(super) async fn choose(
    lobby: &mut Lobby,
    player: &mut Player,
    terminal: &mut Terminal,
) -> Result<Option<Destination>> {
    lobby.ask_for_rooms(player);
    let choice = loop {
        terminal.draw(|frame| view::draw(frame, lobby, player))?;
        tokio::select! {
            key = terminal.key() => if let Some(choice) = lobby.press(key?, player) {
                break choice;
            },
            incoming = player.connection.next() => lobby.receive(incoming?, player),
        }
    };
    player.connection.send(Request::List(List {
        follow: Some(false),
        limit: Some(1),
        ..List::default()
    }));
    Ok(match choice {
        Choice::Enter(destination) => Some(destination),
        Choice::Quit => None,
    })
}
