//! The lines of a GCG file, read without any rules.

use super::Fault;
use super::notation::read_coordinate;
use tauler_protocol::words::Direction;
use tauler_protocol::{Points, Seat, typo};

const MAX_PLAYERS: usize = 4;
/// Far above any real score, and low enough that no sum of them overflows.
const MAX_POINTS: Points = 1 << 60;
const EXAMPLE: &str = "`>NICK: RACK 8G WORD +24 24`";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Action<'a> {
    /// The row, column and direction, and the word.
    Place((u16, u16, Direction), &'a str),
    /// The tiles, or how many.
    Exchange(&'a str),
    Pass,
    Withdraw,
    ChallengeBonus,
    TimePenalty,
    /// Tiles left at the end, the player's own or the others'.
    Leftover(&'a str),
}

/// A line that starts with `>`.
#[derive(Debug)]
pub(super) struct EventLine<'a> {
    pub(super) line: usize,
    pub(super) seat: Seat,
    pub(super) rack: &'a str,
    pub(super) action: Action<'a>,
    pub(super) points: Points,
    pub(super) total: Points,
    pub(super) note: String,
    /// The file ends right after it, with no line end.
    pub(super) is_unterminated: bool,
}

#[derive(Debug, Default)]
pub(super) struct Document<'a> {
    /// Each nick and full name, by seat.
    pub(super) players: Vec<(&'a str, &'a str)>,
    pub(super) events: Vec<EventLine<'a>>,
    /// The line, name and text of each.
    headings: Vec<(usize, String, &'a str)>,
    has_player_headings: bool,
}

impl<'a> Document<'a> {
    /// `text` has LF line ends.
    pub(super) fn parse(text: &'a str) -> Result<Self, Fault> {
        let mut document = Self::default();
        let mut runs_on = false;
        for (number, whole) in (1..).zip(text.split_inclusive('\n')) {
            // Old DOS editors end a file with Ctrl-Z.
            let line = whole.trim_matches(|c: char| c.is_whitespace() || c == '\x1a');
            let read = if let Some(heading) = line.strip_prefix('#') {
                let (name, text) = first_word(heading);
                let name = name.to_lowercase();
                runs_on = ["note", "description", "title", "comment"].contains(&name.as_str());
                document.read_heading(number, name, text)
            } else if let Some(event) = line.strip_prefix('>') {
                runs_on = false;
                document.read_event(number, event, whole.ends_with(line))
            } else if runs_on || line.is_empty() {
                document.add_note(line);
                Ok(())
            } else {
                let start = typo::echo(line);
                Err(format!("`{start}` is not GCG, whose lines start with `#` or `>`"))
            };
            read.map_err(|cause| Fault::new(number, cause))?;
        }
        if document.players.is_empty() {
            return Err(Fault::new(1, "this is not GCG: it has no `#player1` heading and no move"));
        }
        document.players.iter_mut().filter(|(nick, _)| nick.is_empty()).for_each(|p| p.0 = "?");
        Ok(document)
    }

    /// The line and text of the first heading of this name.
    pub(super) fn heading(&self, name: &str) -> Option<(usize, &'a str)> {
        let found = self.headings.iter().find(|(_, known, text)| known == name && !text.is_empty());
        found.map(|&(line, _, text)| (line, text))
    }

    fn read_heading(&mut self, line: usize, name: String, text: &'a str) -> Result<(), String> {
        if let Some(number) = name.strip_prefix("player").and_then(|n| n.parse::<usize>().ok()) {
            return self.read_player(number, text);
        } else if name == "note" {
            self.add_note(text);
        } else {
            self.headings.push((line, name, text));
        }
        Ok(())
    }

    fn read_player(&mut self, number: usize, text: &'a str) -> Result<(), String> {
        let (nick, name) = first_word(text);
        if !(1..=MAX_PLAYERS).contains(&number) {
            return Err(format!("players are numbered 1 to {MAX_PLAYERS}, and this is {number}"));
        } else if nick.is_empty() {
            return Err(format!(
                "the heading is cut short; it reads `#player{number} NICK Full Name`"
            ));
        }
        self.players.resize(self.players.len().max(number), ("", ""));
        if !self.players[number - 1].0.is_empty() {
            return Err(format!("a second `#player{number}`; a file holds one game"));
        } else if self.players.iter().any(|(taken, _)| *taken == nick) {
            return Err(format!("two players have the nick `{}`", typo::echo(nick)));
        }
        self.players[number - 1] = (nick, name);
        self.has_player_headings = true;
        Ok(())
    }

    fn add_note(&mut self, text: &str) {
        if let Some(EventLine { note, .. }) = self.events.last_mut().filter(|_| !text.is_empty()) {
            note.extend([if note.is_empty() { "" } else { " " }, text]);
        }
    }

    fn read_event(
        &mut self,
        line: usize,
        text: &'a str,
        is_unterminated: bool,
    ) -> Result<(), String> {
        let cut_short = || {
            format!(
                "the line is cut short or lacks its points and total; it should read like {EXAMPLE}"
            )
        };
        let (nick, rest) = text.rsplit_once(':').ok_or_else(cut_short)?;
        let fields: Vec<&str> = rest.split_whitespace().collect();
        let [middle @ .., points, total] = &fields[..] else { return Err(cut_short()) };
        let (points, total) = read_points(points).zip(read_points(total)).ok_or_else(cut_short)?;
        if middle.is_empty() {
            return Err(cut_short());
        }
        let (rack, action) = read_action(middle)?;
        let (seat, note) = (self.seat_of(nick.trim())?, String::new());
        self.events.push(EventLine {
            line,
            seat,
            rack,
            action,
            points,
            total,
            note,
            is_unterminated,
        });
        Ok(())
    }

    fn seat_of(&mut self, nick: &'a str) -> Result<Seat, String> {
        let is_new = self.players.iter().all(|(known, _)| *known != nick);
        if is_new && !self.has_player_headings && self.players.len() < MAX_PLAYERS {
            self.players.push((nick, nick));
        }
        let seat = self.players.iter().position(|(known, _)| *known == nick);
        seat.map(|seat| Seat(seat as u8)).ok_or_else(|| {
            let nicks: Vec<String> =
                self.players.iter().map(|(nick, _)| typo::echo(nick)).collect();
            format!("`{}` is none of the players ({})", typo::echo(nick), nicks.join(", "))
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (first, rest.trim_start())
}

/// Some programs write a loss as `+-7`.
fn read_points(text: &str) -> Option<Points> {
    let points = text.strip_prefix('+').unwrap_or(text).parse().ok();
    points.filter(|points| (-MAX_POINTS..=MAX_POINTS).contains(points))
}

/// The rack, which may be empty, and what the player did.
fn read_action<'a>(fields: &[&'a str]) -> Result<(&'a str, Action<'a>), String> {
    let unknown =
        || format!("`{}` is no move; one reads like {EXAMPLE}", typo::echo(&fields.join(" ")));
    let (&last, before) = fields.split_last().ok_or_else(unknown)?;
    let (rack, action) = match before.split_last().map(|(at, rack)| (read_coordinate(at), rack)) {
        Some((Some(at), rack)) => (rack, Action::Place(at, last)),
        _ => (before, read_other_action(last).ok_or_else(unknown)?),
    };
    match rack {
        [] => Ok(("", action)),
        [rack] => Ok((rack, action)),
        _ => Err(unknown()),
    }
}

fn read_other_action(field: &str) -> Option<Action<'_>> {
    Some(match field {
        "-" | "-0" => Action::Pass,
        "--" => Action::Withdraw,
        "(challenge)" => Action::ChallengeBonus,
        "(time)" => Action::TimePenalty,
        _ if field.starts_with('-') => Action::Exchange(&field[1..]),
        _ => Action::Leftover(field.strip_prefix('(')?.strip_suffix(')')?),
    })
}
