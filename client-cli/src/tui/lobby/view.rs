//! Drawing the lobby.

use super::state::{Dialog, Lobby, offers_seat};
use crate::online::{Player, list};
use crate::tui::text;
use crate::{output::safe, theme};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::{Frame, Layout, Line, Margin, Rect, Style};
use tauler_protocol::{RoomSummary, Status};

const CODE_BOX: (u16, u16) = (44, 1);

pub(super) fn draw(frame: &mut Frame, lobby: &Lobby, player: &Player) {
    let [title, body, status, keys] =
        Layout::vertical([Length(1), Fill(1), Length(2), Length(1)]).areas(frame.area());
    let heading = format!("Tauler  lobby  {}", player.common.server);
    text::draw_title(frame, title, &heading, &safe(&player.connection.welcome().name));
    let rows = lobby.rows(player);
    let selected = lobby.selected(&rows);
    draw_rooms(frame, body, &rows, selected, player);
    if let Some(message) = lobby.trouble.as_ref().or(lobby.error.as_ref()) {
        text::draw_wrapped(frame, status.inner(Margin::new(1, 0)), message, theme::bad());
    }
    let ways =
        [("n", "new game"), ("b", "play a bot"), ("s", "seek"), ("c", "code"), ("q", "quit")];
    let row = match (&lobby.dialog, rows.get(selected)) {
        (Some(Dialog::Form(form)), _) => {
            form.draw(frame, body);
            vec![("↑↓", "field"), ("←→", "change"), ("Enter", "start"), ("Esc", "back")]
        }
        (Some(Dialog::Code(code)), _) => {
            let inside = text::draw_box(frame, body, "Enter a room by its code", CODE_BOX);
            code.draw(frame, inside, "> ");
            vec![("Enter", "join"), ("Tab", "watch"), ("Esc", "back")]
        }
        (None, Some(room)) if offers_seat(room, player) => {
            [&[("Enter", "join"), ("w", "watch")][..], &ways].concat()
        }
        (None, Some(_)) => [&[("Enter", "watch")][..], &ways].concat(),
        (None, None) => ways.to_vec(),
    };
    text::draw_keys(frame, keys, &row);
}

fn draw_rooms(
    frame: &mut Frame,
    area: Rect,
    rows: &[RoomSummary],
    selected: usize,
    player: &Player,
) {
    if rows.is_empty() {
        let advice = "No public rooms yet. Press b to play a bot, or n to make a room for friends.";
        return text::draw_wrapped(frame, area.inner(Margin::new(1, 1)), advice, Style::new());
    }
    let columns = |mark: &str, [room, kind, status, people]: [&str; 4]| {
        let line =
            format!("{mark} {} {} {status:<9} {people}", text::fit(room, 8), text::fit(kind, 16));
        text::fit(&line, area.width.into())
    };
    let mut lines =
        vec![Line::styled(columns(" ", ["Room", "Game", "", "Players"]), theme::faint())];
    let height = usize::from(area.height) - 1;
    for (at, room) in
        rows.iter().enumerate().skip((selected + 1).saturating_sub(height)).take(height)
    {
        let (status, style) = match room.status {
            Status::Finished => (room.status.to_string(), theme::faint()),
            _ if player.sits_in(&room.room) => ("yours".into(), theme::accent()),
            Status::Waiting => (room.status.to_string(), theme::good()),
            Status::Playing => (room.status.to_string(), Style::new()),
        };
        let kind = if room.game.is_empty() { "not listed".into() } else { list::kind(room) };
        let (mark, style) =
            if at == selected { ("▶", style.not_dim().reversed()) } else { (" ", style) };
        lines.push(Line::styled(
            columns(mark, [&safe(&room.room), &kind, &status, &list::people(room)]),
            style,
        ));
    }
    text::draw_lines(frame, area, lines);
}
