//! `/ws`: from an HTTP request to a WebSocket conversation.

use super::Peer;
use super::reply::*;
use super::routes::{has_access, unauthorized};
use crate::base::admission::Pass;
use crate::net::{Transport, WsConnection, converse};
use crate::node::Node;
use crate::session::Session;
use http_body_util::Full;
use hyper::upgrade::OnUpgrade;
use hyper::{StatusCode, header};
use hyper_util::rt::TokioIo;
use std::sync::Arc;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

const EXPLANATION: &str = r#"This is Tauler's WebSocket, so open it with a WebSocket client (RFC 6455, version 13):

    websocat ws://HOST:PORT/ws

Then send one JSON object a frame, such as {"type":"list"}.
/asyncapi.json describes every message, and / is a page to play on.
"#;

pub(super) fn upgrade(node: &Arc<Node>, peer: &Peer, mut request: Request) -> Response {
    let Ok(response) = create_response_with_body(&request, Full::default) else {
        let response = respond(StatusCode::UPGRADE_REQUIRED, PLAIN_TEXT, EXPLANATION);
        return with_header(
            with_header(response, header::UPGRADE, "websocket"),
            header::SEC_WEBSOCKET_VERSION,
            "13",
        );
    };
    let (has_access, watch) = (has_access(node, &request), parameter(&request, "watch"));
    if watch.is_some() && !has_access {
        return unauthorized();
    }
    let pass = peer.pass.clone().unwrap_or_else(|| {
        let hops: Vec<&str> = request
            .headers()
            .get_all("x-forwarded-for")
            .iter()
            .filter_map(|value| value.to_str().ok())
            .collect();
        node.admission.admit(node.admission.client_address(peer.address, &hops)).map(Arc::new)
    });
    match pass {
        Ok(pass) => {
            let session = Session::new(Arc::clone(node), pass.address, has_access);
            tokio::spawn(take_over(hyper::upgrade::on(&mut request), session, watch, pass));
            response
        }
        Err(refusal) => refuse(refusal),
    }
}

async fn take_over(
    upgrade: OnUpgrade,
    mut session: Session,
    watch: Option<String>,
    _pass: Arc<Pass>,
) {
    if let Some(mut link) = Box::pin(open_link(upgrade, &session)).await {
        converse(&mut link, &mut session, watch).await;
    }
}

/// Takes the bare stream back from hyper, so that its buffers are freed.
async fn open_link(upgrade: OnUpgrade, session: &Session) -> Option<Box<WsConnection>> {
    let parts = upgrade.await.ok()?.downcast::<TokioIo<Transport>>().ok()?;
    let (outbox, limits) = (Arc::clone(session.outbox()), &session.node().config.limits);
    Some(Box::new(
        WsConnection::new(parts.io.into_inner(), parts.read_buf.to_vec(), outbox, limits).await,
    ))
}
