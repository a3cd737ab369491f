//! A room's link to its copies on other nodes. One copy owns the room and writes; the others
//! apply what it shares.
//!
//! An entry that NATS drops is read from the log.

use super::change::{Asked, Forwarded, Verdict};
use super::services::Cluster;
use super::speech::Speech;
use crate::hub::{Subscription, Unanswered};
use serde::{Deserialize, Serialize};
use std::future::pending;
use std::time::Duration;
use tauler_protocol::{ErrorCode, Fault, Presence, Seat};
use tokio::time::Instant;

/// After NATS has hung.
const RESUBSCRIBE_WAIT: Duration = Duration::from_secs(3);

/// How long one who has sat down through another node counts as present before that node says so.
const ARRIVAL_TIME: Duration = Duration::from_secs(2);

/// To every other node that has the room in memory.
#[derive(Serialize, Deserialize)]
#[serde(tag = "news", rename_all = "snake_case")]
pub(super) enum RoomNews {
    /// An entry is in the log. Its text is left out if it is too large for NATS.
    Entry {
        seq: u64,
        entry: Option<String>,
    },
    Chat(Box<Speech>),
    /// The room must be loaded again.
    Amended,
    Rematch {
        next: String,
        /// `None` for a host who has no seat.
        seat: Option<Seat>,
    },
}

/// Where a node takes the changes that are forwarded to it.
pub(super) fn node_topic(node: &str) -> String {
    format!("node.{node}")
}

pub(super) struct Replica {
    pub(super) cluster: Cluster,
    topic: String,
    subscription: Option<Subscription<RoomNews>>,
    /// Set while there is no subscription.
    pub(super) subscribe_at: Option<Instant>,
    /// Of the other nodes where someone is connected.
    pub(super) presences: Vec<Presence>,
    /// The seats just taken through another node, whose word of it comes a moment later.
    arrivals: Vec<(Seat, Instant)>,
    /// This node's presence, as last shared. `None` for nobody.
    shared: Option<Presence>,
}

fn is_nobody(presence: &Presence) -> bool {
    presence.watchers == 0 && !presence.present.contains(&true)
}

/// Whether the seat's holder is connected to any of the nodes whose presences these are.
pub(super) fn has_seat<'a>(presences: impl IntoIterator<Item = &'a Presence>, seat: Seat) -> bool {
    presences.into_iter().any(|presence| presence.present.get(seat.index()) == Some(&true))
}

impl Replica {
    pub(super) async fn open(cluster: &Cluster, room: &str) -> Box<Self> {
        let mut replica = Box::new(Self {
            cluster: cluster.clone(),
            topic: format!("room.{room}"),
            subscription: None,
            subscribe_at: None,
            presences: cluster.presences_elsewhere(room),
            arrivals: Vec::new(),
            shared: None,
        });
        replica.subscribe().await;
        replica
    }

    pub(super) async fn subscribe(&mut self) {
        self.subscription = self.cluster.nats.subscribe(&self.topic).await;
        self.subscribe_at = self.subscription.is_none().then(|| Instant::now() + RESUBSCRIBE_WAIT);
    }

    /// Waits for news from another node; for ever on a single server.
    pub(super) async fn next_news(replica: &mut Option<Box<Self>>) -> RoomNews {
        match replica.as_mut().and_then(|replica| replica.subscription.as_mut()) {
            // Boxed, so that a room on a single server holds no space for it.
            Some(subscription) => Box::pin(subscription.next()).await,
            None => pending().await,
        }
    }

    /// News that has already arrived.
    pub(super) fn ready_news(&mut self) -> Option<RoomNews> {
        self.subscription.as_mut()?.ready()
    }

    pub(super) fn share(&self, news: &RoomNews) {
        self.cluster.nats.publish(&self.topic, news);
    }

    pub(super) fn share_entry(&self, seq: u64, text: String) {
        let entry = self.cluster.nats.can_carry(&text).then_some(text);
        self.share(&RoomNews::Entry { seq, entry });
    }

    /// Tells the other nodes who is connected here, if that has changed.
    pub(super) fn share_presence(&mut self, room: &str, presence: Presence) {
        let presence = Some(presence).filter(|presence| !is_nobody(presence));
        if presence != self.shared {
            self.shared.clone_from(&presence);
            self.cluster.presences.set(room, presence);
        }
    }

    /// Takes in who is now connected to the other nodes.
    pub(super) fn hear_presence(&mut self, room: &str) {
        self.presences = self.cluster.presences_elsewhere(room);
        self.arrivals
            .retain(|&(seat, at)| !has_seat(&self.presences, seat) && at.elapsed() < ARRIVAL_TIME);
    }

    pub(super) fn expect_arrival(&mut self, seat: Seat) {
        self.arrivals.retain(|&(other, _)| other != seat);
        self.arrivals.push((seat, Instant::now()));
    }

    pub(super) fn is_arriving(&self, seat: Seat) -> bool {
        self.arrivals.iter().any(|&(other, at)| other == seat && at.elapsed() < ARRIVAL_TIME)
    }

    pub(super) async fn forward(&self, owner: &str, room: &str, asked: Asked<'_>) -> Verdict {
        let refused = |code, message| Verdict::Judged(Err(Fault::new(code, message)));
        if let Err(refusal) = self.cluster.nats.check_connected() {
            return Verdict::Judged(Err(refusal));
        }
        let forwarded = Forwarded {
            room: room.to_owned(),
            player: asked.player.clone(),
            change: asked.change.clone(),
            arrived: Some(asked.arrived),
        };
        match self.cluster.nats.ask(&node_topic(owner), &forwarded).await {
            Ok(verdict) => verdict,
            Err(Unanswered::NobodyThere) => Verdict::NotOwner,
            Err(Unanswered::TooLarge) => refused(
                ErrorCode::BadRequest,
                "the request is larger than the cluster's NATS carries; send a shorter one",
            ),
            Err(Unanswered::Silence) => refused(
                ErrorCode::Unavailable,
                "the room's server did not answer; send the request again",
            ),
        }
    }
}
