//! Builds the layers from the bottom up, and hands each part what it uses.

use super::heartbeat::Heartbeat;
use crate::base::admission::Admission;
use crate::base::clock::{BEAT, every};
use crate::base::config::Config;
use crate::base::ids;
use crate::base::metrics::Metrics;
use crate::features::accounts::{Accounts, Devices, Passwords, SignOuts};
use crate::features::advice::Advice;
use crate::features::analysis::Analyses;
use crate::features::blocks::Blocks;
use crate::features::chat::Chat;
use crate::features::demo::Demo;
use crate::features::erasure::Erasure;
use crate::features::history::{GameReader, Games, Inboxes, Profiles};
use crate::features::hosts::Hosts;
use crate::features::lexicons::Lexicons;
use crate::features::lobby::Lobby;
use crate::features::matchmaking::Matchmaking;
use crate::features::moderation::{Moderation, Reports};
use crate::features::online::Online;
use crate::features::players::Players;
use crate::features::ratings::Ratings;
use crate::features::records::Records;
use crate::features::renaming::Renaming;
use crate::features::retention::Retention;
use crate::features::seating::{Invitations, Seating};
use crate::features::tournaments::{self, Tournaments};
use crate::hub::{Hub, Nats};
use crate::net::Connections;
use crate::room::{BotPool, Cluster, Directory, LogReader, Rooms, Services};
use crate::session::Handlers;
use crate::store::Store;
use crate::store::postgres::{Ownership, Postgres};
use crate::store::sqlite::Sqlite;
use std::sync::Arc;
use std::time::Duration;
use tauler_games::Library;
use tokio::task::{JoinSet, spawn_blocking};

const TIDY_INTERVAL: Duration = Duration::from_secs(60);

/// What a server stands on.
pub(super) struct Backend {
    pub(super) store: Store,
    pub(super) cluster: Option<Cluster>,
    metrics: Arc<Metrics>,
}

impl Backend {
    pub(super) async fn open(config: &Config) -> anyhow::Result<Self> {
        let (metrics, authority) = (Arc::new(Metrics::new()), config.backend_ca.as_deref());
        let Some(url) = &config.database_url else {
            let folder = config.data_folder()?;
            tracing::info!(folder = %folder.display(), "opening the store");
            let database = Arc::new(spawn_blocking(move || Sqlite::open(&folder)).await??);
            return Ok(Self { store: Store::start(database, &metrics), cluster: None, metrics });
        };
        let (database, mut cluster) = (Arc::new(Postgres::open(url, authority).await?), None);
        if let Some(urls) = &config.nats_url {
            let ownership = Ownership::new(Arc::clone(&database), &ids::unique_id());
            let nats = Nats::connect(urls, authority, &ownership.cluster_name().await?).await?;
            cluster = Some(Cluster::new(ownership, nats));
        }
        Ok(Self { store: Store::start(database, &metrics), cluster, metrics })
    }

