//! A push on its way to many connections.

use super::outbox::Offer;
use super::{ConnectionId, Framed, Outbox};
use crate::base::work::cores;
use smallvec::SmallVec;
use std::sync::Arc;

/// The sender writes this many itself, while the frames are in the processor's cache.
const TABLEFUL: usize = 6;
/// A task that writes to a crowd lets the others run after so many, so that no room holds up another.
const CONNECTIONS_A_TURN: usize = 16;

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
        }
        offer != Offer::Refused
    }
}

impl Drop for Delivery {
    fn drop(&mut self) {
        if self.unattended.len() <= TABLEFUL {
            return self.unattended.iter().for_each(|outbox| outbox.flush());
        }
        let each_core = self.unattended.len().div_ceil(cores()).max(2 * CONNECTIONS_A_TURN);
        let mut crowd = self.unattended.drain(..).peekable();
        while crowd.peek().is_some() {
            tokio::spawn(write_to(crowd.by_ref().take(each_core).collect()));
        }
    }
}

async fn write_to(crowd: Vec<Arc<Outbox>>) {
    for (written, outbox) in crowd.into_iter().enumerate() {
        if written > 0 && written % CONNECTIONS_A_TURN == 0 {
            tokio::task::yield_now().await;
        }
        outbox.flush();
    }
}
