//! The changes of rooms that the lobby's followers have yet to hear of.

use std::collections::{BTreeMap, HashMap};
use tauler_protocol::{RoomSummary, Status};

/// Past this many rooms, the oldest change of the least weight is dropped.
const MOST_ROOMS: usize = 10_000;

/// A room's latest state.
pub(super) struct Change {
    pub(super) room: RoomSummary,
    pub(super) gone: bool,
}

/// What is sent first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    /// A room came or went, or its seats or status changed.
    Listing,
    /// Only the scores and watchers of a running game did.
    Progress,
}

/// It holds one change for each room, however often that changes.
#[derive(Default)]
pub(super) struct Backlog {
    changes: BTreeMap<(Weight, u64), Change>,
    places: HashMap<String, (Weight, u64)>,
    arrivals: u64,
}

impl Backlog {
    pub(super) fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    /// `is_progress` says that only scores or watchers changed. A room keeps its place in the
    /// queue, so that one which changes all the time is still sent.
    pub(super) fn add(&mut self, change: Change, is_progress: bool) {
        self.arrivals += 1;
        let is_progress = is_progress && change.room.status != Status::Waiting;
        let new = (if is_progress { Weight::Progress } else { Weight::Listing }, self.arrivals);
        let place = self.places.entry(change.room.room.clone()).or_insert(new);
        if new.0 < place.0 {
            self.changes.remove(place);
            *place = new;
        }
        self.changes.insert(*place, change);
        if self.changes.len() > MOST_ROOMS {
            let progress = self.changes.range((Weight::Progress, 0)..).next();
            let oldest = progress.or(self.changes.first_key_value()).map(|(place, _)| *place);
            if let Some(dropped) = oldest.and_then(|place| self.changes.remove(&place)) {
                self.places.remove(&dropped.room.room);
            }
        }
    }

    pub(super) fn take(&mut self) -> Option<Change> {
        let (_, change) = self.changes.pop_first()?;
        self.places.remove(&change.room.room);
        Some(change)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(backlog: &mut Backlog, room: &str, watchers: u32, is_progress: bool) {
        let (room, status) = (room.to_owned(), Status::Playing);
        let room = RoomSummary { room, watchers, status, ..RoomSummary::default() };
        backlog.add(Change { room, gone: false }, is_progress);
    }

    fn drain(backlog: &mut Backlog) -> Vec<String> {
        let changes = std::iter::from_fn(|| backlog.take());
        changes.map(|change| format!("{}{}", change.room.room, change.room.watchers)).collect()
    }

    #[test]
    fn each_room_is_sent_once_as_it_last_was_and_listings_go_before_scores() {
        let mut backlog = Backlog::default();
        for (room, watchers, is_progress) in
            [("A", 1, true), ("B", 1, true), ("C", 1, true), ("D", 1, false), ("A", 2, true)]
        {
            add(&mut backlog, room, watchers, is_progress);
        }
        add(&mut backlog, "C", 2, false);
        add(&mut backlog, "D", 2, true);
        assert_eq!(drain(&mut backlog), ["D2", "C2", "A2", "B1"]);
    }

    #[test]
    fn at_its_bound_it_drops_scores_before_listings() {
        let mut backlog = Backlog::default();
        add(&mut backlog, "first", 0, false);
        add(&mut backlog, "score", 0, true);
        for room in 1..MOST_ROOMS {
            add(&mut backlog, &room.to_string(), 0, false);
        }
        let sent = drain(&mut backlog);
        assert_eq!((sent.len(), &*sent[0]), (MOST_ROOMS, "first0"));
        assert!(!sent.contains(&"score0".to_owned()) && backlog.places.is_empty());
    }
}
