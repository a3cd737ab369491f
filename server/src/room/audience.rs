//! The connections that follow a room, and what is pushed to them.

use super::{Room, Visitor};
use crate::socket::{ConnectionId, Text, encode};
use std::collections::BTreeMap;
use tauler_games::{Audience as Hearers, Entry};
use tauler_protocol::{Hand, Message, Seat, Update};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Sees the room from its player's seat, for as long as it has one.
    Player,
    Watcher,
    /// A watcher that is not counted, and hears only of the game.
    Glancer,
}

pub(super) struct Follower {
    pub(super) visitor: Visitor,
    pub(super) role: Role,
    pub(super) seat: Option<Seat>,
    /// It has missed an update, and gets none until it has had a snapshot.
    skipped: bool,
}

#[derive(Default)]
pub(super) struct Audience {
    followers: BTreeMap<ConnectionId, Follower>,
}

impl Audience {
    pub(super) fn is_empty(&self) -> bool {
        self.followers.is_empty()
    }

    pub(super) fn get(&self, connection: ConnectionId) -> Option<&Follower> {
        self.followers.get(&connection)
    }

    pub(super) fn remove(&mut self, connection: ConnectionId) -> Option<Follower> {
        self.followers.remove(&connection)
    }

    /// Everyone but the glancers.
    pub(super) fn attending(&self) -> impl Iterator<Item = &Follower> {
        self.followers.values().filter(|follower| follower.role != Role::Glancer)
    }

    /// Pushes something that has no `seq`, which a slow reader may miss.
    pub(super) fn tell(&self, message: Message, hears: impl Fn(&Follower) -> bool) {
        let text = encode(None, message);
        for follower in self.attending().filter(|follower| hears(follower)) {
            follower.visitor.outbox.offer(&text);
        }
    }
}

impl Room {
    /// Adds a follower, or changes its role, and pushes it a snapshot. Gives its seat.
    pub(super) fn attach(&mut self, visitor: &Visitor, role: Role) -> Option<Seat> {
        let seat = self.seat_for(visitor, role);
        let follower = Follower { visitor: visitor.clone(), role, seat, skipped: false };
        self.audience.followers.insert(visitor.outbox.id(), follower);
        visitor.outbox.send(self.snapshot_text(seat));
        seat
    }

    fn seat_for(&self, visitor: &Visitor, role: Role) -> Option<Seat> {
        self.table.seat_of(&visitor.player.as_ref().filter(|_| role == Role::Player)?.id)
    }

    fn snapshot_text(&self, seat: Option<Seat>) -> Text {
        encode(None, Message::Snapshot(Box::new(self.snapshot(seat))))
    }

    /// Pushes a snapshot to a follower that has missed updates.
    pub(super) fn skip_ahead(&mut self, connection: ConnectionId) {
        if let Some(follower) = self.audience.get(connection).filter(|follower| follower.skipped) {
            let (visitor, role) = (follower.visitor.clone(), follower.role);
            self.attach(&visitor, role);
        }
    }

    /// Pushes a snapshot to each follower whose seat has changed, or with `everyone` to all.
    pub(super) fn reseat(&mut self, everyone: bool) {
        let mut followers = std::mem::take(&mut self.audience.followers);
        let mut changed = Vec::new();
        for (connection, follower) in &mut followers {
            let seat = self.seat_for(&follower.visitor, follower.role);
            if everyone || seat != follower.seat {
                follower.seat = seat;
                changed.push(*connection);
            }
        }
        self.audience.followers = followers;
        let mut texts = BTreeMap::new();
        for connection in changed {
            let seat = self.audience.followers[&connection].seat;
            let text = texts.entry(seat).or_insert_with(|| self.snapshot_text(seat));
            self.audience
                .followers
                .entry(connection)
                .and_modify(|follower| follower.skipped = !follower.visitor.outbox.offer(text));
        }
    }

    /// Pushes the update for `entry`, which has just been applied. It is rendered once, and a
    /// seat's secrets are added to a copy.
    pub(super) fn announce(&mut self, entry: &Entry) {
        if self.audience.is_empty() {
            return;
        }
        let update = Update {
            room: self.id.clone(),
            seq: self.table.seq(),
            events: entry.events(Hearers::Public),
            view: self.table.view(None, self.now()),
        };
        let public = encode(None, Message::Update(Box::new(update)));
        for follower in self.audience.followers.values_mut().filter(|follower| !follower.skipped) {
            let own = follower.seat.and_then(|seat| with_hand(&public, &self.table.hand(seat)));
            if !follower.visitor.outbox.offer(own.as_ref().unwrap_or(&public)) {
                follower.skipped = true;
                self.node.metrics.skipped_readers.inc();
            }
        }
    }
}

/// Adds the fields of `hand`, if it has any, to the `view` with which the text of an update ends.
fn with_hand(update: &str, hand: &Hand) -> Option<Text> {
    let hand = serde_json::to_string(hand).ok()?;
    let fields = hand.strip_prefix('{').filter(|fields| *fields != "}")?;
    Some([update.strip_suffix("}}")?, ",", fields, "}"].concat().into())
}
