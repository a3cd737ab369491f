//! What the tiles kept on a rack are worth, in points, against drawing a whole new rack.
//!
//! The value is a sum of weights: one for each tile, one for each pair of tiles, and one for the
//! numbers of vowels and consonants.

use crate::words::{RACK_SIZE, Tile, TileSet};
use std::borrow::Cow;
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;

const FITTED_TILES: &str = "english";
const VOWELS: &str = "AEIOUÆØŒАЕИОУЫЭЮЯІΑΕΗΙΟΥΩ";
/// How many numbers of vowels, or of consonants, a rack can have.
const SHAPES: usize = RACK_SIZE + 1;

/// The rule of thumb for a tile set without fitted values.
mod guess {
    pub(super) const BLANK: f32 = 24.0;
    /// For each point that a letter is worth beyond the first, up to `AWKWARD_POINTS`.
    pub(super) const AWKWARD: f32 = -0.7;
    pub(super) const AWKWARD_POINTS: i64 = 6;
    pub(super) const COMMON: f32 = 1.0;
    pub(super) const TWIN: f32 = -4.5;
    pub(super) const VOWEL_SHARE: f32 = 0.42;
    /// For the square of how many vowels too many or too few there are.
    pub(super) const LOPSIDED: f32 = -2.5;
}

static FITTED: LazyLock<Leaves> = LazyLock::new(|| {
    let tiles = TileSet::built_in(FITTED_TILES).expect("a built-in set");
    let mut leaves = Leaves::guessed(&tiles);
    let rows = include_str!("english_leaves.txt").lines().filter(|line| !line.starts_with('#'));
    let weights = rows.flat_map(|row| row.split_whitespace().skip(1));
    for (weight, text) in leaves.weights.iter_mut().zip(weights) {
        *weight = text.parse().expect("a number");
    }
    leaves
});

#[derive(Clone)]
pub(super) struct Leaves {
    /// For each kind of tile, the blank first: its own weight, then one for each kind up to itself.
    /// Then the shapes, by vowels and then consonants.
    pub(super) weights: Vec<f32>,
    vowels: u64,
}

/// The tile's place among the kinds, with the blank first.
fn kind(tile: Tile) -> usize {
    (tile.index() + 1) % Tile::KINDS
}

/// Where the weights of the tile at this place begin.
fn row(kind: usize) -> usize {
    kind * (kind + 3) / 2
}

impl Leaves {
    pub(super) fn for_tiles(tiles: &TileSet) -> Cow<'static, Self> {
        match TileSet::built_in(FITTED_TILES) {
            Some(fitted) if *fitted == *tiles => Cow::Borrowed(&FITTED),
            _ => Cow::Owned(Self::guessed(tiles)),
        }
    }

    pub(super) fn guessed(tiles: &TileSet) -> Self {
        let is_vowel =
            |&tile: &Tile| tiles.text(tile).nfd().next().is_some_and(|c| VOWELS.contains(c));
        let vowels = tiles.letters().filter(is_vowel).map(|tile| 1 << tile.0).sum();
        let mut weights = Vec::new();
        for tile in tiles.kinds() {
            let extra_points = (tiles.points(tile) - 1).clamp(0, guess::AWKWARD_POINTS);
            weights.push(match tile {
                Tile::BLANK => guess::BLANK,
                _ => guess::COMMON + guess::AWKWARD * extra_points as f32,
            });
            weights.extend(std::iter::repeat_n(0.0, kind(tile)).chain([guess::TWIN]));
        }
        let lopsided = if vowels == 0 { 0.0 } else { guess::LOPSIDED };
        weights.extend((0..SHAPES * SHAPES).map(|shape| {
            let (vowels, consonants) = ((shape / SHAPES) as f32, (shape % SHAPES) as f32);
            lopsided * (vowels - guess::VOWEL_SHARE * (vowels + consonants)).powi(2)
        }));
        Self { weights, vowels }
    }

    /// Visits the index of each weight that counts for `kept`, as often as it counts.
    pub(super) fn features(&self, kept: &[Tile], mut visit: impl FnMut(usize)) {
        let mut shape = self.weights.len() - SHAPES * SHAPES;
        for (place, &tile) in kept.iter().enumerate().take(RACK_SIZE) {
            visit(row(kind(tile)));
            for &other in &kept[..place] {
                visit(row(kind(tile).max(kind(other))) + 1 + kind(tile).min(kind(other)));
            }
            if tile != Tile::BLANK {
                shape += if self.vowels >> tile.0 & 1 != 0 { SHAPES } else { 1 };
            }
        }
        // Keeping nothing is the baseline, worth 0.
        if kept.iter().any(|&tile| tile != Tile::BLANK) {
            visit(shape);
        }
    }

    pub(super) fn value(&self, kept: &[Tile]) -> f32 {
        let mut value = 0.0;
        self.features(kept, |index| value += self.weights[index]);
        value
    }

    /// The weights as `english_leaves.txt` holds them.
    pub(super) fn text(&self, tiles: &TileSet) -> String {
        let line = |label: &str, weights: &[f32]| {
            let weights: String = weights.iter().map(|weight| format!(" {weight:5.1}")).collect();
            format!("{label}{weights}\n")
        };
        let mut text =
            "# A tile, its own weight, and its weight with each tile from the top down to itself.\n"
                .to_owned();
        for tile in tiles.kinds() {
            text += &line(tiles.text(tile), &self.weights[row(kind(tile))..row(kind(tile) + 1)]);
        }
        text += "# A number of vowels, and its weight with each number of consonants from 0.\n";
        let shapes = self.weights[self.weights.len() - SHAPES * SHAPES..].chunks(SHAPES);
        text.extend(shapes.enumerate().map(|(vowels, row)| line(&vowels.to_string(), row)));
        text
    }
}
