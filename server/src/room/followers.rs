//! The connections that follow a room.

use super::visitor::Visitor;
use crate::net::{ConnectionId, Delivery, Framed};
use std::collections::BTreeMap;
use tauler_protocol::{Message, Seat};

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
    pub(super) skipped: bool,
}

#[derive(Default)]
pub(super) struct Followers {
    all: BTreeMap<ConnectionId, Follower>,
    attendance: Attendance,
}

/// Kept as followers come and go, so that an arrival costs the same in a crowd of any size.
#[derive(Default)]
struct Attendance {
    /// The seat of each follower that has one.
    seats: Vec<Seat>,
    watchers: u32,
}

impl Attendance {
    fn add(&mut self, follower: &Follower) {
        match follower.seat {
            Some(seat) => self.seats.push(seat),
            None => self.watchers += u32::from(follower.role != Role::Glancer),
        }
    }

    fn remove(&mut self, follower: &Follower) {
        match self.seats.iter().position(|&seat| Some(seat) == follower.seat) {
            Some(place) => drop(self.seats.swap_remove(place)),
            None => self.watchers -= u32::from(follower.role != Role::Glancer),
        }
    }
}

impl Followers {
    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Whether there is anyone but glancers.
    pub(super) fn is_attending(&self) -> bool {
        self.attendance.watchers > 0 || !self.attendance.seats.is_empty()
    }

    pub(super) fn watchers(&self) -> u32 {
        self.attendance.watchers
    }

    pub(super) fn is_present(&self, seat: Seat) -> bool {
        self.attendance.seats.contains(&seat)
    }

    pub(super) fn get(&self, connection: ConnectionId) -> Option<&Follower> {
        self.all.get(&connection)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Follower> {
        self.all.values()
    }

    /// Adds a follower, in place of any that has its connection.
    pub(super) fn insert(&mut self, follower: Follower) {
        self.attendance.add(&follower);
        if let Some(former) = self.all.insert(follower.visitor.outbox.id(), follower) {
            self.attendance.remove(&former);
        }
    }

    pub(super) fn remove(&mut self, connection: ConnectionId) -> Option<Follower> {
        self.all.remove(&connection).inspect(|follower| self.attendance.remove(follower))
    }

    /// Gives each follower the seat that `seat_for` names. Returns the connections that moved.
    pub(super) fn reseat(
        &mut self,
        seat_for: impl Fn(&Follower) -> Option<Seat>,
    ) -> Vec<ConnectionId> {
        let mut moved = Vec::new();
        for (&connection, follower) in &mut self.all {
            let seat = seat_for(follower);
            if seat != follower.seat {
                self.attendance.remove(follower);
                follower.seat = seat;
                self.attendance.add(follower);
                moved.push(connection);
            }
        }
        moved
    }

    /// Pushes to each follower the frame that `frame_for` gives it, if any. One that is too far
    /// behind is skipped from then on; returns how many were.
    pub(super) fn push(
        &mut self,
        mut delivery: Delivery,
        mut frame_for: impl FnMut(&Follower) -> Option<Framed>,
    ) -> u64 {
        let mut skipped = 0;
        for follower in self.all.values_mut() {
            if let Some(frame) = frame_for(follower) {
                follower.skipped = !delivery.offer(&follower.visitor.outbox, frame);
                skipped += u64::from(follower.skipped);
            }
        }
        skipped
    }

    /// Pushes something that has no `seq`, which a slow reader may miss.
    pub(super) fn tell(&self, message: Message, hears: impl Fn(&Follower) -> bool) {
        let (frame, mut delivery) = (Framed::message(None, message), Delivery::default());
        for follower in self.all.values() {
            if follower.role != Role::Glancer && hears(follower) {
                delivery.offer(&follower.visitor.outbox, frame.clone());
            }
        }
    }
}
