//! The requests that change nothing: `list`, `preview`, `hint` and `record`.
//!
//! The slow part of each is done here, so that the room goes on meanwhile.

use super::Session;
use crate::lobby;
use crate::node::{Node, blocking, fault};
use crate::room::decode;
use crate::store::Player;
use std::sync::Arc;
use tauler_protocol::request::{AskHint, List, PreviewMove};
use tauler_protocol::{Message, Record, Refusal};

const DEFAULT_HINTS: u32 = 5;
const MOST_HINTS: u32 = 100;

/// A room's record, as `asker` or else a watcher may see it.
pub(crate) async fn record(
    node: &Arc<Node>,
    id: &str,
    asker: Option<Arc<Player>>,
) -> Result<Record, Refusal> {
    let (number, table) =
        node.inspect(id, |room| Ok((room.number(), room.table().clone()))).await?;
    let (texts, id) = (node.store.entries(number, 0, table.seq()).await?, id.to_owned());
    blocking(move || {
        let log = texts.iter().map(|text| decode(text)).collect::<Result<Vec<_>, _>>()?;
        Ok(table.record(&id, &log, asker.and_then(|player| table.seat_of(&player.id))))
    })
    .await
}

impl Session {
    pub(super) async fn list(&self, list: List) -> Result<Message, Refusal> {
        let filter = lobby::filter(&self.node, &list)?;
        // Following starts before the page is read, so that no change falls between the two.
        match list.follow {
            Some(true) => self.node.lobby.follow(&self.outbox, list.game),
            Some(false) => self.node.lobby.unfollow(self.outbox.id()),
            None => {}
        }
        lobby::page(&self.node, filter).await.map(Message::Rooms)
    }

    pub(super) async fn preview(
        &self,
        player: Arc<Player>,
        preview: PreviewMove,
    ) -> Result<Message, Refusal> {
        let (id, play) = (self.room(preview.room)?, preview.request.play);
        self.node
            .inspect(&id, move |room| room.table().preview(room.seat_of(&player.id)?, &play))
            .await
            .map(Message::Preview)
    }

    pub(super) async fn hint(&self, player: Arc<Player>, ask: AskHint) -> Result<Message, Refusal> {
        let id = self.room(ask.room)?;
        let (seq, adviser) = self
            .node
            .inspect(&id, move |room| {
                Ok((
                    room.table().seq(),
                    room.table().advise(room.seat_of(&player.id)?, room.now())?,
                ))
            })
            .await?;
        let (library, limit) =
            (self.node.library.clone(), ask.limit.unwrap_or(DEFAULT_HINTS).clamp(1, MOST_HINTS));
        let mut hints = self
            .node
            .bot_pool
            .think(move || adviser.hints(&library, limit as usize))
            .await
            .map_err(|_| fault())?;
        for hint in &mut hints {
            (hint.request.room, hint.request.at) = (Some(id.clone()), Some(seq));
        }
        Ok(Message::Hints { hints })
    }
}
