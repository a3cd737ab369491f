//! This node's link to the others, over core NATS.

use super::subscription::Subscription;
use crate::base::tls::{Check, Trust};
use anyhow::Context;
use async_nats::connection::State;
use async_nats::{
    Client, ConnectErrorKind, ConnectOptions, RequestErrorKind, ServerAddr, Subject, Subscriber,
};
use bytes::Bytes;
use futures::{Stream, StreamExt};
use percent_encoding::percent_decode_str;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::Path;
use std::time::Duration;
use tauler_protocol::{ErrorCode, Fault};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

/// How long another node has to answer a question.
const ANSWER_WAIT: Duration = Duration::from_millis(1_200);
/// The client's queue fills while NATS hangs, and a room must not wait for it.
const SEND_WAIT: Duration = Duration::from_millis(100);
/// Two unanswered pings end a connection, so a hung NATS is noticed in about three of these.
const PING_INTERVAL: Duration = Duration::from_secs(1);
const RECONNECT_WAIT: Duration = Duration::from_millis(200);
/// Past this many messages waiting to be sent, or to be taken by one subscriber, more are lost.
const BACKLOG: usize = 8_192;

pub(crate) struct Nats {
    client: Client,
    prefix: String,
    /// One queue for messages and answers, so that they arrive in the order of sending.
    outgoing: mpsc::Sender<Outgoing>,
}

enum Outgoing {
    Message(Subject, Bytes),
    Flush(oneshot::Sender<()>),
}

/// What another node has asked, and waits to have answered.
pub(crate) struct Question {
    pub(crate) payload: Bytes,
    inbox: Subject,
}

pub(crate) enum Unanswered {
    /// No node listens on the topic, so none has heard the question.
    NobodyThere,
    TooLarge,
    /// The question may or may not have been heard.
    Silence,
}

pub(super) fn encode(message: &impl Serialize) -> Bytes {
    serde_json::to_vec(message).expect("a message is plain data").into()
}

