//! Who is connected, on any node.

mod roll;

use crate::features::paging;
use crate::hub::{Hub, Mirror};
use crate::room::Player;
use parking_lot::Mutex;
use roll::Roll;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use tauler_protocol::build;
use tauler_protocol::players::{AskPlayers, Players};

const ROLLS_TOPIC: &str = "online";
const RENAMINGS_TOPIC: &str = "renamed";

pub(crate) struct Online {
    hub: Arc<Hub>,
    rolls: Arc<Mirror<Roll>>,
    /// For the players who have more than one. It is held while this node's roll is changed.
    further_connections: Mutex<HashMap<Box<str>, u32>>,
}

impl Online {
    pub(crate) fn new(hub: Arc<Hub>) -> Self {
        let rolls = Arc::new(hub.mirror(ROLLS_TOPIC));
        Self { hub, rolls, further_connections: Mutex::default() }
    }

    fn is_here(&self, id: &str) -> bool {
        self.rolls.read(|rolls| rolls.here.has(id))
    }

    pub(crate) fn connect(&self, player: &Player) {
        let mut further = self.further_connections.lock();
        if self.is_here(&player.id) {
            *further.entry(player.id.as_str().into()).or_default() += 1;
        }
        self.rolls.set(&player.id, Some(player.clone()));
    }

    pub(crate) fn disconnect(&self, id: &str) {
        let mut further = self.further_connections.lock();
        match further.get_mut(id) {
            Some(count @ 2..) => *count -= 1,
            Some(_) => drop(further.remove(id)),
            None => self.rolls.set(id, None),
        }
    }

    pub(crate) fn rename(&self, player: &Player) {
        self.rename_here(player);
        self.hub.publish_elsewhere(RENAMINGS_TOPIC, player);
    }

    fn rename_here(&self, player: &Player) {
        let _held = self.further_connections.lock();
        if self.is_here(&player.id) {
            self.rolls.set(&player.id, Some(player.clone()));
        }
    }

    /// Tells the other nodes that nobody is connected to this one any more.
    pub(crate) fn leave(&self) {
        self.rolls.leave();
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.rolls.read(|rolls| rolls.all().any(|roll| roll.has(id)))
    }

    pub(crate) fn accounts(&self, asked: &AskPlayers) -> Players {
        let (limit, after) = (paging::limit(asked.limit), asked.after.as_deref().unwrap_or(""));
        self.rolls.read(|rolls| {
            let mut found = BTreeMap::new();
            for programs in [false, true].into_iter().filter(|&it| asked.programs != Some(!it)) {
                found.extend(
                    rolls.all().flat_map(|it| it.accounts_after(programs, after).take(limit + 1)),
                );
            }
            let next = found.keys().nth(limit - 1).filter(|_| found.len() > limit);
            let next = next.map(|it| it.to_string());
            let players = found.into_values().take(limit).map(|it| it.clone().into()).collect();
            build!(Players { players, next })
        })
    }

    /// Subscribes, and gives the work of keeping the nodes' rolls alike.
    pub(crate) async fn start(self: Arc<Self>) -> anyhow::Result<impl Future<Output = ()>> {
        let mut renamings = self.hub.subscribe::<Player>(RENAMINGS_TOPIC).await?;
        let mirroring = Arc::clone(&self.rolls).start(|_| {}).await?;
        Ok(async move {
            let rename = async {
                loop {
                    self.rename_here(&renamings.next().await);
                }
            };
            tokio::join!(rename, mirroring);
        })
    }
}
