//! The work that any server can be given.

use anyhow::Result;
use serde::Deserialize;

/// What the clients saw of some moves.
#[derive(Default, Deserialize)]
pub struct Played {
    /// For each move, the time from when it was due until its last watcher had it.
    /// In a room with no watcher, until it was answered.
    pub millis: Vec<f64>,
    /// Both ways, with the WebSocket's framing and without TCP's.
    pub bytes: usize,
}

/// Rooms of two players, who play the scripts. A lost, refused or wrong move is an error.
pub trait Load {
    /// Connects players for a later `open`, and says whether the protocol has such a thing.
    fn connect_players(&mut self, _count: usize) -> Result<bool> {
        Ok(false)
    }

    /// Leaves any earlier rooms, and starts a game in each of `rooms` new ones.
    fn open(&mut self, rooms: usize) -> Result<()>;

    /// Adds so many watchers to each room.
    fn watch(&mut self, watchers: usize) -> Result<()>;

    /// Plays the next `moves` in each room, each once everyone there has the one before.
    /// With a `rate`, in moves a second over all rooms, a move also waits until it is due.
    fn play(&mut self, moves: usize, rate: Option<f64>) -> Result<Played>;
}
