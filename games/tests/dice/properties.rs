//! Scoring under random rules, against a brute force that shares no code with it.

use crate::room::{Room, create, roll};
use crate::{book, seeded};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};
use tauler_games::Library;
use tauler_protocol::{Points, Preview, Seat};

pub fn rules(most: usize) -> impl Strategy<Value = Vec<Value>> {
    let rule = (0..11usize, 1..=6u8, 1..=6u8, 1..=12i64).prop_map(|(kind, a, b, steps)| {
        let points = steps * 50;
        match kind {
            0 => json!({"rule": "three_or_more", "ones": points}),
            1 => json!({"rule": "three_or_more", "growth": "add", "ones": points}),
            2 => json!({"rule": "triple", "ones": points}),
            3 => json!({"rule": "alike", "count": a, "points": points}),
            4 => json!({"rule": "single", "face": a, "points": points}),
            5 => json!({"rule": "straight", "from": a.min(b), "to": a.max(b), "points": points}),
            _ => {
                let names =
                    ["full_house", "three_pairs", "four_and_pair", "two_triples", "nothing"];
                json!({"rule": names[kind - 6], "points": points})
            }
        }
    });
    vec(rule, 1..=most)
}

/// What `rule` gives for exactly these dice, which ascend. `nothing` is left to the caller.
fn points_of(rule: &Value, dice: &[u8]) -> Option<Points> {
    let number = |field| rule[field].as_i64().unwrap();
    let mut shape: Vec<usize> = dice.chunk_by(u8::eq).map(<[u8]>::len).collect();
    shape.sort_unstable();
    let three = || if dice[0] == 1 { number("ones") } else { 100 * Points::from(dice[0]) };
    let fits = match (rule["rule"].as_str().unwrap(), &shape[..]) {
        ("three_or_more", &[n @ 3..=8]) if rule["growth"] == "add" => {
            return Some(three() * (n as Points - 2));
        }
        ("three_or_more", &[n @ 3..=8]) => return Some(three() << (n - 3)),
        ("triple", [3]) => return Some(three()),
        ("alike", &[n]) => n as i64 == number("count"),
        ("single", [1]) => i64::from(dice[0]) == number("face"),
        ("straight", _) => {
            dice.iter().map(|&face| i64::from(face)).eq(number("from")..=number("to"))
        }
        ("full_house", [2, 3]) | ("three_pairs", [2, 2, 2]) => true,
        ("four_and_pair", [2, 4]) | ("two_triples", [3, 3]) => true,
        _ => false,
    };
    fits.then(|| number("points"))
}

fn picked(dice: &[u8], mask: usize) -> Vec<u8> {
    (0..dice.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| dice[bit]).collect()
}

/// For each subset of `dice` as a bit mask, the best split that uses all of it.
fn brute_force(rules: &[Value], dice: &[u8]) -> Vec<Option<Points>> {
    let masks = 0..1usize << dice.len();
    let whole = |mask| rules.iter().filter_map(|rule| points_of(rule, &picked(dice, mask))).max();
    let wholes: Vec<Option<Points>> = masks.clone().map(whole).collect();
    let mut best = vec![Some(0)];
    for mask in masks.skip(1) {
        let parts = (1..=mask).filter(|part| part & mask == *part);
        best.push(parts.filter_map(|part| Some(wholes[part]? + best[mask ^ part]?)).max());
    }
    if best[1..].iter().all(Option::is_none) {
        let nothing = rules.iter().filter(|rule| rule["rule"] == "nothing");
        *best.last_mut().unwrap() = nothing.filter_map(|rule| rule["points"].as_i64()).max();
    }
    best
}

fn sorted(mut dice: Vec<u8>) -> Vec<u8> {
    dice.sort_unstable();
    dice
}

/// Few faces make combinations common.
fn dice(most: usize) -> impl Strategy<Value = Vec<u8>> {
    (1..=6u8, 1..=6u8).prop_flat_map(move |(a, b)| vec(a.min(b)..=a.max(b), 1..=most))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn best_equals_brute_force(rules in rules(6), dice in dice(8)) {
        let score = book("simple", json!({"rules": rules, "dice": dice.len()})).score(&dice).unwrap();
        let best = brute_force(&rules, &sorted(dice));
        prop_assert_eq!(Some(score.points), best.into_iter().flatten().max());
    }

    #[test]
    fn each_die_counts_once_in_any_order_and_best_is_never_below_greedy(
        rules in rules(32),
        (dice, shuffled) in dice(40).prop_flat_map(|dice| (Just(dice.clone()), Just(dice).prop_shuffle())),
    ) {
        let mut totals = Vec::new();
        for combine in ["greedy", "best"] {
            let book = book("simple", json!({"rules": rules, "combine": combine}));
            let score = book.score(&dice).unwrap();
            prop_assert_eq!(&score, &book.score(&shuffled).unwrap());
            let used = score.combinations.iter().flat_map(|combination| &combination.dice);
            prop_assert_eq!(sorted(used.chain(&score.unused).copied().collect()), sorted(dice.clone()));
            totals.push(score.points);
        }
        prop_assert!(totals[1] >= totals[0]);
    }

    #[test]
    fn keeps_and_hints_agree_with_trying_every_subset(rules in rules(5), dice in dice(6), greedy: bool) {
        let dice = sorted(dice);
        let combine = if greedy { "greedy" } else { "best" };
        let options = json!({"rules": rules, "dice": dice.len(), "combine": combine, "script": dice});
        let Ok(table) = create("simple", 1, options.clone()) else { return Ok(()) };
        let (mut room, book) = (Room::fill(table), book("simple", options));
        let best = brute_force(&rules, &dice);
        room.play(roll(&[])).unwrap();
        prop_assert_eq!(room.dice().dice.is_empty(), best[1..].iter().all(Option::is_none));
        if room.dice().dice.is_empty() {
            return Ok(());
        }
        let preview = |faces: &[u8]| match room.table.preview(Seat(0), &roll(faces)) {
            Ok(Preview::Dice(kept)) => Some(kept),
            _ => None,
        };
        let mut legal = Vec::new();
        for (mask, &best) in best.iter().enumerate().skip(1) {
            let kept = picked(&dice, mask);
            let score = book.score(&kept).unwrap();
            let expected = if greedy { score.unused.is_empty().then_some(score.points) } else { best };
            prop_assert_eq!(preview(&kept).map(|kept| kept.points), expected);
            legal.extend(expected.map(|points| (-points, kept.len())));
        }
        let default = preview(&[]).unwrap();
        let count = default.combinations.iter().map(|combination| combination.dice.len()).sum();
        prop_assert_eq!(Some(&(-default.points, count)), legal.iter().min());
        let hints = room.adviser().hints(&Library::default(), 100);
        prop_assert_eq!(hints.iter().map(|hint| hint.points).max(), Some(default.points));
    }
}
