//! A room's state with those who are told of it: followers, the lobby, and copies on other nodes.
//!
//! Nothing here waits.

use super::digest::Digest;
use super::directory::{LOBBY_TOPIC, Listed, LobbyNews};
use super::followers::{Follower, Followers, Role};
use super::notices::{self, inbox_changed};
use super::pushes::Update;
use super::replica::{Replica, RoomNews, has_seat};
use super::services::Services;
use super::state::{RoomState, Transition};
use super::visitor::Visitor;
use crate::base::ids;
use crate::net::{ConnectionId, Delivery, Framed};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use tauler_games::{Library, Table};
use tauler_protocol::crowd::HandChanged;
use tauler_protocol::{Message, Presence, RoomNamed, Seat, Snapshot, Status, build};
use tokio::time::Instant;

/// Hears of the end of each rated game. The result itself is in the store.
pub(crate) const RESULTS_TOPIC: &str = "results";
/// Hears the code of an organiser whose room has started or ended, on the node that owns the room.
pub(crate) const ORGANISERS_TOPIC: &str = "organisers";
/// A crowd that arrives one by one is told its size this often, not once for each arrival.
const PUBLISH_DELAY: Duration = Duration::from_secs(1);

pub(crate) struct LiveRoom {
    pub(crate) state: RoomState,
    pub(super) services: Arc<Services>,
    pub(super) replica: Option<Box<Replica>>,
    /// When to tell of what changes too often to tell at once: watchers, and scores for the lobby.
    pub(super) publish_at: Option<Instant>,
    /// Only with open seating.
    digest: Option<Box<Digest>>,
    followers: Followers,
    /// As last pushed.
    presence: Presence,
    /// For each seat, the service clock's reading when it was last known to be present.
    present_until: Vec<u64>,
}

fn seat_at(table: &Table, visitor: &Visitor, role: Role) -> Option<Seat> {
    table.seat_of(&visitor.player.as_ref().filter(|_| role == Role::Player)?.id)
}

impl LiveRoom {
    pub(super) fn new(
        state: RoomState,
        services: Arc<Services>,
        replica: Option<Box<Replica>>,
    ) -> Self {
        let (followers, presence) = Default::default();
        let present_until = vec![services.clock.now(); state.table.occupants().count()];
        let digest = state.table.has_open_seating().then(|| Digest::new(&state.table));
        let mut room = Self {
            state,
            services,
            replica,
            publish_at: None,
            digest,
            followers,
            presence,
            present_until,
        };
        room.presence = room.count_presence();
        room
    }

    /// By the room's clock.
    pub(crate) fn library(&self) -> &Library {
        &self.services.library
    }

    pub(crate) fn now(&self) -> u64 {
        self.state.clock(self.services.clock.now())
    }

    pub(super) fn log_id(&self) -> &str {
        ids::for_log(&self.state.id)
    }

    pub(super) fn is_owner(&self) -> bool {
        let owner = self.state.head.owner.as_deref();
        self.replica.as_ref().is_none_or(|replica| owner == Some(&replica.cluster.ownership.node))
    }

    pub(crate) fn snapshot(&self, seat: Option<Seat>) -> Snapshot {
        let RoomState { table, settings, private, .. } = &self.state;
        let (mut rules, mut view) = (table.rules(), table.view(seat, self.now()));
        let facts = &mut rules.room;
        (facts.rated, facts.private, facts.invitation) =
            (settings.rated, *private, settings.is_invitation());
        (facts.host, facts.from_seek) =
            (self.state.host().map(str::to_owned), self.state.is_from_seek());
        facts.tournament = settings.organiser.as_ref().map(|organiser| organiser.code.clone());
        self.state.stored().show_kept(&mut view.seats);
        Snapshot {
            room: self.state.id.clone(),
            seq: table.seq(),
            game: table.game().to_owned(),
            seat,
            rules,
            presence: self.count_presence(),
            view,
        }
    }

    fn snapshot_frame(&self, seat: Option<Seat>) -> Framed {
        Framed::message(None, Message::Snapshot(Box::new(self.snapshot(seat))))
    }

    // Followers

    pub(super) fn has_followers(&self) -> bool {
        !self.followers.is_empty()
    }

    pub(super) fn role_of(&self, connection: ConnectionId) -> Option<Role> {
        self.followers.get(connection).map(|follower| follower.role)
    }

