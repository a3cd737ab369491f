//! The generator against the rules engine, on random boards, tiles, lists and options.

use super::*;
use crate::words::{Premiums, RACK_SIZE, TileSet, fit};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeMap;
use tauler_protocol::words::{Layout, PremiumsCount};

/// With the tile `AB` beside `A` and `B`, a request must say which it means.
const FEW_LETTERS: [&str; 4] = ["A", "B", "AB", "Ç"];
const DIRECTIONS: [Direction; 3] = [Direction::Right, Direction::Down, Direction::Up];

pub(crate) struct Case {
    pub(crate) rules: RuleSet,
    words: Vec<Vec<Tile>>,
    pub(crate) lexicon: Lexicon,
    pub(crate) board: Board,
    pub(crate) rack: Rack,
}

/// Each move as the tiles that it lays, with the points of each way to make it.
type Moves = BTreeMap<Vec<(usize, usize, Tile, bool)>, Vec<Points>>;

fn random_rules(rng: &mut ChaCha8Rng, sides: &[usize], is_wide: bool) -> Option<RuleSet> {
    let most = ('A'..='Z').chain('А'..='Я').chain('Γ'..='Ζ').map(String::from).collect();
    let letters: Vec<String> = if is_wide { most } else { FEW_LETTERS.map(String::from).into() };
    let entry = |name| format!("'{name}' = {{ count = 9, points = {} }}\n", rng.random_range(0..9));
    let file = format!("[tiles]\n{}", letters.iter().map(entry).collect::<String>());
    let (rows, cols) = (*sides.choose(rng)?, *sides.choose(rng)?);
    let mut premium = || char::from(*b"..........lLqpPQ".choose(rng).unwrap());
    let layout: Vec<String> = (0..rows).map(|_| (0..cols).map(|_| premium()).collect()).collect();
    let mut options = RuleSet::classic().options;
    (options.layout, options.rows, options.cols) =
        (Layout::Rows(layout.clone()), rows as u8, cols as u8);
    options.directions = DIRECTIONS.into_iter().filter(|_| rng.random_bool(0.6)).collect();
    options.lexicon = rng.random_bool(0.7).then(|| "random".into());
    (options.connected, options.cross_words) = (rng.random(), rng.random());
    options.premiums_count = *[PremiumsCount::Once, PremiumsCount::Always].choose(rng)?;
    options.bingo = rng.random_range(0..60);
    let tiles = TileSet::from_toml(file.as_bytes()).unwrap().into();
    RuleSet::from_parts(options, tiles, Premiums::parse(&layout).unwrap()).ok()
}

pub(crate) fn random_case(seed: u64, sides: &[usize], most_blanks: usize) -> Case {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let rules = std::iter::repeat_with(|| random_rules(rng, sides, seed.is_multiple_of(4)))
        .flatten()
        .next();
    let rules = rules.unwrap();
    // Few letters make many words fit, and the last ones reach the top of the bit sets.
    let all: Vec<Tile> = rules.tiles.letters().collect();
    let letters = [all[0], all[1], all[all.len() - 2], all[all.len() - 1]];
    let letter = |rng: &mut ChaCha8Rng| *letters.choose(rng).unwrap();
    let (mut texts, mut words) = (Vec::new(), Vec::new());
    for length in [2, 2, 2, 3, 3, 4, 5, 7, 8].repeat(3) {
        let text: String = (0..length).map(|_| rules.tiles.text(letter(rng))).collect();
        let (text, mut word) = (text.replace(['[', ']'], ""), Vec::new());
        assert!(rules.tiles.spell(&text, &mut word));
        texts.push(text);
        words.push(word);
    }
    let (rows, cols) = (rules.premiums.rows(), rules.premiums.cols());
    let (mut board, density) =
        (Board::new(rows, cols), *[0.0, 0.05, 0.2, 0.4].choose(rng).unwrap());
    for square in 0..rows * cols {
        let tile = Laid::new(letter(rng), rng.random_bool(0.2));
        board.set(square / cols, square % cols, rng.random_bool(density).then_some(tile));
    }
    let (size, blanks) =
        (rng.random_range(0..12).min(RACK_SIZE), rng.random_range(0..=most_blanks));
    let rack =
        (0..size).map(|place| if place < blanks { Tile::BLANK } else { letter(rng) }).collect();
    let lexicon = Lexicon::from_words(texts.iter().map(String::as_str), &rules.tiles);
    Case { rules, words, lexicon, board, rack }
}

