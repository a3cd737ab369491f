//! A table with its log, for tests to play at.

use serde_json::Value;
use std::sync::LazyLock;
use tauler_games::{Adviser, Audience, Command, Entry, Library, Moment, Occupant};
use tauler_games::{Secret, Setup, Table};
use tauler_protocol::dice::{DiceView, Keep};
use tauler_protocol::{BotLevel, Event, Move, Points, Refusal, Seat, TableView};

pub struct Room {
    pub table: Table,
    pub log: Vec<Entry>,
}

pub fn create(preset: &str, seats: u32, options: Value) -> Result<Table, Refusal> {
    let setup = Setup {
        game: "dice".into(),
        preset: Some(preset.into()),
        seats: Some(seats),
        options: options.as_object().unwrap().clone(),
        ..Setup::default()
    };
    Table::create(&setup, Secret::new([7; 32]), &Library::default())
}

fn keep(faces: &[u8]) -> Keep {
    Keep { keep: (!faces.is_empty()).then(|| faces.to_vec()) }
}

/// With no faces, `keep` is left out.
pub fn roll(faces: &[u8]) -> Move {
    Move::Roll(keep(faces))
}

pub fn bank(faces: &[u8]) -> Move {
    Move::Bank(keep(faces))
}

impl Room {
    pub fn new(preset: &str, seats: u32, options: Value) -> Self {
        Self::fill(create(preset, seats, options).unwrap())
    }

    pub fn fill(table: Table) -> Self {
        let mut room = Self { table, log: Vec::new() };
        while room.table.turn().is_none() {
            let name = format!("player {}", room.log.len());
            let occupant = Occupant { player: name.clone(), name, bot: None };
            let join = Command::Join { occupant, seat: None, entropy: None };
            room.send(join, Moment::default()).unwrap();
        }
        room
    }

    pub fn send(&mut self, command: Command, moment: Moment) -> Result<Vec<Event>, Refusal> {
        let entry = self.table.decide(command, moment)?;
        self.table.apply(&entry);
        crate::updates::assert_written_as_by_serde(&self.table, &entry, moment.clock);
        let events = entry.events(Audience::Public);
        self.log.push(entry);
        Ok(events)
    }

    /// A move of the seat on turn.
    pub fn play(&mut self, play: Move) -> Result<Vec<Event>, Refusal> {
        self.send(Command::Move(self.table.turn().unwrap(), play), Moment::default())
    }

    pub fn resign(&mut self, seat: u8) {
        self.send(Command::Move(Seat(seat), Move::Resign), Moment::default()).unwrap();
    }

    /// Throws once and banks the choice worth most.
    pub fn short_turn(&mut self) {
        self.play(roll(&[])).unwrap();
        self.play(bank(&[])).unwrap();
    }

    pub fn dice(&self) -> DiceView {
        let TableView::Dice(view) = self.table.view(None, 0).table else { panic!("not dice") };
        view
    }

    pub fn scores(&self) -> Vec<Points> {
        self.table.seat_views(0).iter().map(|seat| seat.score).collect()
    }

    pub fn result(&self) -> (Vec<u8>, String) {
        let result = self.table.view(None, 0).result.expect("the game is over");
        (result.winners.iter().map(|seat| seat.0).collect(), result.reason)
    }

    pub fn adviser(&self) -> Adviser {
        Adviser::new("dice", self.table.rules(), self.table.view(self.table.turn(), 0)).unwrap()
    }

    pub fn bot_move(&self, level: BotLevel) -> Move {
        static LIBRARY: LazyLock<Library> = LazyLock::new(Library::default);
        self.adviser().bot_move(&LIBRARY, level, self.table.seq())
    }

    /// Lets a bot of each level play its seat to the end.
    pub fn play_out(&mut self, levels: &[BotLevel]) {
        while let Some(seat) = self.table.turn() {
            self.play(self.bot_move(levels[seat.index()])).unwrap();
            assert!(self.log.len() < 20_000, "the game does not end");
        }
    }
}
