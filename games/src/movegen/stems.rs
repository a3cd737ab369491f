//! Every start of a word that the rack can spell alone.
//!
//! They are found once a position and then tried at all places together, where the usual method
//! would spell them again at each place.

use super::hand::{Hand, Subset};
use super::spelled::Spelled;
use crate::lexicon::{Graph, Node, WORD, bits};
use crate::words::RACK_SIZE;

/// A rack of many blanks spells most of a list. Past this many stems of one length, a search on a
/// budget leaves the rest out.
pub(super) const BUDGETED_STEMS: usize = 150_000;

#[derive(Clone, Copy)]
pub(super) struct Stem {
    pub(super) spelled: Spelled,
    pub(super) node: Node,
    pub(super) left: Subset,
}

#[derive(Default)]
pub(super) struct Stems {
    /// By length.
    pub(super) all: [Vec<Stem>; RACK_SIZE + 1],
    /// By length, those that are whole words.
    pub(super) words: [Vec<Stem>; RACK_SIZE + 1],
}

impl Stems {
    pub(super) fn spell(&mut self, graph: Graph<'_>, hand: &Hand, most_of_a_length: usize) {
        self.all.iter_mut().chain(&mut self.words).for_each(Vec::clear);
        self.all[0].push(Stem { spelled: Spelled::NOTHING, node: graph.root, left: hand.all });
        for length in 1..=hand.size {
            let [shorter, longer] = &mut self.all[length - 1..=length] else { unreachable!() };
            let words = &mut self.words[length];
            for stem in shorter.iter() {
                if longer.len() >= most_of_a_length {
                    break;
                }
                for letter in bits(stem.node.mask & hand.letters(stem.left) & !WORD) {
                    let node = graph.child(stem.node, letter);
                    let left = hand.take(stem.left, letter);
                    let stem = Stem { spelled: stem.spelled.then(letter), node, left };
                    longer.push(stem);
                    if node.is_word() {
                        words.push(stem);
                    }
                }
            }
        }
    }

    pub(super) fn count(&self) -> usize {
        self.all.iter().map(Vec::len).sum()
    }
}