    /// The connections of this node that follow the room from a seat.
    pub(crate) fn seated_visitors(&self) -> impl Iterator<Item = &Visitor> {
        self.followers.iter().filter(|it| it.seat.is_some()).map(|follower| &follower.visitor)
    }

    /// Adds a follower, or changes its role, and pushes it a snapshot. Gives its seat.
    pub(super) fn follow(&mut self, visitor: &Visitor, role: Role) -> Option<Seat> {
        let seat = seat_at(&self.state.table, visitor, role);
        if visitor.client.note_following(&self.state.id) {
            self.attach(visitor.clone(), role, seat);
            self.note_presence(Some(visitor.outbox.id()));
        }
        seat
    }

    fn attach(&mut self, visitor: Visitor, role: Role, seat: Option<Seat>) {
        let outbox = Arc::clone(&visitor.outbox);
        self.followers.insert(Follower { visitor, role, seat, skipped: false });
        outbox.send(self.snapshot_frame(seat));
    }

    pub(super) fn unfollow(&mut self, connection: ConnectionId) {
        if let Some(follower) = self.followers.remove(connection) {
            follower.visitor.client.keep_following(|room| room != self.state.id);
            self.note_presence(None);
        }
    }

    /// The connection may have come back meanwhile, as another player's.
    pub(super) fn unfollow_if_ended(&mut self, connection: ConnectionId) {
        if self.followers.get(connection).is_some_and(|it| it.visitor.client.has_ended()) {
            self.unfollow(connection);
        }
    }

    /// Ends the following of those whom the host has sent away, or a seal keeps out.
    pub(super) fn dismiss_removed(&mut self) {
        let is_removed = |it: &Follower| {
            let player = it.visitor.player.as_ref().map(|player| player.id.as_str());
            player.is_some_and(|it| self.state.shuts_out(it))
                || self.state.allow_seeing(player).is_err()
        };
        let removed: Vec<_> = self
            .followers
            .iter()
            .filter(|it| is_removed(it))
            .map(|it| it.visitor.outbox.id())
            .collect();
        self.tell(Message::Removed(build!(RoomNamed { room: self.state.id.clone() })), is_removed);
        removed.into_iter().for_each(|connection| self.unfollow(connection));
    }

    /// Pushes a snapshot to a follower that has missed updates.
    pub(super) fn skip_ahead(&mut self, connection: ConnectionId) {
        if let Some(follower) = self.followers.get(connection).filter(|follower| follower.skipped) {
            self.attach(follower.visitor.clone(), follower.role, follower.seat);
        }
    }

    /// Pushes a snapshot to each follower whose seat has changed, or with `everyone` to all.
    pub(super) fn reseat(&mut self, everyone: bool) {
        let table = &self.state.table;
        let moved = self.followers.reseat(|it| seat_at(table, &it.visitor, it.role));
        let is_owed = |it: &Follower| everyone || moved.contains(&it.visitor.outbox.id());
        let mut frames = BTreeMap::new();
        for follower in self.followers.iter().filter(|follower| is_owed(follower)) {
            frames.entry(follower.seat).or_insert_with(|| self.snapshot_frame(follower.seat));
        }
        self.followers.push(Delivery::default(), |follower| {
            is_owed(follower).then(|| frames[&follower.seat].clone())
        });
    }

    /// Tells of an entry that has just been applied. The update for `awaits_reply` is left to be
    /// written with that connection's reply.
    pub(super) fn announce(&mut self, applied: &Transition, awaits_reply: Option<ConnectionId>) {
        if applied.is_quiet {
            return self.announce_quietly(applied, awaits_reply);
        }
        self.digest.iter_mut().for_each(|digest| digest.note_update(&self.state.table));
        if self.has_followers() {
            let update = Update::new(&self.state, &applied.entry, self.now());
            let frame_for = |it: &Follower| (!it.skipped).then(|| update.frame_for(it.seat));
            let skipped = self.followers.push(Delivery::before_reply_to(awaits_reply), frame_for);
            self.count_skipped(skipped);
        }
        if applied.may_move_seats {
            self.reseat(false);
        }
        if applied.changes_listing {
            self.note_presence(None);
        }
        if !self.is_owner() {
            return;
        }
        let hub = &self.services.hub;
        if hub.may_reach_inboxes() {
            hub.tell_inboxes(notices::on_entry(&self.state, applied));
        }
        if self.state.settings.rated && self.state.table.status() == Status::Finished {
            hub.publish(RESULTS_TOPIC, &());
        }
        if applied.changes_listing {
            if !self.state.is_waiting() {
                let status = self.state.table.status();
                tracing::info!(room = self.log_id(), %status, "status changed");
                if let Some(organiser) = &self.state.settings.organiser {
                    hub.publish_here(ORGANISERS_TOPIC, &organiser.code);
                }
            }
            self.tell_lobby(Listed::Changed);
        } else if !self.state.private && self.services.directory.scores_are_wanted() {
            self.publish_soon();
        }
    }

