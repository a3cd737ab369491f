//! Drawing a room's screen.

use super::state::{Notice, Overlay, RoomScreen};
use super::{dice, side};
use crate::game::{Order, describe, pages, rounds};
use crate::grades;
use crate::tui::text;
use crate::{output::safe, theme};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::{Frame, Layout, Line, Margin, Rect, Style};
use ratatui::widgets::Clear;
use tauler_protocol::{ErrorCode, Preview, Status, words::Ending};
use unicode_width::UnicodeWidthStr;

const LEAST_SIDE_WIDTH: u16 = 26;
const MOST_SIDE_WIDTH: u16 = 70;

pub(super) fn draw(frame: &mut Frame, screen: &RoomScreen) {
    let room = &screen.session.room;
    let [title, body, status, input, keys] =
        Layout::vertical([Length(1), Fill(1), Length(2), Length(1), Length(1)]).areas(frame.area());
    let watchers = match room.presence.watchers {
        0 => String::new(),
        watchers => t!("watchers", count = watchers),
    };
    text::draw_title(frame, title, &format!("Tauler  {}  {}", room.id(), room.kind()), &watchers);
    draw_table(frame, body, screen);
    if room.status() == Status::Waiting {
        draw_invitation(frame, body, screen);
    }
    let (message, style) = status_line(screen);
    let has_input = screen.overlay.is_none() && (screen.is_typing() || screen.chat.is_some());
    let rows = if has_input { status } else { status.union(input) };
    text::draw_wrapped(frame, rows.inner(Margin::new(1, 0)), &message, style);
    match &screen.chat {
        _ if !has_input => {}
        Some(chat) => chat.draw(frame, input, &format!(" {}> ", t!("chat-prompt"))),
        None => {
            let words = screen.words.as_ref().filter(|_| !screen.edits_line());
            let place = words.map(|words| words.position() + " ").unwrap_or_default();
            screen.typed.draw(frame, input, &format!(" {place}> "));
        }
    }
    text::draw_keys(frame, keys, key_row(screen));
    if let Some(overlay) = &screen.overlay {
        draw_overlay(frame, body.union(input), overlay);
    }
}

fn draw_table(frame: &mut Frame, area: Rect, screen: &RoomScreen) {
    let (room, log) = (&screen.session.room, &screen.session.log);
    let most = area.width.saturating_sub(LEAST_SIDE_WIDTH + 2);
    let wanted = screen.words.as_ref().map(|words| words.width(room, most, area.height));
    let width = wanted.unwrap_or(dice::WIDTH).min(most);
    let side_width = (area.width - width - 2).min(MOST_SIDE_WIDTH);
    let [table, side] = Layout::horizontal([width, side_width]).spacing(1).areas(area);
    let (scored, kept) = match screen.preview() {
        Some(Ok(Preview::Words(scored))) => (Some(scored), None),
        Some(Ok(Preview::Dice(kept))) => (None, Some(kept)),
        _ => (None, None),
    };
    match &screen.words {
        Some(words) => words.draw(frame, table, room, screen.draft(), scored),
        None => screen.dice.draw(frame, table, room, log.bust.as_deref(), kept),
    }
    side::draw(frame, side, room, &log.lines, screen.log_scroll);
}

/// Across the whole width and without a border, so that a command can be copied.
fn draw_invitation(frame: &mut Frame, area: Rect, screen: &RoomScreen) {
    let mut lines = vec![Line::styled("─".repeat(area.width.into()), theme::faint())];
    for line in pages::invitation(&screen.session.room, screen.session.player) {
        let style = if line.starts_with(' ') { theme::accent() } else { Style::new() };
        let rows = text::wrap(&format!(" {line}"), area.width, " ");
        lines.extend(rows.into_iter().map(|row| Line::styled(row, style)));
    }
    lines.push(Line::default());
    let [_, below] = Layout::vertical([Fill(1), Length(lines.len() as u16)]).areas(area);
    frame.render_widget(Clear, below);
    text::draw_lines(frame, below, lines);
}

