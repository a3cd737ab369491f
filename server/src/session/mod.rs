//! One connection's conversation: who it is, which rooms it follows, and a reply to each request.

mod identity;
mod making;
mod move_reply;
mod reading;

pub(crate) use move_reply::MoveReply;
pub(crate) use reading::record;

use crate::base::admission::Address;
use crate::base::ids;
use crate::base::metrics::Metrics;
use crate::net::{Framed, Outbox, Text};
use crate::node::Node;
use crate::room::{Action, Change, Mail, Reply, Visitor};
use crate::store::Player;
use futures::FutureExt;
use futures::future::BoxFuture;
use move_reply::ReplySent;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use tauler_protocol::{
    Done, ErrorCode, Message, MoveRequest, Refusal, Rejected, Request, RequestFrame, RequestId,
};
use tokio::sync::oneshot::error::TryRecvError;

pub(crate) struct Session {
    node: Arc<Node>,
    outbox: Arc<Outbox>,
    address: Address,
    has_access: bool,
    /// The player and its token, from the first request on.
    identity: Option<(Arc<Player>, String)>,
    rooms: Vec<String>,
    /// Of the last move. No other request is carried out before its reply.
    reply_sent: Option<ReplySent>,
}

fn reply_frame(
    metrics: &Metrics,
    id: Option<RequestId>,
    outcome: Result<Message, Refusal>,
) -> Framed {
    let message = outcome.unwrap_or_else(|refusal| {
        metrics.refused(refusal.code);
        Message::Error(refusal)
    });
    Framed::message(id, message)
}

impl Drop for Session {
    fn drop(&mut self) {
        self.node.connections.remove(self.outbox.id());
    }
}

impl Session {
    pub(crate) fn new(node: Arc<Node>, address: Address, has_access: bool) -> Self {
        let outbox = Arc::new(Outbox::new(node.config.limits.max_queued_bytes.get() as usize));
        node.connections.add(&outbox);
        Self {
            node,
            outbox,
            address,
            has_access,
            identity: None,
            rooms: Vec::new(),
            reply_sent: None,
        }
    }

    pub(crate) fn node(&self) -> &Arc<Node> {
        &self.node
    }

    pub(crate) fn outbox(&self) -> &Arc<Outbox> {
        &self.outbox
    }

    /// What to wait for before anything else is done, if a room still owes a reply.
    pub(crate) fn owed_reply(&mut self) -> Option<ReplySent> {
        let mut sent = self.reply_sent.take()?;
        (sent.try_recv() == Err(TryRecvError::Empty)).then_some(sent)
    }

