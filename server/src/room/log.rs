//! A room and its log: appending to it, and reading what the room has missed.

use super::{Room, RoomSettings, presence};
use crate::base::clock::wall_time;
use crate::base::ids;
use crate::net::ConnectionId;
use crate::node::Node;
use crate::store::{Append, Head, Listing, Outcome, Receipt, StoreError, StoredRoom, Write};
use std::sync::Arc;
use tauler_games::{Command, Entry, Moment, Table};
use tauler_protocol::{ErrorCode, Refusal, Status};
use tokio::time::Instant;

/// How far the state in memory can be relied on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Freshness {
    Current,
    /// The log may hold more, such as a write whose answer was lost.
    Behind,
    /// After a panic: it must be rebuilt from the log.
    None,
}

#[derive(PartialEq, Eq)]
pub(super) enum Appended {
    Yes,
    /// Another entry or owner came first. The room has caught up.
    Overtaken,
}

pub(super) fn listing(id: &str, table: &Table) -> Listing {
    let people = table
        .occupants()
        .filter_map(|(_, occupant)| occupant)
        .filter(|occupant| occupant.bot.is_none());
    Listing {
        status: table.status(),
        summary: serde_json::to_string(&presence::summary(id, table, 0))
            .expect("a summary is plain data"),
        players: people
            .filter(|_| table.status() != Status::Finished)
            .map(|occupant| occupant.player.clone())
            .collect(),
    }
}

pub(super) fn scores(table: &Table) -> String {
    serde_json::to_string(&table.scores()).expect("scores are plain data")
}

/// Seats change only before the start.
fn changes_listing(before: &Table, after: &Table) -> bool {
    before.status() == Status::Waiting || before.status() != after.status()
}

pub(crate) fn decode(text: &str) -> Result<Entry, Refusal> {
    Ok(Entry::decode(text).map_err(StoreError::from)?)
}

async fn replay(node: &Node, id: &str) -> Result<(StoredRoom, Table, Head), Refusal> {
    let mut stored = node.store.room(id).await?.ok_or_else(|| ids::no_such_room(id))?;
    let head = node.store.head(stored.number).await?.ok_or_else(|| ids::no_such_room(id))?;
    let entries = node.store.entries(stored.number, 0, head.seq).await?;
    let (charter, library) = (std::mem::take(&mut stored.charter), node.library.clone());
    let table = crate::node::blocking(move || {
        let mut table = Table::open(&charter, &library)?;
        for text in &entries {
            table.apply(&decode(text)?);
        }
        Ok(table)
    })
    .await?;
    if table.seq() != head.seq {
        return Err(StoreError(format!(
            "room {} has {} of its {} entries",
            ids::for_log(id),
            table.seq(),
            head.seq
        ))
        .into());
    }
    Ok((stored, table, head))
}

impl Room {
    pub(super) async fn load(node: &Arc<Node>, id: &str) -> Result<Self, Refusal> {
        let (stored, table, head) = replay(node, id).await?;
        let terms: RoomSettings = serde_json::from_str(&stored.terms).map_err(StoreError::from)?;
        let mut room = Self::new(node, id, stored, terms, table, head);
        room.meet_peers().await;
        // Whoever loads the room should not see a game that is already over, or paused, as running.
        if room.is_owner() && room.has_tick_due() && room.tick().await.is_err() {
            room.rest();
        }
        tracing::debug!(room = room.log_id(), seq = room.table.seq(), "loaded");
        Ok(room)
    }

    pub(super) fn is_current(&self) -> bool {
        self.trust == Freshness::Current
    }

    pub(super) fn distrust(&mut self) {
        self.trust = self.trust.max(Freshness::Behind);
    }

    pub(super) fn distrust_after_panic(&mut self) {
        tracing::error!(room = self.log_id(), "the room panicked, and reloads from its log");
        self.node.metrics.room_panics.inc();
        self.trust = Freshness::None;
        self.rest();
    }

    /// Makes sure that the room shows every acknowledged change, whichever node took it.
    pub(super) async fn freshen(&mut self) -> Result<(), Refusal> {
        if self.is_current() && self.peers.is_none() { Ok(()) } else { self.sync().await }
    }

