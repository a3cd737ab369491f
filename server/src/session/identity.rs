//! `hello`: the access key, new players, and players who come back with a token.

use super::Session;
use crate::base::ids;
use crate::net::Framed;
use crate::store::{Player, Write};
use std::sync::Arc;
use tauler_protocol::request::Hello;
use tauler_protocol::{ErrorCode, Message, PROTOCOL_VERSION, Refusal, Welcome};

impl Session {
    pub(super) async fn hello(&mut self, hello: Hello) -> Result<Welcome, Refusal> {
        if let Some(version) = hello.protocol.filter(|&version| version != PROTOCOL_VERSION) {
            let message = format!("this server speaks protocol {PROTOCOL_VERSION}, not {version}");
            return Err(Refusal::new(ErrorCode::UnsupportedProtocol, message));
        }
        if !self.has_access && !self.node.admission.opens_to(hello.access_key.as_deref()) {
            let cause = if hello.access_key.is_some() {
                "the access key is wrong"
            } else {
                "this server needs an access key"
            };
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                format!("{cause}; give it as `access_key` in `hello`"),
            ));
        }
        let known = match hello.token {
            Some(token) => Some((self.player_with(&token).await?, token)),
            None => {
                self.identity.as_ref().map(|(player, token)| (Player::clone(player), token.clone()))
            }
        };
        let name =
            hello.name.as_deref().map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned);
        let (player, token, rooms) = match known {
            Some((mut player, token)) => {
                let rooms = self.node.store.seats_of(&player.id).await?;
                if let Some(name) = name.filter(|name| *name != player.name) {
                    player.name = name;
                    self.save(&player, &token).await?;
                }
                (player, token, rooms)
            }
            None => {
                self.node.admission.allow_creation(self.address)?;
                let (player, token) = (
                    Player { id: ids::unique_id(), name: name.unwrap_or_else(ids::guest_name) },
                    ids::token(),
                );
                self.save(&player, &token).await?;
                tracing::debug!(player = player.id, name = ?player.name, "new player");
                (player, token, Vec::new())
            }
        };

        // The rooms know this connection by its former player, and would go on showing that seat.
        if self.identity.as_ref().is_some_and(|(former, _)| former.id != player.id) {
            self.unfollow_rooms().await;
        }
        let welcome = Welcome {
            protocol: PROTOCOL_VERSION,
            player: player.id.clone(),
            name: player.name.clone(),
            token: token.clone(),
            rooms,
        };
        self.has_access = true;
        self.identity = Some((Arc::new(player), token));
        Ok(welcome)
    }

    /// The connection's player. One that skipped `hello` becomes a guest, and is told so.
    pub(super) async fn player_or_guest(&mut self) -> Result<Arc<Player>, Refusal> {
        loop {
            if let Some((player, _)) = &self.identity {
                return Ok(Arc::clone(player));
            }
            let welcome = self.hello(Hello::default()).await?;
            self.outbox.send(Framed::message(None, Message::Welcome(welcome)));
        }
    }

    async fn player_with(&self, token: &str) -> Result<Player, Refusal> {
        let player = self.node.store.player(&ids::hash(token)).await?;
        player.ok_or_else(|| {
            Refusal::new(
                ErrorCode::BadToken,
                "this server did not issue that token; send `hello` without one to start afresh",
            )
        })
    }

    async fn save(&self, player: &Player, token: &str) -> Result<(), Refusal> {
        let write = Write::Player {
            id: player.id.clone(),
            name: player.name.clone(),
            token_hash: ids::hash(token),
        };
        Ok(self.node.writer.write(write).await.map(drop)?)
    }
}
