//! A push on its way to many connections.

use super::outbox::Offer;
use super::{ConnectionId, Framed, Outbox};
use smallvec::SmallVec;
use std::sync::Arc;

/// The sender writes this many itself, while the frames are in the processor's cache.
const TABLEFUL: usize = 6;
/// A crowd is shared out among tasks, so that it holds up no room and every core can serve it.
const CONNECTIONS_A_TASK: usize = 32;

/// Queues pushes in the order offered. When dropped, it has seen to it that they are written.
#[derive(Default)]
pub(crate) struct Delivery {
    unattended: SmallVec<[Arc<Outbox>; TABLEFUL]>,
    awaits_reply: Option<ConnectionId>,
}

impl Delivery {
    /// Leaves the push to `connection` for [`Outbox::send_now`], which is sure to follow.
    pub(crate) fn before_reply_to(connection: Option<ConnectionId>) -> Self {
        Self { unattended: SmallVec::new(), awaits_reply: connection }
    }

    /// False if the connection is too far behind to take it.
    pub(crate) fn offer(&mut self, outbox: &Arc<Outbox>, frame: Framed) -> bool {
        let offer = outbox.offer(frame);
        if offer == Offer::Unattended && self.awaits_reply != Some(outbox.id()) {
            self.unattended.push(Arc::clone(outbox));
            if self.unattended.len() == CONNECTIONS_A_TASK {
                self.hand_over();
            }
        }
        offer != Offer::Refused
    }

    fn hand_over(&mut self) {
        let outboxes = std::mem::take(&mut self.unattended);
        tokio::spawn(async move { outboxes.into_iter().for_each(|outbox| outbox.flush()) });
    }
}

impl Drop for Delivery {
    fn drop(&mut self) {
        if self.unattended.len() > TABLEFUL {
            self.hand_over();
        }
        self.unattended.iter().for_each(|outbox| outbox.flush());
    }
}
