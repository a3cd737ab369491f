//! Words that pass through tiles on the board.
//!
//! Such a word is a stem, the first run of tiles that it meets, and whatever follows. Runs are
//! taken 64 at a time, a bit each, so that a few `and`s tell which of them a stem fits before.

use super::Sink;
use super::hand::Subset;
use super::lines::{Line, Square};
use super::search::Search;
use super::spelled::Spelled;
use super::stems::{Stem, Stems};
use crate::lexicon::{Node, WORD, bits};
use crate::words::{RACK_SIZE, Tile};

const BATCH: usize = u64::BITS as usize;

/// Up to 64 runs of tiles. Each `u64` but `first_letters` is a set of them.
struct Runs {
    count: usize,
    /// The index of each run's first square.
    starts: [usize; BATCH],
    /// By letter: the runs that start with it.
    starting: [u64; Tile::KINDS],
    /// By a stem's length: the runs with room for it.
    with_room: [u64; RACK_SIZE + 1],
    /// By a stem's length: the letters that those runs start with.
    first_letters: [u64; RACK_SIZE + 1],
    /// By distance before the run: those whose square there takes any letter.
    open: [u64; RACK_SIZE],
    /// By distance, then letter: those whose square there has a cross word that takes the letter.
    hooked: [[u64; Tile::KINDS]; RACK_SIZE],
}

impl Runs {
    const NONE: Self = Self {
        count: 0,
        starts: [0; BATCH],
        starting: [0; Tile::KINDS],
        with_room: [0; RACK_SIZE + 1],
        first_letters: [0; RACK_SIZE + 1],
        open: [0; RACK_SIZE],
        hooked: [[0; Tile::KINDS]; RACK_SIZE],
    };

    fn add(&mut self, squares: &[Square], start: usize, room: usize) {
        let (run, letter) = (1 << self.count, squares[start].tile);
        self.starts[self.count] = start;
        self.count += 1;
        self.starting[Tile(letter).index()] |= run;
        for (distance, square) in squares[start - room..start].iter().rev().enumerate() {
            self.with_room[distance + 1] |= run;
            self.first_letters[distance + 1] |= 1 << letter;
            if !square.is_crossed {
                self.open[distance] |= run;
                continue;
            }
            for letter in bits(square.accepts & !WORD) {
                self.hooked[distance][Tile(letter).index()] |= run;
            }
        }
    }

    /// The runs that `spelled`, of `LENGTH` letters, may be laid just before.
    #[inline(always)]
    fn fitting<const LENGTH: usize>(&self, spelled: Spelled) -> u64 {
        (0..LENGTH).fold(self.with_room[LENGTH], |runs, distance| {
            let letter = usize::from(spelled.letter(distance));
            runs & (self.open[distance] | self.hooked[distance][letter])
        })
    }
}

impl<S: Sink> Search<'_, S> {
    pub(super) fn through_tiles(&mut self, lines: &[Line], stems: &Stems) {
        let mut runs = Runs::NONE;
        for line in lines {
            // A stem that touched the run before would be part of a longer word.
            let blocked = line.tiles << 1 | line.dead;
            for place in bits(line.tiles & !(line.tiles << 1)).map(usize::from) {
                let free_from =
                    (u64::BITS - (blocked & ((1 << place) - 1)).leading_zeros()) as usize;
                let (start, room) = (line.first + place, (place - free_from).min(self.hand.size));
                self.beginning_with_run(start);
                if room > 0 {
                    runs.add(self.squares, start, room);
                }
                if runs.count == BATCH {
                    self.before_runs(&runs, stems);
                    runs = Runs::NONE;
                }
            }
        }
        self.before_runs(&runs, stems);
    }

    /// The words that begin with the run at `start`.
    fn beginning_with_run(&mut self, start: usize) {
        let run = self.squares[start..].iter().take_while(|square| !square.is_empty());
        let mut end = start;
        let letters = run.inspect(|_| end += 1).map(|square| square.tile);
        if let Some(mut node) = self.graph.follow(self.graph.root, letters)
            && self.has_budget()
        {
            node.mask &= !WORD;
            self.start = start;
            self.go_on(node, end, self.hand.all, Spelled::NOTHING);
        }
    }

    fn before_runs(&mut self, runs: &Runs, stems: &Stems) {
        self.stems_before::<1>(runs, &stems.all[1]);
        self.stems_before::<2>(runs, &stems.all[2]);
        self.stems_before::<3>(runs, &stems.all[3]);
        self.stems_before::<4>(runs, &stems.all[4]);
        self.stems_before::<5>(runs, &stems.all[5]);
        self.stems_before::<6>(runs, &stems.all[6]);
        self.stems_before::<RACK_SIZE>(runs, &stems.all[RACK_SIZE]);
    }

    #[inline(never)]
    fn stems_before<const LENGTH: usize>(&mut self, runs: &Runs, stems: &[Stem]) {
        let first_letters = runs.first_letters[LENGTH];
        if first_letters == 0 || !self.afford(stems.len()) {
            return;
        }
        for stem in stems {
            let letters = stem.node.mask & first_letters;
            if letters == 0 {
                continue;
            }
            let fitting = runs.fitting::<LENGTH>(stem.spelled);
            if fitting == 0 {
                continue;
            }
            for letter in bits(letters) {
                let met = fitting & runs.starting[Tile(letter).index()];
                if met == 0 {
                    continue;
                }
                let node = self.graph.child(stem.node, letter);
                for run in bits(met) {
                    let start = runs.starts[usize::from(run) % BATCH];
                    self.start = start - LENGTH;
                    self.go_on(node, start + 1, stem.left, stem.spelled);
                }
                if !self.has_budget() {
                    return;
                }
            }
        }
    }

    /// Follows any tiles from the square `at`, and carries on if the word can end or grow there.
    #[inline(always)]
    fn go_on(&mut self, mut node: Node, mut at: usize, left: Subset, spelled: Spelled) {
        loop {
            let square = &self.squares[at];
            let accepted = node.mask & square.accepts;
            if accepted == 0 {
                return;
            }
            if square.is_empty() {
                node.mask = accepted & self.hand.letters(left);
                if node.mask != 0 {
                    self.extend(node, at, left, spelled);
                }
                return;
            }
            node = self.graph.child(node, square.tile);
            at += 1;
        }
    }

    /// Tries each choice that is left in `node` on the empty square `at`.
    fn extend(&mut self, node: Node, at: usize, left: Subset, spelled: Spelled) {
        if !self.afford(1) {
            return;
        }
        if node.is_word() {
            self.found(at, left, spelled);
        }
        for letter in bits(node.mask & !WORD) {
            let child = self.graph.child(node, letter);
            self.go_on(child, at + 1, self.hand.take(left, letter), spelled.then(letter));
        }
    }
}