    /// Only the seat that it concerns hears at once. The rest wait for the digest.
    fn announce_quietly(&mut self, applied: &Transition, awaits_reply: Option<ConnectionId>) {
        self.digest.iter_mut().for_each(|digest| digest.note_quiet(&applied.entry));
        if let Some(seat) = applied.entry.mover() {
            let (room, table) = (self.state.id.clone(), &self.state.table);
            let hand = build!(HandChanged { room, seq: table.seq(), hand: table.hand(seat) });
            let frame = Framed::message(None, Message::Hand(Box::new(hand)));
            let frame_for =
                |it: &Follower| (it.seat == Some(seat) && !it.skipped).then(|| frame.clone());
            let skipped = self.followers.push(Delivery::before_reply_to(awaits_reply), frame_for);
            self.count_skipped(skipped);
        }
        if applied.may_move_seats {
            self.reseat(false);
            self.note_presence(None);
        }
        if self.is_owner() && self.services.hub.may_reach_inboxes() {
            self.services.hub.tell_inboxes(notices::on_quiet_entry(&self.state, applied));
        }
    }

    fn count_skipped(&self, skipped: u64) {
        if skipped > 0 {
            self.services.metrics.skipped_readers.inc_by(skipped);
        }
    }

    pub(super) fn digest_due(&self) -> Option<Instant> {
        self.digest.as_ref()?.due()
    }

    pub(super) fn push_digest(&mut self) {
        let Some(digest) = &mut self.digest else { return };
        let has_seats = digest.has_seats();
        // These build on each other, so whoever misses one is owed a snapshot.
        for push in digest.take(&self.state) {
            let frame = Framed::message(None, push);
            let hears = |it: &Follower| !it.skipped && it.role != Role::Glancer;
            let frame_for = |it: &Follower| hears(it).then(|| frame.clone());
            let skipped = self.followers.push(Delivery::default(), frame_for);
            self.count_skipped(skipped);
        }
        let presence = self.count_presence();
        if presence != self.presence {
            self.push_presence(presence, None);
        }
        if has_seats && self.is_owner() {
            self.tell_lobby(Listed::Changed);
        }
    }

    /// Tells the lobby and the inboxes of new names or settings. The followers have had a snapshot.
    pub(super) fn announce_amendment(&self) {
        let state = &self.state;
        if state.table.status() != Status::Finished {
            self.tell_lobby(Listed::Changed);
            let concerned = state.people().chain(state.invitees()).map(|(_, player)| player);
            let concerned = concerned.chain(state.settings.removed.last().map(String::as_str));
            self.services
                .hub
                .tell_inboxes(concerned.map(|player| (player, inbox_changed(&state.id))));
        }
    }

    // Presence

    /// For how long a seat's holder has been gone, as far as this copy of the room has seen.
    pub(super) fn away_ms(&self, seat: Seat) -> Option<u64> {
        let since = *self.present_until.get(seat.index())?;
        let is_arriving = self.replica.as_ref().is_some_and(|it| it.is_arriving(seat));
        (!self.is_present(seat) && !is_arriving)
            .then(|| self.services.clock.now().saturating_sub(since))
    }

    /// Whether `seek` made it, and nobody waits in it any more. The lobby leaves such a room out.
    pub(crate) fn is_deserted_seek(&self) -> bool {
        let state = &self.state;
        let is_open =
            state.is_from_seek() && state.is_waiting() && state.free_seats().next().is_some();
        is_open && !state.people().any(|(seat, _)| self.is_present(seat))
    }

