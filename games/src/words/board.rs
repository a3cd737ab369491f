//! The tiles that lie on a board. Rows and columns count from 0 here.

use super::TileSet;
use super::text::{lacks, pieces};
use super::tile::Laid;
use smallvec::{SmallVec, smallvec};

const EMPTY: u8 = u8::MAX;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Board {
    cols: usize,
    /// Row by row, a byte a square. The standard board is held in place, since each move copies it.
    squares: SmallVec<[u8; 256]>,
}

impl Clone for Board {
    /// A derived one would copy square by square.
    fn clone(&self) -> Self {
        Self { cols: self.cols, squares: SmallVec::from_slice(&self.squares) }
    }
}

impl Board {
    pub(crate) fn new(rows: usize, cols: usize) -> Self {
        Self { cols, squares: smallvec![EMPTY; rows * cols] }
    }

    /// Reads one string of tile text a row.
    pub(crate) fn parse(
        text: &[impl AsRef<str>],
        rows: usize,
        cols: usize,
        tiles: &TileSet,
    ) -> Result<Self, String> {
        if text.len() != rows {
            return Err(format!("the board has {} rows, and needs {rows}", text.len()));
        }
        let mut board = Self::new(rows, cols);
        for (row, line) in text.iter().enumerate() {
            let mut length = 0;
            for piece in pieces(line.as_ref()) {
                if piece != "." {
                    let unknown = || format!("row {}: {}", row + 1, lacks(piece));
                    board.set(row, length, Some(tiles.laid(piece).ok_or_else(unknown)?));
                }
                length += 1;
            }
            if length != cols {
                return Err(format!("row {} has {length} squares, and needs {cols}", row + 1));
            }
        }
        Ok(board)
    }

    /// One string of tile text a row.
    pub(crate) fn text(&self, tiles: &TileSet) -> Vec<String> {
        let row_text = |row| {
            let mut text = Vec::with_capacity(self.cols);
            tiles.write_squares(row, &mut text);
            String::from_utf8(text).expect("tile text is UTF-8")
        };
        self.rows().map(row_text).collect()
    }

    /// Each row's squares, for [`TileSet::write_squares`].
    pub(super) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.squares.chunks(self.cols)
    }

    /// The tile on a square; `None` if it is empty or off the board.
    pub(crate) fn get(&self, row: usize, col: usize) -> Option<Laid> {
        let square = self.squares[self.index(row, col)?];
        (square != EMPTY).then_some(Laid(square))
    }

    /// Fills or clears a square, if it is on the board.
    pub(crate) fn set(&mut self, row: usize, col: usize, tile: Option<Laid>) {
        if let Some(index) = self.index(row, col) {
            self.squares[index] = tile.map_or(EMPTY, |laid| laid.0);
        }
    }

    fn index(&self, row: usize, col: usize) -> Option<usize> {
        let index = row.saturating_mul(self.cols).saturating_add(col);
        (col < self.cols && index < self.squares.len()).then_some(index)
    }

    /// Every tile on the board.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Laid> {
        self.squares.iter().filter(|&&square| square != EMPTY).map(|&square| Laid(square))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.tiles().next().is_none()
    }
}

impl TileSet {
    /// Appends a row of a board in tile text.
    pub(super) fn write_squares(&self, row: &[u8], text: &mut Vec<u8>) {
        if let Some(characters) = &self.square_characters {
            return text.extend(row.iter().map(|&square| characters[usize::from(square)]));
        }
        for &square in row {
            let piece = if square == EMPTY { "." } else { self.laid_text(Laid(square)) };
            text.extend_from_slice(piece.as_bytes());
        }
    }
}
