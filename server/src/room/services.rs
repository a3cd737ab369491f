//! What every room of a server shares.

use super::bot_pool::BotPool;
use super::directory::Directory;
use super::reader::LogReader;
use super::state::Policy;
use crate::base::clock::ServiceClock;
use crate::base::metrics::Metrics;
use crate::hub::{Hub, Mirror, Nats};
use crate::store::Log;
use crate::store::postgres::Ownership;
use parking_lot::Mutex;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use tauler_games::Library;
use tauler_protocol::Presence;

pub(crate) struct Services {
    pub(crate) policy: Policy,
    pub(crate) library: Library,
    pub(crate) log: Log,
    pub(crate) reader: LogReader,
    pub(crate) clock: Arc<ServiceClock>,
    pub(crate) hub: Arc<Hub>,
    pub(crate) cluster: Option<Cluster>,
    pub(crate) bots: Arc<BotPool>,
    pub(crate) directory: Arc<Directory>,
    pub(crate) metrics: Arc<Metrics>,
}

/// What a room needs only among several nodes.
#[derive(Clone)]
pub(crate) struct Cluster {
    pub(crate) ownership: Ownership,
    pub(crate) nats: Arc<Nats>,
    /// Who is connected to each node, for the rooms where anyone is.
    pub(super) presences: Arc<Mirror<HashMap<Box<str>, Presence>>>,
    /// The rooms that have left memory since the healer last looked. This node may still own them.
    pub(super) unloaded: Arc<Mutex<HashSet<String>>>,
}

impl Cluster {
    pub(crate) fn new(ownership: Ownership, nats: Nats) -> Self {
        let nats = Arc::new(nats);
        let presences = Arc::new(Mirror::new("presence", Some(Arc::clone(&nats))));
        Self { ownership, nats, presences, unloaded: Arc::default() }
    }

    /// Who follows the room on each other node where anyone does.
    pub(super) fn presences_elsewhere(&self, room: &str) -> Vec<Presence> {
        self.presences.read(|it| it.elsewhere().filter_map(|it| it.get(room).cloned()).collect())
    }

    /// Hands this node's rooms over, and tells the others that nobody is connected to it.
    pub(crate) async fn leave(&self) {
        self.presences.leave();
        if let Err(error) = self.ownership.retire().await {
            tracing::warn!(%error, "the rooms could not be handed over, and move when the lease ends");
        }
        self.nats.flush().await;
    }
}
