//! What a connection can ask of a room.

use super::audience::Role;
use super::{Action, Change, IdempotencyKey, Room, Visitor};
use crate::cluster::RoomNews;
use crate::net::ConnectionId;
use crate::store::{Outcome, Player, Write};
use tauler_protocol::{ChatLine, Done, ErrorCode, Message, Refusal, Seat, Status};
use tokio::time::Instant;

fn player_of(visitor: &Visitor) -> Result<&Player, Refusal> {
    visitor
        .player
        .as_deref()
        .ok_or_else(|| Refusal::new(ErrorCode::NotAllowed, "send `hello` first"))
}

impl Room {
    /// All but a change is rare, and boxed to keep a move cheap.
    pub(super) async fn serve(
        &mut self,
        visitor: &Visitor,
        action: Action,
    ) -> Result<Done, Refusal> {
        match action {
            Action::Change(change) => {
                let applied = self.change(player_of(visitor)?, &change).await?;
                Ok(match change {
                    Change::Move { .. } => Done { seq: Some(applied.seq), ..Done::default() },
                    Change::AddBot { .. } => self.done(applied.seat),
                    _ => Done::default(),
                })
            }
            Action::Watch { glance } => {
                let role = if glance { Role::Glancer } else { Role::Watcher };
                Box::pin(self.enter(visitor, role, None))
                    .await
                    .map(|done| Done { seat: None, ..done })
            }
            Action::Return => Box::pin(self.enter(visitor, Role::Player, None)).await,
            Action::Sit(change) => Box::pin(self.enter(visitor, Role::Player, Some(change))).await,
            Action::Leave => Box::pin(self.leave(visitor)).await,
            Action::Chat { text, ticket } => Box::pin(self.chat(visitor, text, ticket)).await,
            Action::OfferRematch { next } => Box::pin(self.offer_rematch(visitor, next)).await,
        }
    }

    fn done(&self, seat: Option<Seat>) -> Done {
        Done { room: Some(self.id.clone()), seat: Some(seat), seq: None }
    }

    async fn enter(
        &mut self,
        visitor: &Visitor,
        role: Role,
        change: Option<Change>,
    ) -> Result<Done, Refusal> {
        self.freshen().await?;
        if let Some(change) = change {
            let player = player_of(visitor)?;
            // Coming back needs no owner, so it works during a failover too.
            let adds_nothing = matches!(&change, Change::Join { entropy } if entropy.is_none() || self.table.status() != Status::Waiting);
            if !adds_nothing || self.table.seat_of(&player.id).is_none() {
                self.change(player, &change).await?;
            }
        }
        Ok(self.follow(visitor, role).await)
    }

    async fn offer_rematch(&mut self, visitor: &Visitor, next: String) -> Result<Done, Refusal> {
        let seat = self.seat_of(&player_of(visitor)?.id)?;
        self.tell_of_rematch(next.clone(), seat);
        self.share(&RoomNews::Rematch { next, seat }).await;
        Ok(Done::default())
    }

    pub(super) async fn follow(&mut self, visitor: &Visitor, role: Role) -> Done {
        let seat = self.attach(visitor, role);
        self.note_presence(Some(visitor.outbox.id())).await;
        self.done(seat)
    }

    pub(super) async fn unfollow(&mut self, connection: ConnectionId) {
        if self.audience.remove(connection).is_some() {
            self.used_at = Instant::now();
            self.note_presence(None).await;
        }
    }

    async fn leave(&mut self, visitor: &Visitor) -> Result<Done, Refusal> {
        self.freshen().await?;
        let (connection, player) = (visitor.outbox.id(), player_of(visitor)?);
        let seat =
            self.table.seat_of(&player.id).filter(|_| self.table.status() == Status::Waiting);
        // Closing a lobby's picture of the room, or a second window that watches, keeps the seat.
        let gives_up =
            |seat: Seat| match self.audience.get(connection).map(|follower| follower.role) {
                Some(Role::Glancer) => false,
                Some(Role::Watcher) => !self.count_presence().present[seat.index()],
                Some(Role::Player) | None => true,
            };
        if seat.is_some_and(gives_up) {
            self.change(player, &Change::Leave).await?;
        }
        self.unfollow(connection).await;
        Ok(Done::default())
    }

    async fn chat(
        &mut self,
        visitor: &Visitor,
        text: String,
        ticket: Option<IdempotencyKey>,
    ) -> Result<Done, Refusal> {
        self.freshen().await?;
        let player = player_of(visitor)?;
        let seat = self.table.seat_of(&player.id);
        if !self.table.allows_chat() {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "this room was made with `chat: false`",
            ));
        } else if seat.is_none() && self.audience.get(visitor.outbox.id()).is_none() {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "`join` or `watch` a room before you chat in it",
            ));
        }
        if let Some(cluster) = &self.node.cluster {
            cluster.check_connected()?;
        }
        if let Some(ticket) = ticket {
            let receipt = Box::new(ticket.receipt(&player.id, &self.id, seat));
            if self.node.writer.write(Write::Receipt { receipt }).await? == Outcome::Conflict {
                return Ok(Done::default());
            }
        }
        let line = ChatLine { room: self.id.clone(), name: player.name.clone(), seat, text };
        self.pass_on_chat(line.clone());
        self.share(&RoomNews::Chat { line }).await;
        Ok(Done::default())
    }

    pub(super) fn pass_on_chat(&self, line: ChatLine) {
        // Watchers could advise, so players do not hear them, not even in a watching window.
        let aside = line.seat.is_none() && self.table.status() == Status::Playing;
        let plays = |visitor: &Visitor| {
            visitor.player.as_ref().is_some_and(|player| self.table.seat_of(&player.id).is_some())
        };
        self.audience.tell(Message::Chat(line), |follower| !(aside && plays(&follower.visitor)));
    }

    pub(super) fn tell_of_rematch(&self, next: String, seat: Seat) {
        self.audience.tell(Message::RematchOffered { room: self.id.clone(), next, seat }, |_| true);
    }
}
