//! All the rooms of a server. A request for one that is not in memory loads it.

use super::actor;
use super::change::{Change, Player};
use super::create::{self, RoomSpec};
use super::live::LiveRoom;
use super::mail::{Action, Call, Inspection, Mail, Order, ReplyTo};
use super::mailboxes::Mailboxes;
use super::services::Services;
use super::visitor::{Client, Visitor};
use crate::base::work::fault;
use crate::net::{MoveReply, unanswered};
use std::sync::Arc;
use tauler_games::Library;
use tauler_protocol::{Done, ErrorCode, Fault, Move};
use tokio::runtime::Handle;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::oneshot;
use tokio::time::Instant;

#[derive(Clone)]
pub(crate) struct Rooms {
    pub(super) services: Arc<Services>,
    pub(super) mailboxes: Arc<Mailboxes>,
}

impl Rooms {
    pub(crate) fn new(services: Services) -> Self {
        Self { services: Arc::new(services), mailboxes: Arc::default() }
    }

    pub(crate) fn library(&self) -> &Library {
        &self.services.library
    }

    /// How many are in memory.
    pub(crate) fn len(&self) -> usize {
        self.mailboxes.len()
    }

    pub(crate) fn is_loaded(&self, id: &str) -> bool {
        self.mailboxes.sender(id).is_some()
    }

    /// False only if nobody is connected to the room, on any node.
    pub(crate) fn may_be_attended(&self, id: &str) -> bool {
        self.services.cluster.is_some() || self.is_loaded(id)
    }

    /// The watchers that other nodes have in the room.
    pub(crate) fn watchers_elsewhere(&self, id: &str) -> u32 {
        let presences = self.services.cluster.iter().flat_map(|it| it.presences_elsewhere(id));
        presences.map(|presence| presence.watchers).sum()
    }

    pub(super) async fn deliver(&self, id: &str, mail: Mail) {
        actor::deliver(&self.services, &self.mailboxes, id, mail).await;
    }

    /// Loads the room if need be, and has it look for what is due. A busy room may miss it.
    pub(super) fn wake(&self, id: &str) {
        if let Ok(sender) = actor::wake(&self.services, &self.mailboxes, id) {
            let _ = sender.try_send(Mail::Wake);
        }
    }

    /// For mail that means nothing to a room that is not in memory.
    pub(super) fn tell(&self, id: &str, mail: Mail) {
        if let Some(sender) = self.mailboxes.sender(id)
            && let Err(TrySendError::Full(mail)) = sender.try_send(mail)
            && let Ok(runtime) = Handle::try_current()
        {
            runtime.spawn(async move { sender.send(mail).await.is_ok() });
        }
    }

    fn call_mail(&self, visitor: &Visitor, action: Action, reply: ReplyTo) -> Mail {
        let (visitor, arrived) = (visitor.clone(), self.services.clock.stamp());
        Mail::Call(Box::new(Call { visitor, action, arrived, reply }))
    }

