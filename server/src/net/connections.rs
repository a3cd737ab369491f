//! The open connections, so that all can be closed.

use super::outbox::{Closing, ConnectionId, Outbox};
use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Connections(Mutex<State>);

#[derive(Default)]
struct State {
    open: HashMap<ConnectionId, Arc<Outbox>>,
    /// So that a late connection is closed at once.
    stopping: bool,
}

impl Connections {
    pub(crate) fn add(&self, outbox: &Arc<Outbox>) {
        let mut state = self.0.lock();
        state.open.insert(outbox.id(), Arc::clone(outbox));
        if state.stopping {
            outbox.close(Closing::Stopping);
        }
    }

    pub(crate) fn remove(&self, connection: ConnectionId) {
        self.0.lock().open.remove(&connection);
    }

    pub(crate) fn len(&self) -> usize {
        self.0.lock().open.len()
    }

    pub(crate) fn stop(&self) {
        let mut state = self.0.lock();
        state.stopping = true;
        state.open.values().for_each(|outbox| outbox.close(Closing::Stopping));
    }
}