fn status_line(screen: &RoomScreen) -> (String, Style) {
    let room = &screen.session.room;
    if let Some(Overlay::Question(question, _)) = &screen.overlay {
        return (t!("yes-or-no", question), theme::accent().reversed());
    }
    if let Some(trouble) = &screen.session.link.trouble() {
        let resend = if screen.session.is_moving() { t!("move-resent") } else { String::new() };
        return (format!("{trouble} {resend}"), theme::bad());
    }
    let lead = if screen.dice.awaits_choice() && screen.dice.keep().keep.is_none() {
        t!("best-dice") + " "
    } else {
        String::new()
    };
    let is_command = screen.draft().is_some()
        && screen.typed.len() > 2
        && !screen.typed.contains(' ')
        && Order::parse_in(&screen.typed, room).is_ok();
    let aside = if is_command {
        format!(" ({})", t!("command-is", command = screen.typed))
    } else {
        String::new()
    };
    match (&screen.notice, screen.preview()) {
        (Some(Notice::Refused(cause)), _) => (t!("refused", cause), theme::bad()),
        (Some(Notice::Info(text)), _) => (text.clone(), theme::accent()),
        (_, Some(Ok(preview))) => {
            (format!("{lead}{}{aside}", describe::preview(preview, room)), theme::good())
        }
        (_, Some(Err(refusal))) if refusal.code != ErrorCode::NotYourTurn => {
            (safe(&refusal.message) + &aside, Style::new())
        }
        _ if screen.typed.starts_with("/bot") => {
            (grades::prompt(&screen.typed, &room.game), Style::new())
        }
        _ if screen.typed.starts_with("/exchange") => (t!("ask-exchange"), Style::new()),
        _ if let Some(question) = screen.session.question() => {
            (format!("{} {question}", room.headline()), theme::good())
        }
        _ if let Some(own) = rounds::submission(room) => (own, theme::accent()),
        _ if screen.session.may_start() => {
            (format!("{} {}", room.headline(), t!("advice-start")), theme::good())
        }
        _ if room.round().is_some() && room.view.paused.is_none() => {
            (if room.my_turn() { t!("advice-words") } else { String::new() }, theme::good())
        }
        _ if room.my_turn() => (format!("{} {}", room.headline(), advice(screen)), theme::good()),
        _ if room.status() == Status::Finished => (room.headline(), theme::good()),
        _ => (room.headline(), Style::new()),
    }
}

fn advice(screen: &RoomScreen) -> String {
    match screen.session.room.words() {
        _ if screen.session.room.view.paused.is_some() => String::new(),
        Some((_, table)) if table.went_out.is_some() => String::new(),
        Some(_) => t!("advice-words"),
        None if screen.dice.awaits_choice() => String::new(),
        None => match screen.session.room.leftover() {
            Some(leftover) => {
                t!("advice-take", stake = describe::stake(leftover, &screen.session.room))
            }
            None => t!("advice-dice"),
        },
    }
}

