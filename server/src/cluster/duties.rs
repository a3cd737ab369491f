//! What a node does for the cluster: it answers for its rooms, hears the lobby, and heals its copies.

use super::encode;
use super::messages::{Forwarded, LobbyNews};
use crate::node::Node;
use crate::room::{Mail, Verdict};
use anyhow::Context;
use async_nats::{Message, Subscriber};
use futures::StreamExt;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::oneshot;

/// Past this many forwarded requests under way, more wait in the subscription.
const FORWARDED_AT_ONCE: usize = 4_096;
/// The longest that a copy stays behind after a lost message.
const HEAL_INTERVAL: Duration = Duration::from_secs(1);

/// Subscribes, and gives the work that then runs for as long as the node does.
pub(crate) async fn run(node: Arc<Node>) -> anyhow::Result<impl Future<Output = ()> + use<>> {
    let cluster = node.cluster.as_ref().context("this server is in no cluster")?;
    let requests = cluster.subscribe(&format!("node.{}", cluster.node_id)).await;
    let (requests, lobby) =
        requests.zip(cluster.subscribe("lobby").await).context("cannot subscribe on NATS")?;
    cluster.nats.flush().await?;
    Ok(async move {
        tokio::join!(answer_all(&node, requests), hear_lobby(&node, lobby), heal(&node));
    })
}

async fn answer_all(node: &Arc<Node>, requests: Subscriber) {
    let node = Arc::clone(node);
    requests
        .for_each_concurrent(FORWARDED_AT_ONCE, move |request| answer(Arc::clone(&node), request))
        .await;
}

async fn answer(node: Arc<Node>, request: Message) {
    let Some(cluster) = &node.cluster else { return };
    let (Some(inbox), Ok(Forwarded { room, player, change })) =
        (request.reply, serde_json::from_slice(&request.payload))
    else {
        return;
    };
    let (reply, verdict) = oneshot::channel::<Verdict>();
    node.deliver(&room, Mail::Forwarded(Box::new((player, change, reply)))).await;
    // With no verdict the outcome is unknown, which is what the sender makes of silence.
    if let Ok(verdict) = verdict.await {
        let _ = cluster.nats.publish(inbox, encode(&verdict)).await;
    }
}

async fn hear_lobby(node: &Node, mut news: Subscriber) {
    while let Some(message) = news.next().await {
        match serde_json::from_slice(&message.payload) {
            Ok(LobbyNews::Room { room, gone }) => {
                if !node.rooms.is_loaded(&room.room) {
                    node.lobby.hear_of_watchers(&room.room, room.watchers);
                }
                node.lobby.announce(room, gone);
            }
            Ok(LobbyNews::Followed) => node.lobby.note_followers_elsewhere(),
            Err(_) => {}
        }
    }
}

/// Shows each room in memory its head, which is how a lost last update is noticed.
async fn heal(node: &Arc<Node>) {
    let Some(cluster) = &node.cluster else { return };
    loop {
        tokio::time::sleep(HEAL_INTERVAL).await;
        if node.lobby.is_followed_here() {
            cluster.publish("lobby", &LobbyNews::Followed).await;
        }
        let ids = node.rooms.ids();
        let Ok(heads) = cluster.store.heads(&ids, &cluster.node_id).await else { continue };
        let asked: HashSet<&String> = ids.iter().collect();
        for (id, head) in heads {
            // A room that is ours and not in memory is loaded, so that it is served and then released.
            if !asked.contains(&id) || node.rooms.is_loaded(&id) {
                node.nudge(&id, Mail::Head(Box::new(head)));
            }
        }
    }
}
