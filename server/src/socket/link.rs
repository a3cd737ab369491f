//! One WebSocket: writes its outbox, reads its messages, pings it and closes it.

#[cfg(test)]
mod autobahn;

use super::outbox::Backlog;
use super::{Outbox, Text, Transport};
use crate::config::Limits;
use futures::{SinkExt, StreamExt};
use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, Sleep};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Control, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

/// Requests are small, and the buffer grows for one that is not. The default is 128 KiB.
const READ_BUFFER: usize = 512;
/// Queued frames are joined into writes of about this size.
const WRITE_SIZE: usize = 16 << 10;
/// Room for a frame's header, and for the reply that often follows an update.
const SPARE_BYTES: usize = 128;
/// The most that pongs may take up while the peer pings and does not read.
const PONG_BACKLOG: usize = 128 << 10;
/// How long a closing connection may take to read its last frames.
const LINGER: Duration = Duration::from_secs(1);

pub(crate) enum Incoming {
    Text(Text),
    Binary,
    /// A ping or a pong, already dealt with.
    Control,
    /// The connection has read its backlog, and had pushes skipped meanwhile.
    CaughtUp,
}

/// Why a connection ends.
pub(crate) enum End {
    /// The peer has gone, or has begun the closing handshake.
    ByPeer,
    Close(CloseCode, String),
}

pub(crate) struct Link {
    socket: WebSocketStream<Transport>,
    outbox: Arc<Outbox>,
    broken: bool,
    heard_at: Instant,
    silence_limit: Duration,
    /// Set lazily: a message moves only `heard_at`.
    silence_check: Pin<Box<Sleep>>,
    ping_due: bool,
}

impl Link {
    /// `early` is what the peer sent right behind its upgrade request.
    pub(crate) async fn new(
        transport: Transport,
        early: Vec<u8>,
        outbox: Arc<Outbox>,
        limits: &Limits,
    ) -> Self {
        let largest = Some(limits.max_message_bytes.get() as usize);
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_write_buffer_size(PONG_BACKLOG)
            .max_frame_size(largest)
            .max_message_size(largest);
        outbox.set_writer(poll_fn(|cx| Poll::Ready(cx.waker().clone())).await);
        Self {
            socket: WebSocketStream::from_partially_read(
                transport,
                early,
                Role::Server,
                Some(config),
            )
            .await,
            outbox,
            broken: false,
            heard_at: Instant::now(),
            silence_limit: limits.silence_timeout,
            silence_check: Box::pin(tokio::time::sleep(limits.silence_timeout / 3)),
            ping_due: false,
        }
    }

    /// Waits for the next message, writing meanwhile.
    pub(crate) fn next(&mut self) -> impl Future<Output = Result<Incoming, End>> {
        poll_fn(|cx| {
            let silent = self.poll_silence(cx);
            self.write(cx);
            if self.broken {
                return Poll::Ready(Err(End::ByPeer));
            }
            match self.outbox.backlog() {
                Backlog::Stopping => {
                    return Poll::Ready(Err(End::Close(
                        CloseCode::Away,
                        "the server is stopping; reconnect shortly".to_owned(),
                    )));
                }
                Backlog::CaughtUp => return Poll::Ready(Ok(Incoming::CaughtUp)),
                Backlog::Full => {}
                // Read before judging silence: an answer may have waited behind a slow request.
                Backlog::Fine => {
                    if let Poll::Ready(message) = self.socket.poll_next_unpin(cx) {
                        self.heard_at = Instant::now();
                        #[cfg(test)]
                        let message = message.map(|read| read.and_then(|it| self.echo(it)));
                        return Poll::Ready(classify(message));
                    }
                }
            }
            if silent && self.heard_at.elapsed() >= self.silence_limit {
                let reason =
                    format!("nothing was heard for {} s", self.silence_limit.as_secs_f64());
                return Poll::Ready(Err(End::Close(CloseCode::Policy, reason)));
            }
            Poll::Pending
        })
    }

