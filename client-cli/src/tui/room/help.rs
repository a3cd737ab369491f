//! The page of keys.

use crate::game::{Room, pages};

const WORD_KEYS: &[(&str, &str)] = &[
    ("arrows, letters", "move the cursor, and type a word there; Enter plays it"),
    ("Tab or Space", "turn the cursor. Esc clears what is typed"),
    ("Ctrl-P, -E, -L", "pass, exchange, challenge"),
    ("Ctrl-S, -U, -N", "shuffle the rack, unseen tiles, hints"),
];
const DICE_KEYS: &[(&str, &str)] = &[
    ("1 to 6", "pick one more die of that face; once more puts them back"),
    ("arrows, Space", "point at a die, and pick it. Esc puts all back"),
    ("r, b, n", "roll, bank, hints. With no pick, the best dice are kept"),
];
const ROOM_KEYS: &[(&str, &str)] =
    &[("Ctrl-T, -C", "talk; go, and keep the seat. PgUp and PgDn scroll the log")];

pub(super) fn help(room: &Room) -> Vec<String> {
    let marks = if room.is_classroom() { "l L p P" } else { "2L 3L 2W 3W" };
    let squares = [(marks, "squares that double or triple a letter or a word")];
    let keys = match room.words() {
        Some(_) => [WORD_KEYS, &squares, ROOM_KEYS].concat(),
        None => [DICE_KEYS, ROOM_KEYS].concat(),
    };
    let heading =
        vec![String::new(), "Or type a line. A command begins with /, as in /resign.".into()];
    [pages::two_columns(&keys), heading, pages::help(room)].concat()
}
