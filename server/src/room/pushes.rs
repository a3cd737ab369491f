//! The snapshots and updates that a room pushes to its followers.

use super::audience::{Follower, Role};
use super::{Room, Visitor};
use crate::net::{ConnectionId, Delivery, Framed, USUAL_VIEW_BYTES};
use std::collections::BTreeMap;
use tauler_games::{Entry, Table};
use tauler_protocol::{Hand, Message, Seat};

/// Most hands fit this.
const USUAL_HAND_BYTES: usize = 32;

impl Room {
    /// Adds a follower, or changes its role, and pushes it a snapshot. Gives its seat.
    pub(super) fn attach(&mut self, visitor: &Visitor, role: Role) -> Option<Seat> {
        let seat = seat_at(&self.table, visitor, role);
        self.audience.insert(Follower { visitor: visitor.clone(), role, seat, skipped: false });
        visitor.outbox.send(self.snapshot_frame(seat));
        seat
    }

    fn snapshot_frame(&self, seat: Option<Seat>) -> Framed {
        Framed::message(None, Message::Snapshot(Box::new(self.snapshot(seat))))
    }

    /// Pushes a snapshot to a follower that has missed updates.
    pub(super) fn skip_ahead(&mut self, connection: ConnectionId) {
        if let Some(follower) = self.audience.get(connection).filter(|follower| follower.skipped) {
            let (visitor, role) = (follower.visitor.clone(), follower.role);
            self.attach(&visitor, role);
        }
    }

    /// Pushes a snapshot to each follower whose seat has changed, or with `everyone` to all.
    pub(super) fn reseat(&mut self, everyone: bool) {
        let moved =
            self.audience.reseat(|follower| seat_at(&self.table, &follower.visitor, follower.role));
        let is_owed =
            |follower: &Follower| everyone || moved.contains(&follower.visitor.outbox.id());
        let mut frames = BTreeMap::new();
        for follower in self.audience.iter().filter(|follower| is_owed(follower)) {
            frames.entry(follower.seat).or_insert_with(|| self.snapshot_frame(follower.seat));
        }
        self.audience.push(Delivery::default(), |follower| {
            is_owed(follower).then(|| frames[&follower.seat].clone())
        });
    }

    /// Pushes the update for `entry`, which has just been applied. It is rendered once, and a
    /// seat's secrets are added to a copy. The one for `awaits_reply` is written with its reply.
    pub(super) fn announce(&mut self, entry: &Entry, awaits_reply: Option<ConnectionId>) {
        if self.audience.is_empty() {
            return;
        }
        let (table, now) = (&self.table, self.now());
        let public =
            Framed::text(USUAL_VIEW_BYTES, |json| table.write_update(&self.id, entry, now, json));
        let frame_for = |follower: &Follower| match follower.seat {
            _ if follower.skipped => None,
            Some(seat) => Some(with_hand(&public, &table.hand(seat))),
            None => Some(public.clone()),
        };
        let skipped = self.audience.push(Delivery::before_reply_to(awaits_reply), frame_for);
        if skipped > 0 {
            self.node.metrics.skipped_readers.inc_by(skipped);
        }
    }
}

fn seat_at(table: &Table, visitor: &Visitor, role: Role) -> Option<Seat> {
    table.seat_of(&visitor.player.as_ref().filter(|_| role == Role::Player)?.id)
}

/// Adds the fields of `hand`, if it has any, to the `view` with which an update ends.
fn with_hand(update: &Framed, hand: &Hand) -> Framed {
    if *hand == Hand::default() {
        return update.clone();
    }
    let open = update.payload().strip_suffix(b"}}").expect("an update ends with its view");
    Framed::text(open.len() + USUAL_HAND_BYTES, |json| {
        json.extend_from_slice(open);
        let brace = json.len();
        serde_json::to_writer(&mut *json, hand).expect("a hand is plain data");
        json[brace] = b',';
        json.push(b'}');
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::{Outbox, Transport, WsConnection};
    use crate::{Config, Server};
    use futures::{FutureExt, StreamExt};
    use serde_json::{Value, json};
    use std::sync::Arc;
    use std::time::Duration;
    use tokio::net::{TcpListener, TcpStream};
    use tokio_tungstenite::{WebSocketStream, tungstenite};

    #[tokio::test]
    async fn an_entry_found_while_a_move_is_judged_does_not_wait_for_the_reply() {
        let data = tempfile::tempdir().unwrap();
        let flags = ["--listen", "127.0.0.1:0", "--data", data.path().to_str().unwrap()];
        let server = Server::start(Config::from_args(flags).unwrap()).await.unwrap();
        let (node, mut player) = (server.node(), server.local_client());
        let create = json!({"type": "create", "game": node.games[1], "seats": 1}).to_string();
        let made: Value =
            serde_json::from_str(&player.request(&create).await.pop().unwrap()).unwrap();

        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let peer = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let transport = Transport::plain(listener.accept().await.unwrap().0);
        let outbox = Arc::new(Outbox::new(1 << 20));
        let mut link =
            WsConnection::new(transport, Vec::new(), outbox.clone(), &node.config.limits).await;
        // A second copy of the room, as another node would have.
        let mut copy = Room::load(node, made["room"].as_str().unwrap()).await.unwrap();
        copy.attach(&Visitor { outbox: outbox.clone(), player: None }, Role::Watcher);
        assert!(link.next().now_or_never().is_none());

        player.request(r#"{"type": "resign"}"#).await;
        copy.mover = Some(outbox.id());
        copy.sync().await.unwrap();

        let role = tungstenite::protocol::Role::Client;
        let mut peer = WebSocketStream::from_raw_socket(peer, role, None).await;
        for kind in ["snapshot", "update"] {
            let frame = tokio::time::timeout(Duration::from_secs(30), peer.next()).await.unwrap();
            let frame: Value =
                serde_json::from_slice(&frame.unwrap().unwrap().into_data()).unwrap();
            assert_eq!(frame["type"], kind);
        }
        player.close().await;
        server.stop().await;
    }
}