    /// Whether a seat's holder is connected, on any node. A bot always is.
    pub(crate) fn is_present(&self, seat: Seat) -> bool {
        let holder = self.state.table.occupants().nth(seat.index()).and_then(|(_, it)| it);
        holder.is_some_and(|holder| {
            holder.bot.is_some()
                || self.followers.is_present(seat)
                || has_seat(self.presences_elsewhere(), seat)
        })
    }

    /// Whether any person is connected, on any node.
    pub(super) fn is_attended(&self) -> bool {
        self.followers.is_attending() || self.presences_elsewhere().next().is_some()
    }

    fn presences_elsewhere(&self) -> impl Iterator<Item = &Presence> {
        self.replica.iter().flat_map(|replica| &replica.presences)
    }

    fn count_presence(&self) -> Presence {
        let elsewhere: u32 = self.presences_elsewhere().map(|presence| presence.watchers).sum();
        let present = self.state.table.occupants().map(|(seat, _)| self.is_present(seat));
        Presence { present: present.collect(), watchers: self.followers.watchers() + elsewhere }
    }

    /// Tells of a change of seats at once or with the digest, and of watchers shortly. `informed`
    /// has had a snapshot.
    pub(super) fn note_presence(&mut self, informed: Option<ConnectionId>) {
        let presence = self.count_presence();
        if !self.state.private {
            self.services.directory.count_watchers(&self.state.id, presence.watchers);
        }
        if presence.watchers != self.presence.watchers {
            self.publish_soon();
        }
        let has_changed = presence.present != self.presence.present;
        if let Some(digest) = self.digest.as_mut().filter(|_| has_changed) {
            digest.note_news();
        } else if has_changed {
            let was_deserted = !self.presence.present.contains(&true);
            self.push_presence(presence, informed);
            if self.state.is_from_seek()
                && self.state.is_waiting()
                && was_deserted != self.is_deserted_seek()
            {
                self.tell_lobby(Listed::Changed);
            }
        }
        self.share_presence();
    }

    fn push_presence(&mut self, presence: Presence, informed: Option<ConnectionId>) {
        let now = self.services.clock.now();
        for (until, _) in
            self.present_until.iter_mut().zip(&self.presence.present).filter(|it| *it.1)
        {
            *until = now;
        }
        self.presence = presence.clone();
        let message = Message::Presence { room: self.state.id.clone(), presence };
        self.followers.tell(message, |follower| Some(follower.visitor.outbox.id()) != informed);
    }

    fn share_presence(&mut self) {
        let Some(replica) = &mut self.replica else { return };
        let present = self.state.table.occupants().map(|(seat, _)| self.followers.is_present(seat));
        let presence = Presence { present: present.collect(), watchers: self.followers.watchers() };
        replica.share_presence(&self.state.id, presence);
    }

    /// Takes in who is now connected to the other nodes.
    pub(super) fn hear_presence(&mut self) {
        if let Some(replica) = &mut self.replica {
            replica.hear_presence(&self.state.id);
        }
        self.note_presence(None);
    }

    // The lobby

    fn publish_soon(&mut self) {
        self.publish_at.get_or_insert_with(|| Instant::now() + PUBLISH_DELAY);
    }

    /// Tells of what was put off until `publish_at`.
    pub(super) fn publish(&mut self) {
        self.publish_at = None;
        let presence = self.count_presence();
        if presence != self.presence {
            match &mut self.digest {
                Some(digest) => digest.note_news(),
                None => self.push_presence(presence, None),
            }
        }
        self.tell_lobby(Listed::Progress);
    }

    pub(super) fn tell_lobby(&self, what: Listed) {
        if !self.state.private {
            let room = self.state.stored().summary(self.count_presence().watchers);
            let (gone, is_progress) =
                (what == Listed::Gone || self.is_deserted_seek(), what == Listed::Progress);
            self.services.hub.publish(LOBBY_TOPIC, &LobbyNews::Room { room, gone, is_progress });
        }
    }

    /// Takes the room out of every count, as it leaves memory.
    pub(super) fn close(&mut self) {
        self.services.directory.count_watchers(&self.state.id, 0);
        self.followers = Followers::default();
        self.share_presence();
    }

    pub(super) fn share(&self, news: &RoomNews) {
        self.replica.iter().for_each(|replica| replica.share(news));
    }

    /// Pushes something that has no `seq`.
    pub(super) fn tell(&self, message: Message, hears: impl Fn(&Follower) -> bool) {
        self.followers.tell(message, hears);
    }
}
