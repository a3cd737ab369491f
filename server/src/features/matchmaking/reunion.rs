//! Brings together seekers who are all connected and wait in different rooms.

use super::openings::Opening;
use super::queue::Queues;
use super::seeker::Seeker;
use crate::room::{LiveRoom, Rooms, Visitor};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{Instant, sleep};

/// Each node tells the others there of the rooms in which its seekers wait.
const TOPIC: &str = "seekers";
const LOOK_INTERVAL: Duration = Duration::from_millis(500);

pub(super) async fn start(queues: Arc<Queues>) -> anyhow::Result<impl Future<Output = ()>> {
    let mut news = queues.matcher.hub.subscribe::<Opening>(TOPIC).await?;
    Ok(async move {
        let listen = async {
            loop {
                let opening = news.next().await;
                queues.matcher.openings.lock().hear(opening);
            }
        };
        let look = async {
            let mut apart_since = HashMap::new();
            loop {
                sleep(LOOK_INTERVAL).await;
                apart_since = look(&queues, &apart_since).await;
            }
        };
        tokio::join!(listen, look);
    })
}

/// Takes and gives, for each room whose seekers could move, since when that has been so.
async fn look(queues: &Arc<Queues>, before: &HashMap<String, Instant>) -> HashMap<String, Instant> {
    let matcher = &queues.matcher;
    let rooms: Vec<String> = {
        let mut openings = matcher.openings.lock();
        openings.forget_silent_nodes();
        openings.here().map(|opening| opening.room.clone()).collect()
    };
    let mut open = Vec::new();
    for room in rooms {
        open.extend(matcher.look_at(&room).await.filter(|(opening, _)| opening.has_free_seat()));
    }
    for (opening, _) in &open {
        matcher.hub.publish_elsewhere(TOPIC, opening);
    }

    let (mut apart_since, now) = (HashMap::new(), Instant::now());
    // The oldest move first, and nobody leaves a room that another is on the way to.
    open.sort_by_key(|(opening, _)| opening.number);
    let mut targets = HashSet::new();
    for (own, visitors) in open {
        let others = matcher.openings.lock().of_kind(&own.kind);
        let since = before.get(&own.room).copied().unwrap_or(now);
        for visitor in one_for_each_player(visitors) {
            let patience =
                |other| Some((own.patience_for(other, visitor.client.is_movable)?, other));
            let Some((wait, other)) = others.iter().filter_map(patience).min_by_key(|it| it.0)
            else {
                continue;
            };
            apart_since.insert(own.room.clone(), since);
            let Ok(mut seeker) = Seeker::waiting(visitor) else { continue };
            let is_awaited = own.absent == 0 && targets.contains(&own.room);
            if now - since >= wait
                && !is_awaited
                && is_still_open(&matcher.rooms, other).await
                && matcher.withdraw(&mut seeker, &own.room).await
            {
                targets.insert(other.room.clone());
                queues.add(own.kind.clone(), seeker);
            }
        }
    }
    apart_since
}

/// What another node said may be a second old, and nobody should be moved for nothing.
async fn is_still_open(rooms: &Rooms, opening: &Opening) -> bool {
    let has_free_seat =
        |room: &LiveRoom| Ok(Opening::of(room).is_some_and(|it| it.has_free_seat()));
    rooms.inspect(&opening.room, has_free_seat).await.unwrap_or(false)
}

/// Of a player's connections, one that goes along with a move is preferred.
fn one_for_each_player(mut visitors: Vec<Visitor>) -> Vec<Visitor> {
    let mut players = HashSet::new();
    visitors.sort_by_key(|visitor| !visitor.client.is_movable);
    visitors.retain(|visitor| players.insert(visitor.player.as_ref().map(|it| it.id.clone())));
    visitors
}
