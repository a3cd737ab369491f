//! The heartbeat, which runs the service clock and renews a node's lease.

use crate::base::clock::ServiceClock;
use crate::room::Cluster;
use crate::store::{Beat, Log, StoreResult};
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Heartbeat {
    pub(super) clock: Arc<ServiceClock>,
    log: Log,
    cluster: Option<Cluster>,
}

fn node(cluster: Option<&Cluster>) -> Option<String> {
    cluster.map(|cluster| cluster.ownership.node.to_string())
}

impl Heartbeat {
    /// The first beat finds out what the clock reads.
    pub(super) async fn start(log: Log, cluster: Option<Cluster>) -> StoreResult<Self> {
        let reading = log.beat(Beat { node: node(cluster.as_ref()), ..Beat::default() }).await?;
        Ok(Self { clock: Arc::new(ServiceClock::new(reading)), log, cluster })
    }

    /// `idle` says that no room is in memory.
    pub(super) async fn beat(&self, idle: bool) {
        let (stamp, cluster) = (self.clock.stamp(), self.cluster.as_ref());
        let cut_off = cluster.is_some_and(|cluster| !cluster.nats.is_connected());
        let beat = Beat { now: Some(stamp.reading), idle, node: node(cluster), cut_off };
        if let Ok(reading) = self.log.beat(beat).await {
            self.clock.set(reading, stamp.at);
        }
    }

    /// The last beat, after every room has stopped. A node hands its rooms over instead.
    pub(super) async fn stop(self) {
        match &self.cluster {
            Some(cluster) => cluster.leave().await,
            None => self.beat(false).await,
        }
    }
}
