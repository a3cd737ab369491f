//! A stay in one room: orders go out as requests, and pushes and replies come back as feedback.

use super::conduct::{Standing, in_room};
use super::rematch::{self, Offer};
use super::{
    Deed, Order, Room, RoundOrder, Tone, chat::ChatLog, describe, log::Log, pages, rounds,
};
use crate::online::inbox::Inbox;
use crate::online::people::{self, People};
use crate::online::{Destination, Entered, Player, export::Format, verify::Report};
use crate::output::{self, safe};
use crate::refusal;
use anyhow::{Result, bail};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use tauler_cli::client::{Incoming, Ticket};
use tauler_protocol::players::{Notice, NoticeKind};
use tauler_protocol::request::{AddBot, AskHint, Chat, Check, InRoom, PreviewMove, Watch};
use tauler_protocol::words::{OnIllegal, Placement};
use tauler_protocol::{ErrorCode, Hint, Message, Move, MoveRequest, Presence, Preview};
use tauler_protocol::{Fault, Request, Seat, Snapshot, Status, build, moderation::Claim};
use tauler_protocol::{crowd::EndRound, crowd::NextRoom, dice::Keep, duplicate::Submit};

/// Why a stay ends.
#[derive(Debug, Clone)]
pub(crate) enum Exit {
    Quit,
    Left,
    /// The host has sent the player away.
    Removed,
    /// On to a rematch, or after a seat that was moved.
    Onward(Box<Destination>),
}

/// What to tell or ask the player.
pub(crate) enum Feedback {
    /// The move was taken.
    Played,
    Refused(String),
    Info(String),
    Page(String, Vec<String>),
    Hints(Vec<Hint>),
    Preview(Result<Preview, Fault>),
    /// A request that is sent only if the player says yes.
    Confirm(String, Request),
    /// The link was lost, is busy or is back.
    Link(String),
    Exit(Exit),
}

/// What a reply is awaited for.
#[derive(PartialEq)]
enum Purpose {
    Play,
    /// A preview that tells whether this placement would end the seat's game.
    Check(MoveRequest),
    Preview,
    /// The record, up to this entry at least.
    History(u64),
    Save(Format, Option<PathBuf>),
    Verify,
    Leave,
    ChatHistory,
    /// With what to say once it is done.
    Deed(String),
    Other,
}

pub(crate) struct Session<'a> {
    pub player: &'a mut Player,
    pub room: Room,
    pub log: Log,
    /// Unlike the room's `seat`, it holds while the server is moving the seat elsewhere.
    pub came_seated: bool,
    /// Whether the player is due elsewhere once the game is over.
    pub ends_with_game: bool,
    /// What is wrong with the link, while something is.
    pub link: describe::LinkNews,
    /// A rematch that awaits an answer.
    pub offer: Option<Offer>,
    /// Followed once the game is over, for the sake of `offer`.
    inbox: Inbox,
    chat: ChatLog,
    people: People,
    awaited: HashMap<Ticket, Purpose>,
    /// The seats that the log has called away.
    away: HashSet<Seat>,
}

impl<'a> Session<'a> {
    pub fn new(player: &'a mut Player, entered: Entered) -> Self {
        let room = Room::new(entered.snapshot);
        let (log, awaited, away) = Default::default();
        let came_seated = room.seat.is_some();
        let (link, offer, inbox, chat, people) = Default::default();
        let mut session = Self {
            player,
            room,
            log,
            came_seated,
            ends_with_game: false,
            link,
            offer,
            inbox,
            chat,
            people,
            awaited,
            away,
        };
        session.catch_up();
        session.catch_up_on_chat();
        session
    }

    pub fn standing(&self) -> Standing {
        let has_everyone_moved = self.log.moved.len() >= self.room.view.seats.len();
        Standing::of(&self.room, self.player.connection.welcome(), has_everyone_moved)
    }

    /// The lines of help for what this player may do here besides playing.
    pub fn deeds_help(&self) -> Vec<String> {
        let standing = self.standing();
        let leads =
            (standing.is_host && self.room.duplicate().is_some()).then(|| t!("page-rounds-host"));
        let leads = leads.iter().flat_map(|page| page.lines()).map(Into::into);
        leads.chain(standing.help(self.offer.is_some())).collect()
    }

