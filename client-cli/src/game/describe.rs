//! Events, previews and moves in words.

use super::{Room, reason::reason};
use crate::{output::safe, plural::count, tiles};
use tauler_cli::client::Link;
use tauler_games::gcg::coordinate;
use tauler_protocol::dice::{Combination, Keep, KeepPreview};
use tauler_protocol::words::{ChallengeRule, Direction, PremiumsCount, Scored};
use tauler_protocol::{Event, Hint, Move, Preview, Seat};

/// What kind of news a line of the log is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    Move,
    /// More about the line before.
    Detail,
    Notable,
    Setback,
    Chat,
    Aside,
}

/// The lines of the log for one event.
pub(super) fn event(event: &Event, room: &Room) -> Vec<(Tone, String)> {
    let by = |seat: &Seat, deed: String| (Tone::Move, format!("{} {deed}", room.name(*seat)));
    let line = match event {
        Event::Joined { name, .. } => (Tone::Aside, format!("{name} sits down")),
        Event::Left { name, .. } => (Tone::Aside, format!("{name} leaves")),
        Event::Started => (Tone::Notable, "The game starts".into()),
        Event::Finished => (Tone::Notable, "The game ends".into()),
        Event::Paused { reason } => (Tone::Notable, format!("Paused: {reason}")),
        Event::Resumed => (Tone::Notable, "Play goes on".into()),
        Event::Placed { seat, scored, total } => {
            let Scored { word, row, col, direction, points, .. } = scored;
            return vec![
                by(seat, format!("plays {word} at {row},{col} {direction} for {points}")),
                (Tone::Detail, format!("{}; total {total}", breakdown(scored, room))),
            ];
        }
        Event::Exchanged { seat, count: tiles } => {
            by(seat, format!("exchanges {}", count((*tiles).into(), "tile")))
        }
        Event::Passed { seat } => by(seat, "passes".into()),
        Event::Resigned { seat } => by(seat, "resigns".into()),
        Event::TimedOut { seat } => by(seat, "runs out of time".into()),
        Event::Retired { seat, reason: why } => by(seat, format!("retires ({})", reason(why))),
        Event::Challenged { seat, valid, words } => {
            let costs_turn = room
                .words()
                .is_some_and(|(rules, _)| rules.options.challenge == ChallengeRule::Double);
            let verdict = match (valid, costs_turn) {
                (true, true) => "the move stands, and the challenger loses the turn",
                (true, false) => "the move stands",
                (false, _) => "the move is no good",
            };
            by(seat, format!("challenges {}: {verdict}", words.join(", ")))
        }
        Event::Withdrawn { seat, .. } => by(seat, "takes the tiles back".into()),
        Event::Adjusted { seat, points, total, reason: why } => {
            by(seat, format!("gets {points:+} ({}), total {total}", reason(why)))
        }
        Event::Rolled { seat, dice } => by(seat, format!("rolls {}", faces(dice))),
        Event::Kept { combinations: kept, .. } => {
            (Tone::Detail, format!("keeps {}", combinations(kept)))
        }
        Event::Banked { seat, points, total } => {
            (Tone::Notable, format!("{} banks {points}, total {total}", room.name(*seat)))
        }
        Event::Busted { seat, points, total } => {
            let lost = if *points > 0 { format!(" and loses {points}") } else { String::new() };
            (Tone::Setback, format!("{} busts{lost}, total {total}", room.name(*seat)))
        }
        _ => return Vec::new(),
    };
    vec![line]
}

/// Every word with its points, and the premiums that applied to the main one.
fn breakdown(scored: &Scored, room: &Room) -> String {
    let mut parts: Vec<_> =
        scored.words.iter().map(|word| format!("{} {}", word.word, word.points)).collect();
    let mut premiums = letter_premiums(scored, room);
    for (times, name) in
        [(scored.double_words, "double word"), (scored.triple_words, "triple word")]
    {
        if times > 0 {
            premiums.push(count(times.into(), name));
        }
    }
    if let (Some(main), false) = (parts.first_mut(), premiums.is_empty()) {
        *main += &format!(" ({})", premiums.join(", "));
    }
    if scored.bonus != 0 {
        parts.push(format!("bonus {}", scored.bonus));
    }
    if parts.is_empty() { "no word".into() } else { parts.join(" + ") }
}

