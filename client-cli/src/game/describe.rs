//! Events, previews and moves in words.

use super::Room;
use crate::{output::safe, refusal, room::marked_name, room::player_name, tiles};
use tauler_cli::client::Link;
use tauler_games::gcg::coordinate;
use tauler_protocol::dice::{Combination, Keep, KeepPreview, Leftover, TakeOver};
use tauler_protocol::words::{ChallengeRule, Direction, PremiumsCount, Scored};
use tauler_protocol::{Event, Hint, Move, Preview, Seat, Verdict};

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

pub(crate) fn verdict(verdict: &Verdict) -> String {
    let word = safe(&verdict.word.to_uppercase());
    if verdict.valid { t!("word-valid", word) } else { t!("word-invalid", word) }
}

/// The lines of the log for one event.
pub(super) fn event(event: &Event, room: &Room) -> Vec<(Tone, String)> {
    let who = |seat: &Seat| room.name(*seat);
    let why = |reason: &String| t!("reason", reason);
    let line = match event {
        Event::Joined { seat, name, bot } => {
            let holder =
                room.view.seats.get(seat.index()).filter(|it| it.name.as_ref() == Some(name));
            let name = marked_name(&player_name(name, *bot), holder.is_some_and(|it| it.program));
            (Tone::Aside, t!("log-joined", name))
        }
        Event::Left { name, .. } => (Tone::Aside, t!("log-left", name)),
        Event::Started => (Tone::Notable, t!("log-started")),
        Event::Finished if room.is_unplayed() => return Vec::new(),
        Event::Finished => (Tone::Notable, t!("log-finished")),
        Event::Paused { .. } => (Tone::Notable, t!("paused")),
        Event::Resumed => (Tone::Notable, t!("log-resumed")),
        Event::Placed { seat, scored, total } => {
            let Scored { word, row, col, direction, points, .. } = scored;
            let (name, place) = (who(seat), position((*row).into(), (*col).into(), *direction));
            return vec![
                (Tone::Move, t!("log-placed", name, word, place, points)),
                (Tone::Detail, t!("log-breakdown", words = breakdown(scored, room), total)),
            ];
        }
        Event::Exchanged { seat, count } => {
            (Tone::Move, t!("log-exchanged", name = who(seat), tiles = t!("tiles", count)))
        }
        Event::Passed { seat } => (Tone::Move, t!("log-passed", name = who(seat))),
        Event::Resigned { seat } => (Tone::Move, t!("log-resigned", name = who(seat))),
        Event::TimedOut { seat } => (Tone::Move, t!("log-timed-out", name = who(seat))),
        Event::Retired { seat, reason } => {
            (Tone::Move, t!("log-retired", name = who(seat), reason = why(reason)))
        }
        Event::Challenged { seat, valid, words } => {
            let costs_turn = room
                .words()
                .is_some_and(|(rules, _)| rules.options.challenge == ChallengeRule::Double);
            let verdict = match (valid, costs_turn) {
                (true, true) => t!("log-stands-at-a-cost"),
                (true, false) => t!("log-stands"),
                (false, _) => t!("log-falls"),
            };
            (Tone::Move, t!("log-challenged", name = who(seat), words = words.join(", "), verdict))
        }
        Event::Withdrawn { seat, .. } => (Tone::Move, t!("log-withdrawn", name = who(seat))),
        Event::Adjusted { seat, points, total, reason } => {
            let (name, points, reason) = (who(seat), format!("{points:+}"), why(reason));
            (Tone::Move, t!("log-adjusted", name, points, reason, total))
        }
        Event::Rolled { seat, dice } => {
            (Tone::Move, t!("log-rolled", name = who(seat), dice = faces(dice)))
        }
        Event::TookOver(TakeOver { seat, leftover, .. }) => {
            (Tone::Move, t!("log-took-over", name = who(seat), stake = stake(leftover, room)))
        }
        Event::Kept { combinations: kept, .. } => {
            (Tone::Detail, t!("log-kept", dice = combinations(kept)))
        }
        Event::Banked { seat, points, total } => {
            (Tone::Notable, t!("log-banked", name = who(seat), points, total))
        }
        Event::Busted { seat, points: 0, total } => {
            (Tone::Setback, t!("log-busted", name = who(seat), total))
        }
        Event::Busted { seat, points, total } => {
            (Tone::Setback, t!("log-busted-losing", name = who(seat), points, total))
        }
        _ => return Vec::new(),
    };
    vec![line]
}

/// Such as "Anna's 500 and 2 dice".
pub(crate) fn stake(leftover: &Leftover, room: &Room) -> String {
    let (name, dice) = (room.name(leftover.from), t!("dice", count = leftover.dice_left));
    t!("leftover", name, dice, points = leftover.points)
}