    /// Whether the game waits for this player to start it.
    pub fn may_start(&self) -> bool {
        let room = &self.room;
        room.duplicate().is_some() && room.status() == Status::Waiting && self.standing().is_host
    }

    pub fn may_rematch(&self) -> bool {
        let leads = self.room.duplicate().is_some() && self.standing().is_host;
        self.room.status() == Status::Finished && (self.room.seat.is_some() || leads)
    }

    /// What awaits this player's answer, if anything.
    pub fn question(&self) -> Option<String> {
        match &self.offer {
            Some(offer) => Some(t!("offer-stands", name = self.room.name(*offer.seats.first()?))),
            None => self.standing().is_invited.then(|| t!("you-are-invited")),
        }
    }

    /// Whether every request has its reply.
    pub fn is_idle(&self) -> bool {
        self.awaited.is_empty() && self.inbox.is_current()
    }

    pub fn has_ended(&self) -> bool {
        self.ends_with_game && self.room.status() == Status::Finished && self.is_idle()
    }

    pub fn is_moving(&self) -> bool {
        self.awaited.values().any(|purpose| matches!(purpose, Purpose::Play | Purpose::Check(_)))
    }

    pub fn execute(&mut self, order: Order) -> Option<Feedback> {
        let room = Some(self.room.room.clone());
        let (request, purpose) = match order {
            // In a room for one there is nobody to wait for.
            Order::Play(Move::Place(placement)) if self.room.duplicate().is_some() => {
                (self.submit(Some(placement), self.room.rules.seats == 1), Purpose::Play)
            }
            Order::Round(RoundOrder::Done(done)) => (self.submit(None, done), Purpose::Play),
            Order::Round(RoundOrder::Start) => (Request::Start(InRoom { room }), Purpose::Other),
            Order::Round(RoundOrder::End) => (self.end_round(), Purpose::Other),
            Order::Round(RoundOrder::Ranking) => {
                let lines = rounds::ranking_lines(&self.room, usize::MAX);
                return Some(Feedback::Page(t!("title-ranking"), lines));
            }
            Order::Play(play @ Move::Place(_)) if self.illegal_moves_retire() => {
                (self.preview(play.clone()), Purpose::Check(self.chosen_now(play)))
            }
            Order::Play(play) => (Request::Move(self.chosen_now(play)), Purpose::Play),
            Order::TakeOver => {
                let Some(leftover) = self.room.leftover() else {
                    return Some(Feedback::Refused(t!("refused-take")));
                };
                let play = Move::Roll(Keep { keep: Some(leftover.keep.clone()) });
                (Request::Move(self.chosen_now(play)), Purpose::Play)
            }
            Order::Preview(play) => (self.preview(play), Purpose::Preview),
            Order::Hint => (Request::Hint(AskHint { room, limit: None }), Purpose::Other),
            Order::Check(words) => {
                let Some(list) = self.room.crossword()?.lexicon.cloned() else {
                    return Some(Feedback::Refused(t!("pair-no-list")));
                };
                (Request::Check(Check::new(words, Some(list))), Purpose::Other)
            }
            Order::Say(text) => (Request::Chat(Chat { room, text, key: None }), Purpose::Other),
            Order::AddBot(grade) => {
                (Request::AddBot(AddBot::of_grade(room, grade)), Purpose::Other)
            }
            Order::Save(format, path) => {
                (Request::Record(InRoom { room }), Purpose::Save(format, path))
            }
            Order::Verify => (Request::Record(InRoom { room }), Purpose::Verify),
            Order::Leave if self.room.status() == Status::Waiting => {
                (Request::Leave(InRoom { room }), Purpose::Leave)
            }
            Order::Leave | Order::Quit => return Some(Feedback::Exit(Exit::Quit)),
            Order::Rematch if self.may_rematch() => {
                let rematch = Destination::Rematch(self.room.room.clone());
                return Some(Feedback::Exit(Exit::Onward(rematch.into())));
            }
            Order::Rematch => {
                return Some(Feedback::Refused(t!("refused-rematch")));
            }
            Order::Deed(deed) => return self.act(&deed),
            Order::Help => {
                let lines = [pages::help(&self.room), self.deeds_help()].concat();
                return Some(Feedback::Page(t!("title-help"), lines));
            }
            Order::Rules => {
                return Some(Feedback::Page(t!("title-rules"), pages::rules(&self.room)));
            }
            Order::Unseen => {
                return Some(Feedback::Page(t!("title-unseen"), pages::unseen(&self.room)));
            }
            Order::Invite => {
                return Some(Feedback::Page(
                    t!("title-invite"),
                    pages::invitation(&self.room, self.player),
                ));
            }
            Order::Show => return None,
        };
        self.send(request, purpose);
        None
    }

