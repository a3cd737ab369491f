//! The task that owns one room: its mailbox, its timer, and its way into and out of memory.

use super::bot::Bot;
use super::calls::Caller;
use super::change::Asked;
use super::directory::Listed;
use super::judge;
use super::log::LoggedRoom;
use super::mail::{Action, Call, ForwardedCall, Inspection, Mail, Order, ReplyTo};
use super::mailboxes::{Mailbox, Mailboxes, stopping};
use super::replica::{Replica, RoomNews};
use super::services::Services;
use super::timers::Timers;
use crate::base::admission::Allowance;
use crate::base::clock::{BEAT, Stamp};
use crate::base::ids;
use crate::base::work::fault;
use futures::FutureExt;
use std::ops::ControlFlow::{self, Break, Continue};
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use tauler_protocol::{Fault, Move};
use tokio::sync::mpsc;
use tokio::time::Instant;

enum Input {
    Mail(Mail),
    /// With when it rang.
    Timer(Stamp),
    /// A bot's move, or `None` if the bot panicked.
    Thought(Option<Move>),
    News(RoomNews),
}

/// Why a room leaves memory.
enum Exit {
    /// Mail that came too late loads it again.
    Idle,
    /// Mail that came too late gets this answer.
    Refusing(Fault),
}

pub(super) struct Actor {
    room: LoggedRoom,
    bot: Bot,
    timers: Timers,
}

/// The room's sender. A room that is not in memory starts to load.
pub(super) fn wake(
    services: &Arc<Services>,
    mailboxes: &Arc<Mailboxes>,
    id: &str,
) -> Result<mpsc::Sender<Mail>, Fault> {
    let (sender, mailbox) = mailboxes.open(id)?;
    if let Some(mailbox) = mailbox {
        spawn(Arc::clone(services), mailbox, None);
    }
    Ok(sender)
}

pub(super) async fn deliver(
    services: &Arc<Services>,
    mailboxes: &Arc<Mailboxes>,
    id: &str,
    mut mail: Mail,
) {
    loop {
        match wake(services, mailboxes, id) {
            Ok(sender) => match sender.send(mail).await {
                Ok(()) => return,
                // The room left memory just now.
                Err(returned) => mail = returned.0,
            },
            Err(refusal) => return mail.refuse(refusal),
        }
    }
}

/// Serves a new mailbox, with the actor if its room is at hand.
pub(super) fn spawn(services: Arc<Services>, mut mailbox: Mailbox, actor: Option<Box<Actor>>) {
    tokio::spawn(async move {
        let actor = match actor {
            Some(actor) => Ok(actor),
            None => Box::pin(load(&services, &mut mailbox)).await,
        };
        let exit = match actor {
            Ok(mut actor) => {
                let exit = actor.run(&mut mailbox.mail).await;
                Box::pin(actor.step_down(&exit)).await;
                exit
            }
            Err(refusal) => Exit::Refusing(refusal),
        };
        if let Some(cluster) = &services.cluster {
            cluster.unloaded.lock().insert(mailbox.id.clone());
        }
        mailbox.close();
        while let Some(mail) = mailbox.mail.recv().await {
            match &exit {
                Exit::Idle if mail.awaits_answer() => {
                    Box::pin(deliver(&services, &mailbox.all, &mailbox.id, mail)).await
                }
                Exit::Idle => {}
                Exit::Refusing(refusal) => mail.refuse(refusal.clone()),
            }
        }
    });
}

async fn load(services: &Arc<Services>, mailbox: &mut Mailbox) -> Result<Box<Actor>, Fault> {
    let loading = AssertUnwindSafe(LoggedRoom::load(Arc::clone(services), &mailbox.id));
    let refusal = match loading.catch_unwind().await.unwrap_or_else(|_| Err(fault())) {
        Ok(room) => return Ok(Actor::new(room, None)),
        Err(refusal) => refusal,
    };
    // Whoever started this actor must get an answer, or it would start another.
    if let Ok(Some(mail)) = tokio::time::timeout(BEAT, mailbox.mail.recv()).await {
        mail.refuse(refusal.clone());
    }
    Err(refusal)
}

impl Actor {
    /// The entries of its bots count against `sponsor`.
    pub(super) fn new(room: LoggedRoom, sponsor: Option<Arc<Allowance>>) -> Box<Self> {
        Box::new(Self { bot: Bot::new(&room.live, sponsor), timers: Timers::new(), room })
    }

