//! Limits on what one request may hold.

use crate::{ErrorCode, Refusal};

/// How deeply JSON may nest.
pub const NESTING: usize = 32;
/// Characters in a player's name.
pub const NAME_CHARS: usize = 32;
/// Characters in a chat line.
pub const CHAT_CHARS: usize = 500;
/// Characters in an `entropy`, a `key` or an `id`.
pub const TAG_CHARS: usize = 128;

/// Whether `character` could break a line, drive a terminal or reorder the text around it.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Checks that the text of `field` has at most `most` characters, and no control character.
pub fn check_text(field: &str, text: &str, most: usize) -> Result<(), Refusal> {
    let length = text.chars().count();
    let fault = if length > most {
        format!("`{field}` has {length} characters, and the limit is {most}")
    } else if let Some(control) = text.chars().find(|&character| is_control(character)) {
        let code = u32::from(control);
        format!("`{field}` holds the control character U+{code:04X}; send one line of plain text")
    } else {
        return Ok(());
    };
    Err(Refusal::new(ErrorCode::BadRequest, fault))
}
