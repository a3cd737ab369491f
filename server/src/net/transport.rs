//! A TCP connection, with or without TLS, that never splits what it is given.
//!
//! Frames reach it from the outbox and, for pongs and closes, from tungstenite. Since each write
//! is taken whole, one cannot land inside another.

use bytes::{Buf, Bytes};
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio_rustls::server::TlsStream;
use tokio_util::either::Either;

type Stream = Either<TcpStream, Box<TlsStream<TcpStream>>>;

pub(crate) struct Transport {
    stream: Stream,
    /// Freed once it is written, so that an idle connection holds no buffer.
    pending: Bytes,
    unflushed: bool,
    blocked: bool,
    unblocked: bool,
}

impl Transport {
    pub(crate) fn plain(stream: TcpStream) -> Self {
        Self::new(Either::Left(stream))
    }

    pub(crate) fn encrypted(stream: TlsStream<TcpStream>) -> Self {
        Self::new(Either::Right(Box::new(stream)))
    }

    fn new(stream: Stream) -> Self {
        Self { stream, pending: Bytes::new(), unflushed: false, blocked: false, unblocked: false }
    }

    /// Whether a blocked write has gone on since the last call, which shows that the peer reads.
    pub(crate) fn take_unblocked(&mut self) -> bool {
        std::mem::take(&mut self.unblocked)
    }

    /// Writes what is pending, and then whatever `next` gives, until that is empty.
    pub(crate) fn poll_send(
        &mut self,
        cx: &mut Context<'_>,
        mut next: impl FnMut() -> Bytes,
    ) -> Poll<io::Result<()>> {
        loop {
            ready!(self.poll_drain(cx))?;
            self.pending = next();
            if self.pending.is_empty() {
                break;
            }
        }
        if self.unflushed {
            ready!(Pin::new(&mut self.stream).poll_flush(cx))?;
            self.unflushed = false;
        }
        Poll::Ready(Ok(()))
    }

    fn poll_drain(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.pending.is_empty() {
            let progress = match self.send_unasked() {
                Some(count) => Poll::Ready(Ok(count)),
                None => Pin::new(&mut self.stream).poll_write(cx, &self.pending),
            };
            self.unblocked |= self.blocked && progress.is_ready();
            self.blocked = progress.is_pending();
            match ready!(progress)? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                count => self.pending.advance(count),
            }
            self.unflushed = true;
        }
        self.pending = Bytes::new();
        Poll::Ready(Ok(()))
    }

    /// A socket nearly always has room, and asking tokio first costs a cache miss for each watcher.
    /// After a failure, tokio's own write waits for room or reports the error.
    fn send_unasked(&self) -> Option<usize> {
        #[cfg(target_os = "linux")]
        if let (Either::Left(socket), false) = (&self.stream, self.blocked) {
            return rustix::net::send(socket, &self.pending, rustix::net::SendFlags::NOSIGNAL).ok();
        }
        None
    }
}

impl AsyncRead for Transport {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(cx, buffer)
    }
}

impl AsyncWrite for Transport {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        ready!(self.poll_drain(cx))?;
        self.pending = Bytes::copy_from_slice(bytes);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.poll_send(cx, Bytes::new)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(self.poll_drain(cx))?;
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
