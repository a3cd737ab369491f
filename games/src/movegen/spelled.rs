//! The letters that a placement lays, packed into one register.

use crate::words::{Laid, RACK_SIZE, Tile};

const LETTER: u64 = 0x3f;
const BLANK: u64 = 0x40;
const EVERY_BYTE: u64 = u64::from_le_bytes([1; 8]);

/// A byte a tile, the latest lowest, below a byte of 1 that marks the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Spelled(u64);

/// Some places of a [`Spelled`], each as the bit that would mark a blank there.
pub(super) type Places = u64;

impl Spelled {
    pub(super) const NOTHING: Self = Self(1);

    #[inline(always)]
    pub(super) fn then(self, letter: u8) -> Self {
        Self(self.0 << u8::BITS | u64::from(letter))
    }

    #[inline(always)]
    pub(super) fn last(self) -> u8 {
        (self.0 & LETTER) as u8
    }

    #[inline(always)]
    pub(super) fn without_last(self) -> Self {
        Self(self.0 >> u8::BITS)
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        ((self.0 | 1).ilog2() / u8::BITS) as usize
    }

    #[inline(always)]
    pub(super) fn is_single(self) -> bool {
        self.0 >> u8::BITS == Self::NOTHING.0
    }

    #[inline(always)]
    pub(super) fn is_whole_rack(self) -> bool {
        self.0 >= 1 << (RACK_SIZE as u32 * u8::BITS)
    }

    /// The place of the tile that was laid `back` tiles before the last.
    #[inline(always)]
    pub(super) fn place(back: usize) -> Places {
        BLANK << (back as u32 * u8::BITS)
    }

    /// The inverse of [`Self::place`], for the lowest of `places`.
    #[inline(always)]
    pub(super) fn back_of(places: Places) -> usize {
        (places.trailing_zeros() / u8::BITS) as usize % size_of::<u64>()
    }

    #[inline(always)]
    pub(super) fn places(self) -> Places {
        (Self::place(self.len()) - 1) & (BLANK * EVERY_BYTE)
    }

    #[inline(always)]
    pub(super) fn letter(self, back: usize) -> u8 {
        Self(self.0 >> (back as u32 * u8::BITS)).last()
    }

    /// Those of `places` that hold `letter`. No place may be marked as a blank yet.
    #[inline(always)]
    pub(super) fn holding(self, letter: u8, places: Places) -> Places {
        // A byte that differs carries into its blank bit.
        let differences = self.0 ^ (u64::from(letter) * EVERY_BYTE);
        places & !(differences + LETTER * EVERY_BYTE)
    }

    #[inline(always)]
    pub(super) fn with_blanks(self, places: Places) -> Self {
        Self(self.0 | places)
    }

    /// The tiles in the order that they were laid.
    pub(super) fn tiles(self) -> impl Iterator<Item = Laid> {
        let tile = move |back| Laid::new(Tile(self.letter(back)), self.0 & Self::place(back) != 0);
        (0..self.len()).rev().map(tile)
    }
}
