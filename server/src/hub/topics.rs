//! Publishing and subscribing, whether or not there are other nodes.

use super::mirror::{Mirror, Table};
use super::nats::{Nats, encode};
use super::players::{PlayerConnections, Reach};
use super::subscription::Subscription;
use crate::net::{Closing, ConnectionId, Framed, Outbox};
use anyhow::Context;
use bytes::Bytes;
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::collections::HashMap;
use std::sync::Arc;
use tauler_protocol::Message;
use tokio::sync::mpsc;

/// One topic for all players: a subscription for each would cost more memory than its connection.
const PLAYERS: &str = "players";
/// A subscriber that is this far behind misses messages.
const BACKLOG: usize = 8_192;

#[derive(Default)]
pub(crate) struct Hub {
    nats: Option<Arc<Nats>>,
    subscribers: Mutex<HashMap<String, Vec<mpsc::Sender<Bytes>>>>,
    players: PlayerConnections,
}

/// The pushes stay text, so that a node passes on one of a later release unchanged.
#[derive(Serialize, Deserialize)]
struct ToPlayers {
    reach: Reach,
    pushes: Vec<(String, Box<RawValue>)>,
}

impl Hub {
    pub(crate) fn new(nats: Option<Arc<Nats>>) -> Self {
        Self { nats, ..Self::default() }
    }

    pub(crate) fn is_clustered(&self) -> bool {
        self.nats.is_some()
    }

    pub(crate) fn mirror<T: Table>(&self, topic: &'static str) -> Mirror<T> {
        Mirror::new(topic, self.nats.clone())
    }

    /// Tells the topic's subscribers on every node, this one included.
    pub(crate) fn publish(&self, topic: &str, message: &impl Serialize) {
        let payload = encode(message);
        self.send_here(topic, &payload);
        if let Some(nats) = &self.nats {
            nats.send(topic, payload);
        }
    }

    /// Tells the topic's subscribers on this node.
    pub(crate) fn publish_here(&self, topic: &str, message: &impl Serialize) {
        self.send_here(topic, &encode(message));
    }

    fn send_here(&self, topic: &str, payload: &Bytes) {
        if let Some(subscribers) = self.subscribers.lock().get_mut(topic) {
            subscribers.retain(|subscriber| {
                subscriber.try_send(payload.clone()).is_ok() || !subscriber.is_closed()
            });
        }
    }

    /// Tells the topic's subscribers on the other nodes.
    pub(crate) fn publish_elsewhere(&self, topic: &str, message: &impl Serialize) {
        if let Some(nats) = &self.nats {
            nats.publish(topic, message);
        }
    }

    pub(crate) async fn subscribe<T: DeserializeOwned>(
        &self,
        topic: &str,
    ) -> anyhow::Result<Subscription<T>> {
        let from_elsewhere = match &self.nats {
            Some(nats) => Some(nats.subscriber(topic).await.context("cannot subscribe on NATS")?),
            None => None,
        };
        let (sender, from_here) = mpsc::channel(BACKLOG);
        self.subscribers.lock().entry(topic.to_owned()).or_default().push(sender);
        Ok(Subscription::new(Some(from_here), from_elsewhere))
    }

    /// From now on the connection gets what is pushed to `player`.
    pub(crate) fn connect_player(&self, player: &str, device: &str, outbox: &Arc<Outbox>) {
        self.players.add(player, device, outbox);
    }

    pub(crate) fn disconnect_player(&self, player: &str, connection: ConnectionId) {
        self.players.remove(player, connection);
    }

    /// Closes a device's connections on this node.
    pub(crate) fn close_device(&self, player: &str, device: &str, why: Closing) {
        self.players.close(player, device, why);
    }

    pub(crate) fn follow_inbox(&self, player: &str, connection: ConnectionId, follows: bool) {
        self.players.follow_inbox(player, connection, follows);
    }

    /// False only if no connection, on any node, would get what [`Hub::tell_inboxes`] sends.
    pub(crate) fn may_reach_inboxes(&self) -> bool {
        self.is_clustered() || self.players.has_inbox_followers()
    }

    /// Pushes to each connection of the player, on every node.
    pub(crate) fn tell_player(&self, player: &str, push: &Message) {
        self.tell(Reach::All, [(player, push.clone())]);
    }

    /// Pushes to the connections that follow each player's inbox, on every node.
    pub(crate) fn tell_inboxes<'a>(&self, pushes: impl IntoIterator<Item = (&'a str, Message)>) {
        self.tell(Reach::InboxFollowers, pushes);
    }

    fn tell<'a>(&self, reach: Reach, told: impl IntoIterator<Item = (&'a str, Message)>) {
        let mut pushes = Vec::new();
        for (player, push) in told {
            if self.is_clustered() {
                pushes.push((
                    player.to_owned(),
                    to_raw_value(&push).expect("a message is plain data"),
                ));
            }
            self.players.push(player, reach, || Framed::message(None, push));
        }
        if !pushes.is_empty() {
            self.publish_elsewhere(PLAYERS, &ToPlayers { reach, pushes });
        }
    }

    /// Subscribes, and gives the work of passing on what other nodes push to players.
    pub(crate) async fn relay_to_players(
        self: Arc<Self>,
    ) -> anyhow::Result<impl Future<Output = ()>> {
        let mut news = self.subscribe::<ToPlayers>(PLAYERS).await?;
        Ok(async move {
            loop {
                let ToPlayers { reach, pushes } = news.next().await;
                for (player, push) in pushes {
                    let json = push.get().as_bytes();
                    self.players
                        .push(&player, reach, || Framed::text(json.len(), |it| it.extend(json)));
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_topic_reaches_its_subscribers_and_what_they_cannot_read_is_passed_over() {
        let hub = Hub::default();
        let mut numbers = hub.subscribe::<u8>("numbers").await.unwrap();
        let mut others = hub.subscribe::<u8>("others").await.unwrap();
        hub.publish("numbers", &"of a later release");
        hub.publish("numbers", &7);
        assert_eq!((numbers.ready(), numbers.ready(), others.ready()), (Some(7), None, None));
    }

    #[tokio::test]
    async fn a_push_reaches_each_connection_of_its_player_and_no_other() {
        let hub = Hub::default();
        let outboxes = ["one", "one", "one", "other"].map(|player| {
            let outbox = Arc::new(Outbox::new(1_000));
            hub.connect_player(player, "device", &outbox);
            outbox
        });
        hub.disconnect_player("one", outboxes[1].id());
        hub.tell_player("one", &Message::seat_moved("A".to_owned(), "B".to_owned()));
        assert_eq!(outboxes.map(|outbox| outbox.take_all().count()), [1, 0, 1, 0]);
    }
}
