//! A rack as bit sets, so that taking a tile needs no search and nothing to undo.

use super::spelled::Spelled;
use crate::lexicon::WORD;
use crate::words::{RACK_SIZE, Rack, Tile};

/// Some tiles of a rack: bit `i` stands for its tile `i`.
pub(crate) type Subset = u8;

/// The length of a table with a place for every [`Subset`].
const SUBSETS: usize = 1 << RACK_SIZE;

pub(super) struct Hand {
    pub(super) size: usize,
    pub(super) all: Subset,
    pub(super) blanks: Subset,
    /// For each letter, the tiles that can be laid as it. Blanks come last, so real tiles go first.
    suppliers: [Subset; Tile::KINDS],
    /// For each subset, the letters that it can lay, and [`WORD`].
    letters: [u64; SUBSETS],
}

/// The first tile of `tiles`, or none.
#[inline(always)]
pub(super) fn first(tiles: Subset) -> Subset {
    tiles & tiles.wrapping_neg()
}

impl Hand {
    pub(super) fn new(rack: &Rack, alphabet: u64) -> Self {
        let rack = &rack[..rack.len().min(RACK_SIZE)];
        let all = (1 << rack.len()) - 1;
        let real = rack.partition_point(|&tile| tile != Tile::BLANK);
        let blanks = all >> real << real;
        let (mut suppliers, mut letters) = ([blanks; Tile::KINDS], [WORD; SUBSETS]);
        for (place, &tile) in rack.iter().enumerate() {
            suppliers[tile.index()] |= 1 << place;
            let added = if tile == Tile::BLANK { alphabet } else { 1 << tile.0 };
            let (without, with) = letters.split_at_mut(1 << place);
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | added);
        }
        Self { size: rack.len(), all, blanks, suppliers, letters }
    }

    /// The letters that `left` can lay, and [`WORD`].
    #[inline(always)]
    pub(super) fn letters(&self, left: Subset) -> u64 {
        self.letters[usize::from(left) % SUBSETS]
    }

    #[inline(always)]
    pub(super) fn suppliers(&self, letter: u8) -> Subset {
        self.suppliers[usize::from(letter) % Tile::KINDS]
    }

    /// What remains of `left` after laying `letter`, by a blank only if it must be.
    #[inline(always)]
    pub(super) fn take(&self, left: Subset, letter: u8) -> Subset {
        left ^ first(self.suppliers(letter) & left)
    }

    /// A letter that `spelled`, which must need a blank, has more of than the real tiles do.
    #[inline(always)]
    pub(super) fn first_lacking(&self, mut spelled: Spelled) -> u8 {
        let mut real = self.all ^ self.blanks;
        loop {
            match first(self.suppliers(spelled.last()) & real) {
                0 => return spelled.last(),
                tile => real ^= tile,
            }
            spelled = spelled.without_last();
        }
    }
}

/// The tiles of `rack` that are in `subset`.
pub(crate) fn pick(rack: &Rack, subset: Subset) -> Rack {
    let places = rack.iter().take(RACK_SIZE).enumerate();
    places.filter(|(place, _)| subset >> place & 1 != 0).map(|(_, &tile)| tile).collect()
}

/// Every subset of `rack`, in the order of their numbers.
pub(crate) fn subsets(rack: &Rack) -> impl Iterator<Item = Subset> + use<> {
    0..1 << rack.len().min(RACK_SIZE)
}
