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
    let (name, flag) = if side == "rows" { ("rows", "--rows") } else { ("columns", "--cols") };
    loop {
        // Standard error, so that what the command prints stays clean.
        let _ = write!(io::stderr(), "How many {name} (odd, {least} to {most})? ");
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer).context("cannot read the answer")? == 0 {
            let _ = writeln!(io::stderr());
            return Err(usage(format!("the number of {name} is missing; give it with {flag}")));
        }
        let fault = match answer.trim_start_matches('\u{feff}').trim().parse::<u32>() {
            Ok(number) if number % 2 == 0 => format!("{number} is even; the board needs a centre."),
            Ok(number) if BOARD_SIDES.contains(&number) => return Ok(number),
            _ => format!("Type an odd number from {least} to {most}, such as 15."),
        };
        crate::output::warn(&fault);
    }
}
