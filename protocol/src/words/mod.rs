//! The messages of the word game.
//!
//! Tiles travel as *tile text*: a tile is one capital (`A`, `Ç`) or several in brackets (`[NY]`).
//! On a board `.` is an empty square and lower case is a blank; on a rack `?` is a blank.

mod options;
mod play;

pub use options::{
    ChallengeRule, DrawRule, Ending, Layout, LayoutName, OnIllegal, PremiumsCount, WordOptions,
    WordRules,
};
pub use play::{
    Challenge, Direction, Exchange, LaidTile, LastMove, Placement, Scored, Square, WordScore,
    WordsView,
};
