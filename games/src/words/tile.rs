//! Tiles, on a rack and on the board.

use smallvec::SmallVec;
use std::ops::Deref;

/// How many tiles a full rack holds.
pub(crate) const RACK_SIZE: usize = 7;

/// One item for each square of a word. Those that fit the standard board need no allocation.
pub(crate) type Word<T> = SmallVec<[T; 16]>;

/// A kind of tile: the index of a letter in its [`TileSet`](super::TileSet), or the blank.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tile(pub(crate) u8);

impl Tile {
    /// The most letters in a set, so that a `u64` masks them.
    pub(crate) const MAX_LETTERS: usize = 62;
    /// The length of a table with a place for every tile, the blank included.
    pub(crate) const KINDS: usize = 64;
    pub(crate) const BLANK: Self = Self(63);

    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::KINDS
    }
}

/// A tile on the board: a letter, which a blank may stand for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Laid(pub(super) u8);

impl Laid {
    const BLANK_BIT: u8 = 0x40;

    pub(crate) fn new(letter: Tile, is_blank: bool) -> Self {
        Self(letter.0 | if is_blank { Self::BLANK_BIT } else { 0 })
    }

    /// What it reads as.
    pub(crate) fn letter(self) -> Tile {
        Tile(self.0 & !Self::BLANK_BIT)
    }

    pub(crate) fn is_blank(self) -> bool {
        self.0 & Self::BLANK_BIT != 0
    }

    /// What it was on the rack, and so what it is worth.
    pub(crate) fn tile(self) -> Tile {
        if self.is_blank() { Tile::BLANK } else { self.letter() }
    }
}

/// A handful of tiles, kept in order with the blanks last. It reads as a slice.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Rack {
    /// Twice a full rack, since an exchange draws before it puts back.
    tiles: [Tile; 2 * RACK_SIZE],
    length: u8,
}

impl Rack {
    /// Adds a tile, unless the rack already holds twice its size.
    pub(crate) fn add(&mut self, tile: Tile) {
        let mut place = self.len();
        if place == self.tiles.len() {
            return;
        }
        while place > 0 && self.tiles[place - 1] > tile {
            self.tiles[place] = self.tiles[place - 1];
            place -= 1;
        }
        self.tiles[place] = tile;
        self.length += 1;
    }

    /// Takes one such tile off, and says whether there was one.
    pub(crate) fn take(&mut self, tile: Tile) -> bool {
        let Some(place) = self.iter().position(|&held| held == tile) else { return false };
        self.tiles.copy_within(place + 1.., place);
        self.length -= 1;
        true
    }
}

impl Deref for Rack {
    type Target = [Tile];

    fn deref(&self) -> &[Tile] {
        &self.tiles[..self.length.into()]
    }
}

impl FromIterator<Tile> for Rack {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut rack = Self::default();
        tiles.into_iter().for_each(|tile| rack.add(tile));
        rack
    }
}
