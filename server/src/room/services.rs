//! What every room of a server shares.

use super::bot_pool::BotPool;
use super::directory::Directory;
use super::reader::LogReader;
use super::state::Policy;
use crate::base::clock::ServiceClock;
use crate::base::metrics::Metrics;
use crate::hub::{Hub, Nats};
use crate::store::Log;
use crate::store::postgres::Ownership;
use std::sync::Arc;
use tauler_games::Library;

pub(crate) struct Services {
    pub(crate) policy: Policy,
    pub(crate) library: Library,
    pub(crate) log: Log,
    pub(crate) reader: LogReader,
    pub(crate) clock: Arc<ServiceClock>,
    pub(crate) hub: Arc<Hub>,
    pub(crate) cluster: Option<Cluster>,
    pub(crate) bots: Arc<BotPool>,
    pub(crate) directory: Arc<Directory>,
    pub(crate) metrics: Arc<Metrics>,
}

/// What a room needs only among several nodes.
#[derive(Clone)]
pub(crate) struct Cluster {
    pub(crate) ownership: Ownership,
    pub(crate) nats: Arc<Nats>,
}