impl Case {
    /// Adds a placement to `moves` if the engine accepts it, and gives its points and leftovers.
    fn judge(&self, placement: &Placement, moves: &mut Moves) -> Option<(Points, Rack)> {
        // A bot keeps to the list even where the rules have none.
        let mut strict = self.rules.clone();
        strict.options.lexicon = Some("random".into());
        let bad_words = fit(&strict, &self.board, &self.rack, placement)
            .ok()?
            .bad_words(&strict, &self.lexicon);
        bad_words.is_empty().then_some(())?;
        let play = fit(&self.rules, &self.board, &self.rack, placement).unwrap();
        let (mut after, mut left) = (self.board.clone(), self.rack);
        play.put_on(&mut after);
        assert!(play.tiles().iter().all(|&tile| left.take(tile)));
        let (row, col) = (placement.row as usize - 1, placement.col as usize - 1);
        let in_row = (0..self.rules.premiums.cols()).map(|col| (row, col));
        let in_column = (0..self.rules.premiums.rows()).map(|row| (row, col));
        let is_new = |&(row, col): &(usize, usize)| self.board.get(row, col).is_none();
        let laid =
            |(row, col)| after.get(row, col).map(|new| (row, col, new.letter(), new.is_blank()));
        let mut change: Vec<_> = in_row.chain(in_column).filter(is_new).filter_map(laid).collect();
        change.sort();
        change.dedup();
        moves.entry(change).or_default().push(play.points(&self.rules));
        Some((play.points(&self.rules), left))
    }

    /// Tries every word and single letter, both ways round, on every square.
    fn by_brute_force(&self) -> Moves {
        let singles = self.rules.tiles.letters().map(|letter| vec![letter]);
        let reversed = self.words.iter().map(|word| word.iter().rev().copied().collect());
        let (rows, cols) = (self.rules.premiums.rows(), self.rules.premiums.cols());
        let mut moves = Moves::new();
        for word in self.words.iter().cloned().chain(reversed).chain(singles) {
            for &direction in &self.rules.options.directions {
                for square in 0..rows * cols {
                    let (row, col) = ((square / cols + 1) as i32, (square % cols + 1) as i32);
                    let start = Placement { word: String::new(), row, col, direction };
                    self.spell(&word, &start, &mut Vec::new(), self.rack, &mut moves);
                }
            }
        }
        moves
    }

    /// Tries each way to lay the rest of `word`, after `laid`, with tiles and blanks from `left`.
    fn spell(
        &self,
        word: &[Tile],
        start: &Placement,
        laid: &mut Vec<Laid>,
        left: Rack,
        moves: &mut Moves,
    ) {
        let Some(&letter) = word.get(laid.len()) else {
            self.judge(&Placement { word: self.rules.tiles.request_text(laid), ..*start }, moves);
            return;
        };
        let (row, col, steps) = (start.row as usize - 1, start.col as usize - 1, laid.len());
        let (row, col) = match start.direction {
            Direction::Right => (row, col + steps),
            Direction::Down => (row + steps, col),
            _ => (row.wrapping_sub(steps), col),
        };
        if row >= self.rules.premiums.rows() || col >= self.rules.premiums.cols() {
            return;
        }
        for tile in [false, true].map(|is_blank| Laid::new(letter, is_blank)) {
            let mut left = left;
            let can_lay = match self.board.get(row, col) {
                Some(old) => old.letter() == letter && !tile.is_blank(),
                None => left.take(tile.tile()),
            };
            if can_lay {
                laid.push(tile);
                self.spell(word, start, laid, left, moves);
                laid.pop();
            }
        }
    }

    /// Checks the generator, and gives how many placements it found.
    fn check(&self, seed: u64) -> usize {
        let mut generator = Generator::new(&self.rules, &self.lexicon);
        let (mut all, mut generated) = (Vec::new(), Moves::new());
        generator.generate(&self.board, &self.rack, UNLIMITED, &mut all);
        for &found in &all {
            let request = generator.request(&self.board, found);
            let judged =
                self.judge(&request, &mut generated).map(|(points, left)| (points, left.to_vec()));
            let claimed = (found.points, pick(&self.rack, found.left).to_vec());
            assert_eq!(judged, Some(claimed), "seed {seed}: {request:?}");
        }
        let possible = self.by_brute_force();
        assert!(possible.keys().eq(generated.keys()), "seed {seed}: a move is missed");
        for ((tiles, ways), all_ways) in generated.iter().zip(possible.values()) {
            // Without cross words, a tile that forms two words may score either one.
            let most_ways = if tiles.len() == 1 && !self.rules.options.cross_words { 2 } else { 1 };
            assert!(ways.len() <= most_ways, "seed {seed}: {tiles:?} is repeated");
            if self.rules.reads_whole_lines() {
                assert_eq!(ways.iter().max(), all_ways.iter().max(), "seed {seed}: {tiles:?}");
            }
        }
        let mut best = positions::Best::default();
        generator.generate(&self.board, &self.rack, UNLIMITED, &mut best);
        let highest = all.iter().map(|found| found.points).max();
        assert_eq!(best.found.map(|found| found.points), highest, "seed {seed}");
        all.len()
    }
}

