//! The automaton laid out for the move generator, so that a step is a single array read.

use super::automaton::Automaton;

/// In [`Node::mask`]: the letters so far are a word. It lies above every letter's bit.
pub(crate) const WORD: u64 = 1 << 63;

/// How far back a gap is still tried, which keeps the packing linear in time.
const GAP_WINDOW: usize = 256;

/// Where some letters have led.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub(crate) struct Node {
    /// A bit for each letter that may follow, and [`WORD`].
    pub(crate) mask: u64,
    /// The node after a letter is at this index plus the letter.
    base: u32,
}

impl Node {
    #[inline(always)]
    pub(crate) fn has(self, letter: u8) -> bool {
        self.mask >> (letter & 63) & 1 != 0
    }

    #[inline(always)]
    pub(crate) fn is_word(self) -> bool {
        self.mask & WORD != 0
    }
}

/// The children of all nodes, interleaved so that those of one fill the gaps of another.
#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    pub(crate) root: Node,
    nodes: &'a [Node],
}

impl Graph<'_> {
    /// The node after `letter`, which `node` must have.
    #[inline(always)]
    pub(crate) fn child(self, node: Node, letter: u8) -> Node {
        self.nodes[node.base as usize + usize::from(letter)]
    }

    /// The node after `letters`, if some word goes on that way.
    #[inline(always)]
    pub(crate) fn follow(self, node: Node, letters: impl IntoIterator<Item = u8>) -> Option<Node> {
        let mut letters = letters.into_iter();
        letters.try_fold(node, |at, letter| at.has(letter).then(|| self.child(at, letter)))
    }
}

/// What a [`Graph`] borrows.
pub(super) struct Packed {
    root: Node,
    nodes: Vec<Node>,
}

impl Packed {
    pub(super) fn new(automaton: &Automaton) -> Self {
        let mask_of = |state| automaton.arcs(state).fold(0, |mask, arc| mask | 1 << arc.letter());
        let mut slots = Slots::default();
        let mut bases = vec![0; automaton.arc_count()];
        for state in automaton.states() {
            bases[state as usize] = slots.claim(mask_of(state)) as u32;
        }
        let node = |state: u32| Node { mask: mask_of(state), base: bases[state as usize] };
        let mut nodes = vec![Node::default(); slots.end];
        for state in automaton.states() {
            for arc in automaton.arcs(state) {
                let mut child = node(arc.target);
                child.mask |= if arc.ends_word() { WORD } else { 0 };
                nodes[bases[state as usize] as usize + usize::from(arc.letter())] = child;
            }
        }
        Self { root: node(automaton.root), nodes }
    }

    pub(super) fn graph(&self) -> Graph<'_> {
        Graph { root: self.root, nodes: &self.nodes }
    }
}

/// Which indexes are taken, one bit each.
#[derive(Default)]
struct Slots {
    taken: Vec<u64>,
    end: usize,
}

impl Slots {
    /// The 64 bits from `index` on.
    fn window(&self, index: usize) -> u64 {
        let word = |at: usize| u128::from(self.taken.get(at).copied().unwrap_or(0));
        ((word(index / 64) | word(index / 64 + 1) << 64) >> (index % 64)) as u64
    }

    /// Takes the slots for `letters` at the first base where all are free, trying 64 at a time.
    fn claim(&mut self, letters: u64) -> usize {
        let mut from = self.end.saturating_sub(GAP_WINDOW);
        let base = loop {
            let clashes =
                bits(letters).fold(0, |all, bit| all | self.window(from + usize::from(bit)));
            if clashes != u64::MAX {
                break from + clashes.trailing_ones() as usize;
            }
            from += 64;
        };
        self.end = self.end.max(base + letters.ilog2() as usize + 1);
        self.taken.resize(self.end.div_ceil(64), 0);
        for slot in bits(letters).map(|letter| base + usize::from(letter)) {
            self.taken[slot / 64] |= 1 << (slot % 64);
        }
        base
    }
}

/// The positions of the set bits, the lowest first.
#[inline(always)]
pub(crate) fn bits(set: u64) -> Bits {
    Bits(set)
}

/// See [`bits`].
pub(crate) struct Bits(u64);

impl Iterator for Bits {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let lowest = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as u8)
    }
}
