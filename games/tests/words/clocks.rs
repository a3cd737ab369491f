//! Clocks in the word game, on a clock that the test sets.

use crate::game::{Game, NAMES, library, setup};
use serde_json::{Value, json};
use tauler_games::Command;
use tauler_protocol::{Event, Seat};

fn timed(seats: u32, clock: Value) -> Game {
    Game::new(
        "classic",
        seats,
        json!({ "clock": clock, "script": "CATEEEE AEHORST", "challenge": "single" }),
    )
}

fn times(game: &Game) -> Vec<i64> {
    game.view().seats.iter().map(|seat| seat.time_ms.unwrap()).collect()
}

#[test]
fn no_time_is_charged_before_the_start() {
    let options = json!({ "clock": { "initial_s": 60 } });
    let mut game = Game::waiting(&setup("classic", 2, options), &library()).unwrap();
    game.now = 500_000;
    let game = game.seat(&NAMES);
    assert_eq!((times(&game), game.table.due()), (vec![60_000, 60_000], Some(560_000)));
}

#[test]
fn the_increment_comes_once_a_turn_and_not_for_a_challenge() {
    let mut game = timed(2, json!({ "initial_s": 60, "increment_s": 5 }));
    for line in ["CAT 8 8 right", "challenge", "pass"] {
        game.now += 10_000;
        game.play(line);
    }
    assert_eq!(times(&game), [55_000, 45_000]);
    assert_eq!(times(&game.restarted(&library())), [55_000, 45_000]);
}

#[test]
fn a_seat_alone_gets_a_fresh_time_each_turn() {
    let mut game =
        Game::new("classroom", 1, json!({ "clock": { "per_turn_s": 100 }, "script": "A" }));
    game.now = 99_000;
    game.play("A 1 1 right");
    assert_eq!(game.table.due(), Some(199_000));
}

#[test]
fn each_started_minute_of_overtime_costs_ten_points_at_the_end() {
    for (overrun, penalty) in [(0, 0), (1, 10), (60_000, 10), (60_001, 20)] {
        let mut game = timed(2, json!({ "initial_s": 60, "overtime_minutes": 2 }));
        game.now = 60_000 + overrun;
        game.play("CAT 8 8 right");
        assert_eq!(game.scores(), [10, 0]);
        game.play("resign");
        assert_eq!(game.scores(), [10 - penalty, 0]);
    }
}

#[test]
fn past_its_overtime_a_seat_times_out_and_cannot_win() {
    let mut game = timed(2, json!({ "initial_s": 60, "overtime_minutes": 1 }));
    game.now = 119_999;
    assert!(game.command(Command::Tick).is_err());
    game.now = 120_000;
    assert_eq!(game.command(Command::Tick).unwrap()[0], Event::TimedOut { seat: Seat(0) });
    assert_eq!((game.scores(), game.result()), (vec![-10, 0], (vec![1], "timed_out".into())));
}

#[test]
fn when_one_of_three_times_out_its_tiles_go_back_and_the_next_clock_runs() {
    let mut game = timed(3, json!({ "per_turn_s": 86_400 }));
    game.now = 86_400_000;
    game.command(Command::Tick).unwrap();
    assert_eq!((game.turn(), game.words().bag, game.table.due()), (1, 86, Some(2 * 86_400_000)));
}