fn check_cases(seeds: std::ops::Range<u64>, sides: &[usize], most_blanks: usize) -> usize {
    seeds.map(|seed| random_case(seed, sides, most_blanks).check(seed)).sum()
}

#[test]
fn small_boards_give_exactly_the_moves_that_the_engine_accepts() {
    assert!(check_cases(0..400, &[1, 2, 3, 3, 4, 5, 5, 9], 3) > 10_000);
}

#[test]
fn so_do_lines_of_the_greatest_length() {
    assert!(check_cases(1000..1016, &[3, 7, 63], 1) > 1_000);
}

#[test]
fn a_live_board_gives_the_moves_of_one_that_is_read_afresh() {
    let mut laid = 0;
    for seed in 0..300 {
        let Case { rules, lexicon, mut board, rack, .. } = random_case(seed, &[3, 5, 7, 9], 1);
        let [mut fresh, mut following] = [(); 2].map(|()| Generator::new(&rules, &lexicon));
        let mut live = LiveBoard::new(&rules, &lexicon, &board);
        for turn in 0..6 {
            let (mut expected, mut found) = (Vec::new(), Vec::new());
            fresh.generate(&board, &rack, UNLIMITED, &mut expected);
            assert!(following.generate_on(&live, &rack, UNLIMITED, &mut found).is_whole);
            assert_eq!(found, expected, "seed {seed}, turn {turn}");
            let Some(&chosen) = found.choose(&mut ChaCha8Rng::seed_from_u64(turn)) else { break };
            board = fresh.lay(&board, chosen);
            live.lay(chosen);
            assert_eq!(live.key(), LiveBoard::new(&rules, &lexicon, &board).key());
            laid += 1;
        }
    }
    assert!(laid > 500, "{laid}");
}

#[test]
fn a_rack_of_blanks_on_the_largest_board_stops_near_its_budget() {
    const BUDGET: i64 = 1_000_000;
    let mut options = RuleSet::classic().options;
    let layout = vec![".".repeat(63); 63];
    (options.layout, options.rows, options.cols) = (Layout::Rows(layout.clone()), 63, 63);
    options.connected = false;
    let (tiles, premiums) = (RuleSet::classic().tiles, Premiums::parse(&layout).unwrap());
    let rules = RuleSet::from_parts(options, tiles, premiums).unwrap();
    let lexicon = crate::Library::default().lexicon("english", &rules.tiles).unwrap();
    let mut board = Board::new(63, 63);
    (0..31).for_each(|step| board.set(2 * step, 2 * step, Some(Laid::new(Tile(4), false))));
    let (rack, mut tally) = ([Tile::BLANK; RACK_SIZE].into_iter().collect(), Tally::default());
    let steps = Generator::new(&rules, &lexicon).generate(&board, &rack, BUDGET, &mut tally);
    assert!((BUDGET..2 * BUDGET).contains(&steps), "{steps} steps");
    assert!(tally.best_score >= rules.options.bingo);
}

#[test]
fn a_bad_position_names_its_fault() {
    let lexicon = Lexicon::from_words(["at"].into_iter(), &RuleSet::classic().tiles);
    let mut counter = Counter::new(&lexicon);
    let position = |rows: usize, last: &str, rack: &str| {
        let board = [vec!["..............."; rows - 1], vec![last]].concat();
        serde_json::json!({ "board": board, "rack": rack }).to_string()
    };
    let tally = counter.tally(&position(15, "...............", "AT?")).unwrap();
    assert_eq!((tally.placements, tally.best_score, tally.score_sum), (6, 4, 16));
    let cases = [
        (position(14, "...............", "A"), "has 14 rows, and needs 15"),
        (position(15, "................A", "A"), "row 15 has 17 squares"),
        (position(15, "..............Ç", "A"), "row 15: the tile set has no `Ç`"),
        (position(15, "...............", "A7"), "the rack: the tile set has no `7`"),
        (position(15, "...............", "AAAAAAAA"), "this has 8"),
        (r#"{"rack": "A"}"#.into(), "missing field `board`"),
        ("board,rack".into(), "at column 1"),
    ];
    for (position, cause) in cases {
        let fault = counter.tally(&position).unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
}
