//! Checking a record against its own secret, and against what was saved before play.

use super::saved::SavedCommitment;
use crate::{output::safe, plural::count};
use serde::Serialize;
use tauler_games::{Library, Verified};
use tauler_protocol::{Record, Seat};

/// What a check found.
#[derive(Default, Serialize)]
pub(crate) struct Report {
    room: String,
    pub verified: bool,
    mismatch: Option<String>,
    moves: usize,
    /// Whether the commitment was compared with one saved before play.
    saved_commitment: bool,
    /// The seats whose saved entropy went into the draws.
    saved_entropy: Vec<Seat>,
    practice: bool,
}

impl Report {
    /// Checks `record`, which came from `server` or else from a file.
    pub fn of(record: &Record, server: Option<&str>) -> Self {
        let mut report =
            Self { room: record.room.clone(), practice: record.rules.practice, ..Self::default() };
        let checked = tauler_games::verify(record, &Library::default());
        report.mismatch = checked
            .map_err(|mismatch| mismatch.to_string())
            .and_then(|game| report.compare(record, &game, saved_for(record, server)))
            .err();
        report.verified = report.mismatch.is_none();
        report
    }

    fn compare(
        &mut self,
        record: &Record,
        game: &Verified,
        saved: Vec<SavedCommitment>,
    ) -> Result<(), String> {
        self.moves = game.turns.len();
        for SavedCommitment { identity, commitment, entropy, seat, .. } in saved {
            let name = identity.name;
            if commitment != record.rules.commitment {
                return Err(format!(
                    "the commitment is not the one that {name} saved before play, {commitment}"
                ));
            }
            self.saved_commitment = true;
            let mut seats = Seat::all(game.entropies.len());
            let found = seats.find(|seat| game.entropies[seat.index()].as_ref() == Some(&entropy));
            if seat.is_some() && found != seat {
                return Err(format!(
                    "the record lacks the entropy that the server took from {name}"
                ));
            }
            self.saved_entropy.extend(found);
        }
        Ok(())
    }

    pub fn lines(&self) -> Vec<String> {
        let room = safe(&self.room);
        if let Some(mismatch) = &self.mismatch {
            return vec![format!("Room {room} does not verify: {}", safe(mismatch))];
        }
        let moves = count(self.moves as i64, "move");
        let compared = match (self.saved_commitment, self.saved_entropy.is_empty()) {
            (true, false) => {
                "The commitment and your entropy are those that you saved before play."
            }
            (true, true) => {
                "The commitment is the one that you saved, but no entropy of yours went into the draws."
            }
            (false, _) => {
                "This checked consistency only: no commitment was saved here before play."
            }
        };
        let mut lines = vec![
            format!(
                "Room {room} verifies: every draw and score of its {moves} follows from the secret."
            ),
            compared.to_owned(),
        ];
        if self.practice {
            lines.push("It is a practice room, so its creator may have known the draws.".into());
        }
        lines
    }
}

/// What was saved for this room. Another server may have had a room of the same code.
fn saved_for(record: &Record, server: Option<&str>) -> Vec<SavedCommitment> {
    let mut saved = SavedCommitment::all(&record.room);
    let agrees = |entry: &SavedCommitment| entry.commitment == record.rules.commitment;
    match server {
        Some(server) => saved.retain(|entry| entry.identity.server == server || agrees(entry)),
        None if saved.iter().any(agrees) => saved.retain(agrees),
        None => {}
    }
    saved
}
