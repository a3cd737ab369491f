//! This node's link to the others, over core NATS. PostgreSQL stays the only truth.

mod duties;
mod messages;

pub(crate) use duties::run;
pub(crate) use messages::RoomNews;

use crate::base::config::Config;
use crate::room::{Change, Verdict};
use crate::store::Player;
use crate::store::postgres::Postgres;
use anyhow::Context;
use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, RequestErrorKind, ServerAddr, Subscriber};
use futures::{FutureExt, StreamExt};
use messages::{Forwarded, LobbyNews};
use serde::Serialize;
use std::sync::Arc;
use std::time::Duration;
use tauler_protocol::{ErrorCode, Refusal, RoomSummary};
use tokio::time::timeout;

/// How long an owner has to answer. The sender's copy of the room waits meanwhile.
const ANSWER_WAIT: Duration = Duration::from_millis(1_200);
/// The client's queue fills while NATS hangs, and a room must not wait for it.
const SEND_WAIT: Duration = Duration::from_millis(100);
/// Two unanswered pings end a connection, so a hung NATS is noticed in about three of these.
const PING_INTERVAL: Duration = Duration::from_secs(1);
const RECONNECT_WAIT: Duration = Duration::from_millis(200);

pub(crate) struct Cluster {
    pub(crate) node_id: String,
    pub(crate) store: Arc<Postgres>,
    nats: Client,
    prefix: String,
}

/// The news of one room.
pub(crate) struct Subscription(Subscriber);

impl Subscription {
    pub(crate) async fn next(&mut self) -> RoomNews {
        match self.0.next().await {
            Some(message) => serde_json::from_slice(&message.payload).unwrap_or(RoomNews::Unknown),
            None => std::future::pending().await,
        }
    }

    /// News that has already arrived.
    pub(crate) fn ready(&mut self) -> Option<RoomNews> {
        self.next().now_or_never()
    }
}

fn encode(message: &impl Serialize) -> bytes::Bytes {
    serde_json::to_vec(message).expect("a message is plain data").into()
}

impl Cluster {
    pub(crate) async fn join(
        config: &Config,
        urls: &str,
        store: Arc<Postgres>,
    ) -> anyhow::Result<Self> {
        let servers: Vec<ServerAddr> = urls
            .split(',')
            .map(|url| url.trim().parse())
            .collect::<Result<_, _>>()
            .ok()
            .context("--nats-url is no NATS URL, such as nats://host:4222")?;
        let mut options = ConnectOptions::new()
            .name("tauler")
            .no_echo()
            .ping_interval(PING_INTERVAL)
            .connection_timeout(Duration::from_secs(2))
            .request_timeout(Some(ANSWER_WAIT))
            .subscription_capacity(8_192)
            .max_reconnects(None)
            .reconnect_delay_callback(
                |tries| if tries > 1 { RECONNECT_WAIT } else { Duration::ZERO },
            )
            .tls_client_config(crate::base::tls::client_config(config.backend_ca.as_deref())?)
            // TLS is then used with a `tls://` URL, or with a server that asks for it.
            .tls_optional();
        match (servers[0].username(), servers[0].password()) {
            (Some(user), Some(password)) => {
                options = options.user_and_password(user.to_owned(), password.to_owned())
            }
            (Some(token), None) => options = options.token(token.to_owned()),
            _ => {}
        }
        let nats = options.connect(servers).await.context("cannot connect to --nats-url")?;
        let prefix = format!("tauler.{}", store.cluster_name().await?);
        Ok(Self { node_id: crate::base::ids::unique_id(), store, nats, prefix })
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.nats.connection_state() == State::Connected
    }

    pub(crate) fn check_connected(&self) -> Result<(), Refusal> {
        if self.is_connected() {
            return Ok(());
        }
        Err(Refusal::new(
            ErrorCode::Unavailable,
            "this server cannot reach the others; send the request again shortly",
        ))
    }

    /// Whether an entry fits one message, even with every character escaped.
    pub(crate) fn can_carry(&self, entry: &str) -> bool {
        entry.len() * 2 + 64 <= self.nats.max_payload()
    }

    async fn subscribe(&self, topic: &str) -> Option<Subscriber> {
        timeout(SEND_WAIT, self.nats.subscribe(format!("{}.{topic}", self.prefix))).await.ok()?.ok()
    }

    pub(crate) async fn subscribe_to_room(&self, room: &str) -> Option<Subscription> {
        self.subscribe(&format!("room.{room}")).await.map(Subscription)
    }

    async fn publish(&self, topic: &str, message: &impl Serialize) {
        if self.is_connected() {
            let _ = timeout(
                SEND_WAIT,
                self.nats.publish(format!("{}.{topic}", self.prefix), encode(message)),
            )
            .await;
        }
    }

    pub(crate) async fn tell_room(&self, room: &str, news: &RoomNews) {
        self.publish(&format!("room.{room}"), news).await;
    }

    pub(crate) async fn tell_lobbies(&self, room: &RoomSummary, gone: bool) {
        self.publish("lobby", &LobbyNews::Room { room: room.clone(), gone }).await;
    }

    pub(crate) async fn forward(
        &self,
        owner: &str,
        room: &str,
        player: &Player,
        change: &Change,
    ) -> Verdict {
        let refused = |code, message| Verdict::Judged(Err(Refusal::new(code, message)));
        if let Err(refusal) = self.check_connected() {
            return Verdict::Judged(Err(refusal));
        }
        let payload = encode(&Forwarded {
            room: room.to_owned(),
            player: player.clone(),
            change: change.clone(),
        });
        if payload.len() > self.nats.max_payload() {
            return refused(
                ErrorCode::BadRequest,
                "the request is larger than the cluster's NATS carries; send a shorter one",
            );
        }
        let request = self.nats.request(format!("{}.node.{owner}", self.prefix), payload);
        match timeout(ANSWER_WAIT, request).await {
            Ok(Ok(answer)) if let Ok(verdict) = serde_json::from_slice(&answer.payload) => verdict,
            Ok(Err(error)) if error.kind() == RequestErrorKind::NoResponders => Verdict::NotOwner,
            _ => refused(
                ErrorCode::Unavailable,
                "the room's server did not answer; send the request again",
            ),
        }
    }

    /// Hands every room over. The rooms must have stopped.
    pub(crate) async fn leave(&self) {
        if let Err(error) = self.store.retire(&self.node_id).await {
            tracing::warn!(%error, "the rooms could not be handed over, and move when the lease ends");
        }
        let _ = timeout(SEND_WAIT, self.nats.flush()).await;
    }
}