    fn act(&mut self, deed: &Deed) -> Option<Feedback> {
        let (here, me) = (self.room.room.clone(), self.player.connection.welcome());
        match deed.aimed(&self.room, &self.people, me) {
            Ok(Some((request, done))) => self.send(request, Purpose::Deed(done)),
            Err(fault) => return Some(Feedback::Refused(fault)),
            Ok(None) => match deed {
                Deed::Accept if self.offer.is_some() => return self.execute(Order::Rematch),
                Deed::Accept if self.standing().is_invited => {
                    return Some(Feedback::Exit(Exit::Onward(Destination::Join(here).into())));
                }
                Deed::Accept => return Some(Feedback::Refused(t!("nothing-to-accept"))),
                Deed::Decline => {
                    let room = self.offer.take().map_or(here, |offer| offer.room);
                    self.send(Request::Decline(in_room(&room)), Purpose::Deed(t!("done-decline")));
                }
                Deed::Abort => self.play(Request::Abort(in_room(&here))),
                Deed::Claim => self.play(Request::Claim(build!(Claim { room: Some(here) }))),
                Deed::History => self.send(Request::ChatHistory(in_room(&here)), Purpose::Other),
                _ => {
                    let lines = self.people.all().iter().map(people::label).collect();
                    return Some(Feedback::Page(t!("title-who"), lines));
                }
            },
        }
        None
    }

    /// Sends a move, or an end of the game, that the player has confirmed.
    pub fn play(&mut self, request: Request) {
        self.send(request, Purpose::Play);
    }

    pub fn chosen_now(&self, play: Move) -> MoveRequest {
        MoveRequest { room: Some(self.room.room.clone()), at: Some(self.room.seq), play }
    }

    fn submit(&self, placement: Option<Placement>, done: bool) -> Request {
        let submit = Submit::new(self.room.round().unwrap_or(0), placement, done);
        Request::Move(self.chosen_now(Move::Submit(submit)))
    }

    pub fn end_round(&self) -> Request {
        let (room, round) = (Some(self.room.room.clone()), self.room.round().unwrap_or(0));
        Request::EndRound(build!(EndRound { room, round }))
    }

    /// Ends the room's pushes, which frees the seat if the game has not started. An invitation
    /// stands, and so does its answer, until the player says `leave`.
    pub fn close(mut self) {
        self.inbox.unfollow(self.player);
        let room = &self.room.room;
        if self.room.is_open_invitation() && self.player.connection.room(room).is_some() {
            let glance = Watch { room: Some(room.clone()), glance: Some(true) };
            self.player.connection.send(Request::Watch(glance));
            self.player.connection.send(Request::Leave(in_room(room)));
            return;
        }
        self.player.connection.send(Request::Leave(InRoom { room: Some(room.clone()) }));
        match self.room.status() {
            Status::Waiting if self.came_seated => self.player.gave_up_seat(room),
            Status::Finished => self.player.seats.retain(|own| own != room),
            _ => {}
        }
    }

