//! What every connection and room of one server shares.

use crate::base::admission::Admission;
use crate::base::clock::ServiceClock;
use crate::base::config::Config;
use crate::base::metrics::Metrics;
use crate::cluster::Cluster;
use crate::lobby::Lobby;
use crate::net::{ConnectionId, Outbox};
use crate::room::BotPool;
use crate::room::Registry;
use crate::store::{Store, Writer};
use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use tauler_games::Library;
use tauler_protocol::{ErrorCode, Refusal};

pub(crate) struct Node {
    pub(crate) config: Config,
    pub(crate) library: Library,
    /// The names of the games.
    pub(crate) games: Vec<String>,
    pub(crate) store: Arc<dyn Store>,
    pub(crate) writer: Writer,
    /// Whether the last beat reached the store.
    pub(crate) store_is_up: AtomicBool,
    pub(crate) clock: ServiceClock,
    pub(crate) cluster: Option<Cluster>,
    pub(crate) rooms: Registry,
    pub(crate) connections: Connections,
    pub(crate) lobby: Lobby,
    pub(crate) admission: Admission,
    pub(crate) bot_pool: BotPool,
    pub(crate) metrics: Arc<Metrics>,
}

/// Runs slow work off the async threads.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| Err(fault()))
}

/// The reply to a request whose work panicked.
pub(crate) fn fault() -> Refusal {
    Refusal::new(ErrorCode::Unavailable, "the server met a fault, which is in its log")
}

/// The open connections, so that all can be closed.
pub(crate) struct Connections {
    /// With whether the server is stopping, so that a late one is closed at once.
    state: Mutex<(HashMap<ConnectionId, Arc<Outbox>>, bool)>,
}

impl Connections {
    pub(crate) fn new() -> Self {
        Self { state: Mutex::default() }
    }

    pub(crate) fn add(&self, outbox: &Arc<Outbox>) {
        let (open, stopping) = &mut *self.state.lock();
        open.insert(outbox.id(), Arc::clone(outbox));
        if *stopping {
            outbox.stop();
        }
    }

    pub(crate) fn remove(&self, connection: ConnectionId) {
        self.state.lock().0.remove(&connection);
    }

    pub(crate) fn len(&self) -> usize {
        self.state.lock().0.len()
    }

    pub(crate) fn stop(&self) {
        let (open, stopping) = &mut *self.state.lock();
        *stopping = true;
        open.values().for_each(|outbox| outbox.stop());
    }
}
