//! Numbers with their nouns.

/// "1 point", "2 points".
pub(crate) fn count(number: i64, thing: &str) -> String {
    format!("{number} {thing}{}", if number.abs() == 1 { "" } else { "s" })
}
