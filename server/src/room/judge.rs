//! Judging a change: here if this node owns the room, and otherwise by its owner.

use super::log::Appended;
use super::mail::Applied;
use super::{Change, IdempotencyKey, Room, Verdict};
use crate::store::{Outcome, Player, Write};
use std::time::Duration;
use tauler_games::{Command, Entry, Occupant};
use tauler_protocol::{BotLevel, ErrorCode, Move, Refusal, Seat, Status};

/// How often a change is tried while the room's owner or log moves under it.
const TRIES: usize = 4;
/// Long enough for a stopping node to let go of its rooms.
const HANDOVER_WAIT: Duration = Duration::from_millis(80);

pub(crate) fn bot_occupant(level: BotLevel) -> Occupant {
    Occupant { player: String::new(), name: format!("Bot ({level})"), bot: Some(level) }
}

impl From<&Player> for Occupant {
    fn from(player: &Player) -> Self {
        Self { player: player.id.clone(), name: player.name.clone(), bot: None }
    }
}

/// What a change comes to in the room's present state.
enum Plan<'a> {
    Append(Command, Option<Seat>, Option<&'a IdempotencyKey>),
    /// It has been made before, or needs no entry.
    Settled(Applied, Option<&'a IdempotencyKey>),
}

impl Room {
    pub(super) async fn change(
        &mut self,
        player: &Player,
        change: &Change,
    ) -> Result<Applied, Refusal> {
        for _ in 0..TRIES {
            if let Verdict::Judged(outcome) = self.judge_as_owner(player, change).await {
                return outcome;
            }
            if let Verdict::Judged(outcome) = Box::pin(self.forward(player, change)).await {
                return outcome;
            }
            Box::pin(tokio::time::sleep(HANDOVER_WAIT)).await;
            self.distrust();
        }
        Err(Refusal::new(
            ErrorCode::Unavailable,
            "the room is moving to another server; send the request again shortly",
        ))
    }

    pub(super) async fn judge_as_owner(&mut self, player: &Player, change: &Change) -> Verdict {
        for _ in 0..TRIES {
            if !self.is_ready_to_write()
                && let Err(refusal) = Box::pin(self.get_ready_to_write()).await
            {
                return Verdict::Judged(Err(refusal));
            }
            if !self.is_owner() {
                return Verdict::NotOwner;
            }
            let seq = self.table.seq();
            let Some(outcome) = self.try_change(player, change).await.transpose() else { continue };
            // Only an append is fenced. Any other answer could come from a deposed owner's old state.
            let is_unfenced = self.peers.is_some() && self.table.seq() == seq;
            if is_unfenced
                && !outcome.as_ref().is_err_and(|refusal| refusal.code == ErrorCode::Unavailable)
            {
                match Box::pin(self.sync()).await {
                    Err(refusal) => return Verdict::Judged(Err(refusal)),
                    Ok(()) if self.table.seq() != seq => continue,
                    Ok(()) => {}
                }
            }
            return Verdict::Judged(outcome);
        }
        Verdict::Judged(Err(Refusal::new(
            ErrorCode::Unavailable,
            "the room changed under the request; send it again",
        )))
    }

    fn is_ready_to_write(&self) -> bool {
        self.is_current() && self.is_owner() && !self.has_tick_due()
    }

    /// A move that comes after its seat's time has run out must find the time-out in the log.
    async fn get_ready_to_write(&mut self) -> Result<(), Refusal> {
        if !self.is_current() {
            self.sync().await?;
        }
        if !self.is_owner() && self.head.owner.is_none() {
            self.claim_if_free().await?;
        }
        while self.is_owner() && self.has_tick_due() {
            self.tick().await?;
        }
        Ok(())
    }

    /// `None` if something else was written first.
    async fn try_change(
        &mut self,
        player: &Player,
        change: &Change,
    ) -> Result<Option<Applied>, Refusal> {
        let plan = match change {
            Change::Move { at: Some(at), play } if *at != self.table.seq() => Plan::Settled(
                Box::pin(self.recognise_retry(self.seat_of(&player.id)?, *at, play)).await?,
                None,
            ),
            change => self.plan(player, change)?,
        };
        let receipt = |ticket: Option<&IdempotencyKey>, seat| {
            ticket.map(|ticket| ticket.receipt(&player.id, &self.id, seat))
        };
        match plan {
            Plan::Append(command, seat, ticket) => {
                let receipt = receipt(ticket, seat).map(Box::new);
                if self.append(command, receipt).await? == Appended::Overtaken {
                    return Ok(None);
                }
                match change {
                    Change::Move { play, .. } => tracing::debug!(
                        room = self.log_id(),
                        player = player.id,
                        play = play.name(),
                        "moved"
                    ),
                    Change::Join { .. } | Change::Seek { .. } => {
                        tracing::info!(room = self.log_id(), player = player.id, name = ?player.name, "joined")
                    }
                    _ => {}
                }
                Ok(Some(Applied { seq: self.table.seq(), seat }))
            }
            Plan::Settled(applied, ticket) => match receipt(ticket, applied.seat).map(Box::new) {
                Some(receipt) => Ok((Box::pin(self.node.writer.write(Write::Receipt { receipt }))
                    .await?
                    == Outcome::Written)
                    .then_some(applied)),
                None => Ok(Some(applied)),
            },
        }
    }

    fn plan<'a>(&self, player: &Player, change: &'a Change) -> Result<Plan<'a>, Refusal> {
        let seat = self.table.seat_of(&player.id);
        let settled = |ticket| Ok(Plan::Settled(Applied { seq: self.table.seq(), seat }, ticket));
        let join = |occupant: Occupant, entropy, ticket| {
            let seat = Some(self.seat_to_take(&occupant)?);
            Ok(Plan::Append(Command::Join { occupant, seat, entropy }, seat, ticket))
        };
        let add_entropy = |seat, value: &String| {
            if self.table.has_entropy(seat, value) {
                return settled(None);
            }
            Ok(Plan::Append(Command::Entropy(seat, value.clone()), Some(seat), None))
        };
        let is_waiting = self.table.status() == Status::Waiting;
        match change {
            Change::Move { play, .. } => {
                Ok(Plan::Append(Command::Move(self.seat_of(&player.id)?, play.clone()), seat, None))
            }
            Change::Join { entropy: Some(value) }
                if let Some(seat) = seat.filter(|_| is_waiting) =>
            {
                add_entropy(seat, value)
            }
            Change::Join { .. } if seat.is_some() => settled(None),
            Change::Join { entropy } => join(player.into(), entropy.clone(), None),
            Change::Seek { ticket } if seat.is_some() && is_waiting => settled(ticket.as_ref()),
            Change::Seek { .. } if !is_waiting || self.has_absentee() => {
                Err(Refusal::new(ErrorCode::RoomFull, "this room takes no seeker"))
            }
            Change::Seek { ticket } => join(player.into(), None, ticket.as_ref()),
            Change::Leave => match seat {
                Some(seat) if is_waiting => Ok(Plan::Append(Command::Leave(seat), None, None)),
                _ => settled(None),
            },
            Change::Entropy { value } => add_entropy(self.seat_of(&player.id)?, value),
            Change::AddBot { .. } if player.id != self.creator => {
                Err(Refusal::new(ErrorCode::NotAllowed, "only the room's creator may add a bot"))
            }
            Change::AddBot { level, ticket } => join(bot_occupant(*level), None, ticket.as_ref()),
        }
    }

    fn has_absentee(&self) -> bool {
        self.table
            .occupants()
            .zip(self.count_presence().present)
            .any(|((_, occupant), present)| occupant.is_some() && !present)
    }

    /// The seat kept for this player, or else the lowest free one that is kept for nobody.
    fn seat_to_take(&self, occupant: &Occupant) -> Result<Seat, Refusal> {
        let free =
            || self.table.occupants().filter(|(_, holder)| holder.is_none()).map(|(seat, _)| seat);
        let kept_for =
            |seat: &Seat| self.terms.kept_seats.get(seat.index()).and_then(Option::as_ref);
        let seat = free()
            .find(|seat| kept_for(seat) == Some(&occupant.player))
            .or_else(|| free().find(|seat| kept_for(seat).is_none()));
        seat.ok_or_else(|| {
            let cause = if free().next().is_some() {
                "the free seats are kept for a rematch"
            } else {
                "every seat is taken"
            };
            Refusal::new(ErrorCode::RoomFull, format!("{cause}; you can `watch` instead"))
        })
    }

    async fn recognise_retry(&self, seat: Seat, at: u64, play: &Move) -> Result<Applied, Refusal> {
        let seq = self.table.seq();
        if at < seq {
            let stored = self.node.store.entries(self.number, at, at + 1).await?;
            if stored
                .iter()
                .filter_map(|text| Entry::decode(text).ok())
                .any(|entry| entry.came_from(seat, play))
            {
                return Ok(Applied { seq: at + 1, seat: Some(seat) });
            }
        }
        Err(Refusal::new(
            ErrorCode::Stale,
            format!(
                "the move was chosen at seq {at}, and the room is at {seq}; choose again from the latest view"
            ),
        ))
    }
}
