//! The server's reason codes in words.

use crate::output::safe;

/// The reason of an adjustment, a retirement or the end.
pub(super) fn reason(code: &str) -> String {
    match code {
        "rack" => "tiles left".into(),
        "time" => "overtime".into(),
        "target" => "target reached".into(),
        "all_retired" => "everyone retired".into(),
        "conflict" => "a square held another letter".into(),
        "off_board" => "the word ran off the board".into(),
        "missing_tile" => "the rack lacked a tile".into(),
        "bust_penalty" => "third bust in a row".into(),
        other => safe(&other.replace('_', " ")),
    }
}
