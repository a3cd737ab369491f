//! The longer answers: help, the rules, the unseen tiles and how to invite a friend.

use super::Room;
use crate::{online::Player, output::safe, plural::count, tiles};
use serde_json::Value;
use tauler_cli::client::Address;
use tauler_protocol::dice::{Growth, ScoringRule};
use tauler_protocol::{Status, words::WordRules};

const WORD_MOVES: &[(&str, &str)] = &[
    ("WORD 8 8 right", "lay a word from row 8, column 8: right, down or up"),
    ("8H WORD, H8 WORD", "the same, along row 8 or down column H"),
    ("W?ORD", "? before a letter asks for a blank"),
    ("preview 8H WORD", "what a word would score"),
    ("exchange QV", "swap tiles with the bag"),
    ("challenge [WORD]", "dispute the last move"),
    ("pass, resign", "give up the turn, or the game"),
    ("unseen", "the tiles in the bag and on other racks"),
    ("gcg [FILE]", "save the finished game as GCG"),
];
const DICE_MOVES: &[(&str, &str)] = &[
    ("roll", "throw; after a throw, keep the dice worth most and throw"),
    ("roll 1 5", "keep these dice and throw the rest"),
    ("bank, bank 1 5", "keep dice and add the turn's points to your score"),
    ("preview 1 5", "what these dice would score"),
    ("resign", "give up the game"),
];
const COMMANDS: &[(&str, &str)] = &[
    ("hint", "good moves, in a room with the option hints=true"),
    ("say TEXT", "chat"),
    ("bot LEVEL", "seat an easy, medium or strong bot"),
    ("board, rules", "show the table again, or the room's options"),
    ("invite", "how a friend joins or watches"),
    ("record [FILE]", "save the room's record as JSON"),
    ("verify, rematch", "after the game: check its draws, or play again"),
    ("leave, quit", "free the seat before the start; go and keep the seat"),
];

pub(crate) fn two_columns(rows: &[(&str, &str)]) -> Vec<String> {
    rows.iter().map(|(typed, meaning)| format!("{typed:<18}{meaning}")).collect()
}

pub(crate) fn help(room: &Room) -> Vec<String> {
    two_columns(&[if room.words().is_some() { WORD_MOVES } else { DICE_MOVES }, COMMANDS].concat())
}

pub(crate) fn invitation(room: &Room, player: &Player) -> Vec<String> {
    let server = &player.common.server;
    let mut lines = Vec::new();
    if room.status() == Status::Waiting {
        lines.push("A friend joins with:".into());
        lines.push(format!("  {}", player.command("join", &room.room, Some("Friend"))));
    }
    lines.push("Anyone watches with:".into());
    lines.push(format!("  {}", player.command("watch", &room.room, None)));
    lines.push(format!("In a browser: {server}/rooms/{}", room.id()));
    if server.is_loopback() {
        let usual = Address::default().port();
        let port = server.port();
        let here = if port == usual { String::new() } else { format!(" (or port {port}, as now)") };
        lines.push(format!(
            "Friends on other computers need this one's address, and the server started with \
             --listen 0.0.0.0:{usual}{here}."
        ));
    }
    lines
}

/// What to say when the player goes.
pub(crate) fn farewell(room: &Room, player: &Player) -> Option<String> {
    room.seat?;
    Some(if room.status() == Status::Finished {
        format!("Check the draws with: {}", player.command("verify", &room.room, None))
    } else {
        let command = player.command("join", &room.room, Some(&player.identity.name));
        format!("Your seat is kept. Come back with: {command}")
    })
}

pub(super) fn rules(room: &Room) -> Vec<String> {
    let Ok(Value::Object(options)) = serde_json::to_value(&room.rules) else { return Vec::new() };
    let shown = options
        .iter()
        .filter(|(key, _)| !["premiums", "values", "counts", "rules"].contains(&key.as_str()));
    let option = |(key, value): (&String, &Value)| {
        safe(&format!("{key:<16}{}", value.to_string().replace('"', "")))
    };
    let scorers = room.dice().into_iter().flat_map(|(rules, _)| rules.rules.iter().map(scorer));
    scorers.chain(shown.map(option)).collect()
}

pub(crate) fn scorer(rule: &ScoringRule) -> String {
    let by_face =
        |ones| if ones == 100 { "100 × face".into() } else { format!("100 × face (1s {ones})") };
    let (dice, points) = match *rule {
        ScoringRule::ThreeOrMore { ones, growth } => {
            let each = if growth == Growth::Add { "adds that" } else { "doubles" };
            ("three alike".into(), format!("{}; each more {each}", by_face(ones)))
        }
        ScoringRule::Triple { ones } => ("three alike".into(), by_face(ones)),
        ScoringRule::Alike { count, points } => (format!("{count} alike"), points.to_string()),
        ScoringRule::Single { face, points } => (format!("a {face}"), points.to_string()),
        ScoringRule::Straight { from, to, points } => {
            (format!("straight {from}-{to}"), points.to_string())
        }
        ScoringRule::FullHouse { points } => ("full house".into(), points.to_string()),
        ScoringRule::ThreePairs { points } => ("three pairs".into(), points.to_string()),
        ScoringRule::FourAndPair { points } => ("four and a pair".into(), points.to_string()),
        ScoringRule::TwoTriples { points } => ("two triples".into(), points.to_string()),
        ScoringRule::Nothing { points } => ("nothing at all".into(), points.to_string()),
        _ => return format!("{rule:?}"),
    };
    format!("{dice:<16}{points}")
}

/// A tile's points; 0 for a blank.
pub(crate) fn value(tile: &str, rules: &WordRules) -> i64 {
    rules.values.get(&tiles::text(tile)).copied().unwrap_or(0)
}

/// The tiles that are neither on the board nor on the viewer's rack.
pub(super) fn unseen(room: &Room) -> Vec<String> {
    const KINDS_A_LINE: usize = 4;
    let Some((rules, table)) = room.words() else { return Vec::new() };
    let mut left = rules.counts.clone();
    let seen = table.board.iter().chain(&room.view.hand.rack).flat_map(|text| tiles::split(text));
    for tile in seen.filter(|&tile| tile != ".") {
        let kind =
            if tile.chars().any(char::is_lowercase) { "?".into() } else { tiles::text(tile) };
        left.entry(kind).and_modify(|count| *count = count.saturating_sub(1));
    }
    left.retain(|_, count| *count > 0);
    let total = count(left.values().map(|&count| i64::from(count)).sum(), "tile");
    let kinds: Vec<_> = left
        .iter()
        .map(|(tile, count)| format!("{:<9}", safe(&format!("{tile} ×{count}"))))
        .collect();
    let rows = kinds.chunks(KINDS_A_LINE).map(|row| row.concat().trim_end().to_owned());
    [format!("{total} unseen, {} in the bag:", table.bag)].into_iter().chain(rows).collect()
}
