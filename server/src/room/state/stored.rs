//! What is stored beside a room's entries, so that lists and features need not open the room.

use crate::store::{FinishedGame, FinishedSeat, Listing, RoomNumber};
use tauler_games::{Occupant, Table};
use tauler_protocol::{RoomSummary, SeatView, Status};

pub(super) fn summary(id: &str, table: &Table, watchers: u32) -> RoomSummary {
    let lasting = |seat: SeatView| SeatView {
        name: seat.name,
        score: seat.score,
        bot: seat.bot,
        ..SeatView::default()
    };
    RoomSummary {
        room: id.to_owned(),
        game: table.game().to_owned(),
        preset: table.preset().to_owned(),
        status: table.status(),
        seats: table.seat_views(0).into_iter().map(lasting).collect(),
        watchers,
        practice: table.is_practice(),
    }
}

fn person(occupant: &Occupant) -> Option<String> {
    occupant.bot.is_none().then(|| occupant.player.clone())
}

pub(in crate::room) fn listing(id: &str, table: &Table) -> Listing {
    let people = table.occupants().filter_map(|(_, occupant)| person(occupant?));
    Listing {
        status: table.status(),
        summary: serde_json::to_string(&summary(id, table, 0)).expect("a summary is plain data"),
        players: people.filter(|_| table.status() != Status::Finished).collect(),
    }
}

pub(in crate::room) fn scores(table: &Table) -> String {
    serde_json::to_string(&table.scores()).expect("scores are plain data")
}

/// `None` until the game is over. `finished` is the time of its last entry.
pub(super) fn finished_game(
    room: RoomNumber,
    table: &Table,
    finished: u64,
) -> Option<FinishedGame> {
    let result = table.result()?;
    let seats = table.occupants().zip(table.scores()).filter_map(|((seat, occupant), score)| {
        let won = result.winners.contains(&seat);
        Some(FinishedSeat { seat: seat.0, player: person(occupant?), score, won })
    });
    Some(FinishedGame { room, finished, seats: seats.collect(), reason: result.reason })
}