    /// Hands a move to its room, which writes the reply. Gives what is left to do if the room is
    /// busy or not in memory.
    pub(crate) fn post_move(
        &self,
        id: String,
        visitor: &Visitor,
        (at, play): (Option<u64>, Move),
        reply: MoveReply,
    ) -> Option<impl Future<Output = ()> + use<'_>> {
        let action = Action::Change(Change::Move { at, play });
        let mail = self.call_mail(visitor, action, ReplyTo::Socket(reply));
        let mail = match self.mailboxes.sender(&id) {
            Some(sender) => sender.try_send(mail).err()?.into_inner(),
            None => mail,
        };
        Some(async move { self.deliver(&id, mail).await })
    }

    pub(crate) async fn call(
        &self,
        id: &str,
        visitor: &Visitor,
        action: Action,
    ) -> Result<Done, Fault> {
        if action.follows() {
            self.allow_following(&visitor.client, Some(id))?;
        }
        let (reply, answer) = oneshot::channel();
        self.deliver(id, self.call_mail(visitor, action, ReplyTo::Caller(reply))).await;
        let outcome = answer.await.unwrap_or_else(|_| Err(unanswered()));
        if outcome.as_ref().is_err_and(|refusal| refusal.code == ErrorCode::NoSuchRoom) {
            visitor.client.keep_following(|room| room != id);
        }
        outcome
    }

    /// Makes a change for a player who need not be connected.
    pub(crate) async fn change(
        &self,
        id: &str,
        player: &Player,
        change: Change,
    ) -> Result<(), Fault> {
        let (reply, answer) = oneshot::channel();
        self.deliver(id, Mail::Order(Box::new(Order { player: player.clone(), change, reply })))
            .await;
        answer.await.unwrap_or_else(|_| Err(unanswered()))
    }

    /// For a room that has been deleted from the store, and may still be in memory.
    pub(crate) fn check_stored(&self, id: &str) {
        self.tell(id, Mail::CheckStored);
    }

    /// Whether the connection may follow `room`, or with `None` one that is yet to be made.
    pub(crate) fn allow_following(&self, client: &Client, room: Option<&str>) -> Result<(), Fault> {
        let most = self.services.policy.max_rooms_per_connection;
        let fits =
            |rooms: &[String]| rooms.len() < most || rooms.iter().any(|it| Some(&**it) == room);
        if client.with_followed(fits) {
            return Ok(());
        }
        // A room that has a follower leaves memory only by expiring.
        client.keep_following(|room| self.is_loaded(room));
        client.with_followed(fits).then_some(()).ok_or_else(|| {
            let message = format!("the limit is {most} rooms on one connection; `leave` one first");
            Fault::new(ErrorCode::LimitReached, message).cause("followed_rooms").with("most", most)
        })
    }

    /// Makes a room, with `founder` following it. `None` if its id, origin or key was taken first.
    ///
    /// Once begun it runs to its end, even if this future is dropped.
    pub(crate) async fn create(
        &self,
        spec: RoomSpec,
        founder: Option<&Visitor>,
    ) -> Result<Option<Done>, Fault> {
        let Self { services, mailboxes } = self.clone();
        let creating = tokio::spawn(create::create(services, mailboxes, spec, founder.cloned()));
        creating.await.unwrap_or_else(|_| Err(fault()))
    }

    /// Runs `read` on the room, up to date. The room waits meanwhile, so it must be quick.
    pub(crate) async fn inspect<T: Send + 'static>(
        &self,
        id: &str,
        read: impl FnOnce(&LiveRoom) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.read(id, Some(Instant::now()), read).await
    }

    /// As [`Rooms::inspect`], but it never waits for the store, and in a cluster may lag a moment.
    pub(crate) async fn peek<T: Send + 'static>(
        &self,
        id: &str,
        read: impl FnOnce(&LiveRoom) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.read(id, None, read).await
    }

    async fn read<T: Send + 'static>(
        &self,
        id: &str,
        fresh_as_of: Option<Instant>,
        read: impl FnOnce(&LiveRoom) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let (reply, answer) = oneshot::channel();
        let inspection = Inspection {
            fresh_as_of,
            read: Box::new(|room| drop(reply.send(room.and_then(read)))),
        };
        self.deliver(id, Mail::Inspect(Box::new(inspection))).await;
        answer.await.unwrap_or_else(|_| Err(unanswered()))
    }

    /// Asks each room for a snapshot, if it has skipped this connection.
    pub(crate) fn catch_up(&self, visitor: &Visitor) {
        for room in visitor.client.with_followed(<[_]>::to_vec) {
            self.tell(&room, Mail::CaughtUp(visitor.outbox.id()));
        }
    }

    /// Ends the visitor's client, so that it follows no room from now on. Seats are kept.
    pub(crate) fn dismiss(&self, visitor: &Visitor) {
        for room in visitor.client.end() {
            self.tell(&room, Mail::Ended(visitor.outbox.id()));
        }
    }

    /// Loads the rooms whose time has come.
    pub(crate) async fn wake_due(&self) {
        let Services { log, clock, .. } = &*self.services;
        for id in log.due(clock.now()).await.unwrap_or_default() {
            self.wake(&id);
        }
    }

    /// Lets every room answer the mail that it has, and waits until all have ended.
    pub(crate) async fn stop(&self) {
        self.mailboxes.stop().await;
    }
}