    /// Takes one frame. Gives what is left to do before its reply, if it needs the caller to wait.
    ///
    /// A move seldom does, so the rest is boxed.
    pub(crate) fn answer(&mut self, text: Text) -> Option<BoxFuture<'_, ()>> {
        match RequestFrame::parse(&text) {
            Err(Rejected { id, refusal }) => self.reply(id, Err(refusal)),
            Ok(RequestFrame { id, request: Request::Move(request) }) if self.identity.is_some() => {
                return self.post_move(id, request);
            }
            Ok(RequestFrame { id, request }) => return Some(self.carry_out(id, request).boxed()),
        }
        None
    }

    async fn carry_out(&mut self, id: Option<RequestId>, request: Request) {
        let outcome = AssertUnwindSafe(self.handle(request)).catch_unwind().await;
        self.reply(id, outcome.unwrap_or_else(|_| Err(crate::node::fault())));
    }

    /// Hands a move to its room, with the duty to reply.
    fn post_move(
        &mut self,
        id: Option<RequestId>,
        request: MoveRequest,
    ) -> Option<BoxFuture<'_, ()>> {
        let MoveRequest { room, at, play } = request;
        let (reply, sent) =
            MoveReply::new(Arc::clone(&self.outbox), Arc::clone(&self.node.metrics), id);
        self.reply_sent = Some(sent);
        let room = match self.room(room) {
            Ok(room) => room,
            Err(refusal) => {
                reply.send(Err(refusal));
                return None;
            }
        };
        let mail = Mail::call(
            self.visitor(),
            Action::Change(Change::Move { at, play }),
            Reply::Socket(reply),
        );
        let mail = self.node.rooms.try_post(&room, mail).err()?;
        Some(async move { self.node.deliver(&room, mail).await }.boxed())
    }

    pub(crate) fn answer_too_fast(&self, text: &str) {
        let id = RequestFrame::parse(text).map_or_else(|rejected| rejected.id, |frame| frame.id);
        let limits = &self.node.config.limits;
        let message = format!(
            "the limit is {} requests a second, in bursts of {}; slow down",
            limits.requests_per_second, limits.request_burst
        );
        self.reply(id, Err(Refusal::new(ErrorCode::RateLimited, message)));
    }

    pub(crate) fn reply(&self, id: Option<RequestId>, outcome: Result<Message, Refusal>) {
        self.outbox.send(reply_frame(&self.node.metrics, id, outcome));
    }

    async fn handle(&mut self, request: Request) -> Result<Message, Refusal> {
        if let Request::Hello(hello) = request {
            return self.hello(hello).await.map(Message::Welcome);
        }
        let player = self.player_or_guest().await?;
        let ticket = making::ticket(&request);
        let done = match request {
            Request::Move(MoveRequest { room, at, play }) => {
                self.call(&self.room(room)?, Action::Change(Change::Move { at, play })).await
            }
            Request::List(list) => return self.list(list).await,
            Request::Preview(preview) => return self.preview(player, preview).await,
            Request::Hint(hint) => return self.hint(player, hint).await,
            Request::Record(asked) => {
                return Ok(Message::Record(Box::new(
                    record(&self.node, &self.room(asked.room)?, Some(player)).await?,
                )));
            }
            Request::Create(create) => self.create(&player, create, ticket).await,
            Request::Seek(seek) => self.seek(&player, seek, ticket).await,
            Request::AddBot(add) => self.add_bot(&player, add, ticket).await,
            Request::Rematch(asked) => self.rematch(player, self.room(asked.room)?).await,
            Request::Join(join) => {
                self.follow(
                    self.room(join.room)?,
                    Action::Sit(Change::Join { entropy: join.entropy }),
                )
                .await
            }
            Request::Watch(watch) => {
                self.follow(
                    self.room(watch.room)?,
                    Action::Watch { glance: watch.glance == Some(true) },
                )
                .await
            }
            Request::Leave(asked) => self.leave(self.room(asked.room)?).await,
            Request::Entropy(entropy) => {
                self.call(
                    &self.room(entropy.room)?,
                    Action::Change(Change::Entropy { value: entropy.value }),
                )
                .await
            }
            Request::Chat(chat) => self.chat(&player, chat, ticket).await,
            _ => Err(Refusal::new(ErrorCode::BadRequest, "this server does not take that request")),
        };
        done.map(Message::Ok)
    }

    /// The room that a request names, or else the only one that the connection is in.
    fn room(&self, named: Option<String>) -> Result<String, Refusal> {
        match (named, self.rooms.as_slice()) {
            (Some(named), _) => ids::parse_room_id(&named),
            (None, [only]) => Ok(only.clone()),
            (None, rooms) => {
                let message = format!(
                    "`room` is needed: it may be left out only in exactly one room, and this connection is in {}",
                    rooms.len()
                );
                Err(Refusal::new(ErrorCode::BadRequest, message))
            }
        }
    }

    fn visitor(&self) -> Visitor {
        Visitor {
            outbox: Arc::clone(&self.outbox),
            player: self.identity.as_ref().map(|(player, _)| Arc::clone(player)),
        }
    }

    async fn call(&self, room: &str, action: Action) -> Result<Done, Refusal> {
        self.node.call(room, self.visitor(), action).await
    }

    fn check_room_limit(&mut self) -> Result<(), Refusal> {
        let most = self.node.config.limits.max_rooms_per_connection.get() as usize;
        if self.rooms.len() >= most {
            // A room that has a follower leaves memory only by expiring.
            self.rooms.retain(|room| self.node.rooms.is_loaded(room));
        }
        if self.rooms.len() >= most {
            return Err(Refusal::new(
                ErrorCode::LimitReached,
                format!("the limit is {most} rooms on one connection; `leave` one first"),
            ));
        }
        Ok(())
    }

    /// Makes a call after which the connection follows the room.
    async fn follow(&mut self, room: String, action: Action) -> Result<Done, Refusal> {
        let is_new = !self.rooms.contains(&room);
        if is_new {
            self.check_room_limit()?;
        }
        let done = self.call(&room, action).await?;
        self.rooms.extend(is_new.then_some(room));
        Ok(done)
    }

    async fn leave(&mut self, room: String) -> Result<Done, Refusal> {
        let outcome = self.call(&room, Action::Leave).await;
        if outcome.as_ref().err().is_none_or(|refusal| refusal.code == ErrorCode::NoSuchRoom) {
            self.rooms.retain(|followed| *followed != room);
        }
        outcome
    }

    /// `/ws?watch=ROOM`. It makes no player, so a crowd of watchers writes nothing.
    pub(crate) async fn watch_from_url(&mut self, room: String) {
        let watch = async {
            self.follow(ids::parse_room_id(&room)?, Action::Watch { glance: false }).await
        };
        if let Err(refusal) = watch.await {
            self.reply(None, Err(refusal));
        }
    }

    /// Asks each room for a snapshot, if it has skipped this connection.
    pub(crate) async fn catch_up(&self) {
        for room in &self.rooms {
            self.node.rooms.tell(room, Mail::CaughtUp(self.outbox.id())).await;
        }
    }

    async fn unfollow_rooms(&mut self) {
        for room in std::mem::take(&mut self.rooms) {
            self.node.rooms.tell(&room, Mail::Unfollow(self.outbox.id())).await;
        }
    }

    /// Stops all pushes. Seats are kept.
    pub(crate) async fn end(&mut self) {
        self.node.lobby.unfollow(self.outbox.id());
        self.unfollow_rooms().await;
    }
}
