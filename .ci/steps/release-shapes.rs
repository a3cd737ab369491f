//! The released types that cannot grow, since a program may build or match them whole: structs
//! without `Default`, variants with named fields, and exhaustive enums. `release.sh` compiles this
//! against today's crates, because the examples and tests of a release spell out few of them.
//!
//! A release adds its new types here. Nothing here is ever changed.

use tauler_games::{Audience, Command, Mismatch, Occupant};
use tauler_protocol::dice::{DiceRules, ScoringRule};
use tauler_protocol::words::{Layout, WordOptions, WordRules};
use tauler_protocol::{request::PreviewMove, typo::Misfit, *};

// From within a macro, the compiler reports a new field as "pattern requires `..`".
macro_rules! has_exactly {
    ($($($name:ident)::+ { $($field:ident),* })*) => {
        $(const _: () = { let _ = |value| matches!(value, $($name)::+ { $($field: _),* }); };)*
    };
}

has_exactly! {
    DiceRules { dice, rules, combine, target, last_round, opening, minimum, bust_penalty, script }
    Frame { id, message }
    Hint { request, points, value }
    Misfit { path, message }
    Mismatch { seq, cause }
    MoveRequest { room, at, play }
    Occupant { player, name, bot }
    PreviewMove { room, request }
    Record { room, game, rules, result, entries }
    Refusal { code, message }
    Rejected { id, refusal }
    RequestFrame { id, request }
    Rules { preset, seats, practice, commitment, room, game }
    Snapshot { room, seq, game, seat, rules, presence, view }
    Update { room, seq, events, view }
    WordOptions {
        layout, rows, cols, tiles, draw, directions, lexicon, connected, premiums_count,
        cross_words, bingo, on_illegal, ending, challenge, script
    }
    WordRules { options, premiums, values, counts }

    ScoringRule::ThreeOrMore { ones, growth }
    ScoringRule::Triple { ones }
    ScoringRule::Alike { count, points }
    ScoringRule::Single { face, points }
    ScoringRule::Straight { from, to, points }
    ScoringRule::FullHouse { points }
    ScoringRule::ThreePairs { points }
    ScoringRule::FourAndPair { points }
    ScoringRule::TwoTriples { points }
    ScoringRule::Nothing { points }
    Event::Joined { seat, name, bot }
    Event::Left { seat, name }
    Event::Entropy { seat, value }
    Event::Paused { reason }
    Event::Placed { seat, scored, total }
    Event::Exchanged { seat, count }
    Event::Drew { seat, tiles }
    Event::Returned { seat, tiles }
    Event::Passed { seat }
    Event::Resigned { seat }
    Event::TimedOut { seat }
    Event::Retired { seat, reason }
    Event::Challenged { seat, valid, words }
    Event::Withdrawn { seat, squares }
    Event::Adjusted { seat, points, total, reason }
    Event::Rolled { seat, dice }
    Event::Kept { seat, points, combinations }
    Event::Banked { seat, points, total }
    Event::Busted { seat, points, total }
    Message::Hints { hints }
    Message::Presence { room, presence }
    Message::Lobby { room, gone }
    Message::RematchOffered { room, next, seat }
    GameRules::Unknown {}
    TableView::Unknown {}
    Command::Join { occupant, seat, entropy }
}

const _: fn(Audience) = |(Audience::Public | Audience::Seat(_) | Audience::Hindsight)| {};
const _: fn(Layout) = |(Layout::Named(_) | Layout::Rows(_))| {};
const _: fn(RequestId) = |(RequestId::Number(_) | RequestId::Text(_))| {};
const _: fn(Status) = |(Status::Waiting | Status::Playing | Status::Finished)| {};
