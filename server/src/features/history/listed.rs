//! A room as one player's lists show it, read from the store.

use crate::base::clock::{ServiceClock, wall_time};
use crate::features::lobby::read_summary;
use crate::room::{LiveRoom, ORGANISED_ORIGIN, REMATCH_ORIGIN, Rooms};
use crate::store::{RoomNumber, Row, StoreResult};
use std::sync::Arc;
use tauler_protocol::players::Game;
use tauler_protocol::{Seat, Status, build};

pub(super) const COLUMNS: &str = "number, summary, scores, rooms.private, created, origin, turn, \
    coalesce((SELECT sit_by FROM tournament_rooms WHERE room = number AND status = 'waiting'), wake_at), \
    finished, reason, winners";
/// Follows a table `mine` with the column `room`. `CROSS JOIN` makes SQLite start from that.
pub(super) const TABLES: &str = "CROSS JOIN rooms CROSS JOIN heads \
    LEFT JOIN results ON results.room = heads.room";
pub(super) const JOINED: &str = "number = mine.room AND heads.room = mine.room";

#[derive(Clone)]
pub(crate) struct Reader {
    pub(crate) rooms: Rooms,
    pub(crate) clock: Arc<ServiceClock>,
}

fn organiser_of(origin: &str) -> Option<String> {
    Some(origin.strip_prefix(ORGANISED_ORIGIN)?.split_once(':')?.0.to_owned())
}

impl Reader {
    /// Reads [`COLUMNS`], for the lists of `player`.
    pub(super) fn read(&self, row: &mut Row, player: &str) -> StoreResult<(RoomNumber, Game)> {
        let (number, listed) = read_summary(row)?;
        let (private, created, origin) = (row.boolean()?, row.time()?, row.optional_text()?);
        let (turn, wake_at) = (row.optional_seat()?, row.optional_integer()?);
        let (finished, reason) = (row.optional_integer()?, row.optional_text()?);
        let winners = row.optional_text()?.map(|it| serde_json::from_str(&it)).transpose()?;

        let mut seats = Seat::all(listed.seats.len()).zip(&listed.seats);
        let seat = seats.find(|(_, it)| it.player.as_deref() == Some(player)).map(|(seat, _)| seat);
        // A room also wakes for a bot's turn, which is no deadline.
        let mover = turn.and_then(|turn| listed.seats.get(turn.index()));
        let has_deadline = match listed.status {
            Status::Waiting => listed.seats.iter().any(|seat| seat.kept_for.is_some()),
            Status::Playing => mover.is_none_or(|mover| mover.bot.is_none()),
            Status::Finished => false,
        };
        let wait = |at: i64| at.cast_unsigned().saturating_sub(self.clock.now());
        let game = build!(Game {
            deadline: wake_at.filter(|_| has_deadline).map(|at| wall_time() + wait(at)),
            finished: finished.map(i64::cast_unsigned),
            tournament: origin.as_deref().and_then(organiser_of),
            rematch_of: origin.and_then(|it| Some(it.strip_prefix(REMATCH_ORIGIN)?.to_owned())),
            listed,
            private,
            seat,
            turn,
            created,
            winners,
            reason,
        });
        Ok((number, game))
    }

    /// Whether the game waits for its `seat`. Where no turn is stored, as in a game of rounds or an
    /// earlier format, this asks the room and fills in any turn and deadline.
    pub(super) async fn complete(&self, game: &mut Game) -> bool {
        if game.listed.status != Status::Playing || game.turn.is_some() {
            return game.turn.is_some() && game.turn == game.seat;
        }
        let seat = game.seat;
        let read = move |room: &LiveRoom| {
            let table = &room.state.table;
            // While a bot has yet to submit, the stored waking is the bot's and not the round's end.
            let wait = |due: u64| wall_time() + due.saturating_sub(room.now());
            let deadline = table.bot_on_turn().map(|_| table.due().map(wait));
            Ok((table.turn(), seat.is_some_and(|seat| table.awaits(seat)), deadline))
        };
        let (turn, is_awaited, deadline) =
            self.rooms.peek(&game.listed.room, read).await.unwrap_or_default();
        (game.turn, game.deadline) = (turn, deadline.unwrap_or(game.deadline));
        is_awaited
    }
}
