//! A TCP connection, with or without TLS, that never splits what it is given.
//!
//! Frames reach it from the outbox and, for pongs and closes, from tungstenite. Since each write
//! is taken whole, one cannot land inside another.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}

impl<S: AsyncRead + AsyncWrite + Send + Unpin> Stream for S {}

pub(crate) struct Transport {
    stream: Box<dyn Stream>,
    /// Freed once it is written, so that an idle connection holds no buffer.
    pending: Vec<u8>,
    written: usize,
    unflushed: bool,
    blocked: bool,
    unblocked: bool,
}

impl Transport {
    pub(crate) fn new(stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static) -> Self {
        Self {
            stream: Box::new(stream),
            pending: Vec::new(),
            written: 0,
            unflushed: false,
            blocked: false,
            unblocked: false,
        }
    }

    /// Whether a blocked write has gone on since the last call, which shows that the peer reads.
    pub(crate) fn take_unblocked(&mut self) -> bool {
        std::mem::take(&mut self.unblocked)
    }

    /// Writes what is pending, and then whatever `next` gives, until that is empty.
    pub(crate) fn poll_send(
        &mut self,
        cx: &mut Context<'_>,
        mut next: impl FnMut() -> Vec<u8>,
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
        while self.written < self.pending.len() {
            let progress = Pin::new(&mut self.stream).poll_write(cx, &self.pending[self.written..]);
            self.unblocked |= self.blocked && progress.is_ready();
            self.blocked = progress.is_pending();
            match ready!(progress)? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                count => self.written += count,
            }
            self.unflushed = true;
        }
        (self.pending, self.written) = (Vec::new(), 0);
        Poll::Ready(Ok(()))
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
        self.pending = bytes.to_vec();
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.poll_send(cx, Vec::new)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(self.poll_drain(cx))?;
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
