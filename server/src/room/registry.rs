//! The rooms in memory. Mail for any other loads it.

use super::mail::{Mail, Reply, Visitor};
use super::{Action, Room, actor};
use crate::node::Node;
use futures::future::join_all;
use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::Arc;
use tauler_protocol::{Done, ErrorCode, Refusal};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

/// Past this, senders wait. A connection has one request under way at most.
const MAILBOX: usize = 256;

pub(super) type Mailbox = mpsc::Receiver<Mail>;

#[derive(Default)]
pub(crate) struct Registry {
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    rooms: HashMap<String, mpsc::Sender<Mail>>,
    stopping: bool,
}

pub(super) fn stopping() -> Refusal {
    Refusal::new(
        ErrorCode::Unavailable,
        "the server is stopping; reconnect, and send the request again",
    )
}

/// A reply is dropped when the room panics over the request.
pub(crate) fn unanswered() -> Refusal {
    Refusal::new(
        ErrorCode::Unavailable,
        "the room met a fault and is reloading; send the request again",
    )
}

impl Registry {
    /// Opens a mailbox for a room that is not in memory. The caller must start its actor.
    pub(super) fn reserve(&self, id: &str) -> Option<Mailbox> {
        let mut state = self.state.lock();
        if state.stopping || state.rooms.contains_key(id) {
            return None;
        }
        let (sender, mailbox) = mpsc::channel(MAILBOX);
        state.rooms.insert(id.to_owned(), sender);
        Some(mailbox)
    }

    pub(super) fn remove(&self, id: &str) {
        self.state.lock().rooms.remove(id);
    }

    fn sender(&self, id: &str) -> Option<mpsc::Sender<Mail>> {
        self.state.lock().rooms.get(id).cloned()
    }

    /// Gives the mail back if it would have to wait.
    pub(crate) fn try_post(&self, id: &str, mail: Mail) -> Result<(), Mail> {
        match self.sender(id) {
            Some(sender) => sender.try_send(mail).map_err(TrySendError::into_inner),
            None => Err(mail),
        }
    }

    pub(crate) fn is_loaded(&self, id: &str) -> bool {
        self.state.lock().rooms.contains_key(id)
    }

    pub(crate) fn ids(&self) -> Vec<String> {
        self.state.lock().rooms.keys().cloned().collect()
    }

    pub(crate) fn len(&self) -> usize {
        self.state.lock().rooms.len()
    }

    /// For mail that means nothing to a room that is not in memory.
    pub(crate) async fn tell(&self, id: &str, mail: Mail) {
        if let Some(sender) = self.sender(id) {
            let _ = sender.send(mail).await;
        }
    }

    /// Lets every room answer the mail that it has, and waits until all have ended.
    pub(crate) async fn stop(&self) {
        let senders: Vec<_> = {
            let mut state = self.state.lock();
            state.stopping = true;
            state.rooms.drain().map(|(_, sender)| sender).collect()
        };
        join_all(senders.iter().map(|sender| async {
            let _ = sender.send(Mail::Stop).await;
            sender.closed().await;
        }))
        .await;
    }
}

impl Node {
    fn mailbox(self: &Arc<Self>, id: &str) -> Option<mpsc::Sender<Mail>> {
        loop {
            if let Some(sender) = self.rooms.sender(id) {
                return Some(sender);
            } else if let Some(mailbox) = self.rooms.reserve(id) {
                // Taken before the actor starts, which may find no such room and end at once.
                let sender = self.rooms.sender(id);
                actor::spawn(Arc::clone(self), id.to_owned(), mailbox, None);
                return sender;
            } else if self.rooms.state.lock().stopping {
                return None;
            }
        }
    }

    pub(crate) async fn deliver(self: &Arc<Self>, id: &str, mut mail: Mail) {
        while let Some(sender) = self.mailbox(id) {
            match sender.send(mail).await {
                Ok(()) => return,
                // The room left memory just now.
                Err(returned) => mail = returned.0,
            }
        }
        mail.refuse(stopping());
    }

    /// For mail that is sent again if need be, so a busy room may miss it.
    pub(crate) fn nudge(self: &Arc<Self>, id: &str, mail: Mail) {
        if let Some(sender) = self.mailbox(id) {
            let _ = sender.try_send(mail);
        }
    }

    pub(crate) async fn call(
        self: &Arc<Self>,
        id: &str,
        visitor: Visitor,
        action: Action,
    ) -> Result<Done, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.deliver(id, Mail::call(visitor, action, Reply::Session(reply))).await;
        answer.await.unwrap_or_else(|_| Err(unanswered()))
    }

    /// Runs `read` on the room, up to date. The room waits meanwhile, so it must be quick.
    pub(crate) async fn inspect<T: Send + 'static>(
        self: &Arc<Self>,
        id: &str,
        read: impl FnOnce(&Room) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.deliver(id, Mail::Inspect(Box::new(|room| drop(reply.send(room.and_then(read))))))
            .await;
        answer.await.unwrap_or_else(|_| Err(unanswered()))
    }
}
