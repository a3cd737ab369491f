//! Carrying out a change: here if this node owns the room, and otherwise by its owner.

use super::amend;
use super::change::{Applied, Asked, Change, IdempotencyKey, Verdict};
use super::log::LoggedRoom;
use super::state::{Plan, recognise_retry};
use crate::net::ConnectionId;
use crate::store::{Outcome, Receipt, Write};
use std::time::Duration;
use tauler_protocol::{ErrorCode, Fault, Move, Seat};
use tokio::time::Instant;

/// How often a change is tried while the room's owner or log moves under it.
const TRIES: usize = 4;
/// Long enough for a stopping node to let go of its rooms.
const HANDOVER_WAIT: Duration = Duration::from_millis(80);

/// `mover` is the connection that sent a move, and whose reply is written next.
///
/// All but the owner's append is rare, and boxed to keep a move cheap.
pub(super) async fn change(
    room: &mut LoggedRoom,
    asked: Asked<'_>,
    mover: Option<ConnectionId>,
) -> Result<Applied, Fault> {
    for _ in 0..TRIES {
        if let Verdict::Judged(outcome) = as_owner(room, asked, mover).await {
            return outcome;
        }
        if let Verdict::Judged(outcome) = Box::pin(forward(room, asked)).await {
            return outcome;
        }
        Box::pin(tokio::time::sleep(HANDOVER_WAIT)).await;
        room.mark_behind();
    }
    let message = "the room is moving to another server; send the request again shortly";
    Err(Fault::new(ErrorCode::Unavailable, message))
}

/// A change that was asked for on another node.
pub(super) async fn forwarded(room: &mut LoggedRoom, asked: Asked<'_>) -> Verdict {
    let verdict = as_owner(room, asked, None).await;
    // Otherwise the next seeker would be turned away, as from a room whose player has gone.
    if matches!(asked.change, Change::Seek { .. } | Change::Join { .. })
        && let Verdict::Judged(Ok(Applied { seat: Some(seat), .. })) = verdict
        && !room.live.is_present(seat)
        && let Some(replica) = &mut room.live.replica
    {
        replica.expect_arrival(seat);
    }
    verdict
}

async fn as_owner(room: &mut LoggedRoom, asked: Asked<'_>, mover: Option<ConnectionId>) -> Verdict {
    for _ in 0..TRIES {
        if !room.is_ready_to_write(asked.arrived)
            && let Err(refusal) = Box::pin(room.get_ready_to_write(asked.arrived)).await
        {
            return Verdict::Judged(Err(refusal));
        }
        if !room.live.is_owner() {
            return Verdict::NotOwner;
        }
        let seq = room.live.state.table.seq();
        let Some(outcome) = try_once(room, asked, mover).await.transpose() else { continue };
        // Only an append is fenced. Any other answer could come from a deposed owner's old state.
        let is_unfenced = room.live.replica.is_some() && room.live.state.table.seq() == seq;
        if is_unfenced && !outcome.as_ref().is_err_and(|it| it.code == ErrorCode::Unavailable) {
            match Box::pin(room.freshen(Instant::now())).await {
                Err(refusal) => return Verdict::Judged(Err(refusal)),
                Ok(()) if room.live.state.table.seq() != seq => continue,
                Ok(()) => {}
            }
        }
        return Verdict::Judged(outcome);
    }
    let message = "the room changed under the request; send it again";
    Verdict::Judged(Err(Fault::new(ErrorCode::Unavailable, message)))
}

/// `None` if something else was written first.
async fn try_once(
    room: &mut LoggedRoom,
    Asked { player, change, arrived }: Asked<'_>,
    mover: Option<ConnectionId>,
) -> Result<Option<Applied>, Fault> {
    let live = &room.live;
    let receipt = |key: Option<&IdempotencyKey>, seat| {
        key.map(|key| Box::new(key.receipt(&player.id, &live.state.id, seat)))
    };
    let (command, seat, receipt) =
        match Plan::of(&live.state, player, change, &live.services.policy, |seat| {
            live.away_ms(seat)
        })? {
            Plan::Append { command, seat, key } => (command, seat, receipt(key, seat)),
            Plan::Settled { seat, key } => {
                return Box::pin(settle(room, seat, receipt(key, seat))).await;
            }
            Plan::LookBack { at, seat, play } => {
                return Box::pin(look_back(room, (at, seat, play))).await.map(Some);
            }
            Plan::Amend(settings) => {
                return Box::pin(amend::change_settings(room, *settings)).await.map(|_| None);
            }
            Plan::Relabel => {
                let is_done = Box::pin(amend::relabel(room, player)).await?;
                return Ok(is_done.then(|| Applied {
                    seq: room.live.state.table.seq(),
                    seat: None,
                    stored: 0,
                }));
            }
        };
    // A mover's clock does not pay for the wait in the mailbox. The first turn must not either.
    let is_move = matches!(change, Change::Move { .. });
    let reading = if is_move { arrived } else { live.services.clock.now() };
    let Some(stored) = room.append(command, reading, receipt, mover).await? else {
        return Ok(None);
    };
    let id = room.live.log_id();
    match change {
        Change::Move { play, .. } => {
            tracing::debug!(room = id, player = player.id, play = play.name(), "moved")
        }
        Change::Join { .. } | Change::Seek { .. } => {
            tracing::info!(room = id, player = player.id, name = ?player.name, "joined")
        }
        _ => {}
    }
    Ok(Some(Applied { seq: room.live.state.table.seq(), seat, stored }))
}

async fn settle(
    room: &LoggedRoom,
    seat: Option<Seat>,
    receipt: Option<Box<Receipt>>,
) -> Result<Option<Applied>, Fault> {
    let applied = Applied { seq: room.live.state.table.seq(), seat, stored: 0 };
    let Some(receipt) = receipt else { return Ok(Some(applied)) };
    let write = Write::Receipt { receipt };
    let stored = write.size();
    let outcome = room.live.services.log.write(write).await?;
    Ok((outcome == Outcome::Written).then_some(Applied { stored, ..applied }))
}

async fn look_back(room: &LoggedRoom, old_move: (u64, Seat, &Move)) -> Result<Applied, Fault> {
    let (state, (at, seat, _)) = (&room.live.state, old_move);
    let next = room.live.services.reader.next_entries(state, at..at + 1).await?;
    Ok(Applied { seq: recognise_retry(state, old_move, &next[0])?, seat: Some(seat), stored: 0 })
}

async fn forward(room: &mut LoggedRoom, asked: Asked<'_>) -> Verdict {
    let state = &room.live.state;
    let Some((replica, owner)) = room.live.replica.as_ref().zip(state.head.owner.as_ref()) else {
        return Verdict::NotOwner;
    };
    let verdict = replica.forward(owner, &state.id, asked).await;
    // The sender must hear of its change before the reply. The owner shared it before answering.
    while let Verdict::Judged(Ok(applied)) = &verdict
        && room.live.state.table.seq() < applied.seq
    {
        match room.live.replica.as_mut().and_then(|replica| replica.ready_news()) {
            Some(news) => room.hear(news),
            None => {
                return room.sync().await.map_or_else(|it| Verdict::Judged(Err(it)), |()| verdict);
            }
        }
    }
    verdict
}
