//! Drawing a word board, as lines of text or on the full screen.

use crate::{output::safe, theme, tiles};
use ratatui::prelude::{Buffer, Rect, Style, Widget};
use std::ops::Range;
use tauler_protocol::words::{Direction, LaidTile};
use unicode_width::UnicodeWidthStr;

/// Two characters side by side look square.
const SQUARE_WIDTH: usize = 2;
/// The row numbers on the left, and a column on the right for the signs of scrolling.
const LEFT_MARGIN: usize = 3;
const RIGHT_MARGIN: usize = 1;
/// The column numbers above and the column letters below.
const LABEL_ROWS: usize = 2;

/// What the letters of a printed board mean.
pub(crate) const LEGEND: &str = "l doubles a letter, L triples it, p doubles a word, P triples it";

/// A row and a column, from 1.
pub(crate) type Place = (i32, i32);

#[derive(Debug, Clone, Copy, PartialEq)]
enum Look {
    Settled,
    Marked,
    Drafted,
}

#[derive(Debug, Clone)]
struct Square {
    premium: char,
    tile: Option<(String, Look)>,
}

/// A board to draw. `&Board` is a widget, which scrolls to keep its focus in sight.
#[derive(Debug, Clone)]
pub(crate) struct Board {
    squares: Vec<Vec<Square>>,
    cursor: Option<(Place, Direction)>,
    focus: Option<Place>,
    least_width: usize,
}

impl Board {
    /// From `rules.premiums` and `view.board`. With no `rows` the board is empty.
    pub fn new(premiums: &[String], rows: &[String]) -> Self {
        let row = |(index, premiums): (usize, &String)| {
            let mut laid = tiles::split(rows.get(index).map_or("", String::as_str)).into_iter();
            let square = |premium| {
                let tile = laid.next().filter(|&tile| tile != ".");
                Square { premium, tile: tile.map(|tile| (safe(tile), Look::Settled)) }
            };
            safe(premiums).chars().map(square).collect()
        };
        let squares = premiums.iter().enumerate().map(row).collect();
        Self { squares, cursor: None, focus: None, least_width: SQUARE_WIDTH }
    }

    /// Makes the screen's squares wide enough for these tiles, so that none reshapes the board.
    pub fn fitting<'a>(mut self, set: impl Iterator<Item = &'a str>) -> Self {
        self.least_width =
            set.flat_map(tiles::split).map(UnicodeWidthStr::width).fold(SQUARE_WIDTH, usize::max);
        self
    }

    /// Marks the tiles of the last move, and brings them into sight.
    pub fn marking(self, tiles: &[LaidTile]) -> Self {
        self.laying(tiles, Look::Marked)
    }

    /// Shows tiles that are not played yet.
    pub fn drafting(self, tiles: &[LaidTile]) -> Self {
        self.laying(tiles, Look::Drafted)
    }

    pub fn with_cursor(mut self, place: Place, direction: Direction) -> Self {
        self.cursor = Some((place, direction));
        self.focusing(place)
    }

    pub fn focusing(mut self, place: Place) -> Self {
        self.focus = Some(place);
        self
    }

    fn laying(mut self, laid: &[LaidTile], look: Look) -> Self {
        for LaidTile { row, col, tile } in laid {
            let line = self.squares.get_mut(usize::from(*row).wrapping_sub(1));
            let square = line.and_then(|line| line.get_mut(usize::from(*col).wrapping_sub(1)));
            if let Some(square) = square {
                square.tile = Some((safe(&tiles::split(tile).concat()), look));
                self.focus = Some((i32::from(*row), i32::from(*col)));
            }
        }
        self
    }

    pub fn rows(&self) -> usize {
        self.squares.len()
    }

    pub fn cols(&self) -> usize {
        self.squares.first().map_or(0, Vec::len)
    }

    pub fn contains(&self, place: Place) -> bool {
        self.square(place).is_some()
    }

    /// The tile on a square, without brackets.
    pub fn tile(&self, place: Place) -> Option<&str> {
        self.square(place)?.tile.as_ref().map(|(tile, _)| tile.as_str())
    }

    pub fn premium(&self, place: Place) -> Option<char> {
        self.square(place).map(|square| square.premium)
    }

    fn square(&self, (row, col): Place) -> Option<&Square> {
        let index = |number: i32| usize::try_from(number).ok()?.checked_sub(1);
        self.squares.get(index(row)?)?.get(index(col)?)
    }

    fn widest_tile(&self) -> Option<usize> {
        let laid = self.squares.iter().flatten().filter_map(|square| square.tile.as_ref());
        laid.map(|(tile, _)| tile.width()).max()
    }

    /// The board as text, with the last digit of each row and column number.
    ///
    /// Once it holds tiles, `:` goes before a premium to tell it from the tile of that letter,
    /// and `*` before a tile of the last move.
    pub fn lines(&self) -> Vec<String> {
        let widest = self.widest_tile();
        let width = widest.unwrap_or(1) + 1;
        let text = |square: &Square| match (&square.tile, square.premium) {
            (Some((tile, Look::Settled)), _) => tile.clone(),
            (Some((tile, _)), _) => format!("*{tile}"),
            (None, premium) if premium != '.' && widest.is_some() => format!(":{premium}"),
            (None, premium) => premium.to_string(),
        };
        let numbers = (1..=self.cols()).map(|col| pad(&(col % 10).to_string(), width));
        let mut lines = vec![format!(" {}", numbers.collect::<String>())];
        for (row, squares) in (1..).zip(&self.squares) {
            let squares: String = squares.iter().map(|square| pad(&text(square), width)).collect();
            lines.push(format!("{}{squares}", row % 10));
        }
        lines
    }

    fn square_width(&self) -> usize {
        self.widest_tile().unwrap_or(0).max(self.least_width)
    }

    /// The columns and rows of the terminal that show all of the board.
    pub fn size(&self) -> (u16, u16) {
        let width = LEFT_MARGIN + self.cols() * self.square_width() + RIGHT_MARGIN;
        let clamp = |length: usize| u16::try_from(length).unwrap_or(u16::MAX);
        (clamp(width), clamp(self.rows() + LABEL_ROWS))
    }

    fn face(&self, square: &Square, place: Place) -> (String, Style) {
        let (text, style) = match (&square.tile, square.premium) {
            (Some((tile, Look::Settled)), _) => (
                tile.as_str(),
                theme::laid_tile(self.least_width > SQUARE_WIDTH && (place.0 + place.1) % 2 == 0),
            ),
            (Some((tile, Look::Marked)), _) => (tile.as_str(), theme::marked_tile()),
            (Some((tile, Look::Drafted)), _) => (tile.as_str(), theme::chosen()),
            (None, premium) => (premium_name(premium).unwrap_or("·"), theme::square(premium)),
        };
        match self.cursor.filter(|(at, _)| *at == place) {
            None => (text.to_owned(), style),
            Some((_, direction)) => {
                let tile = if square.tile.is_some() { text } else { "" };
                let fits = tile.width() < self.square_width();
                (format!("{}{tile}", if fits { arrow(direction) } else { "" }), theme::cursor())
            }
        }
    }
}

