//! Making a room, with its first seats taken in the same write.

use super::audience::Role;
use super::{IdempotencyKey, Room, Visitor, actor, log};
use crate::base::clock::wall_time;
use crate::base::config::Config;
use crate::base::ids;
use crate::node::{Node, blocking};
use crate::store::{Head, NewRoom, Origin, Outcome, StoredRoom, Write};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;
use tauler_games::{Command, Moment, Occupant, Setup, Table};
use tauler_protocol::{Done, Refusal, Seat, Status};

const DEMO_BOT_DELAY: Duration = Duration::from_secs(2);
const FINISHED_DEMO_LIFETIME_MS: u64 = 5 * 60_000;

/// The settings of a room that are not its game's. They are stored as JSON.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomSettings {
    /// For each seat of a rematch, the player who may take it.
    pub(crate) kept_seats: Vec<Option<String>>,
    /// Its bots play at a pace for watching, and it is deleted soon after its end.
    pub(crate) demo: bool,
}

impl RoomSettings {
    pub(super) fn bot_delay(&self, config: &Config) -> Duration {
        if self.demo { DEMO_BOT_DELAY } else { Duration::from_millis(config.bot_delay_ms.into()) }
    }

    /// How long the room lasts with nobody connected, if not for ever.
    pub(super) fn lifetime_ms(&self, config: &Config, table: &Table) -> Option<u64> {
        match table.status() {
            Status::Waiting if table.due().is_none() => {
                Some(config.limits.waiting_room_expiry.as_millis() as u64)
            }
            Status::Finished if self.demo => Some(FINISHED_DEMO_LIFETIME_MS),
            _ => None,
        }
    }

    /// When the room must be in memory again, by its own clock.
    pub(super) fn waking(&self, config: &Config, table: &Table, now: u64) -> Option<u64> {
        // The slack is how seldom an attended room has to postpone its expiry.
        let expiry = self
            .lifetime_ms(config, table)
            .map(|lifetime| now + lifetime + (lifetime / 100).max(250));
        [table.due(), table.bot_on_turn().map(|_| now), expiry].into_iter().flatten().min()
    }
}

/// A room to be made.
#[derive(Clone, Default)]
pub(crate) struct RoomSpec {
    pub(crate) setup: Setup,
    pub(crate) private: bool,
    pub(crate) terms: RoomSettings,
    pub(crate) origin: Option<Origin>,
    /// Who sits from the start, each in the given seat or the lowest free one.
    pub(crate) seated: Vec<(Option<Seat>, Occupant)>,
    pub(crate) ticket: Option<IdempotencyKey>,
}

impl RoomSpec {
    /// Makes the room, with `founder` following it. `None` if the id, the origin or the key
    /// was taken first.
    pub(crate) async fn found(
        self,
        node: &Arc<Node>,
        founder: Option<&Visitor>,
    ) -> Result<Option<Done>, Refusal> {
        let (setup, library) = (self.setup.clone(), node.library.clone());
        let mut table = blocking(move || Table::create(&setup, ids::secret(), &library)).await?;
        let (charter, now) = (table.charter(), node.clock.now());
        let mut entries = Vec::new();
        for (seat, occupant) in self.seated {
            let moment = Moment { time: wall_time(), clock: now, last_entry: false };
            let entry = table.decide(Command::Join { occupant, seat, entropy: None }, moment)?;
            table.apply(&entry);
            entries.push(entry.encode());
        }

        let id = ids::room_id(self.private);
        let creator = founder
            .and_then(|founder| founder.player.as_ref())
            .map(|player| player.id.clone())
            .unwrap_or_default();
        let head = Head {
            seq: table.seq(),
            wake_at: self.terms.waking(&node.config, &table, now),
            owner: node.cluster.as_ref().map(|cluster| cluster.node_id.clone()),
            ..Head::default()
        };
        let new_room = NewRoom {
            id: id.clone(),
            game: table.game().to_owned(),
            private: self.private,
            creator: creator.clone(),
            origin: self.origin,
            terms: serde_json::to_string(&self.terms).expect("terms are plain data"),
            charter,
            listing: log::listing(&id, &table),
            entries,
            scores: log::scores(&table),
            wake_at: head.wake_at,
            owner: head.owner.clone(),
            receipt: self
                .ticket
                .map(|ticket| ticket.receipt(&creator, &id, table.seat_of(&creator))),
        };

        // Reserved first, so that whoever finds the room in the store finds its founder in it.
        let Some(mailbox) = node.rooms.reserve(&id) else { return Ok(None) };
        let outcome = node.writer.write(Write::Room(Box::new(new_room))).await;
        let Ok(Outcome::Made(number)) = outcome else {
            actor::spawn(Arc::clone(node), id, mailbox, None);
            return Ok(outcome.map(|_| None)?);
        };
        tracing::info!(
            room = ids::for_log(&id),
            player = creator,
            game = table.game(),
            preset = table.preset(),
            "created"
        );
        node.metrics.rooms_made.inc();

        let stored = StoredRoom {
            number,
            private: self.private,
            creator,
            terms: String::new(),
            charter: String::new(),
        };
        let mut room = Box::new(Room::new(node, &id, stored, self.terms, table, head));
        room.meet_peers().await;
        let done = match founder {
            Some(founder) => room.follow(founder, Role::Player).await,
            None => Done::default(),
        };
        room.tell_lobby().await;
        actor::spawn(Arc::clone(node), id, mailbox, Some(room));
        Ok(Some(done))
    }
}