    /// Runs `work` to its end, writing meanwhile. What it queues last goes out with its reply.
    pub(crate) fn during<T>(
        &mut self,
        mut work: Pin<Box<impl Future<Output = T>>>,
    ) -> impl Future<Output = T> {
        poll_fn(move |cx| {
            let outcome = work.as_mut().poll(cx);
            if outcome.is_pending() {
                self.write(cx);
            }
            outcome
        })
    }

    /// Pings after each third of the limit, and is true once the whole limit has passed.
    fn poll_silence(&mut self, cx: &mut Context<'_>) -> bool {
        let mut silent = false;
        while self.silence_check.as_mut().poll(cx).is_ready() {
            let (now, third) = (Instant::now(), self.silence_limit / 3);
            let quiet = now - self.heard_at;
            silent |= quiet >= self.silence_limit;
            self.ping_due |= quiet >= third;
            let checks = [third, third * 2, self.silence_limit].map(|wait| self.heard_at + wait);
            let next = checks.into_iter().find(|&check| check > now).unwrap_or(now + third);
            self.silence_check.as_mut().reset(next);
        }
        silent
    }

    fn write(&mut self, cx: &mut Context<'_>) {
        if !self.broken {
            self.broken = matches!(self.poll_written(cx), Poll::Ready(Err(_)));
        }
        // A slow reader's pong is stuck behind its backlog, so reading counts as an answer.
        if self.socket.get_mut().take_unblocked() {
            self.heard_at = Instant::now();
        }
    }

    /// Frames go around tungstenite's own buffer, which keeps the size of its largest write for good.
    fn poll_written(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.socket.get_mut().poll_send(cx, || {
            let mut bytes = Vec::new();
            while bytes.len() < WRITE_SIZE
                && let Some(text) = self.outbox.take()
            {
                add_frame(&mut bytes, OpCode::Data(Data::Text), text.as_bytes());
            }
            if std::mem::take(&mut self.ping_due) {
                add_frame(&mut bytes, OpCode::Control(Control::Ping), &[]);
            }
            bytes
        })
    }

    pub(crate) async fn close(&mut self, end: End) {
        let farewell = async {
            if let End::Close(code, reason) = end {
                poll_fn(|cx| self.poll_written(cx)).await?;
                self.socket.close(Some(CloseFrame { code, reason: reason.into() })).await?;
            } else {
                self.socket.flush().await?;
            }
            // Closing with unread input would reset the connection, and could lose the close frame.
            let transport = self.socket.get_mut();
            transport.shutdown().await?;
            tokio::io::copy(transport, &mut tokio::io::sink()).await?;
            Ok::<(), Error>(())
        };
        let _ = tokio::time::timeout(LINGER, farewell).await;
    }
}

fn add_frame(bytes: &mut Vec<u8>, opcode: OpCode, payload: &[u8]) {
    if bytes.is_empty() {
        bytes.reserve(payload.len() + SPARE_BYTES);
    }
    let header = FrameHeader { opcode, ..FrameHeader::default() };
    header.format(payload.len() as u64, bytes).expect("a Vec takes any bytes");
    bytes.extend_from_slice(payload);
}

fn classify(message: Option<Result<Message, Error>>) -> Result<Incoming, End> {
    match message {
        Some(Ok(Message::Text(text))) => Ok(Incoming::Text(text)),
        Some(Ok(Message::Binary(_))) => Ok(Incoming::Binary),
        Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => Ok(Incoming::Control),
        Some(Err(Error::Capacity(fault))) => {
            Err(End::Close(CloseCode::Size, format!("past the limit in bytes: {fault}")))
        }
        Some(Err(Error::Utf8(_))) => {
            Err(End::Close(CloseCode::Invalid, "text must be valid UTF-8".to_owned()))
        }
        Some(Err(Error::Protocol(fault)))
            if fault != ProtocolError::ResetWithoutClosingHandshake =>
        {
            Err(End::Close(CloseCode::Protocol, fault.to_string()))
        }
        Some(Ok(Message::Close(_)) | Err(_)) | None => Err(End::ByPeer),
    }
}
