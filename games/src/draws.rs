//! The pinned way from a room's secret to its draws. `docs/fair-draws.md` specifies it.
//!
//! Stored games are verified against this, so none of it may ever change.

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::fmt;

/// The 32 bytes that every draw of a room follows from. `Debug` does not show them.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] [u8; 32]);

impl Secret {
    /// A secret of these bytes, which should come from the system's randomness.
    pub fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The secret of a room with the option `seed`.
    pub fn from_seed(seed: u64) -> Self {
        let hash = Sha256::new_with_prefix("tauler/1 seed").chain_update(seed.to_be_bytes());
        Self(hash.finalize().into())
    }

    pub(crate) fn from_hex(text: &str) -> Option<Self> {
        hex::decode(text).ok()?.try_into().ok().map(Self)
    }

    pub(crate) fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    pub(crate) fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    /// The stream that lays out a board, before any player has added entropy.
    pub(crate) fn board_draws(&self) -> Draws {
        let hash = Sha256::new_with_prefix("tauler/1 board").chain_update(self.0);
        Draws::new(hash.finalize().into(), 0)
    }

    /// The key of the stream of play, from each seat's entropy in seat order.
    pub(crate) fn play_key<'a>(&self, entropies: impl Iterator<Item = &'a str>) -> [u8; 32] {
        let mut hash = Sha256::new_with_prefix("tauler/1 play").chain_update(self.0);
        for entropy in entropies {
            hash.update((entropy.len() as u32).to_be_bytes());
            hash.update(entropy);
        }
        hash.finalize().into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// A place in a ChaCha20 key stream, read as little-endian 32-bit words.
pub(crate) struct Draws {
    key: [u8; 32],
    position: u64,
    /// Made at the first draw, since many moves draw nothing.
    stream: Option<ChaCha20Rng>,
}

impl Draws {
    pub(crate) fn new(key: [u8; 32], position: u64) -> Self {
        Self { key, position, stream: None }
    }

    /// How many words have been used.
    pub(crate) fn position(&self) -> u64 {
        self.position
    }

    /// A number from 0 to `count - 1`, each with the same chance. It always uses a word.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        let count = count as u64;
        let stream = self.stream.get_or_insert_with(|| {
            let mut stream = ChaCha20Rng::from_seed(self.key);
            stream.set_word_pos(u128::from(self.position));
            stream
        });
        // Words past the last whole multiple of `count` would favour the low numbers.
        let fair_words = (1 << 32) / count * count;
        loop {
            let word = u64::from(stream.next_u32());
            self.position += 1;
            if word < fair_words {
                return (word % count) as usize;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_chacha20_of_rfc_8439() {
        // Appendix A.1, test vector 1: the key stream of the zero key starts 76 b8 e0 ad a0 f1 3d 90.
        let mut draws = Draws::new([0; 32], 0);
        assert_eq!(draws.below(1 << 16), 0xb876);
        assert_eq!(draws.below(1 << 16), 0xf1a0);
    }

    #[test]
    fn a_word_that_would_bias_the_draw_is_skipped() {
        let mut draws = Draws::new([0; 32], 0);
        assert_eq!(draws.below(0xa000_0000), 0x903d_f1a0);
        assert_eq!(draws.position(), 2);
    }

    #[test]
    fn a_stream_resumes_at_its_position() {
        let mut whole = Draws::new([7; 32], 0);
        for _ in 0..200 {
            let mut resumed = Draws::new([7; 32], whole.position());
            assert_eq!(resumed.below(100), whole.below(100));
        }
    }

    #[test]
    fn entropies_cannot_be_shifted_between_seats() {
        let secret = Secret::new([1; 32]);
        let key = |entropies: [&str; 2]| secret.play_key(entropies.into_iter());
        assert_ne!(key(["ab", "c"]), key(["a", "bc"]));
    }
}
