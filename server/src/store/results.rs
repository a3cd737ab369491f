//! How each game ended, in tables that features can query without opening a room.

use super::{RoomNumber, Statement, statement};

pub(crate) struct FinishedGame {
    pub(crate) room: RoomNumber,
    /// Milliseconds since 1970.
    pub(crate) finished: u64,
    pub(crate) reason: String,
    /// Those that were taken.
    pub(crate) seats: Vec<FinishedSeat>,
}

pub(crate) struct FinishedSeat {
    pub(crate) seat: u8,
    /// `None` for a bot.
    pub(crate) player: Option<String>,
    pub(crate) score: i64,
    pub(crate) won: bool,
}

impl FinishedGame {
    pub(crate) fn inserts(self) -> Vec<Statement> {
        let Self { room, finished, reason, seats } = self;
        let game = statement!("INSERT INTO results VALUES ($1, $2, $3)", room, finished, reason);
        let seats = seats.into_iter().map(|FinishedSeat { seat, player, score, won }| {
            let text = "INSERT INTO result_seats VALUES ($1, $2, $3, $4, $5)";
            statement!(text, room, i64::from(seat), player, score, won)
        });
        [game].into_iter().chain(seats).collect()
    }
}
