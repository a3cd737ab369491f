//! Finding the words in a list as people really keep one.

use super::FILE_LIMIT;
use crate::text::decode;
use encoding_rs::{Encoding, UTF_8};

const COMMENT_MARKS: [&str; 4] = ["#", "//", ";", "%"];
/// Besides blanks, what parts a word from its definition, its other columns or its affix flags.
const SEPARATORS: [char; 8] = [',', ';', ':', '/', '|', '=', '(', '#'];
const QUOTES: [(char, char); 3] = [('"', '"'), ('\'', '\''), ('“', '”')];
/// Joined files have byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
const INVISIBLES: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];

/// Visits the word of each line that has one.
pub(super) fn for_each_entry(list: &[u8], mut visit: impl FnMut(&str)) -> Result<(), String> {
    if list.len() as u64 > FILE_LIMIT {
        return Err(format!("a word list may have {} MiB at most", FILE_LIMIT >> 20));
    }
    let mut read =
        |text: &str| text.split(['\n', '\r']).filter_map(first_word).for_each(&mut visit);
    let may_be_utf16 =
        list.contains(&0) || Encoding::for_bom(list).is_some_and(|bom| bom.0 != UTF_8);
    if may_be_utf16 {
        let text = decode(list);
        if text.trim_end_matches('\0').contains('\0') {
            return Err(
                "it is not text with a word on each line; unpack it if it is compressed".into()
            );
        }
        read(&text);
    } else if let Ok(text) = str::from_utf8(list) {
        read(text);
    } else {
        // Line by line needs no second copy, and reads lists joined from UTF-8 and Latin-1 files.
        list.split(|byte| b"\n\r".contains(byte)).for_each(|line| read(&decode(line)));
    }
    Ok(())
}

fn first_word(line: &str) -> Option<&str> {
    let is_blank = |c: char| c.is_whitespace() || c == '\0' || INVISIBLES.contains(&c);
    let line = line.trim_start_matches(is_blank);
    if COMMENT_MARKS.iter().any(|mark| line.starts_with(mark)) {
        return None;
    }
    let unquoted = |&(open, close): &(char, char)| line.strip_prefix(open)?.split_once(close);
    let line = QUOTES.iter().find_map(unquoted).map_or(line, |(inside, _)| inside.trim_start());
    let ends_word = |c: char| !c.is_ascii_alphabetic() && (is_blank(c) || SEPARATORS.contains(&c));
    line.split(ends_word).next().filter(|word| !word.is_empty())
}