impl Widget for &Board {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = self.square_width();
        let (focus_row, focus_col) = self.focus.unzip();
        let room = usize::from(area.width).saturating_sub(LEFT_MARGIN + RIGHT_MARGIN);
        let cols = window(self.cols(), room / width, focus_col);
        let room = usize::from(area.height).saturating_sub(LABEL_ROWS);
        let rows = window(self.rows(), room, focus_row);
        if rows.is_empty() || cols.is_empty() {
            return;
        }
        let mut put = |x: usize, y: usize, text: &str, style| {
            buffer.set_string(area.x + x as u16, area.y + y as u16, text, style);
        };
        let (cursor_row, cursor_col) = self.cursor.map(|(place, _)| place).unzip();
        let label = |index: usize, cursor| match cursor {
            Some(number) if number == index as i32 + 1 => theme::accent(),
            _ => theme::faint(),
        };
        let left = |col: usize| LEFT_MARGIN + (col - cols.start) * width;
        let (right, bottom) = (left(cols.end), rows.len() + 1);
        for col in cols.clone() {
            let style = label(col, cursor_col);
            put(left(col), 0, &pad(&((col + 1) % 10).to_string(), width), style);
            let name = column_name(col + 1);
            // Names that fill their squares would run together, so every other one is left out.
            if name.len() < width || col % 2 == 1 {
                put(left(col), bottom, &pad(&name, width), style);
            }
        }
        for (y, row) in (1..).zip(rows.clone()) {
            put(0, y, &format!("{:>2}", row + 1), label(row, cursor_row));
            for (col, square) in
                self.squares[row].iter().enumerate().take(cols.end).skip(cols.start)
            {
                let (text, style) = self.face(square, (row as i32 + 1, col as i32 + 1));
                put(left(col), y, &pad(&text, width), style);
            }
        }
        for (hidden, x, y, sign) in [
            (rows.start > 0, 1, 0, "▲"),
            (rows.end < self.rows(), 1, bottom, "▼"),
            (cols.start > 0, LEFT_MARGIN - 1, 0, "◀"),
            (cols.end < self.cols(), right, 0, "▶"),
        ] {
            if hidden {
                put(x, y, sign, theme::accent());
            }
        }
    }
}

/// The `room` indices of `0..length` around `focus`, which counts from 1.
fn window(length: usize, room: usize, focus: Option<i32>) -> Range<usize> {
    let shown = room.min(length);
    let centre = focus.map_or(length / 2, |number| usize::try_from(number - 1).unwrap_or(0));
    let first = centre.saturating_sub(shown / 2).min(length - shown);
    first..first + shown
}

fn pad(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width())) + text
}

/// A premium as the full screen shows it.
pub(crate) fn premium_name(premium: char) -> Option<&'static str> {
    match premium {
        'l' => Some("2L"),
        'L' => Some("3L"),
        'p' => Some("2W"),
        'P' => Some("3W"),
        _ => None,
    }
}

pub(crate) fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Down => "↓",
        Direction::Up => "↑",
        _ => "→",
    }
}

/// A to Z for the columns from 1, then AA and on.
pub(crate) fn column_name(col: usize) -> String {
    match col.checked_sub(1) {
        None => String::new(),
        Some(index) => {
            format!("{}{}", column_name(index / 26), char::from(b'A' + (index % 26) as u8))
        }
    }
}
