//! What the bots have worked out, shared by all rooms with the same rules.

use super::Rulebook;
use super::solver::{Duel, Throws};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use tauler_protocol::dice::DiceRules;

/// A move may wait for the throws of this many dice to be listed, which takes tens of milliseconds.
const MAX_LISTED_DICE: u8 = 10;
/// One rule set takes at most about 10 MB, and a preset under 1 MB.
const MAX_RULE_SETS: usize = 16;
/// A two-seat table is solved only for rules that stay in use this long.
const PATIENCE: Duration = Duration::from_secs(5);

/// The most recently used comes last.
static CACHE: Mutex<Vec<Arc<Tables>>> = Mutex::new(Vec::new());
static SOLVING: AtomicBool = AtomicBool::new(false);

pub(super) struct Tables {
    pub(super) book: Rulebook,
    throws: OnceLock<Throws>,
    duel_first_wanted: OnceLock<Instant>,
    /// It holds `None` for a game that cannot be solved.
    duel: OnceLock<Option<Duel>>,
}

impl Tables {
    /// The tables of `rules`, unless they are not playable.
    pub(super) fn of(rules: &DiceRules) -> Option<Arc<Self>> {
        let rules = DiceRules { script: None, ..rules.clone() };
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let tables = match cache.iter().position(|tables| tables.book.rules == rules) {
            Some(index) => cache.remove(index),
            None => Arc::new(Self::new(Rulebook::of(&rules).ok()?)),
        };
        if cache.len() == MAX_RULE_SETS {
            // A solved game costs far more to make again than a list of throws.
            let cheap = cache.iter().position(|tables| tables.solved_duel().is_none());
            cache.remove(cheap.filter(|&index| index < MAX_RULE_SETS / 2).unwrap_or(0));
        }
        cache.push(Arc::clone(&tables));
        Some(tables)
    }

    pub(super) fn new(book: Rulebook) -> Self {
        let (throws, duel_first_wanted, duel) = Default::default();
        Self { book, throws, duel_first_wanted, duel }
    }

    /// With many dice, only the throws of the fewer numbers.
    pub(super) fn throws(&self) -> &Throws {
        self.throws
            .get_or_init(|| Throws::new(&self.book, self.book.rules.dice.min(MAX_LISTED_DICE)))
    }

    pub(super) fn knows_every_throw(&self) -> bool {
        self.book.rules.dice <= MAX_LISTED_DICE
    }

    fn solved_duel(&self) -> Option<&Duel> {
        self.duel.get()?.as_ref()
    }

    /// The two-seat table if it is ready. It never waits, but may start the one solving thread.
    pub(super) fn duel(self: &Arc<Self>) -> Option<&Duel> {
        let is_due = self.duel.get().is_none()
            && self.knows_every_throw()
            && self.duel_first_wanted.get_or_init(Instant::now).elapsed() >= PATIENCE;
        if is_due && !SOLVING.swap(true, Ordering::AcqRel) {
            let (tables, turn) = (Arc::clone(self), SolvingTurn);
            // Without a thread the bots play on for points, and a later move tries again.
            let _ = std::thread::Builder::new().name("dice-solver".into()).spawn(move || {
                let _turn = turn;
                tables.solve_duel();
            });
        }
        self.solved_duel()
    }

    pub(super) fn solve_duel(&self) {
        self.duel.get_or_init(|| Duel::solve(self.throws(), &self.book.rules, &mut drop).ok());
    }
}

/// Lets the next table be solved, however this one ends.
struct SolvingTurn;

impl Drop for SolvingTurn {
    fn drop(&mut self) {
        SOLVING.store(false, Ordering::Release);
    }
}
