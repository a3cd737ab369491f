//! The server's one port: accepts connections, and answers HTTP on them until they upgrade.

mod api;
mod asyncapi;
mod page;
mod reply;
mod routes;
mod upgrade;
mod word_routes;

use crate::base::admission::Pass;
use crate::net::Transport;
use crate::node::Node;
use anyhow::Context;
use futures::FutureExt;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tauler_protocol::Refusal;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

const BACKLOG: u32 = 4_096;
/// Left alone, the kernel would buffer megabytes for a connection that does not read.
const SEND_BUFFER: u32 = 128 << 10;
/// A connection that has not upgraded ends after this, so a response cannot be held open for ever.
const LONGEST_HTTP_CONNECTION: Duration = Duration::from_secs(300);
/// A connection over its address's limit is held until it asks, to be told 429. Past this many,
/// more are closed at once, or one address could still use up the file descriptors.
const REFUSALS_AT_ONCE: usize = 256;

/// The other end of a TCP connection.
struct Peer {
    address: IpAddr,
    /// `None` for a trusted proxy, whose clients are counted when they upgrade.
    pass: Option<Result<Arc<Pass>, Refusal>>,
}

pub(crate) async fn listen(address: &str) -> anyhow::Result<TcpListener> {
    let resolved = tokio::net::lookup_host(address).await.ok().and_then(|mut found| found.next());
    let resolved = resolved.with_context(|| {
        format!("--listen {address} is no address; give HOST:PORT, such as 127.0.0.1:7878")
    })?;
    let socket = if resolved.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    let listener = socket.bind(resolved).and_then(|()| socket.listen(BACKLOG));
    listener.with_context(|| {
        format!("cannot listen on {address}; stop what is using it, or give another --listen")
    })
}

/// Dropping this future closes the port, and every connection that has not upgraded.
pub(crate) async fn accept(node: Arc<Node>, listener: TcpListener, tls: Option<TlsAcceptor>) {
    let (mut connections, refusals) = (JoinSet::new(), Arc::new(Semaphore::new(REFUSALS_AT_ONCE)));
    loop {
        tokio::select! {
            Some(_) = connections.join_next() => {}
            accepted = listener.accept() => match accepted {
                Ok((stream, address)) => {
                    let address = address.ip();
                    let pass = (!node.admission.is_proxy(address)).then(|| node.admission.admit(address.into()).map(Arc::new));
                    let place = matches!(pass, Some(Err(_))).then(|| Arc::clone(&refusals).try_acquire_owned());
                    if let Ok(place) = place.transpose() {
                        let served = serve(Arc::clone(&node), stream, Peer { address, pass }, tls.clone());
                        connections.spawn(served.map(|()| drop(place)));
                    }
                }
                Err(error) => {
                    // Most likely out of file descriptors, which only waiting can mend.
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            },
        }
    }
}

async fn serve(node: Arc<Node>, stream: TcpStream, peer: Peer, tls: Option<TlsAcceptor>) {
    let limits = &node.config.limits;
    let _ = stream.set_nodelay(true);
    let transport = match tls {
        None => Transport::plain(stream),
        Some(tls) => match Box::pin(timeout(limits.http_timeout, tls.accept(stream))).await {
            Ok(Ok(stream)) => Transport::encrypted(stream),
            _ => return,
        },
    };
    let (keep_alive, peer) = (!matches!(peer.pass, Some(Err(_))), Arc::new(peer));
    let service_node = Arc::clone(&node);
    let service = service_fn(move |request| {
        let (node, peer) = (Arc::clone(&service_node), Arc::clone(&peer));
        async move { Ok::<_, Infallible>(routes::route(&node, &peer, request).await) }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.http_timeout)
        .max_buf_size(limits.max_http_bytes as usize)
        .keep_alive(keep_alive)
        .serve_connection(TokioIo::new(transport), service)
        .with_upgrades();
    let _ = timeout(LONGEST_HTTP_CONNECTION, connection).await;
}
