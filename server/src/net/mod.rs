//! A WebSocket connection's life: requests are taken one at a time, and answered in order.

mod delivery;
mod framed;
mod outbox;
mod shared_io;
mod transport;
mod ws_connection;

pub(crate) use delivery::Delivery;
pub(crate) use framed::{Framed, USUAL_VIEW_BYTES};
pub(crate) use outbox::{Backlog, ConnectionId, Outbox};
pub(crate) use transport::Transport;
pub(crate) use ws_connection::{Text, WsConnection};

use crate::base::admission::Speed;
use crate::session::Session;
use tauler_protocol::{ErrorCode, Refusal};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use ws_connection::{End, Incoming};

/// Serves one connection until it ends. `watch` is the room named in its URL.
///
/// Each piece of work is boxed, so that an idle connection does not hold room for the largest.
pub(crate) async fn converse(
    link: &mut WsConnection,
    session: &mut Session,
    watch: Option<String>,
) {
    if let Some(room) = watch {
        link.during(Box::pin(session.watch_from_url(room))).await;
    }
    let pace = session.node().admission.pace();
    let end = loop {
        // Writes spend none of the task's turn, and one read can hold many requests.
        tokio::task::coop::consume_budget().await;
        let incoming = link.next().await;
        if let Some(reply) = session.owed_reply() {
            let _ = link.during(reply).await;
        }
        let incoming = match incoming {
            Ok(Incoming::CaughtUp) => {
                link.during(Box::pin(session.catch_up())).await;
                continue;
            }
            Ok(incoming) => incoming,
            Err(end) => break end,
        };
        match (incoming, pace.as_ref().map_or(Speed::Fine, |pace| pace.count())) {
            (_, Speed::Flooding) => {
                break End::Close(
                    CloseCode::Policy,
                    "too many requests a second, for too long".to_owned(),
                );
            }
            (Incoming::Text(text), Speed::Fine) => {
                if let Some(rest) = session.answer(text) {
                    link.during(rest).await;
                }
            }
            (Incoming::Text(text), Speed::TooFast) => session.answer_too_fast(&text),
            (Incoming::Binary, _) => {
                session.reply(
                    None,
                    Err(Refusal::new(
                        ErrorCode::BadRequest,
                        "this is a binary frame; send JSON in a text frame",
                    )),
                );
            }
            (Incoming::Control | Incoming::CaughtUp, _) => {}
        }
    };
    Box::pin(async { tokio::join!(session.end(), link.close(end)) }).await;
}
