//! A word that was typed alone, and the questions that find its place.

use crate::board::Board;
use crate::game::{self, Room};
use crate::output::safe;
use tauler_protocol::typo;
use tauler_protocol::words::Placement;

pub(super) struct LoneWord {
    word: String,
    /// How many rows and columns the board has.
    sides: [usize; 2],
    /// The row and then the column, as far as they are known.
    square: Vec<i32>,
}

impl LoneWord {
    /// `None` unless the line is one word, and more likely that than a mistyped command.
    pub fn read(line: &str, room: &Room) -> Option<Self> {
        let board = room.board().filter(|_| room.seat.is_some())?;
        let is_word = line.chars().any(char::is_alphabetic)
            && line.chars().all(|letter| letter.is_alphabetic() || "?[].·".contains(letter));
        let is_slip =
            || game::nearest_command(line, true).is_some() && !at_hand(line, room, &board);
        (is_word && !is_slip()).then(|| Self {
            word: line.to_owned(),
            sides: [board.rows(), board.cols()],
            square: Vec::new(),
        })
    }

    pub fn question(&self) -> String {
        let (word, [rows, cols]) = (safe(&typo::echo(&self.word.to_uppercase())), self.sides);
        match self.square.len() {
            0 => t!("ask-row", word, rows),
            1 => t!("ask-column", cols),
            _ => t!("ask-direction"),
        }
    }

    /// Takes one answer or several, and gives the placement once it is whole.
    pub fn answer(&mut self, line: &str) -> Result<Option<Placement>, String> {
        let mut square = self.square.clone();
        let mut direction = None;
        for part in line.split([' ', ',']).filter(|part| !part.is_empty()) {
            match self.sides.get(square.len()) {
                Some(&most) => square.push(
                    (part.parse().ok().filter(|number| (1..=most as i32).contains(number)))
                        .ok_or_else(|| t!("ask-number", most))?,
                ),
                None => direction = Some(game::direction(part)?),
            }
        }
        self.square = square;
        Ok(direction.map(|direction| Placement {
            word: self.word.clone(),
            row: self.square[0],
            col: self.square[1],
            direction,
        }))
    }
}

/// Whether each letter is on the rack or the board, or a blank could stand for it.
fn at_hand(word: &str, room: &Room, board: &Board) -> bool {
    let rack = room.view.hand.rack.as_deref().unwrap_or_default();
    let letters = board.tiles().chain([rack]).collect::<String>().to_uppercase();
    let lacking = word.to_uppercase().chars().filter(|&letter| !letters.contains(letter)).count();
    lacking <= rack.matches('?').count()
}