/// Such as "8,8 right".
pub(crate) fn position(row: i32, col: i32, direction: Direction) -> String {
    format!("{row},{col} {}", t!("direction", direction))
}

/// Every word with its points, and the premiums that applied to the main one.
fn breakdown(scored: &Scored, room: &Room) -> String {
    let mut parts: Vec<_> =
        scored.words.iter().map(|word| format!("{} {}", word.word, word.points)).collect();
    let mut premiums = letter_premiums(scored, room);
    let (doubles, triples) = (scored.double_words, scored.triple_words);
    premiums.extend((doubles > 0).then(|| t!("double-words", count = doubles)));
    premiums.extend((triples > 0).then(|| t!("triple-words", count = triples)));
    let quadruples = scored.quadruple_words;
    premiums.extend((quadruples > 0).then(|| t!("quadruple-words", count = quadruples)));
    if let (Some(main), false) = (parts.first_mut(), premiums.is_empty()) {
        *main += &format!(" ({})", premiums.join(", "));
    }
    if scored.bonus != 0 {
        parts.push(t!("bonus", points = scored.bonus));
    }
    if parts.is_empty() { t!("no-word") } else { parts.join(" + ") }
}

fn letter_premiums(scored: &Scored, room: &Room) -> Vec<String> {
    let Some(board) = room.board() else { return Vec::new() };
    let count_again = room
        .words()
        .is_some_and(|(rules, _)| rules.options.premiums_count == PremiumsCount::Always);
    let (down, right) = step(scored.direction);
    let applied = |(index, tile): (i32, &str)| {
        let place = (i32::from(scored.row) + down * index, i32::from(scored.col) + right * index);
        let new = scored.tiles.iter().any(|laid| (laid.row.into(), laid.col.into()) == place);
        match board.premium(place).filter(|_| new || count_again)? {
            'l' => Some(t!("double-letter", tile = tiles::text(tile))),
            'L' => Some(t!("triple-letter", tile = tiles::text(tile))),
            'q' => Some(t!("quadruple-letter", tile = tiles::text(tile))),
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
            format!("{} = {}", breakdown(scored, room), t!("points", count = scored.points))
        }
        Preview::Dice(all @ KeepPreview { combinations: kept, turn_points, dice_left, .. }) => {
            let dice = t!("dice", count = dice_left);
            let kept = combinations(kept);
            match room.least_bank().filter(|least| turn_points < least) {
                _ if room.must_roll(all) => t!("preview-hot-dice", kept, dice, turn_points),
                Some(least) => t!("preview-roll-on", kept, dice, turn_points, least),
                None => t!("preview-bank", kept, turn_points, dice),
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
pub(crate) fn hints(hints: &[Hint], label_value: impl Fn(String) -> String) -> Vec<String> {
    let moves: Vec<_> = hints.iter().map(|hint| as_typed(&hint.request.play)).collect();
    let width = moves.iter().map(|play| play.chars().count()).max().unwrap_or(0);
    let line = |(number, (play, Hint { points, value, .. })): (usize, (&String, &Hint))| {
        format!("{number}. {play:<width$}  {points:>3}, {}", label_value(format!("{value:.1}")))
    };
    (1..).zip(moves.iter().zip(hints)).map(line).collect()
}

/// What is wrong with the link, and what is being done about it.
pub(crate) fn trouble(link: &Link) -> Option<String> {
    Some(safe(&match link {
        Link::Lost { attempt, .. } => {
            t!("link-lost", attempt)
        }
        Link::Busy(refusal) => t!("link-busy", cause = refusal::text(&refusal.clone().into())),
        _ => return None,
    }))
}

/// Tells of the link's first trouble, its loss, and its return, once each.
#[derive(Default)]
pub(crate) struct LinkNews {
    /// `None` while all is well.
    last: Option<Link>,
}

impl LinkNews {
    pub(crate) fn trouble(&self) -> Option<String> {
        trouble(self.last.as_ref()?)
    }

    pub(crate) fn take(&mut self, link: &Link) -> Option<String> {
        let now = trouble(link);
        let before = std::mem::replace(&mut self.last, now.is_some().then(|| link.clone()));
        match (before, link) {
            // A stopping server may be busy before it is gone.
            (None, _) | (Some(Link::Busy(_)), Link::Lost { .. }) => now,
            (Some(_), _) => now.is_none().then(|| t!("link-restored")),
        }
    }

    pub(crate) fn warn(&mut self, link: &Link) {
        self.take(link).inspect(|news| crate::output::warn(news));
    }
}
