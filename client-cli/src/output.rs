//! Printing that survives a closed pipe, and keeps other people's text from driving the terminal.

use std::fmt;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use tauler_protocol::limits::is_control;

static CLOSED: AtomicBool = AtomicBool::new(false);

/// Like `print!`, but quiet once nobody reads.
macro_rules! out {
    ($($arg:tt)*) => { $crate::output::write(format_args!($($arg)*)) };
}

/// Like `println!`, but quiet once nobody reads.
macro_rules! outln {
    () => { out!("\n") };
    ($($arg:tt)*) => { out!("{}\n", format_args!($($arg)*)) };
}

pub(crate) fn write(text: fmt::Arguments) {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        // The command goes on, so that its exit status still tells the truth.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            CLOSED.store(true, Ordering::Relaxed);
        }
        Err(error) => {
            warn(&t!("cannot-print", error));
            std::process::exit(1);
        }
    }
}

/// Rings the bell, if the output is a terminal.
pub(crate) fn ring() {
    if io::stdout().is_terminal() {
        write(format_args!("\x07"));
    }
}

/// Whether the reader of standard output has gone, so that a long command may stop.
pub(crate) fn is_closed() -> bool {
    CLOSED.load(Ordering::Relaxed)
}

/// Prints lines to standard error, made safe.
pub(crate) fn warn(text: &str) {
    for line in text.lines() {
        // There is nowhere left to report a failure to.
        let _ = writeln!(io::stderr(), "{}", safe(line));
    }
}

/// `text` as one line, with every control character replaced.
pub(crate) fn safe(text: &str) -> String {
    let replace = |character| match character {
        '\t' => ' ',
        _ if is_control(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(replace).collect()
}

/// A JSON text as one line, with the same meaning and no control character.
pub(crate) fn safe_json(json: &str) -> String {
    let escape = |character: char| match character {
        // JSON allows these unescaped only between values.
        '\n' | '\r' | '\t' => " ".to_owned(),
        _ if is_control(character) => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    json.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn control_characters_are_replaced() {
        assert_eq!(super::safe("a\x1b[2J\r\n\u{9b}\u{202e}\tÇ"), "a�[2J���� Ç");
    }
}
