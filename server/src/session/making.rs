//! The requests that make something, and must make it only once: a room, a seat, a line of chat.

use super::Session;
use crate::base::ids;
use crate::room::{Action, Change, IdempotencyKey, Room, RoomSettings, RoomSpec};
use crate::store::{Origin, Player, StoreError};
use std::sync::Arc;
use tauler_games::Setup;
use tauler_protocol::request::{AddBot, Chat, Create, Seek};
use tauler_protocol::{Done, ErrorCode, Refusal, Request, Seat, Status};

/// How often to look again when another request makes the room first.
const TRIES: usize = 64;

pub(super) fn ticket(request: &Request) -> Option<IdempotencyKey> {
    let (Request::Create(Create { key, .. })
    | Request::Seek(Seek { key, .. })
    | Request::AddBot(AddBot { key, .. })
    | Request::Chat(Chat { key, .. })) = request
    else {
        return None;
    };
    Some(IdempotencyKey {
        key: key.clone()?,
        request: ids::hash(&serde_json::to_string(request).ok()?),
    })
}

fn contended() -> Refusal {
    Refusal::new(ErrorCode::Unavailable, "other requests kept coming first; send this one again")
}

impl Session {
    /// The reply that this request got before, if it has been made.
    async fn earlier_reply(
        &self,
        player: &Player,
        ticket: Option<&IdempotencyKey>,
    ) -> Result<Option<Done>, Refusal> {
        let Some(ticket) = ticket else { return Ok(None) };
        let Some(receipt) = self.node.store.receipt(&player.id, &ticket.key).await? else {
            return Ok(None);
        };
        if receipt.request != ticket.request {
            return Err(Refusal::new(
                ErrorCode::BadRequest,
                "this `key` was used for a different request; give each request its own",
            ));
        }
        let done: Done = serde_json::from_str(&receipt.reply).map_err(StoreError::from)?;
        Ok(Some(Done { seat: Some(done.seat.flatten()), ..done }))
    }

    /// As `earlier_reply`, and follows the room again.
    async fn earlier_room(
        &mut self,
        player: &Player,
        ticket: Option<&IdempotencyKey>,
    ) -> Result<Option<Done>, Refusal> {
        let earlier = self.earlier_reply(player, ticket).await?;
        if let Some(room) = earlier.as_ref().and_then(|done| done.room.clone()) {
            self.follow(room, Action::Return).await?;
        }
        Ok(earlier)
    }

    async fn found(
        &mut self,
        player: &Player,
        founding: RoomSpec,
    ) -> Result<Option<Done>, Refusal> {
        self.check_room_limit()?;
        let limits = &self.node.config.limits;
        let most = limits.max_rooms_per_player.get();
        if !limits.no_rate_limits
            && self.node.store.unfinished_made_by(&player.id).await? >= most.into()
        {
            let message = format!(
                "the limit is {most} unfinished rooms made by one player; finish or resign one first"
            );
            return Err(Refusal::new(ErrorCode::LimitReached, message));
        }
        self.node.admission.allow_creation(self.address)?;
        let done = founding.found(&self.node, Some(&self.visitor())).await?;
        self.rooms.extend(done.as_ref().and_then(|done| done.room.clone()));
        Ok(done)
    }

    pub(super) async fn create(
        &mut self,
        player: &Player,
        create: Create,
        ticket: Option<IdempotencyKey>,
    ) -> Result<Done, Refusal> {
        let Create { game, preset, seats, options, private, sit, .. } = create;
        let founding = RoomSpec {
            setup: Setup {
                game,
                preset,
                seats,
                options: options.unwrap_or_default(),
                waits_for_entropy: false,
            },
            private: private.unwrap_or(false),
            seated: sit.unwrap_or(true).then(|| (None, player.into())).into_iter().collect(),
            ticket,
            ..RoomSpec::default()
        };
        for _ in 0..TRIES {
            if let Some(done) = self.earlier_room(player, founding.ticket.as_ref()).await? {
                return Ok(done);
            } else if let Some(done) = self.found(player, founding.clone()).await? {
                return Ok(done);
            }
        }
        Err(contended())
    }