    /// Builds the rooms and the features, and starts their timed jobs in `jobs`.
    pub(super) async fn wire(
        &self,
        config: &Config,
        library: &Library,
        heartbeat: &Heartbeat,
        jobs: &mut JoinSet<()>,
    ) -> anyhow::Result<Arc<Handlers>> {
        let (log, sql) = (|| self.store.log.clone(), || self.store.sql.clone());
        let hub = Arc::new(Hub::new(self.cluster.as_ref().map(|it| Arc::clone(&it.nats))));
        let (bots, directory) = (Arc::new(BotPool::start()?), Arc::new(Directory::default()));
        let reader = LogReader::start(log(), library.clone())?;
        let rooms = Rooms::new(Services {
            policy: config.into(),
            library: library.clone(),
            log: log(),
            reader: reader.clone(),
            clock: Arc::clone(&heartbeat.clock),
            hub: Arc::clone(&hub),
            cluster: self.cluster.clone(),
            bots: Arc::clone(&bots),
            directory: Arc::clone(&directory),
            metrics: Arc::clone(&self.metrics),
        });

        let games: Vec<_> =
            tauler_games::catalog(library).games.into_iter().map(|info| info.game).collect();
        let (players, online) = (Players { sql: sql() }, Arc::new(Online::new(hub.clone())));
        let (passwords, sign_outs) =
            (Passwords::start(sql())?, Arc::new(SignOuts::open(sql(), hub.clone()).await?));
        let ratings = Arc::new(Ratings::new(sql(), players.clone(), library.clone()));
        let tournaments = Tournaments::new(tournaments::Parts {
            sql: sql(),
            log: log(),
            rooms: rooms.clone(),
            hub: hub.clone(),
            online: online.clone(),
            clock: heartbeat.clock.clone(),
            limits_rate: !config.limits.no_rate_limits,
        })?;
        let renaming = Renaming {
            sql: sql(),
            rooms: rooms.clone(),
            online: online.clone(),
            tournaments: tournaments.clone(),
        };
        let (blocks, limits_rate) =
            (Blocks { sql: sql(), players: players.clone() }, !config.limits.no_rate_limits);
        let invitations = Invitations { sql: sql(), players: players.clone(), limits_rate };
        let seating = Seating::new(rooms.clone(), log(), sql(), invitations, &config.limits);
        let game_reader = GameReader { rooms: rooms.clone(), clock: heartbeat.clock.clone() };
        let lexicons = Arc::new(Lexicons::new(library, &config.share_lexicon, sql(), bots.clone()));
        let records = Arc::new(Records::new(rooms.clone(), reader, &self.metrics));
        let (analyses, analysing) = Analyses::start(
            (records.clone(), lexicons.clone()),
            bots.clone(),
            sql(),
            library.clone(),
            config.limits.analysed_turns_per_game.get() as usize,
        )?;
        jobs.spawn(analysing);
        let handlers = Arc::new(Handlers {
            analyses,
            lexicons,
            accounts: Accounts {
                sql: sql(),
                players: players.clone(),
                passwords: passwords.clone(),
                sign_outs: sign_outs.clone(),
                registration_key_hash: config.registration_key.as_deref().map(ids::hash),
            },
            devices: Devices { sql: sql(), passwords, sign_outs: sign_outs.clone() },
            erasure: Erasure {
                sql: sql(),
                rooms: rooms.clone(),
                ratings: ratings.clone(),
                sign_outs: sign_outs.clone(),
                tournaments: tournaments.clone(),
            },
            games: Games { sql: sql(), players: players.clone(), reader: game_reader.clone() },
            hosts: Hosts { sql: sql(), players: players.clone(), rooms: rooms.clone() },
            inboxes: Inboxes { sql: sql(), hub: hub.clone(), reader: game_reader },
            moderation: Moderation {
                sql: sql(),
                players: players.clone(),
                renaming: renaming.clone(),
                sign_outs: sign_outs.clone(),
            },
            profiles: Profiles {
                sql: sql(),
                players: players.clone(),
                online: online.clone(),
                ratings: ratings.clone(),
            },
            reports: Reports {
                sql: sql(),
                players: players.clone(),
                rooms: rooms.clone(),
                hub: hub.clone(),
            },
            advice: Advice { rooms: rooms.clone(), bots, library: library.clone() },
            chat: Chat {
                rooms: rooms.clone(),
                log: log(),
                sql: sql(),
                hub: hub.clone(),
                blocks: blocks.clone(),
                limits_rate,
            },
            lobby: Lobby::new(
                sql(),
                games,
                Arc::clone(&hub),
                rooms.clone(),
                directory,
                online.clone(),
            ),
            matchmaking: Matchmaking::new(
                rooms.clone(),
                seating.clone(),
                blocks.clone(),
                log(),
                sql(),
                hub.clone(),
            ),
            records,
            blocks,
            online: online.clone(),
            players,
            ratings: ratings.clone(),
            renaming,
            sign_outs: sign_outs.clone(),
            seating,
            tournaments: tournaments.clone(),
            admission: Admission::new(config),
            connections: Connections::default(),
            hub: Arc::clone(&hub),
            metrics: Arc::clone(&self.metrics),
            rooms: rooms.clone(),
        });

        jobs.spawn(keep_up(Arc::clone(&handlers), heartbeat.clone()));
        jobs.spawn(ratings.start(&hub).await?);
        jobs.spawn(hub.relay_to_players().await?);
        jobs.spawn(handlers.lobby.start().await?);
        jobs.spawn(handlers.matchmaking.start().await?);
        jobs.spawn(sign_outs.start().await?);
        jobs.spawn(online.clone().start().await?);
        jobs.spawn(tournaments.start().await?);
        jobs.spawn(handlers.erasure.clone().run());
        let keeping = config.keeping;
        jobs.spawn(
            Retention { keeping, sql: sql(), log: log(), rooms: rooms.clone(), online }.run(),
        );
        if config.demo {
            jobs.spawn(Demo { rooms, log: log() }.run());
        }
        Ok(handlers)
    }
}

/// Separate loops, so that a slow query for due rooms cannot cost the node its lease.
async fn keep_up(handlers: Arc<Handlers>, heartbeat: Heartbeat) {
    let Handlers { rooms, admission, .. } = &*handlers;
    tokio::join!(
        every(BEAT, || heartbeat.beat(rooms.len() == 0)),
        every(BEAT, || rooms.wake_due()),
        every(TIDY_INTERVAL, || async { admission.tidy() }),
    );
}
