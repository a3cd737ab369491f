//! Starting and stopping a server.

use super::heartbeat::Heartbeat;
use super::local::LocalClient;
use super::wiring::Backend;
use super::{club, word_lists};
use crate::base::config::Config;
use crate::base::tls::Identity;
use crate::features::upgrade::index_old_rooms;
use crate::http::{self, Site};
use crate::room::serve_cluster;
use crate::session::Handlers;
use crate::store::Store;
use anyhow::Context;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tauler_games::Library;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::timeout;

/// How long a stop waits for connections and other tasks to let go.
const STOP_WAIT: Duration = Duration::from_secs(3);

/// A running server. End it with [`Server::stop`].
pub struct Server {
    handlers: Arc<Handlers>,
    address: SocketAddr,
    store: Store,
    heartbeat: Heartbeat,
    /// What brings in new work: the port and the timed jobs.
    intake: JoinSet<()>,
    /// Other nodes get their answers until the rooms are handed over.
    cluster_work: JoinSet<()>,
}

fn load_library(config: &Config) -> anyhow::Result<Library> {
    let cache = config.data_folder().unwrap_or_else(|_| "tauler".into()).join("cache");
    let mut library = word_lists::load_library(&config.lexicon, &config.tile_set, &cache)?;
    club::customise(&mut library, config)?;
    Ok(library)
}

impl Server {
    /// Opens the store and starts to accept connections.
    pub async fn start(config: Config) -> anyhow::Result<Self> {
        let certificate = config.tls_cert.as_ref().zip(config.tls_key.as_ref());
        let identity = certificate.map(|(chain, key)| Identity::load(chain, key)).transpose()?;
        let tls = identity.as_ref().map(Identity::acceptor).transpose()?;
        let backend = Backend::open(&config).await?;
        let listener = http::listen(&config.listen).await?;
        let settings = config.clone();
        let library = spawn_blocking(move || load_library(&settings)).await??;

        let Store { sql, log, .. } = &backend.store;
        index_old_rooms(sql, log).await.context("cannot upgrade the stored games")?;

        let (mut intake, mut cluster_work) = (JoinSet::new(), JoinSet::new());
        let heartbeat =
            Heartbeat::start(backend.store.log.clone(), backend.cluster.clone()).await?;
        let handlers = backend.wire(&config, &library, &heartbeat, &mut intake).await?;
        let Backend { store, cluster, .. } = backend;
        if let Some(cluster) = &cluster {
            cluster_work.spawn(serve_cluster(handlers.rooms.clone(), cluster.clone()).await?);
            tracing::info!(node = &*cluster.ownership.node, "joined the cluster");
        }
        let (address, health) = (listener.local_addr()?, Arc::clone(&store.health));
        let site = Site { handlers: Arc::clone(&handlers), library, health, cluster };
        if let Some(identity) = identity {
            intake.spawn(identity.follow_renewals());
        }
        intake.spawn(http::accept(Arc::new(site), listener, tls));
        Ok(Self { handlers, address, store, heartbeat, intake, cluster_work })
    }

    /// The address that it listens on, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// A connection with no socket, for a program that embeds the server.
    pub fn local_client(&self) -> LocalClient {
        LocalClient::new(Arc::clone(&self.handlers))
    }

    #[cfg(test)]
    pub(crate) fn handlers(&self) -> &Handlers {
        &self.handlers
    }

    /// Closes every socket with 1001, finishes the last commit, and lets go of the store.
    pub async fn stop(self) {
        let Self { handlers, mut store, heartbeat, mut intake, mut cluster_work, .. } = self;
        intake.shutdown().await;
        handlers.connections.stop();
        handlers.online.leave();
        handlers.rooms.stop().await;
        store.finish_writing().await;
        heartbeat.stop().await;
        cluster_work.shutdown().await;
        drop(handlers);
        let _ = timeout(STOP_WAIT, store.close()).await;
    }
}