    async fn run(&mut self, mailbox: &mut mpsc::Receiver<Mail>) -> Exit {
        let mut timer = pin!(tokio::time::sleep_until(Instant::now()));
        // A timer waits for the mail that came before it, so a move that was in time is not timed out.
        let mut rung: Option<(Stamp, usize)> = None;
        loop {
            let input = match rung.take() {
                Some((at, earlier_mail @ 1..)) if let Ok(mail) = mailbox.try_recv() => {
                    rung = Some((at, earlier_mail - 1));
                    Input::Mail(mail)
                }
                Some((at, _)) => Input::Timer(at),
                None => {
                    // A timer that is too early does no harm, so a move seldom has to touch it.
                    let next = self.timers.next(&self.room, &self.bot);
                    if timer.is_elapsed() || next < timer.deadline() {
                        timer.as_mut().reset(next);
                    }
                    tokio::select! {
                        biased;
                        () = &mut timer => {
                            rung = Some((self.room.live.services.clock.stamp(), mailbox.len()));
                            continue;
                        }
                        play = self.bot.thought() => Input::Thought(play),
                        news = Replica::next_news(&mut self.room.live.replica) => Input::News(news),
                        mail = mailbox.recv() => Input::Mail(mail.unwrap_or(Mail::Stop)),
                    }
                }
            };
            match AssertUnwindSafe(Box::pin(self.take(input))).catch_unwind().await {
                Ok(_) if self.room.is_gone => {
                    return Exit::Refusing(ids::no_such_room(&self.room.live.state.id));
                }
                Ok(Continue(())) => self.bot.notice(&self.room.live),
                Ok(Break(exit)) => return exit,
                Err(_) => self.recover_from_panic(),
            }
        }
    }

    /// This is boxed to keep a sleeping actor small, and rare work again to keep a move cheap.
    async fn take(&mut self, input: Input) -> ControlFlow<Exit> {
        let Self { room, bot, timers } = self;
        match input {
            Input::Mail(Mail::Call(call)) => {
                let Call { visitor, action, arrived, reply } = *call;
                timers.note_use(arrived.at);
                let (connection, is_change) =
                    (visitor.outbox.id(), matches!(action, Action::Change(_)));
                let awaits_reply = matches!(reply, ReplyTo::Socket(_)).then_some(connection);
                let caller = Caller { room, visitor: &visitor, arrived, awaits_reply };
                let outcome = caller.serve(action).await;
                if is_change && outcome.is_ok() {
                    bot.sponsor_by(&visitor.client.allowance);
                }
                // At its reply, a sender must be up to date.
                room.live.skip_ahead(connection);
                reply.send(outcome);
            }
            Input::Mail(Mail::Inspect(inspection)) => {
                let Inspection { fresh_as_of, read } = *inspection;
                timers.note_use(Instant::now());
                let freshened = match fresh_as_of {
                    Some(asked_at) => Box::pin(room.freshen(asked_at)).await,
                    None => Ok(()),
                };
                read(freshened.map(|()| &room.live));
            }
            Input::Mail(Mail::Forwarded(call)) => {
                let ForwardedCall { player, change, arrived, reply } = *call;
                timers.note_use(Instant::now());
                let asked = Asked { player: &player, change: &change, arrived };
                let _ = reply.send(Box::pin(judge::forwarded(room, asked)).await);
            }
            Input::Mail(Mail::Order(order)) => {
                let Order { player, change, reply } = *order;
                timers.note_use(Instant::now());
                let asked = Asked {
                    player: &player,
                    change: &change,
                    arrived: room.live.services.clock.now(),
                };
                let _ = reply.send(Box::pin(judge::change(room, asked, None)).await.map(drop));
            }
            Input::Mail(Mail::CheckStored) => drop(Box::pin(room.sync()).await),
            Input::Mail(Mail::Ended(connection)) => {
                timers.note_use(Instant::now());
                room.live.unfollow_if_ended(connection);
            }
            Input::Mail(Mail::CaughtUp(connection)) => room.live.skip_ahead(connection),
            Input::Mail(Mail::Wake) => drop(Box::pin(room.claim_if_free()).await),
            Input::Mail(Mail::Head(head)) => room.compare(&head),
            Input::Mail(Mail::PresenceElsewhere) => room.live.hear_presence(),
            Input::Mail(Mail::Stop) => return Break(Exit::Refusing(stopping())),
            Input::Thought(play) => Box::pin(bot.play(room, play)).await,
            Input::News(news) => room.hear(news),
            Input::Timer(rung) => {
                Box::pin(timers.run(room, bot, rung)).await;
                if timers.is_idle(&room.live) {
                    return Break(Exit::Idle);
                }
            }
        }
        Continue(())
    }

    fn recover_from_panic(&mut self) {
        let live = &self.room.live;
        tracing::error!(room = live.log_id(), "the room panicked, and reloads from its log");
        live.services.metrics.room_panics.inc();
        self.room.mark_unsound();
        self.timers.rest();
    }

    async fn step_down(&mut self, exit: &Exit) {
        let is_idle = matches!(exit, Exit::Idle);
        if is_idle && self.room.live.digest_due().is_some() {
            self.room.live.push_digest();
        }
        if is_idle && self.room.live.publish_at.is_some() {
            self.room.live.tell_lobby(Listed::Progress);
        }
        self.room.live.close();
        if is_idle {
            self.room.release().await;
        }
    }
}

#[cfg(test)]
mod tests;
