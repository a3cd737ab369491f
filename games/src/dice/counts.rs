//! Dice counted by face, which is all that scoring needs to know of them.

use std::ops::{Add, RangeInclusive, Sub};

pub(super) const FACES: RangeInclusive<u8> = 1..=6;
pub(super) const MAX_DICE: u8 = 40;

/// The lowest and the highest bit of each face's byte.
const LOW_BITS: u64 = 0x0101_0101_0101;
const HIGH_BITS: u64 = LOW_BITS << 7;

/// One byte a face, with the 6s on top, so that of as many dice the higher faces compare greater.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Counts(u64);

impl Counts {
    /// `count` dice that show `face`.
    pub(super) fn of(face: u8, count: u8) -> Self {
        Self(u64::from(count) << (8 * (face - 1)))
    }

    /// `count` dice of every face.
    pub(super) fn of_each(count: u8) -> Self {
        Self(u64::from(count) * LOW_BITS)
    }

    /// Counts `faces`, or says why they are not dice.
    pub(super) fn read(faces: &[u8]) -> Result<Self, String> {
        if faces.len() > MAX_DICE.into() {
            return Err(format!("there are {} dice, and the limit is {MAX_DICE}", faces.len()));
        }
        faces.iter().try_fold(Self::default(), |counts, &face| match FACES.contains(&face) {
            true => Ok(counts + Self::of(face, 1)),
            false => Err(format!("a die has no face {face}; faces are 1 to 6")),
        })
    }

    pub(super) fn count(self, face: u8) -> u8 {
        (self.0 >> (8 * (face - 1))) as u8
    }

    pub(super) fn len(self) -> u8 {
        // The product gathers the sum of all bytes in the sixth.
        (self.0.wrapping_mul(LOW_BITS) >> 40) as u8
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn contains(self, part: Self) -> bool {
        // A face that is short borrows its high bit.
        ((self.0 | HIGH_BITS) - part.0) & HIGH_BITS == HIGH_BITS
    }

    /// The faces that at least `count` dice show.
    pub(super) fn faces_with(self, count: u8) -> impl Iterator<Item = u8> + Clone {
        FACES.filter(move |&face| self.count(face) >= count)
    }

    /// One face for each die, ascending.
    pub(super) fn faces(self) -> Vec<u8> {
        FACES.flat_map(|face| std::iter::repeat_n(face, self.count(face).into())).collect()
    }
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Counts {
    type Output = Self;

    /// `self` must contain `part`.
    fn sub(self, part: Self) -> Self {
        Self(self.0 - part.0)
    }
}
