//! A room and its log: appending to it, and reading what the room has missed.

use super::directory::Listed;
use super::live::LiveRoom;
use super::replica::{Replica, RoomNews};
use super::services::Services;
use super::state::{Now, RoomState};
use crate::base::clock::{Stamp, wall_time};
use crate::base::ids;
use crate::net::ConnectionId;
use crate::store::{Head, Outcome, Receipt, Write};
use std::sync::Arc;
use tauler_games::{Command, Entry};
use tauler_protocol::{ErrorCode, Fault, Status};
use tokio::time::Instant;

/// How far the state in memory can be relied on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Freshness {
    Current,
    /// The log may hold more, such as a write whose answer was lost.
    Behind,
    /// After a panic or an amendment: it must be rebuilt from the log.
    Unsound,
}

pub(super) struct LoggedRoom {
    pub(super) live: LiveRoom,
    freshness: Freshness,
    /// The room has every entry that was in the log then.
    synced_at: Instant,
    /// It has been deleted from the store.
    pub(super) is_gone: bool,
}

impl LoggedRoom {
    /// `state` holds all that was in the log at `synced_at`.
    pub(super) async fn open(
        state: RoomState,
        synced_at: Instant,
        services: Arc<Services>,
    ) -> Self {
        let replica = match &services.cluster {
            Some(cluster) => Some(Replica::open(cluster, &state.id).await),
            None => None,
        };
        let live = LiveRoom::new(state, services, replica);
        Self { live, freshness: Freshness::Current, synced_at, is_gone: false }
    }

    pub(super) async fn load(services: Arc<Services>, id: &str) -> Result<Self, Fault> {
        let Stamp { at, reading } = services.clock.stamp();
        let mut room = Self::open(*services.reader.replay(id).await?, at, services).await;
        // Whoever loads the room should not see a game that is already over, or paused, as running.
        if room.live.is_owner() && room.live.state.has_tick_due(reading) {
            let _ = room.tick().await;
        }
        tracing::debug!(room = room.live.log_id(), seq = room.live.state.table.seq(), "loaded");
        Ok(room)
    }

    pub(super) fn is_current(&self) -> bool {
        self.freshness == Freshness::Current
    }

    pub(super) fn mark_behind(&mut self) {
        self.freshness = self.freshness.max(Freshness::Behind);
    }

    pub(super) fn mark_unsound(&mut self) {
        self.freshness = Freshness::Unsound;
    }

    /// Makes sure that the room shows every change acknowledged by `asked_at`, whichever node
    /// took it. Requests that wait together share one read.
    pub(super) async fn freshen(&mut self, asked_at: Instant) -> Result<(), Fault> {
        let RoomState { table, settings, .. } = &self.live.state;
        let cannot_lag = self.live.replica.is_none()
            || (table.status() == Status::Finished && !settings.is_sealed())
            || self.synced_at > asked_at;
        if self.is_current() && cannot_lag { Ok(()) } else { Box::pin(self.sync()).await }
    }

    /// Reads the head, then applies and announces the entries that the room lacks.
    pub(super) async fn sync(&mut self) -> Result<(), Fault> {
        let (services, started) = (Arc::clone(&self.live.services), Instant::now());
        self.mark_behind();
        let Some(head) = services.log.head(self.live.state.number).await? else {
            self.is_gone = true;
            return Err(ids::no_such_room(&self.live.state.id));
        };
        let was_paused = head.paused_ms != self.live.state.head.paused_ms;
        if head.revision != self.live.state.head.revision {
            self.mark_unsound();
        }
        self.live.state.head = head;
        if self.freshness == Freshness::Unsound {
            self.live.state = *services.reader.replay(&self.live.state.id).await?;
            self.live.dismiss_removed();
            self.live.reseat(true);
        }
        while let span = (self.live.state.table.seq()..self.live.state.head.seq)
            && !span.is_empty()
        {
            for entry in services.reader.next_entries(&self.live.state, span).await? {
                self.take_in(entry);
            }
        }
        (self.freshness, self.synced_at) = (Freshness::Current, started);
        // Clients count down by themselves, and must be given back the time of a failover.
        let table = &self.live.state.table;
        if was_paused && table.status() == Status::Playing && table.due().is_some() {
            self.live.reseat(true);
        }
        Ok(())
    }

    fn take_in(&mut self, entry: Entry) {
        let applied = self.live.state.apply(entry);
        self.live.announce(&applied, None);
    }

    pub(super) fn hear(&mut self, news: RoomNews) {
        let next_seq = self.live.state.table.seq() + 1;
        match news {
            RoomNews::Entry { seq, .. } if seq < next_seq => {}
            RoomNews::Entry { seq, entry } => match entry.as_deref().map(Entry::decode) {
                Some(Ok(entry)) if seq == next_seq && self.freshness != Freshness::Unsound => {
                    self.take_in(entry)
                }
                _ => self.mark_behind(),
            },
            RoomNews::Chat(speech) => self.live.pass_on(*speech),
            RoomNews::Amended => self.mark_behind(),
            RoomNews::Rematch { next, seat } => self.live.tell_of_rematch(next, seat),
        }
    }

