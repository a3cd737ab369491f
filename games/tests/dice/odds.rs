//! The solver, against known figures. `.ci/steps/odds.sh` checks the full two-seat game.

use crate::book;
use serde_json::{Value, json};
use tauler_games::dice::{Solver, TurnOdds, Unsolved};

fn turn(preset: &str, options: Value) -> Result<TurnOdds, Unsolved> {
    Solver::new(&book(preset, options))?.turn()
}

fn first_wins(preset: &str, options: Value, head_start: i64) -> Result<f64, Unsolved> {
    Solver::new(&book(preset, options))?.first_player_wins(head_start, drop)
}

#[test]
fn each_preset_has_its_expectation() {
    for (preset, expected) in [
        ("classroom", "533.41234"),
        ("simple", "446.57144"),
        ("farkle", "542.06324"),
        ("tavern", "564.43762"),
    ] {
        assert_eq!(format!("{:.5}", turn(preset, json!({})).unwrap().expected), expected);
    }
}

#[test]
fn simple_has_its_bust_chances_and_banking_thresholds() {
    let throws = turn("simple", json!({})).unwrap().throws;
    let busts = [2.0 / 3.0, 4.0 / 9.0, 5.0 / 18.0, 17.0 / 108.0, 25.0 / 324.0, 5.0 / 162.0];
    for (throw, bust) in throws.iter().zip(busts) {
        assert!((throw.bust - bust).abs() < 1e-14, "{throw:?}");
    }
    let thresholds: Vec<_> = throws.iter().map(|throw| throw.bank_from.unwrap()).collect();
    assert_eq!(thresholds, [250, 250, 400, 1000, 2900, 10_050]);
}

#[test]
fn six_dice_of_zilch_are_always_thrown() {
    let six = turn("zilch", json!({})).unwrap().throws.remove(5);
    assert_eq!((six.bust, six.bank_from), (0.0, None));
}

/// One die, whose 1s, 2s and 3s score 100: a throw is the toss of a coin.
fn coin(mut options: Value) -> Value {
    options["dice"] = 1.into();
    options["rules"] =
        (1..=3).map(|face| json!({"rule": "single", "face": face, "points": 100})).collect();
    options
}

#[test]
fn games_of_a_coin_match_their_closed_forms() {
    let near = |found: f64, exact: f64| assert!((found - exact).abs() < 1e-7, "{found} {exact}");
    // p = 1/2 + (1 - p)/2
    near(first_wins("simple", coin(json!({"target": 100})), 0).unwrap(), 2.0 / 3.0);
    // Two heads in a row are needed: p = 1/4 + 3(1 - p)/4.
    near(first_wins("simple", coin(json!({"target": 100, "opening": 200})), 0).unwrap(), 4.0 / 7.0);
    near(turn("simple", coin(json!({"minimum": 300}))).unwrap().expected, 300.0 / 8.0);
    // After one head the reply wins with 1/4, so a bank is worth 3/4; after more, throwing on
    // is worse still. p = 3/8 + (1 - p)/2
    let last_round = coin(json!({"target": 100, "last_round": true}));
    near(first_wins("simple", last_round, 0).unwrap(), 7.0 / 12.0);
}

#[test]
fn progress_rises_to_one_and_a_head_start_helps() {
    let book = book("simple", json!({"target": 1000}));
    let (solver, mut seen) = (Solver::new(&book).unwrap(), Vec::new());
    let even = solver.first_player_wins(0, |done| seen.push(done)).unwrap();
    assert!(seen.len() > 10 && seen.is_sorted() && seen.last() == Some(&1.0));
    assert!(even > 0.5 && solver.first_player_wins(200, drop).unwrap() < even);
    assert!(
        solver.first_player_wins(1000, drop).is_err()
            && solver.first_player_wins(75, drop).is_err()
    );
}

#[test]
fn a_game_with_no_figure_says_why() {
    let every_die = json!({"rules": [{"rule": "alike", "count": 1, "points": 50}]});
    for (why, cause) in [
        (first_wins("zilch", json!({}), 0).unwrap_err(), "bust_penalty"),
        (
            first_wins("simple", json!({"target": 1_000_000_000_000i64}), 0).unwrap_err(),
            "too large",
        ),
        (turn("simple", json!({"dice": 40})).unwrap_err(), "40 dice"),
        (turn("simple", every_die).unwrap_err(), "no risk"),
    ] {
        assert!(why.to_string().contains(cause), "{why}");
    }
}
