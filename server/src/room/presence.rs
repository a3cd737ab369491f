//! Who is in a room, as told to its followers and to the lobby.

use super::Room;
use crate::net::ConnectionId;
use std::time::Duration;
use tauler_games::Table;
use tauler_protocol::{Message, Presence, RoomSummary, SeatView};
use tokio::time::Instant;

/// A crowd that arrives one by one is told its size this often, not once for each arrival.
const NEWS_DELAY: Duration = Duration::from_secs(1);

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

impl Room {
    /// The connections of this node alone.
    pub(super) fn count_local_presence(&self) -> Presence {
        let present = self.table.occupants().map(|(seat, _)| self.audience.is_present(seat));
        Presence { present: present.collect(), watchers: self.audience.watchers() }
    }

    pub(super) fn count_presence(&self) -> Presence {
        let mut presence = self.count_local_presence();
        for elsewhere in self.peers.iter().flat_map(|peers| peers.presences()) {
            presence.watchers += elsewhere.watchers;
            presence
                .present
                .iter_mut()
                .zip(&elsewhere.present)
                .for_each(|(here, there)| *here |= there);
        }
        for (present, (_, occupant)) in presence.present.iter_mut().zip(self.table.occupants()) {
            *present = occupant.is_some_and(|occupant| *present || occupant.bot.is_some());
        }
        presence
    }

    /// Whether any person is connected, on any node.
    pub(super) fn is_attended(&self) -> bool {
        self.audience.is_attending()
            || self.peers.iter().any(|peers| peers.presences().next().is_some())
    }

    /// Tells of a change of seats at once, and of watchers shortly. `informed` has had a snapshot.
    pub(super) async fn note_presence(&mut self, informed: Option<ConnectionId>) {
        let presence = self.count_presence();
        if !self.private {
            self.node.lobby.count_watchers(&self.id, presence.watchers);
        }
        if presence.present != self.presence.present {
            if presence.watchers != self.presence.watchers {
                self.schedule_news();
            }
            self.push_presence(presence, informed);
        } else if presence != self.presence {
            self.schedule_news();
        }
        self.share_presence(false).await;
    }

    fn push_presence(&mut self, presence: Presence, informed: Option<ConnectionId>) {
        self.presence = presence.clone();
        let message = Message::Presence { room: self.id.clone(), presence };
        self.audience.tell(message, |follower| Some(follower.visitor.outbox.id()) != informed);
    }

    pub(super) fn schedule_news(&mut self) {
        self.news_at.get_or_insert_with(|| Instant::now() + NEWS_DELAY);
    }

    pub(super) async fn tell_news(&mut self) {
        self.news_at = None;
        let presence = self.count_presence();
        if presence != self.presence {
            self.push_presence(presence, None);
        }
        self.tell_lobby().await;
    }

    pub(super) async fn tell_lobby(&self) {
        if self.private {
            return;
        }
        let summary = summary(&self.id, &self.table, self.count_presence().watchers);
        if let Some(cluster) = &self.node.cluster {
            cluster.tell_lobbies(&summary, self.is_gone).await;
        }
        self.node.lobby.announce(summary, self.is_gone);
    }
}