    pub(super) async fn seek(
        &mut self,
        player: &Player,
        seek: Seek,
        ticket: Option<IdempotencyKey>,
    ) -> Result<Done, Refusal> {
        let setup = Setup {
            game: seek.game,
            preset: seek.preset,
            seats: seek.seats,
            waits_for_entropy: true,
            ..Setup::default()
        };
        let (preset, seats) = setup.preset_and_seats()?;
        let name = format!("seek:{}:{preset}:{seats}", setup.game);
        for _ in 0..TRIES {
            if let Some(done) = self.earlier_room(player, ticket.as_ref()).await? {
                return Ok(done);
            }
            let kin = self.node.store.kin(&name).await?;
            for room in kin.iter().filter(|room| room.is(Status::Waiting)) {
                match self
                    .follow(room.id.clone(), Action::Sit(Change::Seek { ticket: ticket.clone() }))
                    .await
                {
                    Err(Refusal { code: ErrorCode::RoomFull | ErrorCode::NoSuchRoom, .. }) => {}
                    outcome => return outcome,
                }
            }
            let founding = RoomSpec {
                setup: setup.clone(),
                origin: Some(Origin {
                    name: name.clone(),
                    after: kin.first().map_or(0, |room| room.number),
                }),
                seated: vec![(None, player.into())],
                ticket: ticket.clone(),
                ..RoomSpec::default()
            };
            if let Some(done) = self.found(player, founding).await? {
                return Ok(done);
            }
        }
        Err(contended())
    }

    pub(super) async fn rematch(
        &mut self,
        player: Arc<Player>,
        finished: String,
    ) -> Result<Done, Refusal> {
        let (name, asker) = (format!("rematch:{finished}"), Arc::clone(&player));
        let mut founding =
            self.node.inspect(&finished, move |room| rematch_of(room, &asker)).await?;
        founding.origin = Some(Origin { name: name.clone(), after: 0 });
        for _ in 0..TRIES {
            let done = match self.node.store.kin(&name).await?.pop() {
                Some(room) => {
                    Some(self.follow(room.id, Action::Sit(Change::Join { entropy: None })).await?)
                }
                None => self.found(&player, founding.clone()).await?,
            };
            if let Some(done) = done {
                // Only a courtesy: the others get the same room whether or not they hear of it.
                let _ = self
                    .call(
                        &finished,
                        Action::OfferRematch { next: done.room.clone().unwrap_or_default() },
                    )
                    .await;
                return Ok(done);
            }
        }
        Err(contended())
    }

    pub(super) async fn chat(
        &self,
        player: &Player,
        chat: Chat,
        ticket: Option<IdempotencyKey>,
    ) -> Result<Done, Refusal> {
        if self.earlier_reply(player, ticket.as_ref()).await?.is_some() {
            return Ok(Done::default());
        }
        self.call(&self.room(chat.room)?, Action::Chat { text: chat.text, ticket }).await
    }

    pub(super) async fn add_bot(
        &self,
        player: &Player,
        add: AddBot,
        ticket: Option<IdempotencyKey>,
    ) -> Result<Done, Refusal> {
        if let Some(done) = self.earlier_reply(player, ticket.as_ref()).await? {
            return Ok(done);
        }
        let change = Change::AddBot { level: add.level, ticket: ticket.clone() };
        match self.call(&self.room(add.room)?, Action::Change(change)).await {
            // The same request may have got in first, on another connection.
            Err(refusal) => self.earlier_reply(player, ticket.as_ref()).await?.ok_or(refusal),
            done => done,
        }
    }
}

/// The room that follows `room`: everyone moves up one seat, and the first goes last.
fn rematch_of(room: &Room, asker: &Player) -> Result<RoomSpec, Refusal> {
    room.seat_of(&asker.id)?;
    let table = room.table();
    if table.status() != Status::Finished {
        return Err(Refusal::new(
            ErrorCode::NotAllowed,
            "a rematch can be asked for once the game is over",
        ));
    }
    let mut occupants: Vec<_> = table.occupants().map(|(_, occupant)| occupant.cloned()).collect();
    occupants.rotate_left(1);
    let mut founding = RoomSpec {
        setup: table.rematch_setup(),
        private: room.is_private(),
        ..RoomSpec::default()
    };
    let mut kept_seats = Vec::new();
    for (seat, occupant) in Seat::all(occupants.len()).zip(occupants) {
        kept_seats.push(
            occupant
                .as_ref()
                .filter(|occupant| occupant.bot.is_none())
                .map(|person| person.player.clone()),
        );
        match occupant {
            Some(bot) if bot.bot.is_some() => founding.seated.push((Some(seat), bot)),
            Some(person) if person.player == asker.id => {
                founding.seated.push((Some(seat), asker.into()))
            }
            _ => {}
        }
    }
    Ok(RoomSpec { terms: RoomSettings { kept_seats, ..RoomSettings::default() }, ..founding })
}
