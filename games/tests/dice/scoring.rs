//! Worked examples of each scorer and of combining.

use crate::book;
use serde_json::{Value, json};

fn faces(digits: &str) -> Vec<u8> {
    digits.bytes().map(|digit| digit - b'0').collect()
}

fn scored(rules: &Value, combine: &str, dice: &str) -> String {
    let book = book("simple", json!({"rules": rules, "combine": combine}));
    let combinations = book.score(&faces(dice)).unwrap().combinations;
    combinations.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

#[test]
fn three_or_more_settles_its_ties() {
    let rules = json!([{"rule": "three_or_more"}]);
    for (dice, expected) in [
        ("333", "[3, 3, 3] = 300"),
        ("33333", "[3, 3, 3, 3, 3] = 1200"),
        ("2222555", "[5, 5, 5] = 500; [2, 2, 2, 2] = 400"),
        ("2222444", "[2, 2, 2, 2] = 400; [4, 4, 4] = 400"),
        ("133334445", "[3, 3, 3, 3] = 600; [4, 4, 4] = 400"),
        ("112233", ""),
    ] {
        assert_eq!(scored(&rules, "greedy", dice), expected);
    }
    let score = book("classroom", json!({})).score(&faces("133334445")).unwrap();
    assert_eq!((score.points, score.unused), (1000, vec![1, 5]));
    let even = json!([{"rule": "three_or_more", "ones": 200}]);
    assert_eq!(scored(&even, "greedy", "111222"), "[2, 2, 2] = 200; [1, 1, 1] = 200");
}

#[test]
fn greedy_takes_the_full_house_and_then_a_pair() {
    let rules = json!([
        {"rule": "three_or_more"},
        {"rule": "full_house", "points": 1500},
        {"rule": "alike", "count": 2, "points": 100},
    ]);
    assert_eq!(scored(&rules, "greedy", "3333444"), "[3, 3, 4, 4, 4] = 1500; [3, 3] = 100");
}

#[test]
fn best_can_beat_greedy() {
    let rules = json!([{"rule": "single", "face": 1, "points": 100}, {"rule": "three_or_more"}]);
    assert_eq!(scored(&rules, "greedy", "1111"), "[1, 1, 1, 1] = 200");
    assert_eq!(scored(&rules, "best", "1111"), ["[1] = 100"; 4].join("; "));
}

#[test]
fn greedy_gives_a_tie_to_the_scorer_listed_first() {
    let pair = json!({"rule": "alike", "count": 2, "points": 300});
    let triple = json!({"rule": "triple"});
    assert_eq!(scored(&json!([pair, triple]), "greedy", "333"), "[3, 3] = 300");
    assert_eq!(scored(&json!([triple, pair]), "greedy", "333"), "[3, 3, 3] = 300");
}

#[test]
fn each_kind_takes_its_highest_combination() {
    let worth_9 = |name| json!({"rule": name, "points": 9});
    for (rule, dice, expected) in [
        (json!({"rule": "three_or_more", "growth": "add"}), "44444", "[4, 4, 4, 4, 4] = 1200"),
        (json!({"rule": "triple", "ones": 1000}), "1111", "[1, 1, 1] = 1000"),
        (json!({"rule": "alike", "count": 2, "points": 9}), "2255", "[5, 5] = 9; [2, 2] = 9"),
        (json!({"rule": "single", "face": 5, "points": 9}), "156", "[5] = 9"),
        (json!({"rule": "straight", "from": 2, "to": 4, "points": 9}), "12334", "[2, 3, 4] = 9"),
        (worth_9("full_house"), "22244466", "[4, 4, 4, 6, 6] = 9"),
        (worth_9("full_house"), "22222", ""),
        (worth_9("three_pairs"), "11223344", "[2, 2, 3, 3, 4, 4] = 9"),
        (worth_9("three_pairs"), "222233", ""),
        (worth_9("four_and_pair"), "11222233", "[2, 2, 2, 2, 3, 3] = 9"),
        (worth_9("four_and_pair"), "222222", ""),
        (worth_9("two_triples"), "111222333", "[2, 2, 2, 3, 3, 3] = 9"),
        (worth_9("nothing"), "223346", "[2, 2, 3, 3, 4, 6] = 9"),
        (worth_9("nothing"), "22334", ""),
    ] {
        assert_eq!(scored(&json!([rule]), "greedy", dice), expected, "{rule}");
    }
}

#[test]
fn nothing_applies_only_when_no_other_rule_does() {
    let rules =
        json!([{"rule": "nothing", "points": 500}, {"rule": "single", "face": 5, "points": 50}]);
    for combine in ["greedy", "best"] {
        assert_eq!(scored(&rules, combine, "223345"), "[5] = 50");
        assert_eq!(scored(&rules, combine, "2233465"), "[5] = 50");
        assert_eq!(scored(&rules, combine, "223346"), "[2, 2, 3, 3, 4, 6] = 500");
    }
}

#[test]
fn forty_dice_do_not_overflow() {
    for combine in ["greedy", "best"] {
        let rules = json!([{"rule": "three_or_more", "ones": 1_000_000}]);
        let book = book("classroom", json!({"rules": rules, "combine": combine}));
        assert_eq!(book.score(&[6; 40]).unwrap().points, 600 << 37);
        assert_eq!(book.score(&[1; 40]).unwrap().points, 1_000_000 << 37);
        assert!(book.score(&[1; 41]).unwrap_err().message.contains("limit is 40"));
        assert!(book.score(&[0]).unwrap_err().message.contains("1 to 6"));
    }
}