fn key_row(screen: &RoomScreen) -> Vec<(String, String)> {
    let room = &screen.session.room;
    let (seated, words) = (room.seat.is_some(), room.words());
    let (hints, chat) = (room.rules.room.hints && room.my_turn(), room.rules.room.chat);
    let is_asked = screen.session.question().is_some();
    let ends_rounds = room.round().is_some() && screen.session.standing().is_host;
    let may_leave = room.seat.is_some()
        && room.status() == Status::Waiting
        && room.rules.room.tournament.is_none();
    let withdraws = room.is_open_invitation()
        && room.rules.room.tournament.is_none()
        && screen.session.standing().is_host;
    let cannot_bank = match screen.preview() {
        Some(Ok(Preview::Dice(kept))) => {
            room.must_roll(kept) || room.least_bank().is_some_and(|least| kept.turn_points < least)
        }
        _ => false,
    };
    let [yes, no] = [t!("answers-yes"), t!("answers-no")]
        .map(|words| words.chars().take(1).collect::<String>());
    let (yes, no) = (yes.as_str(), no.as_str());
    let keys: &[(bool, _, _)] = match (&screen.overlay, room.status()) {
        (Some(Overlay::Question(..)), _) => &[(true, yes, t!("key-yes")), (true, no, t!("key-no"))],
        (Some(Overlay::Hints(_)), _) => {
            &[(true, "1-5", t!("key-choose")), (true, "Esc", t!("key-close"))]
        }
        (Some(Overlay::Page { .. }), _) => {
            &[(true, "↑↓", t!("key-scroll")), (true, "Esc", t!("key-close"))]
        }
        _ if screen.chat.is_some() => {
            &[(true, "Enter", t!("key-send")), (true, "Esc", t!("key-close"))]
        }
        _ if screen.draft().is_some() => &[
            (true, "Enter", t!("key-play")),
            (true, "Esc", t!("key-clear")),
            (!screen.edits_line(), "←↑↓→", t!("key-move")),
            (!screen.edits_line(), "Tab", t!("key-turn")),
            (true, "?A", t!("key-blank")),
            (true, "F1", t!("key-help")),
        ],
        _ if !screen.typed.is_empty() => &[
            (true, "Enter", t!("key-send")),
            (true, "Esc", t!("key-clear")),
            (true, "F1", t!("key-help")),
        ],
        _ if screen.is_typing() && room.round().is_some() => &[
            (true, "^D", if room.is_done() { t!("key-undone") } else { t!("key-done") }),
            (ends_rounds && room.rules.seats > 1, "^E", t!("key-end-round")),
            (true, "Tab", t!("key-turn")),
            (true, "^S", t!("key-shuffle")),
            (true, "^K", t!("key-ranking")),
            (chat, "^T", t!("key-talk")),
            (true, "F1", t!("key-help")),
            (true, "^C", screen.way_out.clone()),
        ],
        _ if screen.is_typing() => &[
            (true, "Tab", t!("key-turn")),
            (room.can_challenge(), "^L", t!("key-challenge")),
            (true, "^P", t!("key-pass")),
            (
                words.is_some_and(|(rules, _)| rules.options.ending == Ending::Classic),
                "^E",
                t!("key-swap"),
            ),
            (hints, "^N", t!("key-hint")),
            (!(hints && room.can_challenge()), "^S", t!("key-shuffle")),
            (chat && !hints && !room.can_challenge(), "^T", t!("key-talk")),
            (true, "F1", t!("key-help")),
            (true, "^C", screen.way_out.clone()),
        ],
        (_, status) => &[
            (room.my_turn() && screen.dice.awaits_choice(), "1-6", t!("key-pick")),
            (room.my_turn(), "r", t!("key-roll")),
            (room.leftover().is_some(), "o", t!("key-take")),
            (room.my_turn() && screen.dice.awaits_choice() && !cannot_bank, "b", t!("key-bank")),
            (hints, "n", t!("key-hint")),
            (screen.session.may_start(), "s", t!("key-start")),
            (ends_rounds, "e", t!("key-end-round")),
            (room.duplicate().is_some() && status != Status::Waiting, "k", t!("key-ranking")),
            (is_asked, "a", t!("key-accept")),
            (is_asked, "d", t!("key-decline")),
            (seated && status == Status::Waiting && room.open_seats() > 0, "b", t!("key-add-bot")),
            (withdraws, "l", t!("key-withdraw")),
            (may_leave && !withdraws, "l", t!("key-leave")),
            (
                screen.session.may_rematch() && !is_asked && !room.is_unplayed(),
                "r",
                t!("key-rematch"),
            ),
            (words.is_some() && status == Status::Finished, "g", t!("key-gcg")),
            (status == Status::Finished, "s", t!("key-record")),
            (status == Status::Finished, "v", t!("key-verify")),
            (screen.words.is_some() && status == Status::Playing, "u", t!("key-unseen")),
            (chat, "t", t!("key-talk")),
            (true, "?", t!("key-help")),
            (true, "q", screen.way_out.clone()),
        ],
    };
    keys.iter()
        .filter(|key| key.0)
        .map(|(_, key, action)| ((*key).to_owned(), action.clone()))
        .collect()
}

fn draw_overlay(frame: &mut Frame, area: Rect, overlay: &Overlay) {
    let (title, lines, scroll) = match overlay {
        Overlay::Page { title, lines, scroll } => (title.clone(), lines.clone(), *scroll),
        // The title names the figures, so that the box is narrow enough to leave the board in sight.
        Overlay::Hints(hints) => (t!("title-hints"), describe::hints(hints, |value| value), 0),
        // It stands in the status line, and leaves the table in sight.
        Overlay::Question(..) => return,
    };
    let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0).max(title.width() + 2);
    let width = widest.min(usize::from(area.width) - 4) as u16;
    let rows: Vec<_> = lines.iter().flat_map(|line| text::wrap(line, width, "")).collect();
    let height = rows.len().min(usize::from(area.height) - 2);
    let first = scroll.min(rows.len() - height);
    let title = if first + height < rows.len() { t!("title-with-more", title) } else { title };
    // A small box goes to the right, over the log, and a large one hides all that is under it.
    let [_, right] = Layout::horizontal([Fill(1), Length(width + 4)]).areas(area);
    let small = right.width <= area.width * 2 / 3;
    let (area, width) = if small { (right, width) } else { (area, area.width - 4) };
    let inside = text::draw_box(frame, area, &title, (width, height as u16));
    text::draw_lines(frame, inside, rows.into_iter().skip(first).map(Line::raw).collect());
}