    /// Reads the head, then applies and announces the entries that the room lacks.
    pub(super) async fn sync(&mut self) -> Result<(), Refusal> {
        self.distrust();
        if self.trust == Freshness::None {
            (_, self.table, self.head) = replay(&self.node, &self.id).await?;
            self.bot.forget();
            self.reseat(true);
        }
        let Some(head) = self.node.store.head(self.number).await? else {
            self.is_gone = true;
            return Err(ids::no_such_room(&self.id));
        };
        let was_paused = head.paused_ms != self.head.paused_ms;
        self.head = head;
        if self.head.seq > self.table.seq() {
            for text in
                self.node.store.entries(self.number, self.table.seq(), self.head.seq).await?
            {
                self.take_in(&decode(&text)?).await;
            }
        }
        self.trust = Freshness::Current;
        // Clients count down by themselves, and must be given back the time of a failover.
        if was_paused && self.table.status() == Status::Playing && self.table.due().is_some() {
            self.reseat(true);
        }
        Ok(())
    }

    /// Applies and announces an entry that is already in the log.
    pub(super) async fn take_in(&mut self, entry: &Entry) {
        let mut next = self.table.clone();
        next.apply(entry);
        if self.install(next, entry, None) {
            self.relist().await;
        }
    }

    /// Decides, commits, applies and announces.
    pub(super) async fn append(
        &mut self,
        command: Command,
        receipt: Option<Box<Receipt>>,
    ) -> Result<Appended, Refusal> {
        let (seq, now) = (self.table.seq() + 1, self.now());
        let is_move = matches!(command, Command::Move(..));
        let last_entry = seq >= self.node.config.limits.max_log_entries.get().into();
        let entry =
            self.table.decide(command, Moment { time: wall_time(), clock: now, last_entry })?;
        // The store needs the state afterwards. It is worked out on a copy, which nobody sees unless the write lands.
        let mut next = Box::new(self.table.clone());
        next.apply(&entry);
        let wake_at = self
            .terms
            .waking(&self.node.config, &next, now)
            .map(|reading| reading + self.head.paused_ms);
        let text = entry.encode();
        let shared_text = self.peers.is_some().then(|| text.clone());
        let append = Box::new(Append {
            room: self.number,
            epoch: self.head.epoch,
            seq,
            entry: text,
            scores: scores(&next),
            wake_at,
            wake_changed: wake_at != self.head.wake_at,
            listing: changes_listing(&self.table, &next).then(|| listing(&self.id, &next)),
            receipt: receipt.map(|receipt| *receipt),
        });
        match self.node.writer.write(Write::Append(append)).await {
            Ok(Outcome::Conflict) => {
                return Box::pin(self.sync()).await.map(|()| Appended::Overtaken);
            }
            Ok(_) => (self.head.seq, self.head.wake_at) = (seq, wake_at),
            Err(error) => {
                self.distrust();
                return Err(error.into());
            }
        }
        self.node.metrics.moves.inc_by(is_move.into());
        if let Some(text) = shared_text {
            Box::pin(self.share_entry(seq, text)).await;
        }
        if self.install(*next, &entry, self.mover.filter(|_| is_move)) {
            Box::pin(self.relist()).await;
        }
        Ok(Appended::Yes)
    }

    /// Makes `next` the state, and announces it. True if seats or the status may have changed.
    ///
    /// `mover` made this entry, and its reply is next.
    fn install(&mut self, next: Table, entry: &Entry, mover: Option<ConnectionId>) -> bool {
        let relisted = changes_listing(&self.table, &next);
        let was_waiting = self.table.status() == Status::Waiting;
        self.table = next;
        // Relisting may wait for the cluster, and no update should wait with it.
        self.announce(entry, mover.filter(|_| !relisted));
        if was_waiting {
            self.reseat(false);
        }
        if self.table.bot_on_turn().is_some() {
            self.bot.start_turn(Instant::now() + self.terms.bot_delay(&self.node.config));
        } else {
            self.bot.forget();
        }
        if !self.private
            && self.news_at.is_none()
            && self.is_owner()
            && self.node.lobby.is_followed()
        {
            self.schedule_news();
        }
        relisted
    }

    async fn relist(&mut self) {
        self.note_presence(None).await;
        if self.is_owner() {
            if self.table.status() != Status::Waiting {
                tracing::info!(room = self.log_id(), status = %self.table.status(), "status changed");
            }
            self.tell_lobby().await;
        }
    }

    pub(super) fn has_tick_due(&self) -> bool {
        self.table.due().is_some_and(|due| due <= self.now())
    }

    pub(super) async fn tick(&mut self) -> Result<(), Refusal> {
        let outcome = self.append(Command::Tick, None).await;
        outcome.map(drop).map_err(|refusal| Refusal { code: ErrorCode::Unavailable, ..refusal })
    }
}