impl Nats {
    /// `cluster` keeps the topics apart from those of other clusters on the same servers.
    pub(crate) async fn connect(
        urls: &str,
        authority: Option<&Path>,
        cluster: &str,
    ) -> anyhow::Result<Self> {
        let servers: Vec<ServerAddr> = urls
            .split(',')
            .map(|url| url.trim().parse())
            .collect::<Result<_, _>>()
            .ok()
            .context("--nats-url is no NATS URL, such as nats://host:4222; in a password, write / ? # , as %2F %3F %23 %2C")?;
        let trust = Trust::new(Check::IssuerAndName, authority)?.and_in_the_system();
        let mut options = ConnectOptions::new()
            .name("tauler")
            .no_echo()
            .ping_interval(PING_INTERVAL)
            .connection_timeout(Duration::from_secs(2))
            .request_timeout(Some(ANSWER_WAIT))
            .subscription_capacity(BACKLOG)
            .max_reconnects(None)
            .reconnect_delay_callback(
                |tries| if tries > 1 { RECONNECT_WAIT } else { Duration::ZERO },
            )
            .tls_client_config(trust.client_config()?)
            // TLS is then used with a `tls://` URL, or with a server that asks for it.
            .tls_optional();
        let decoded = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
        match (servers[0].username().map(decoded), servers[0].password().map(decoded)) {
            (Some(user), Some(password)) => options = options.user_and_password(user, password),
            (Some(token), None) => options = options.token(token),
            _ => {}
        }
        let client = options.connect(servers).await.map_err(|error| {
            let remedy = match error.kind() {
                _ if error.to_string().contains("certificate") => {
                    "; use the host name that its certificate has, and give the root certificate as --backend-ca FILE"
                }
                ConnectErrorKind::AuthorizationViolation => {
                    "; put the user and password, or the token, in the first URL, as nats://USER:PASSWORD@host"
                }
                _ => "",
            };
            anyhow::anyhow!("cannot connect to --nats-url: {error}{remedy}")
        })?;
        let (outgoing, queue) = mpsc::channel(BACKLOG);
        tokio::spawn(send_all(client.clone(), queue));
        Ok(Self { client, prefix: format!("tauler.{cluster}"), outgoing })
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    pub(crate) fn check_connected(&self) -> Result<(), Fault> {
        if self.is_connected() {
            return Ok(());
        }
        Err(Fault::new(
            ErrorCode::Unavailable,
            "this server cannot reach the others; send the request again shortly",
        ))
    }

    /// In bytes.
    pub(super) fn largest_message(&self) -> usize {
        self.client.max_payload()
    }

    /// Whether `text` fits one message, even with every character escaped.
    pub(crate) fn can_carry(&self, text: &str) -> bool {
        text.len() * 2 + 64 <= self.largest_message()
    }

    fn subject(&self, topic: &str) -> Subject {
        format!("{}.{topic}", self.prefix).into()
    }

    fn queue(&self, subject: Subject, payload: Bytes) {
        if self.is_connected() {
            let _ = self.outgoing.try_send(Outgoing::Message(subject, payload));
        }
    }

    pub(super) fn send(&self, topic: &str, payload: Bytes) {
        self.queue(self.subject(topic), payload);
    }

    /// Tells the topic's subscribers on the other nodes.
    pub(crate) fn publish(&self, topic: &str, message: &impl Serialize) {
        self.send(topic, encode(message));
    }

    pub(super) async fn subscriber(&self, topic: &str) -> Option<Subscriber> {
        timeout(SEND_WAIT, self.client.subscribe(self.subject(topic))).await.ok()?.ok()
    }

    /// For what the other nodes publish. `None` if NATS hangs.
    pub(crate) async fn subscribe<T: DeserializeOwned>(
        &self,
        topic: &str,
    ) -> Option<Subscription<T>> {
        Some(Subscription::new(None, Some(self.subscriber(topic).await?)))
    }

    /// Asks the one node that takes the topic's [`Nats::questions`].
    pub(crate) async fn ask<T: DeserializeOwned>(
        &self,
        topic: &str,
        question: &impl Serialize,
    ) -> Result<T, Unanswered> {
        let payload = encode(question);
        if payload.len() > self.largest_message() {
            return Err(Unanswered::TooLarge);
        }
        match timeout(ANSWER_WAIT, self.client.request(self.subject(topic), payload)).await {
            Ok(Ok(answer)) if let Ok(answer) = serde_json::from_slice(&answer.payload) => {
                Ok(answer)
            }
            Ok(Err(error)) if error.kind() == RequestErrorKind::NoResponders => {
                Err(Unanswered::NobodyThere)
            }
            _ => Err(Unanswered::Silence),
        }
    }

    pub(crate) async fn questions(
        &self,
        topic: &str,
    ) -> anyhow::Result<impl Stream<Item = Question> + use<>> {
        let messages = self.subscriber(topic).await.context("cannot subscribe on NATS")?;
        self.client.flush().await?;
        Ok(messages.filter_map(|message| {
            let question = message.reply.map(|inbox| Question { payload: message.payload, inbox });
            std::future::ready(question)
        }))
    }

    pub(crate) fn answer(&self, question: Question, answer: &impl Serialize) {
        self.queue(question.inbox, encode(answer));
    }

    /// Gives what is queued a moment to leave.
    pub(crate) async fn flush(&self) {
        let (done, flushed) = oneshot::channel();
        let _ = self.outgoing.try_send(Outgoing::Flush(done));
        let _ = timeout(SEND_WAIT, flushed).await;
    }
}

async fn send_all(client: Client, mut queue: mpsc::Receiver<Outgoing>) {
    while let Some(outgoing) = queue.recv().await {
        match outgoing {
            Outgoing::Message(subject, payload) => drop(client.publish(subject, payload).await),
            Outgoing::Flush(_done) => drop(client.flush().await),
        }
    }
}
