//! Users, each with a loopback address of its own, since the server's limits count by address.

use super::skimmer::Skimmer;
use crate::socket::Socket;
use crate::tables::AT_ONCE;
use anyhow::{Context, Result};
use futures::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use tokio::net::{TcpSocket, TcpStream};

static NEXT_ADDRESS: AtomicU32 = AtomicU32::new(Ipv4Addr::new(127, 1, 0, 1).to_bits());

#[derive(Clone, Copy)]
pub struct User {
    address: Ipv4Addr,
    server: SocketAddr,
}

impl User {
    /// With an address that nobody has had.
    pub fn of(server: SocketAddr) -> Self {
        Self { address: NEXT_ADDRESS.fetch_add(1, Relaxed).into(), server }
    }

    pub async fn connect(self) -> Result<TcpStream> {
        let socket = TcpSocket::new_v4()?;
        socket.bind((self.address, 0).into())?;
        Ok(socket.connect(self.server).await?)
    }

    /// A new player, who parses what comes.
    pub async fn player(self) -> Result<Socket> {
        let mut socket = Socket::over(self.connect().await?, "/ws").await?;
        socket.ask(json!({"type": "hello"})).await?;
        Ok(socket)
    }

    /// A new player, who only skims what comes.
    pub async fn skimmer(self) -> Result<Skimmer> {
        let mut skimmer = Skimmer::over(self.connect().await?).await?;
        skimmer.insist(&json!({"type": "hello"})).await?;
        Ok(skimmer)
    }
}

/// So many users, who have each sent `request`.
pub async fn crowd(server: SocketAddr, count: usize, request: &Value) -> Result<Vec<Skimmer>> {
    let arrive = async |_| {
        let mut skimmer = User::of(server).skimmer().await?;
        skimmer.insist(request).await?;
        Ok(skimmer)
    };
    few_at_a_time((0..count).map(arrive)).await
}

pub async fn few_at_a_time<T>(
    jobs: impl Iterator<Item = impl Future<Output = Result<T>>>,
) -> Result<Vec<T>> {
    stream::iter(jobs).buffered(AT_ONCE).try_collect().await
}

/// The room that a reply names.
pub fn room_of(reply: &Value) -> Result<String> {
    Ok(reply["room"].as_str().with_context(|| format!("{reply} names no room"))?.to_owned())
}

/// A `key` that no request has had.
pub fn new_key() -> String {
    rand::random::<u64>().to_string()
}
