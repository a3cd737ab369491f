//! This node's connections, by their player.

use crate::net::{ConnectionId, Delivery, Framed, Outbox};
use parking_lot::Mutex;
use smallvec::SmallVec;
use std::collections::HashMap;
use std::sync::Arc;

/// Most players have one.
type Outboxes = SmallVec<[Arc<Outbox>; 1]>;

#[derive(Default)]
pub(super) struct PlayerConnections(Mutex<HashMap<Box<str>, Outboxes>>);

impl PlayerConnections {
    pub(super) fn add(&self, player: &str, outbox: &Arc<Outbox>) {
        self.0.lock().entry(player.into()).or_default().push(Arc::clone(outbox));
    }

    pub(super) fn remove(&self, player: &str, connection: ConnectionId) {
        let mut players = self.0.lock();
        let Some(outboxes) = players.get_mut(player) else { return };
        outboxes.retain(|outbox| outbox.id() != connection);
        if outboxes.is_empty() {
            players.remove(player);
        }
    }

    pub(super) fn push(&self, player: &str, json: &str) {
        let Some(outboxes) = self.0.lock().get(player).cloned() else { return };
        let frame = Framed::text(json.len(), |bytes| bytes.extend_from_slice(json.as_bytes()));
        let mut delivery = Delivery::default();
        for outbox in &outboxes {
            delivery.offer(outbox, frame.clone());
        }
    }
}