fn letter_premiums(scored: &Scored, room: &Room) -> Vec<String> {
    let (Some((rules, _)), Some(board)) = (room.words(), room.board()) else { return Vec::new() };
    let (down, right) = step(scored.direction);
    let applied = |(index, tile): (i32, &str)| {
        let place = (i32::from(scored.row) + down * index, i32::from(scored.col) + right * index);
        let new = scored.tiles.iter().any(|laid| (laid.row.into(), laid.col.into()) == place);
        match board
            .premium(place)
            .filter(|_| new || rules.options.premiums_count == PremiumsCount::Always)?
        {
            'l' => Some(format!("double {}", tiles::text(tile))),
            'L' => Some(format!("triple {}", tiles::text(tile))),
            _ => None,
        }
    };
    (0..).zip(tiles::split(&scored.word)).filter_map(applied).collect()
}

/// How the row and the column change from one letter to the next.
pub(crate) fn step(direction: Direction) -> (i32, i32) {
    match direction {
        Direction::Down => (1, 0),
        Direction::Up => (-1, 0),
        _ => (0, 1),
    }
}

pub(crate) fn preview(preview: &Preview, room: &Room) -> String {
    safe(&match preview {
        Preview::Words(scored) => {
            format!("{} = {}", breakdown(scored, room), count(scored.points, "point"))
        }
        Preview::Dice(KeepPreview { combinations: kept, turn_points, dice_left, .. }) => {
            let dice = if *dice_left == 1 { "die" } else { "dice" };
            let kept = combinations(kept);
            match room.least_bank().filter(|least| turn_points < least) {
                Some(least) => format!(
                    "{kept}: roll {dice_left} {dice}. The turn has {turn_points}, and a bank needs {least}"
                ),
                None => format!("{kept}: bank {turn_points}, or roll {dice_left} {dice}"),
            }
        }
        _ => String::new(),
    })
}

fn combinations(kept: &[Combination]) -> String {
    kept.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

pub(crate) fn faces(dice: &[u8]) -> String {
    dice.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// The line that a player would type for this move.
pub(crate) fn as_typed(play: &Move) -> String {
    safe(&match play {
        Move::Place(at) => {
            let square = |number: i32| u8::try_from(number).unwrap_or(0);
            let start = coordinate(square(at.row), square(at.col), at.direction);
            let upward = if at.direction == Direction::Up { " up" } else { "" };
            format!("{start} {}{upward}", at.word.to_uppercase())
        }
        Move::Exchange(exchange) => format!("exchange {}", exchange.tiles.to_uppercase()),
        Move::Roll(Keep { keep: Some(dice) }) | Move::Bank(Keep { keep: Some(dice) }) => {
            format!("{} {}", play.name(), faces(dice))
        }
        _ => play.name().into(),
    })
}

/// The hints, numbered from 1, each with its points and its value with what it leaves.
pub(crate) fn hints(hints: &[Hint]) -> Vec<String> {
    let moves: Vec<_> = hints.iter().map(|hint| as_typed(&hint.request.play)).collect();
    let width = moves.iter().map(|play| play.chars().count()).max().unwrap_or(0);
    let line = |(number, (play, Hint { points, value, .. })): (usize, (&String, &Hint))| {
        format!("{number}. {play:<width$}  {points:>3}, value {value:.1}")
    };
    (1..).zip(moves.iter().zip(hints)).map(line).collect()
}

/// What is wrong with the link, and what is being done about it.
pub(crate) fn trouble(link: &Link) -> Option<String> {
    Some(safe(&match link {
        Link::Lost { cause, attempt, .. } => {
            format!("Connection lost; reconnecting, attempt {attempt} ({cause}).")
        }
        Link::Busy(refusal) => format!("The server is busy; trying again ({refusal})."),
        _ => return None,
    }))
}
