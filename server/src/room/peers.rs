//! A room's copies on other nodes. One copy owns the room and writes; the others apply what it shares.
//!
//! Whatever NATS drops is made up for: entries from the log, and presence by repeating it.

use super::{Change, Room, Verdict, decode};
use crate::cluster::{Cluster, RoomNews, Subscription};
use crate::store::{Head, Player};
use std::collections::BTreeMap;
use std::future::pending;
use std::time::Duration;
use tauler_protocol::{Presence, Refusal};
use tokio::time::Instant;

/// How often a node repeats who is connected to it.
const REFRESH: Duration = Duration::from_secs(3);
/// A node that has missed two repeats is taken to have nobody.
const PRESENCE_LIFETIME: Duration = Duration::from_secs(7);

pub(super) struct Peers {
    subscription: Option<Subscription>,
    /// Only of the nodes where someone is connected.
    presences: BTreeMap<String, (Presence, Instant)>,
    /// This node's presence, as last shared.
    shared: Presence,
    pub(super) refresh_at: Instant,
}

impl Peers {
    pub(super) fn presences(&self) -> impl Iterator<Item = &Presence> {
        self.presences.values().map(|(presence, _)| presence)
    }
}

/// Waits for news from another node; for ever on a single server.
pub(super) async fn next_news(peers: &mut Option<Box<Peers>>) -> RoomNews {
    match peers.as_mut().and_then(|peers| peers.subscription.as_mut()) {
        Some(subscription) => subscription.next().await,
        None => pending().await,
    }
}

fn is_nobody(presence: &Presence) -> bool {
    presence.watchers == 0 && !presence.present.contains(&true)
}

impl Room {
    fn cluster(&self) -> Option<&Cluster> {
        self.node.cluster.as_ref()
    }

    pub(super) fn is_owner(&self) -> bool {
        self.cluster().is_none_or(|cluster| self.head.owner.as_ref() == Some(&cluster.node_id))
    }

    pub(super) async fn meet_peers(&mut self) {
        let Some(cluster) = self.cluster() else { return };
        let subscription = cluster.subscribe_to_room(&self.id).await;
        self.share(&RoomNews::RollCall).await;
        let (shared, refresh_at) = (self.count_local_presence(), Instant::now() + REFRESH);
        self.peers =
            Some(Box::new(Peers { subscription, presences: BTreeMap::new(), shared, refresh_at }));
    }

    /// Takes the room if it has no owner, and learns who has it.
    pub(super) async fn claim_if_free(&mut self) -> Result<(), Refusal> {
        let Some(cluster) = self.cluster() else { return Ok(()) };
        cluster.check_connected()?;
        cluster.store.claim(self.number, &cluster.node_id).await?;
        self.sync().await
    }

    /// Leaves the room to the other nodes. A stopping node frees all its rooms in one go instead.
    pub(super) async fn step_down(&mut self, release: bool) {
        if self.news_at.is_some() && release {
            self.tell_lobby().await;
        }
        self.node.lobby.count_watchers(&self.id, 0);
        self.audience = Default::default();
        self.share_presence(false).await;
        if let Some(cluster) = self.cluster().filter(|_| release && self.is_owner()) {
            // If this fails, the next look at the heads loads the room again.
            let _ = cluster.store.release(self.number, self.head.epoch).await;
        }
    }

    pub(super) async fn forward(&mut self, player: &Player, change: &Change) -> Verdict {
        let Some((cluster, owner)) = self.cluster().zip(self.head.owner.as_ref()) else {
            return Verdict::NotOwner;
        };
        let verdict = cluster.forward(owner, &self.id, player, change).await;
        // The sender must hear of its change before the reply. The owner shared it before answering.
        if let Verdict::Judged(Ok(applied)) = &verdict {
            while self.table.seq() < applied.seq {
                match self.peers.as_mut().and_then(|peers| peers.subscription.as_mut()?.ready()) {
                    Some(news) => self.hear(news).await,
                    None => {
                        return self
                            .sync()
                            .await
                            .map_or_else(|refusal| Verdict::Judged(Err(refusal)), |()| verdict);
                    }
                }
            }
        }
        verdict
    }

    pub(super) async fn share(&self, news: &RoomNews) {
        if let Some(cluster) = self.cluster() {
            cluster.tell_room(&self.id, news).await;
        }
    }

    pub(super) async fn share_entry(&self, seq: u64, text: String) {
        let entry = self.cluster().is_some_and(|cluster| cluster.can_carry(&text)).then_some(text);
        self.share(&RoomNews::Entry { seq, entry }).await;
    }

    /// Tells the other nodes who is connected here, if that has changed or with `repeat`.
    pub(super) async fn share_presence(&mut self, repeat: bool) {
        let Some(node) = self.cluster().map(|cluster| cluster.node_id.clone()) else { return };
        let presence = self.count_local_presence();
        let Some(peers) = &mut self.peers else { return };
        if peers.shared != presence || (repeat && !is_nobody(&presence)) {
            peers.shared = presence.clone();
            self.share(&RoomNews::Presence { node, presence }).await;
        }
    }

    pub(super) async fn refresh_peers(&mut self) {
        let (Some(peers), Some(cluster)) = (&mut self.peers, &self.node.cluster) else { return };
        peers.refresh_at = Instant::now() + REFRESH;
        peers.presences.retain(|_, (_, heard_at)| heard_at.elapsed() < PRESENCE_LIFETIME);
        if peers.subscription.is_none() {
            peers.subscription = cluster.subscribe_to_room(&self.id).await;
        }
        if peers.shared.watchers > 0 {
            self.schedule_news();
        }
        self.share_presence(true).await;
        self.note_presence(None).await;
    }

    pub(super) async fn hear(&mut self, news: RoomNews) {
        match news {
            RoomNews::Entry { seq, .. } if seq <= self.table.seq() => {}
            RoomNews::Entry { seq, entry } => match entry.as_deref().map(decode) {
                Some(Ok(entry)) if seq == self.table.seq() + 1 => self.take_in(&entry).await,
                _ => self.distrust(),
            },
            RoomNews::Presence { node, presence } => {
                let Some(peers) = &mut self.peers else { return };
                if is_nobody(&presence) {
                    peers.presences.remove(&node);
                } else {
                    peers.presences.insert(node, (presence, Instant::now()));
                }
                self.note_presence(None).await;
            }
            RoomNews::RollCall => self.share_presence(true).await,
            RoomNews::Chat { line } => self.pass_on_chat(line),
            RoomNews::Rematch { next, seat } => self.tell_of_rematch(next, seat),
            RoomNews::Unknown => {}
        }
    }

    pub(super) fn compare_head(&mut self, head: &Head) {
        let has_new_owner = head.epoch > self.head.epoch
            || (head.epoch == self.head.epoch && head.owner != self.head.owner);
        if head.seq > self.table.seq() || has_new_owner {
            self.distrust();
        }
    }
}
