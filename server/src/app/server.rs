//! Starting and stopping a server.

use super::{heartbeat, word_lists};
use crate::base::admission::Admission;
use crate::base::clock::ServiceClock;
use crate::base::metrics::Metrics;
use crate::base::tls;
use crate::cluster::{self, Cluster};
use crate::node::{Connections, Node};
use crate::room::BotPool;
use crate::store::postgres::Postgres;
use crate::store::sqlite::Sqlite;
use crate::store::{Beat, Store, Writer};
use crate::{Config, LocalClient, demo, http};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::task::{JoinHandle, JoinSet, spawn_blocking};
use tokio::time::timeout;

/// How long a stop waits for connections and other tasks to let go.
const STOP_WAIT: Duration = Duration::from_secs(3);

/// A running server. End it with [`Server::stop`].
pub struct Server {
    node: Arc<Node>,
    address: SocketAddr,
    /// What brings in new work: the port, the heartbeat, the demo.
    intake: JoinSet<()>,
    cluster_duties: JoinSet<()>,
    writer: JoinHandle<()>,
}

async fn open_store(config: &Config) -> anyhow::Result<(Arc<dyn Store>, Option<Cluster>)> {
    let Some(url) = &config.database_url else {
        let folder = config.data_folder()?;
        tracing::info!(folder = %folder.display(), "opening the store");
        return Ok((Arc::new(spawn_blocking(move || Sqlite::open(&folder)).await??), None));
    };
    let store = Arc::new(Postgres::open(url, config.backend_ca.as_deref()).await?);
    let cluster = match &config.nats_url {
        Some(urls) => Some(Cluster::join(config, urls, Arc::clone(&store)).await?),
        None => None,
    };
    Ok((store, cluster))
}

impl Server {
    /// Opens the store and starts to accept connections.
    pub async fn start(config: Config) -> anyhow::Result<Self> {
        let tls = config
            .tls_cert
            .as_ref()
            .zip(config.tls_key.as_ref())
            .map(|(chain, key)| tls::acceptor(chain, key))
            .transpose()?;
        let (store, cluster) = open_store(&config).await?;
        let listener = http::listen(&config.listen).await?;
        let (lexicons, tile_sets) = (config.lexicon.clone(), config.tile_set.clone());
        let cache = config.data_folder().unwrap_or_else(|_| "tauler".into()).join("cache");
        let library =
            spawn_blocking(move || word_lists::load_library(&lexicons, &tile_sets, &cache))
                .await??;

        let first_beat = Beat {
            node: cluster.as_ref().map(|cluster| cluster.node_id.clone()),
            ..Beat::default()
        };
        let clock = ServiceClock::new(store.beat(first_beat).await?);
        let metrics = Arc::new(Metrics::new());
        let (writer, writer_task) = Writer::start(Arc::clone(&store), Arc::clone(&metrics));
        let node = Arc::new(Node {
            games: tauler_games::catalog(&library)
                .games
                .into_iter()
                .map(|info| info.game)
                .collect(),
            admission: Admission::new(&config),
            config,
            library,
            store,
            writer,
            store_is_up: true.into(),
            clock,
            cluster,
            rooms: Default::default(),
            connections: Connections::new(),
            lobby: Default::default(),
            bot_pool: BotPool::start()?,
            metrics,
        });

        let (address, mut intake, mut cluster_duties) =
            (listener.local_addr()?, JoinSet::new(), JoinSet::new());
        if let Some(cluster) = &node.cluster {
            tracing::info!(node = cluster.node_id, "joined the cluster");
            cluster_duties.spawn(cluster::run(Arc::clone(&node)).await?);
        }
        intake.spawn(heartbeat::run(Arc::clone(&node)));
        intake.spawn(http::accept(Arc::clone(&node), listener, tls));
        if node.config.demo {
            intake.spawn(demo::run(Arc::clone(&node)));
        }
        Ok(Self { node, address, intake, cluster_duties, writer: writer_task })
    }

    /// The address that it listens on, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// A connection with no socket, for a program that embeds the server.
    pub fn local_client(&self) -> LocalClient {
        LocalClient::new(Arc::clone(&self.node))
    }

    #[cfg(test)]
    pub(crate) fn node(&self) -> &Arc<Node> {
        &self.node
    }

    /// Closes every socket with 1001, finishes the last commit, and lets go of the store.
    pub async fn stop(self) {
        let Self { node, mut intake, mut cluster_duties, writer, .. } = self;
        intake.shutdown().await;
        node.connections.stop();
        node.rooms.stop().await;
        node.writer.finish().await;
        let _ = writer.await;
        match &node.cluster {
            Some(cluster) => cluster.leave().await,
            None => heartbeat::beat(&node, false).await,
        }
        cluster_duties.shutdown().await;
        // The data folder is free for another server only once nothing holds the store.
        let store = Arc::downgrade(&node.store);
        drop(node);
        let released = async {
            while store.strong_count() > 0 {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        };
        let _ = timeout(STOP_WAIT, released).await;
    }
}
