//! The probes' games. They are of dice, since such a game can last as long as any load.

use super::user::{User, room_of};
use crate::machine::millis_since;
use crate::script::STARTED;
use crate::socket::Socket;
use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

/// Far more than the probes can score.
const TARGET: u64 = 10_000_000;
const PERSON: usize = 0;

pub fn create(seats: usize) -> Value {
    let options = json!({"target": TARGET});
    json!({"type": "create", "game": "dice", "preset": "simple", "seats": seats, "options": options})
}

#[derive(Deserialize)]
struct Frame {
    #[serde(rename = "type")]
    kind: String,
    seq: Option<u64>,
    view: Option<View>,
}

#[derive(Default, Deserialize)]
struct View {
    turn: usize,
    dice: Vec<u8>,
}

/// The latest that any player has heard of a game.
struct Game {
    seq: u64,
    view: View,
}

impl Game {
    fn started() -> Self {
        Self { seq: STARTED, view: View::default() }
    }

    /// Every turn is one throw, which is banked.
    async fn send_move(&self, socket: &mut Socket) -> Result<Instant> {
        let kind = if self.view.dice.is_empty() { "roll" } else { "bank" };
        let sent = Instant::now();
        socket.send(format!(r#"{{"type":"{kind}","at":{}}}"#, self.seq)).await?;
        Ok(sent)
    }

    /// Takes in one frame, and says whether it was an `ok`.
    async fn hear(&mut self, socket: &mut Socket) -> Result<bool> {
        let text = socket.receive().await?;
        let frame: Frame = serde_json::from_str(&text)?;
        ensure!(frame.kind != "error", "a move gave {text}");
        if let Some((seq, view)) = frame.seq.zip(frame.view).filter(|(seq, _)| *seq > self.seq) {
            *self = Self { seq, view };
        }
        Ok(frame.kind == "ok")
    }

    async fn hear_past(&mut self, seq: u64, socket: &mut Socket) -> Result<()> {
        while self.seq <= seq {
            self.hear(socket).await?;
        }
        Ok(())
    }
}

pub struct TwoPeople {
    pub room: String,
    players: [Socket; 2],
    game: Game,
}

impl TwoPeople {
    pub async fn start(server: SocketAddr) -> Result<Self> {
        let mut players = [User::of(server).player().await?, User::of(server).player().await?];
        let room = room_of(&players[0].ask(create(2)).await?)?;
        players[1].ask(json!({"type": "join", "room": room})).await?;
        Ok(Self { room, players, game: Game::started() })
    }

    /// The milliseconds from a move to its `ok`.
    pub async fn time_move(&mut self) -> Result<f64> {
        let mover = &mut self.players[self.game.view.turn];
        let sent = self.game.send_move(mover).await?;
        while !self.game.hear(mover).await? {}
        Ok(millis_since(sent))
    }
}

pub struct PersonAndBot {
    person: Socket,
    game: Game,
}

impl PersonAndBot {
    pub async fn start(server: SocketAddr) -> Result<Self> {
        let mut person = User::of(server).player().await?;
        person.ask(create(2)).await?;
        person.ask(json!({"type": "add_bot", "level": "medium"})).await?;
        Ok(Self { person, game: Game::started() })
    }

    /// The milliseconds from the last move of the person's turn to the first of the bot's.
    /// If the rest of the bot's previous turn has a wait of more than `stall`, that is given instead.
    pub async fn time_reply(&mut self, stall: Duration) -> Result<f64> {
        let Self { person, game } = self;
        while game.view.turn != PERSON {
            let waiting = Instant::now();
            game.hear(person).await?;
            if waiting.elapsed() > stall {
                return Ok(millis_since(waiting));
            }
        }
        loop {
            let (at, sent) = (game.seq, game.send_move(person).await?);
            game.hear_past(at, person).await?;
            if game.view.turn != PERSON {
                game.hear_past(at + 1, person).await?;
                return Ok(millis_since(sent));
            }
        }
    }
}
