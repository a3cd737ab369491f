//! `/healthz` and `/metrics`.

use super::reply::*;
use super::site::Site;
use crate::session::Handlers;
use axum::extract::State;
use axum::http::StatusCode;
use std::sync::Arc;

pub(super) async fn health(State(site): State<Arc<Site>>) -> Response {
    let word = |is_up| if is_up { "up" } else { "down" };
    let (is_up, is_damaged) = (!site.health.is_down(), site.health.is_damaged());
    let is_connected = site.cluster.as_ref().is_none_or(|cluster| cluster.nats.is_connected());
    let (status, verdict) = match (is_damaged, is_up && is_connected) {
        (false, true) => (StatusCode::OK, "ok"),
        (false, false) => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
        // All nodes share the damage, and one bad room must not take them all out of the balancer.
        (true, true) if site.cluster.is_some() => (StatusCode::OK, "damaged"),
        (true, _) => (StatusCode::SERVICE_UNAVAILABLE, "damaged"),
    };
    let store = if is_damaged { "damaged" } else { word(is_up) };
    let mut body = serde_json::json!({"status": verdict, "store": store});
    if let Some(cluster) = &site.cluster {
        body["nats"] = word(is_connected).into();
        body["node"] = (*cluster.ownership.node).into();
    }
    json(status, &body)
}

pub(super) async fn metrics(State(site): State<Arc<Site>>) -> Response {
    let Handlers { metrics, rooms, connections, .. } = &*site.handlers;
    metrics.rooms.set(rooms.len() as i64);
    metrics.connections.set(connections.len() as i64);
    metrics.store_damaged.set(site.health.is_damaged().into());
    let content_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    respond(StatusCode::OK, content_type, metrics.render())
}