    /// Takes what the store held a moment ago, to notice what NATS dropped.
    pub(super) fn compare(&mut self, head: &Head) {
        if self.live.state.is_behind(head) {
            self.mark_behind();
        }
    }

    /// Whether a change that arrived at `reading` can be judged at once.
    pub(super) fn is_ready_to_write(&self, reading: u64) -> bool {
        self.is_current() && self.live.is_owner() && !self.live.state.has_tick_due(reading)
    }

    /// A move that arrived after its seat's time ran out must find the time-out in the log.
    pub(super) async fn get_ready_to_write(&mut self, reading: u64) -> Result<(), Fault> {
        if !self.is_current() {
            self.sync().await?;
        }
        if !self.live.is_owner() && self.live.state.head.owner.is_none() {
            self.claim_if_free().await?;
        }
        while self.live.is_owner() && self.live.state.has_tick_due(reading) {
            self.tick_at(reading).await?;
        }
        Ok(())
    }

    /// Decides a command as of `reading`, then commits, applies and announces it. Gives the bytes
    /// stored, or `None` if another entry or owner came first and the room has caught up.
    pub(super) async fn append(
        &mut self,
        command: Command,
        reading: u64,
        receipt: Option<Box<Receipt>>,
        awaits_reply: Option<ConnectionId>,
    ) -> Result<Option<u64>, Fault> {
        let LiveRoom { state, services, replica, .. } = &self.live;
        let is_move = matches!(command, Command::Move(..));
        let moment = state.moment(Now { wall: wall_time(), reading }, &services.policy);
        let entry = match state.table.is_costly(&command) {
            true => Box::pin(services.bots.rule_on(state, command, moment)).await?,
            false => state.table.decide_detailed(command, moment)?,
        };
        let (proposal, mut append) =
            state.propose(entry, &services.policy, |seat| self.live.is_present(seat));
        append.receipt = receipt.map(|receipt| *receipt);
        let shared = replica.is_some().then(|| (append.seq, append.entry.clone()));
        let write = Write::Append(append);
        let stored = write.size();
        match services.log.write(write).await {
            Ok(Outcome::Conflict) => return Box::pin(self.sync()).await.map(|()| None),
            Ok(_) => services.metrics.moves.inc_by(is_move.into()),
            Err(error) => {
                self.mark_behind();
                return Err(error.into());
            }
        };
        if let Some((replica, (seq, text))) = replica.as_ref().zip(shared) {
            replica.share_entry(seq, text);
        }
        let applied = self.live.state.accept(*proposal);
        self.live.announce(&applied, awaits_reply);
        Ok(Some(stored))
    }

    pub(super) async fn tick(&mut self) -> Result<(), Fault> {
        self.tick_at(0).await
    }

    /// The nodes' clocks differ a little, so `reading` may be ahead of this one's.
    async fn tick_at(&mut self, reading: u64) -> Result<(), Fault> {
        let reading = reading.max(self.live.services.clock.now());
        match self.append(Command::Tick, reading, None, None).await {
            Err(refusal) if refusal.code != ErrorCode::Damaged => {
                Err(Fault::new(ErrorCode::Unavailable, refusal.message))
            }
            outcome => outcome.map(drop),
        }
    }

    pub(super) async fn expire_or_postpone(&mut self) -> Result<(), Fault> {
        let LiveRoom { state, services, .. } = &self.live;
        let (write, wake_at) = state.expire_or_postpone(
            &services.policy,
            self.live.is_attended(),
            services.clock.now(),
        );
        if services.log.write(write).await? == Outcome::Conflict {
            self.sync().await?;
            return Err(Fault::new(ErrorCode::Unavailable, "another node changed the room"));
        }
        self.live.state.head.wake_at = wake_at;
        if wake_at.is_none() {
            self.is_gone = true;
            tracing::info!(room = self.live.log_id(), "expired");
            self.live.tell_lobby(Listed::Gone);
        }
        Ok(())
    }

    /// Takes the room if it has no owner, and learns who has it.
    pub(super) async fn claim_if_free(&mut self) -> Result<(), Fault> {
        let Some(replica) = &self.live.replica else { return Ok(()) };
        replica.cluster.nats.check_connected()?;
        replica.cluster.ownership.claim(self.live.state.number).await?;
        self.sync().await
    }

    /// Leaves the room to the other nodes. A stopping node frees all its rooms in one go instead.
    pub(super) async fn release(&self) {
        let LiveRoom { state, replica, .. } = &self.live;
        if let Some(replica) = replica.as_ref().filter(|_| self.live.is_owner()) {
            // If this fails, the healer loads the room again.
            let _ = replica.cluster.ownership.release(state.number, state.head.epoch).await;
        }
    }
}
