//! Questions that are asked before a command starts.

use crate::exit::usage;
use anyhow::{Context, Result};
use std::io::{self, Write};
use std::ops::RangeInclusive;

/// How many rows or columns a generated board may have, if the number is odd.
pub(crate) const BOARD_SIDES: RangeInclusive<u32> = 3..=63;

/// Asks for the `rows` or `cols` of a generated board, and again until the answer will do.
pub(crate) fn board_side(side: &str) -> Result<u32> {
    let (least, most) = BOARD_SIDES.into_inner();
    loop {
        // Standard error, so that what the command prints stays clean.
        let _ = write!(io::stderr(), "{} ", t!("ask-side", side, least, most));
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer).with_context(|| t!("no-keyboard"))? == 0 {
            let _ = writeln!(io::stderr());
            return Err(usage(t!("side-missing", side)));
        }
        let fault = match answer.trim_start_matches('\u{feff}').trim().parse::<u32>() {
            Ok(number) if number % 2 == 0 => t!("side-even", number),
            Ok(number) if BOARD_SIDES.contains(&number) => return Ok(number),
            _ => t!("side-odd", least, most),
        };
        crate::output::warn(&fault);
    }
}