    /// Waits for the server. Nothing is lost if the wait is cancelled.
    pub async fn next(&mut self) -> Result<Option<Feedback>> {
        let (had_turn, round) = (self.room.my_turn(), self.room.round());
        let incoming = self.player.connection.next().await?;
        if self.inbox.receive(&incoming, self.player) && self.inbox.is_current() {
            rematch::compare(&mut self.offer, &self.inbox.rooms, &self.room, &mut self.log);
        }
        let feedback = match incoming {
            Incoming::Push { message: Message::Removed(from), .. }
                if from.room == self.room.room =>
            {
                self.player.gave_up_seat(&from.room);
                Some(Feedback::Exit(Exit::Removed))
            }
            Incoming::Push { message: Message::SeatMoved { room, next, .. }, .. }
                if room == self.room.room && self.came_seated =>
            {
                self.player.gave_up_seat(&room);
                Some(Feedback::Exit(Exit::Onward(Destination::Moved(next).into())))
            }
            Incoming::Push { message, .. } => {
                self.take_push(message);
                None
            }
            Incoming::Reply(ticket, Ok(reply)) => {
                self.awaited.remove(&ticket).and_then(|purpose| self.take_reply(purpose, Ok(reply)))
            }
            Incoming::Refused { ticket, fault, .. } => {
                let fault = Fault::new(fault.code, refusal::text(&fault));
                self.awaited
                    .remove(&ticket)
                    .and_then(|purpose| self.take_reply(purpose, Err(fault)))
            }
            Incoming::Link(link) => self.link.take(&link).map(Feedback::Link),
            Incoming::Dropped(room, refusal) if room == self.room.room => {
                bail!(t!("cannot-return", cause = refusal::with_code(&refusal.into())))
            }
            _ => None,
        };
        let is_new_turn = if round.is_some() { self.room.round() != round } else { !had_turn };
        if self.room.my_turn() && is_new_turn && !self.player.common.no_bell {
            output::ring();
        }
        self.catch_up();
        Ok(feedback)
    }

    fn send(&mut self, request: Request, purpose: Purpose) {
        self.awaited.insert(self.player.connection.send(request), purpose);
    }

    fn preview(&self, play: Move) -> Request {
        Request::Preview(PreviewMove { room: Some(self.room.room.clone()), request: play.into() })
    }

    fn illegal_moves_retire(&self) -> bool {
        self.room.words().is_some_and(|(rules, _)| rules.options.on_illegal == OnIllegal::Retire)
    }

    /// A moderator's reading is put on record, so it waits to be asked for.
    fn catch_up_on_chat(&mut self) {
        if self.room.rules.room.chat && (self.room.seat.is_some() || self.standing().is_host) {
            self.send(Request::ChatHistory(in_room(&self.room.room)), Purpose::ChatHistory);
        }
    }

    /// Asks for the record if the log has missed entries, as after a late arrival or a lost link.
    fn catch_up(&mut self) {
        self.people.meet_seats(&self.room.view.seats);
        let is_over = self.room.status() == Status::Finished && !self.room.is_unplayed();
        // A rematch of duplicate is no invitation.
        let is_invitable = self.room.seat.is_some() && self.room.duplicate().is_none();
        if is_over && is_invitable && !self.inbox.is_followed() {
            self.inbox.refresh(self.player);
        }
        let asked = self.awaited.values().any(|purpose| matches!(purpose, Purpose::History(_)));
        if self.log.seq < self.room.seq && !asked {
            let room = Some(self.room.room.clone());
            self.send(Request::Record(InRoom { room }), Purpose::History(self.room.seq));
        }
    }

    fn take_push(&mut self, message: Message) {
        let here = self.room.room.clone();
        // The connection has taken the push in already.
        let latest = self.player.connection.room(&here).filter(|_| self.room.duplicate().is_some());
        if let Some(Snapshot { view, .. }) = latest {
            for line in rounds::comings_and_goings(&self.room.view.seats, &view.seats) {
                self.log.note(Tone::Aside, &line);
            }
            self.room.amend(view.clone());
        }
        match message {
            Message::NextRoom(NextRoom { room, next, .. })
            | Message::RematchOffered { room, next, .. }
                if room == here && self.room.duplicate().is_some() =>
            {
                self.log.note(Tone::Notable, &t!("log-next-room", room = next));
            }
            Message::Snapshot(snapshot) if snapshot.room == here => {
                self.log.seq = self.log.seq.min(snapshot.seq);
                self.room = Room::new(*snapshot);
                // It comes after a lost link, and in place of pushes that were skipped.
                self.catch_up_on_chat();
            }
            Message::Update(mut update) if update.room == here => {
                let events = std::mem::take(&mut update.events);
                // In duplicate, the entries between two updates have nothing to tell.
                if self.log.seq == self.room.seq && self.room.duplicate().is_some() {
                    self.log.seq = update.seq.saturating_sub(1);
                }
                self.room.update(*update);
                self.log.tell(self.room.seq, &events, &self.room);
            }
            Message::Chat(line) if line.room == here => {
                self.chat.hear(&line, false, &mut self.log, &mut self.people);
            }
            Message::Notice(Notice { kind: NoticeKind::Announcement, name, text, .. }) => {
                let (name, text) = (name.unwrap_or_default(), text.unwrap_or_default());
                self.log.note(Tone::Notable, &t!("announces", name, text));
            }
            Message::Presence { room, presence } if room == here => self.take_presence(presence),
            Message::RematchOffered { room, next, seat }
                if room == here && self.room.seat != Some(seat) =>
            {
                rematch::hear(&mut self.offer, &next, seat, &self.room, &mut self.log);
                self.offer.take_if(|_| self.room.seat.is_none());
            }
            _ => {}
        }
    }

