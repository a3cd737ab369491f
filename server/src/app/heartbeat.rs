//! The server's regular work: the heartbeat behind the service clock, and waking the rooms that are due.

use crate::base::clock::BEAT;
use crate::node::Node;
use crate::room::Mail;
use crate::store::Beat;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;
use tokio::time::{Instant, MissedTickBehavior, interval};

const TIDY_INTERVAL: Duration = Duration::from_secs(5);

pub(crate) async fn run(node: Arc<Node>) {
    // Separate loops, so that a slow query for due rooms cannot cost the node its lease.
    tokio::join!(
        every(BEAT, || beat(&node, node.rooms.len() == 0)),
        every(BEAT, || wake_due_rooms(&node)),
        every(TIDY_INTERVAL, || async {
            node.admission.forget_quiet_addresses();
            node.lobby.forget_hearsay();
        }),
    );
}

pub(crate) async fn every<F: Future<Output = ()>>(period: Duration, mut work: impl FnMut() -> F) {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        work().await;
    }
}

pub(crate) async fn beat(node: &Node, idle: bool) {
    let (at, now) = (Instant::now(), node.clock.now());
    let cut_off = node.cluster.as_ref().is_some_and(|cluster| !cluster.is_connected());
    let node_id = node.cluster.as_ref().map(|cluster| cluster.node_id.clone());
    let was_up = node.store_is_up.load(Ordering::Relaxed);
    let reading = node
        .store
        .beat(Beat { now: Some(now), idle: idle && was_up, node: node_id, cut_off })
        .await;
    node.store_is_up.store(reading.is_ok(), Ordering::Relaxed);
    match &reading {
        Ok(_) if !was_up => tracing::info!("the store works again"),
        Err(error) if was_up => {
            tracing::error!(%error, "the store is failing; clocks stand still until it recovers")
        }
        _ => {}
    }
    if let Ok(reading) = reading {
        node.clock.set(reading, at);
    }
}

async fn wake_due_rooms(node: &Arc<Node>) {
    for id in node.store.due(node.clock.now()).await.unwrap_or_default() {
        node.nudge(&id, Mail::Wake);
    }
}
