//! A WebSocket client that keeps the start of each message and only counts the rest, so that
//! thousands of them, or a record of many megabytes, cost the load little.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout_at};

/// Enough for a whole `ok`, and for the `type` and the `code` of anything else.
const KEPT_BYTES: usize = 160;
const RETRY_PAUSE: Duration = Duration::from_millis(500);
const REPLIES: [&str; 5] = ["ok", "error", "welcome", "rooms", "record"];
const UPGRADE: &str = "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n\
    Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
    Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n";

// From RFC 6455.
const FINAL: u8 = 0x80;
const MASKED: u8 = 0x80;
const TEXT: u8 = 0x1;
const CLOSE: u8 = 0x8;
const PING: u8 = 0x9;
const PONG: u8 = 0xA;

pub struct Skimmer(BufReader<TcpStream>);

pub struct Skimmed {
    pub start: String,
    pub bytes: usize,
}

impl Skimmed {
    /// The first field of this name, if it is text.
    pub fn field(&self, name: &str) -> Option<&str> {
        self.start.split_once(&format!(r#""{name}":""#))?.1.split('"').next()
    }

    pub fn is(&self, kind: &str) -> bool {
        self.field("type") == Some(kind)
    }

    pub fn is_refused_as(&self, code: &str) -> bool {
        self.is("error") && self.field("code") == Some(code)
    }
}

impl Skimmer {
    pub async fn over(stream: TcpStream) -> Result<Self> {
        stream.set_nodelay(true)?;
        let mut stream = BufReader::new(stream);
        stream.write_all(UPGRADE.as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            ensure!(stream.read_line(&mut head).await? > 0, "the server hung up");
        }
        let status = head.lines().next().unwrap_or_default();
        ensure!(status.starts_with("HTTP/1.1 101"), "a new connection got {status}");
        Ok(Self(stream))
    }

    pub async fn send(&mut self, request: &Value) -> Result<()> {
        self.send_frame(TEXT, request.to_string().as_bytes()).await
    }

    /// The next reply, which may be an error. Pushes before it are skipped.
    pub async fn reply(&mut self) -> Result<Skimmed> {
        loop {
            let message = self.receive().await?;
            if message.field("type").is_some_and(|kind| REPLIES.contains(&kind)) {
                return Ok(message);
            }
        }
    }

    pub async fn ask(&mut self, request: &Value) -> Result<Skimmed> {
        self.send(request).await?;
        self.reply().await
    }

    /// Asks again for as long as the server says to, and fails on any other error.
    pub async fn insist(&mut self, request: &Value) -> Result<Skimmed> {
        loop {
            let reply = self.ask(request).await?;
            if !reply.is_refused_as("rate_limited") && !reply.is_refused_as("unavailable") {
                ensure!(!reply.is("error"), "{} gave {}", request["type"], reply.start);
                return Ok(reply);
            }
            sleep(RETRY_PAUSE).await;
        }
    }

    /// Reads whatever comes until `end`, and gives its bytes.
    pub async fn read_until(&mut self, end: Instant) -> Result<usize> {
        let mut bytes = 0;
        // Only the wait between frames can be cut short without losing one's place.
        while Instant::now() < end && timeout_at(end, self.0.fill_buf()).await.is_ok() {
            bytes += self.receive_frame(&mut Vec::new()).await?.0;
        }
        Ok(bytes)
    }

    pub async fn receive(&mut self) -> Result<Skimmed> {
        let (mut start, mut bytes) = (Vec::new(), 0);
        loop {
            let (length, is_last) = self.receive_frame(&mut start).await?;
            bytes += length;
            if is_last {
                return Ok(Skimmed { start: String::from_utf8_lossy(&start).into_owned(), bytes });
            }
        }
    }

    /// Gives how many bytes of a message the frame has, and whether they are its last.
    async fn receive_frame(&mut self, start: &mut Vec<u8>) -> Result<(usize, bool)> {
        let [first, second] = self.0.read_u16().await.context("the server hung up")?.to_be_bytes();
        let length = match second {
            126 => self.0.read_u16().await?.into(),
            127 => self.0.read_u64().await? as usize,
            short => short.into(),
        };
        match first & !FINAL {
            CLOSE => bail!("the server closed a connection"),
            PING => {
                let mut payload = Vec::new();
                self.skim(length, &mut payload).await?;
                self.send_frame(PONG, &payload).await?;
                Ok((0, false))
            }
            _ => {
                self.skim(length, start).await?;
                Ok((length, first & FINAL != 0))
            }
        }
    }

    async fn skim(&mut self, mut length: usize, kept: &mut Vec<u8>) -> Result<()> {
        while length > 0 {
            let buffered = self.0.fill_buf().await?;
            ensure!(!buffered.is_empty(), "the server hung up");
            let taken = buffered.len().min(length);
            kept.extend_from_slice(&buffered[..taken.min(KEPT_BYTES - kept.len())]);
            self.0.consume(taken);
            length -= taken;
        }
        Ok(())
    }

    async fn send_frame(&mut self, opcode: u8, payload: &[u8]) -> Result<()> {
        let mut frame = vec![FINAL | opcode];
        match u16::try_from(payload.len())? {
            short @ 0..126 => frame.push(MASKED | short as u8),
            long => frame.extend([MASKED | 126].into_iter().chain(long.to_be_bytes())),
        }
        // A mask of zeros leaves the payload as it is.
        frame.extend([0; 4]);
        frame.extend_from_slice(payload);
        Ok(self.0.write_all(&frame).await?)
    }
}