    fn take_presence(&mut self, presence: Presence) {
        let before = self.room.presence.present.clone();
        self.room.set_presence(presence);
        for (seat, was_present) in Seat::all(before.len()).zip(before) {
            let name = self.room.name(seat);
            if !self.room.is_away(seat) {
                if self.away.remove(&seat) {
                    self.log.note(Tone::Aside, &t!("is-back", name));
                }
            } else if was_present && self.room.status() == Status::Playing && self.away.insert(seat)
            {
                self.log.note(Tone::Aside, &t!("is-away", name));
                if self.room.rules.room.from_seek && self.room.am_playing() {
                    self.log.note(Tone::Aside, &t!("may-claim"));
                }
            }
        }
    }

    /// A refusal comes in the user's words.
    fn take_reply(&mut self, purpose: Purpose, reply: Result<Message, Fault>) -> Option<Feedback> {
        Some(match (purpose, reply) {
            (Purpose::History(wanted), reply) => {
                match reply {
                    Ok(Message::Record(record)) => self.log.fill(&record, &self.room),
                    Err(refusal) => {
                        self.log.note(Tone::Setback, &t!("history-missing", refusal));
                    }
                    Ok(_) => {}
                }
                // Without the record the log keeps a gap, and it is not asked for again and again.
                self.log.seq = self.log.seq.max(wanted);
                return None;
            }
            (Purpose::Check(request), Err(refusal)) if retires(refusal.code) => {
                let cause = safe(&refusal.message);
                Feedback::Confirm(t!("confirm-retiring", cause), Request::Move(request))
            }
            (Purpose::Check(request), Ok(_)) => {
                self.play(Request::Move(request));
                return None;
            }
            (Purpose::Preview, Ok(Message::Preview(preview))) => Feedback::Preview(Ok(preview)),
            (Purpose::Preview, reply) => Feedback::Preview(Err(reply
                .err()
                .unwrap_or_else(|| Fault::new(ErrorCode::Unknown, t!("unreadable-preview"))))),
            (_, Ok(Message::ChatHistory(history))) => {
                for line in &history.lines {
                    self.chat.hear(line, true, &mut self.log, &mut self.people);
                }
                return None;
            }
            // A released server keeps none.
            (Purpose::ChatHistory, _) => return None,
            (Purpose::Deed(done), Ok(_)) => Feedback::Info(done),
            (_, Err(refusal)) => Feedback::Refused(safe(&refusal.message)),
            (Purpose::Play, Ok(_)) => Feedback::Played,
            (Purpose::Leave, Ok(_)) => Feedback::Exit(Exit::Left),
            (Purpose::Save(format, path), Ok(Message::Record(record))) => {
                match format.save(&record, path) {
                    Ok(path) => Feedback::Info(safe(&t!("saved", file = path.display()))),
                    Err(error) => Feedback::Refused(safe(&format!("{error:#}"))),
                }
            }
            (Purpose::Verify, Ok(Message::Record(record))) => Feedback::Page(
                t!("title-verify"),
                Report::of(&record, Some(&self.player.identity.server)).lines(),
            ),
            (_, Ok(Message::Check { words, .. })) => {
                Feedback::Info(words.iter().map(describe::verdict).collect::<Vec<_>>().join("; "))
            }
            (_, Ok(Message::Hints { hints })) => Feedback::Hints(hints),
            (_, Ok(_)) => return None,
        })
    }
}

/// The faults that end a seat's game under `on_illegal: retire`.
fn retires(code: ErrorCode) -> bool {
    matches!(code, ErrorCode::OffBoard | ErrorCode::Conflict | ErrorCode::MissingTile)
}
