//! Which path gives what, and to whom.

use super::reply::*;
use super::{Peer, api, page, upgrade};
use crate::node::Node;
use hyper::{Method, StatusCode, header};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use tauler_protocol::ErrorCode;

pub(super) async fn route(node: &Arc<Node>, peer: &Peer, request: Request) -> Response {
    if let Some(Err(refusal)) = &peer.pass {
        return refuse(refusal.clone());
    }
    let path = request.uri().path();
    let is_shared = path.starts_with("/api/") || path == "/asyncapi.json";
    let origin = header_of(&request, header::ORIGIN).map(str::to_owned);
    let origin_is_allowed = origin.as_ref().is_none_or(|origin| {
        node.admission.allows_origin(origin, header_of(&request, header::HOST))
    });
    if !origin_is_allowed && (is_shared || path == "/ws") {
        return error(
            StatusCode::FORBIDDEN,
            ErrorCode::NotAllowed,
            "pages of this origin may not use the server; its operator can add it with --allow-origin",
        );
    }

    let response = match (request.method(), path) {
        (&Method::OPTIONS, _) if is_shared => with_header(
            respond(StatusCode::NO_CONTENT, PLAIN_TEXT, ""),
            header::ACCESS_CONTROL_ALLOW_HEADERS,
            "authorization",
        ),
        (method, _) if ![Method::GET, Method::HEAD].contains(method) => {
            let refusal = error(
                StatusCode::METHOD_NOT_ALLOWED,
                ErrorCode::BadRequest,
                "HTTP is for reading; send moves over the WebSocket at /ws",
            );
            with_header(refusal, header::ALLOW, "GET, HEAD")
        }
        (_, "/ws") => upgrade::upgrade(node, peer, request),
        (_, "/asyncapi.json") => super::asyncapi::serve(),
        (_, "/healthz") => health(node),
        (_, "/metrics") => metrics(node),
        _ if path.starts_with("/api/") && !has_access(node, &request) => unauthorized(),
        _ if path.starts_with("/api/") => {
            Box::pin(api::answer(node, &request)).await.unwrap_or_else(refuse)
        }
        _ => page::serve(&request),
    };
    match origin.filter(|_| node.admission.restricts_origins()) {
        _ if !is_shared => response,
        Some(origin) => with_header(
            with_header(response, header::VARY, "origin"),
            header::ACCESS_CONTROL_ALLOW_ORIGIN,
            &origin,
        ),
        None if node.admission.restricts_origins() => with_header(response, header::VARY, "origin"),
        None => with_header(response, header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    }
}

pub(super) fn has_access(node: &Node, request: &Request) -> bool {
    let credentials =
        header_of(request, header::AUTHORIZATION).and_then(|value| value.split_once(' '));
    let bearer = credentials
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map(|(_, key)| key.trim());
    node.admission.opens_to(bearer)
        || node.admission.opens_to(parameter(request, "access_key").as_deref())
}

pub(super) fn unauthorized() -> Response {
    let message =
        "this server needs its access key, as `Authorization: Bearer KEY` or `?access_key=KEY`";
    with_header(
        error(StatusCode::UNAUTHORIZED, ErrorCode::NotAllowed, message),
        header::WWW_AUTHENTICATE,
        "Bearer",
    )
}

fn health(node: &Node) -> Response {
    let word = |is_up| if is_up { "up" } else { "down" };
    let store = node.store_is_up.load(Ordering::Relaxed);
    let nats = node.cluster.as_ref().map(|cluster| cluster.is_connected());
    let (status, verdict) = if store && nats != Some(false) {
        (StatusCode::OK, "ok")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "unavailable")
    };
    let mut body = serde_json::json!({"status": verdict, "store": word(store)});
    if let Some((cluster, nats)) = node.cluster.as_ref().zip(nats) {
        body["nats"] = word(nats).into();
        body["node"] = cluster.node_id.as_str().into();
    }
    json(status, &body)
}

fn metrics(node: &Node) -> Response {
    node.metrics.rooms.set(node.rooms.len() as i64);
    node.metrics.connections.set(node.connections.len() as i64);
    respond(
        StatusCode::OK,
        "application/openmetrics-text; version=1.0.0; charset=utf-8",
        node.metrics.render(),
    )
}
