//! The task that owns one room: its mailbox, its timer, and its way out of memory.

use super::Room;
use super::mail::{Call, Mail, Reply};
use super::registry::{Mailbox, stopping};
use crate::base::ids;
use crate::cluster::RoomNews;
use crate::node::Node;
use futures::FutureExt;
use std::ops::ControlFlow::{self, Break, Continue};
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use tauler_protocol::{ErrorCode, Move, Refusal};
use tokio::time::Instant;

enum Input {
    Mail(Mail),
    Timer,
    /// A bot's move, or `None` if the bot panicked.
    Thought(Option<Move>),
    News(RoomNews),
}

/// Why a room leaves memory.
pub(super) enum Exit {
    /// Mail that came too late loads it again.
    Idle,
    /// Mail that came too late gets this answer.
    Refusing(Refusal),
}

/// Starts the actor of a reserved mailbox, with the room if it is at hand.
pub(super) fn spawn(node: Arc<Node>, id: String, mut mailbox: Mailbox, room: Option<Box<Room>>) {
    tokio::spawn(async move {
        let room = match room {
            Some(room) => Ok(room),
            None => Box::pin(load(&node, &id, &mut mailbox)).await,
        };
        let exit = match room {
            Ok(mut room) => {
                let exit = run(&mut room, &mut mailbox).await;
                Box::pin(room.step_down(matches!(exit, Exit::Idle))).await;
                exit
            }
            Err(exit) => exit,
        };
        node.rooms.remove(&id);
        mailbox.close();
        while let Some(mail) = mailbox.recv().await {
            match (&exit, mail) {
                (Exit::Idle, mail @ (Mail::Call(_) | Mail::Inspect(_) | Mail::Forwarded(_))) => {
                    Box::pin(node.deliver(&id, mail)).await
                }
                (Exit::Idle, _) => {}
                (Exit::Refusing(refusal), mail) => mail.refuse(refusal.clone()),
            }
        }
    });
}

async fn load(node: &Arc<Node>, id: &str, mailbox: &mut Mailbox) -> Result<Box<Room>, Exit> {
    let refusal = match AssertUnwindSafe(Room::load(node, id)).catch_unwind().await {
        Ok(Ok(room)) => return Ok(Box::new(room)),
        Ok(Err(refusal)) => refusal,
        Err(_) => Refusal::new(
            ErrorCode::Unavailable,
            "the room's log cannot be replayed; tell the server's operator",
        ),
    };
    // Whoever started this actor must get an answer, or it would start another.
    if let Ok(Some(mail)) = tokio::time::timeout(crate::base::clock::BEAT, mailbox.recv()).await {
        mail.refuse(refusal.clone());
    }
    Err(Exit::Refusing(refusal))
}

async fn run(room: &mut Room, mailbox: &mut Mailbox) -> Exit {
    let mut timer = pin!(tokio::time::sleep_until(Instant::now()));
    loop {
        // A timer that is too early does no harm, so a move seldom has to touch it.
        let next_chore = room.next_chore();
        if timer.is_elapsed() || next_chore < timer.deadline() {
            timer.as_mut().reset(next_chore);
        }
        let input = tokio::select! {
            biased;
            () = &mut timer => Input::Timer,
            play = room.bot.thought() => Input::Thought(play),
            news = super::peers::next_news(&mut room.peers) => Input::News(news),
            mail = mailbox.recv() => Input::Mail(mail.unwrap_or(Mail::Stop)),
        };
        let outcome = AssertUnwindSafe(Box::pin(room.take(input))).catch_unwind().await;
        room.mover = None;
        match outcome {
            Ok(Continue(())) if room.is_gone => return Exit::Refusing(ids::no_such_room(&room.id)),
            Ok(Continue(())) => {}
            Ok(Break(exit)) => return exit,
            Err(_) => room.distrust_after_panic(),
        }
    }
}

impl Room {
    /// This is boxed to keep a sleeping actor small, and rare work again to keep a move cheap.
    async fn take(&mut self, input: Input) -> ControlFlow<Exit> {
        match input {
            Input::Mail(Mail::Call(call)) => {
                let Call { visitor, action, reply } = *call;
                self.used_at = Instant::now();
                self.mover = matches!(reply, Reply::Socket(_)).then(|| visitor.outbox.id());
                let outcome = self.serve(&visitor, action).await;
                // At its reply, a sender must be up to date.
                self.skip_ahead(visitor.outbox.id());
                reply.send(outcome);
            }
            Input::Mail(Mail::Inspect(inspect)) => {
                self.used_at = Instant::now();
                let fresh = Box::pin(self.freshen()).await;
                inspect(fresh.map(|()| &*self));
            }
            Input::Mail(Mail::Forwarded(forwarded)) => {
                let (player, change, reply) = *forwarded;
                self.used_at = Instant::now();
                let _ = reply.send(Box::pin(self.judge_as_owner(&player, &change)).await);
            }
            Input::Mail(Mail::Unfollow(connection)) => Box::pin(self.unfollow(connection)).await,
            Input::Mail(Mail::CaughtUp(connection)) => self.skip_ahead(connection),
            Input::Mail(Mail::Wake) => drop(Box::pin(self.claim_if_free()).await),
            Input::Mail(Mail::Head(head)) => self.compare_head(&head),
            Input::Mail(Mail::Stop) => return Break(Exit::Refusing(stopping())),
            Input::Thought(play) => Box::pin(self.play_thought(play)).await,
            Input::News(news) => Box::pin(self.hear(news)).await,
            Input::Timer => return Box::pin(self.do_chores()).await,
        }
        Continue(())
    }
}

#[cfg(test)]
mod tests {
    use crate::{Config, LocalClient, Server};
    use serde_json::{Value, json};
    use tauler_protocol::{ErrorCode, Refusal};

    async fn ask(client: &mut LocalClient, request: Value) -> Vec<Value> {
        client
            .request(&request.to_string())
            .await
            .iter()
            .map(|text| serde_json::from_str(text).unwrap())
            .collect()
    }

    #[tokio::test]
    async fn a_room_that_panics_reloads_and_the_others_go_on() {
        let data = tempfile::tempdir().unwrap();
        let config =
            Config::from_args(["--listen", "127.0.0.1:0", "--data", data.path().to_str().unwrap()])
                .unwrap();
        let server = Server::start(config).await.unwrap();
        let mut client = server.local_client();
        let create = json!({"type": "create", "game": server.node().games[1], "seats": 1});
        let hurt = ask(&mut client, create.clone()).await.pop().unwrap()["room"].take();
        let other = ask(&mut client, create).await.pop().unwrap()["room"].take();

        let fault = server
            .node()
            .inspect(hurt.as_str().unwrap(), |_| -> Result<(), Refusal> { panic!("on purpose") })
            .await;
        assert_eq!(fault.unwrap_err().code, ErrorCode::Unavailable);
        let frames = ask(&mut client, json!({"type": "resign", "room": hurt})).await;
        let seen: Vec<String> = frames
            .iter()
            .map(|frame| format!("{} {}", frame["type"].as_str().unwrap(), frame["seq"]))
            .collect();
        assert_eq!(seen, ["snapshot 1", "update 2", "ok 2"]);
        assert_eq!(
            ask(&mut client, json!({"type": "resign", "room": other})).await.pop().unwrap()["seq"],
            2
        );
        assert_eq!(server.node().metrics.room_panics.get(), 1);
        client.close().await;
        server.stop().await;
    }
}
