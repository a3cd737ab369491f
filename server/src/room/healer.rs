//! Notices what NATS has dropped, by asking the store which heads have changed.

use super::mail::Mail;
use super::registry::Rooms;
use super::services::Cluster;
use crate::store::postgres::Snapshot;
use crate::store::{Head, StoreResult};
use std::time::Duration;
use tokio::time::{MissedTickBehavior, interval};

/// The longest that a copy stays behind after a lost message.
const INTERVAL: Duration = Duration::from_secs(1);
const HEADS_A_QUERY: usize = 2_000;

pub(super) struct Healer {
    pub(super) rooms: Rooms,
    pub(super) cluster: Cluster,
}

impl Healer {
    pub(super) async fn run(&self) {
        let (mut ticks, mut seen) = (interval(INTERVAL), None);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            // After a failure the database may be another, which numbers its transactions anew.
            seen = self.look(seen).await.ok();
        }
    }

    /// Looks at what has changed since `seen`, or without it at every room. Gives how far it saw.
    async fn look(&self, seen: Option<Snapshot>) -> StoreResult<Snapshot> {
        let Cluster { ownership, unloaded, .. } = &self.cluster;
        let mut ids: Vec<String> = std::mem::take(&mut *unloaded.lock()).into_iter().collect();
        let (now, changed) = ownership.changed_heads(seen.as_ref()).await?;
        self.show(changed);
        if seen.is_none() {
            ids.extend(self.rooms.mailboxes.ids());
            ids.extend(ownership.owned().await?);
            ids.sort_unstable();
            ids.dedup();
        }
        for ids in ids.chunks(HEADS_A_QUERY) {
            self.show(ownership.heads(ids).await?);
        }
        Ok(now)
    }

    fn show(&self, heads: Vec<(String, Head)>) {
        let Cluster { ownership, unloaded, .. } = &self.cluster;
        for (id, head) in heads {
            let is_ours = head.owner.as_deref() == Some(&ownership.node);
            // No other node would serve it. One that has just left memory may have been released since.
            if is_ours && !self.rooms.is_loaded(&id) && !unloaded.lock().contains(&id) {
                self.rooms.wake(&id);
            } else {
                self.rooms.tell(&id, Mail::Head(Box::new(head)));
            }
        }
    }
}
