//! What a node does for the rooms of a cluster: it answers for those it owns, and keeps its copies up to date.

use super::change::{Forwarded, Verdict};
use super::healer::Healer;
use super::mail::{ForwardedCall, Mail};
use super::registry::Rooms;
use super::replica::node_topic;
use super::services::Cluster;
use crate::hub::{Nats, Question};
use futures::{FutureExt, StreamExt};
use std::sync::Arc;
use tauler_protocol::{ErrorCode, Fault};
use tokio::sync::oneshot;

/// Past this many forwarded changes under way, more wait in the subscription.
const FORWARDED_AT_ONCE: usize = 4_096;

/// Subscribes, and gives the work that then runs for as long as the node does.
pub(crate) async fn serve_cluster(
    rooms: Rooms,
    cluster: Cluster,
) -> anyhow::Result<impl Future<Output = ()>> {
    let questions = cluster.nats.questions(&node_topic(&cluster.ownership.node)).await?;
    let healer = Healer { rooms: rooms.clone(), cluster: cluster.clone() };
    let told = rooms.clone();
    let tell = move |room: &str| told.tell(room, Mail::PresenceElsewhere);
    let mirroring = Arc::clone(&cluster.presences).start(tell).await?;
    Ok(async move {
        let answer = |question| answer(rooms.clone(), Arc::clone(&cluster.nats), question);
        let answer_all = questions.for_each_concurrent(FORWARDED_AT_ONCE, answer).boxed();
        tokio::join!(answer_all, mirroring, healer.run());
    })
}

async fn answer(rooms: Rooms, nats: Arc<Nats>, question: Question) {
    // With no verdict the outcome is unknown, which is what the sender makes of silence.
    if let Some(verdict) = judge(&rooms, &question.payload).await {
        nats.answer(question, &verdict);
    }
}

async fn judge(rooms: &Rooms, payload: &[u8]) -> Option<Verdict> {
    let Ok(Forwarded { room, player, change, arrived }) = serde_json::from_slice(payload) else {
        let message = "the room's server runs an older release, which lacks this request; send it again once the upgrade is done";
        return Some(Verdict::Judged(Err(Fault::new(ErrorCode::Unavailable, message))));
    };
    let now = rooms.services.clock.now();
    let (arrived, (reply, verdict)) = (arrived.map_or(now, |it| it.min(now)), oneshot::channel());
    let call = ForwardedCall { player, change, arrived, reply };
    rooms.deliver(&room, Mail::Forwarded(Box::new(call))).await;
    verdict.await.ok()
}
