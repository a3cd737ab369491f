//! What placements score, and where blanks fall.

use crate::game::{Game, drawn};
use serde_json::{Value, json};
use tauler_protocol::words::Scored;

fn classroom(layout: &str, script: &str, mut options: Value) -> Game {
    options["layout"] = json!(drawn(layout));
    options["script"] = json!(script);
    Game::new("classroom", 1, options)
}

fn breakdown(scored: &Scored) -> Vec<(&str, i64)> {
    scored.words.iter().map(|word| (&*word.word, word.points)).collect()
}

#[test]
fn casa_and_then_casar() {
    for (premiums_count, casar, triples) in [("always", 42, 1), ("once", 12, 0)] {
        let layout = "
            P.l.p
            .....";
        let mut game = classroom(layout, "CASAREE", json!({ "premiums_count": premiums_count }));
        let casa = game.place("CASA 1 1 right");
        assert_eq!((casa.points, casa.double_words, casa.triple_words), (18, 0, 1));
        assert_eq!(game.words().board, drawn("CASA. ....."));
        let longer = game.place("CASAR 1 1 right");
        assert_eq!((longer.points, longer.double_words, longer.triple_words), (casar, 1, triples));
        assert_eq!(game.words().board, drawn("CASAR ....."));
        assert_eq!(game.scores(), [18 + casar]);
    }
}

#[test]
fn quiz_on_the_standard_board() {
    let mut game = Game::classic("QUIZAEE");
    assert_eq!(game.place("QUIZ 8 8 right").points, 44);
    let middle = "
        ...............
        .......QUIZ....
        ...............";
    assert_eq!(game.words().board[6..9], drawn(middle));
}

#[test]
fn cross_words_and_the_bingo_are_added() {
    let mut game = Game::classic("CATEEEE RETAINS");
    game.place("CAT 8 8 right");
    let scored = game.place("RETAINS 2 11 down");
    // Row 5 doubles the word.
    assert_eq!(breakdown(&scored), [("RETAINS", 14), ("CATS", 6)]);
    assert_eq!((scored.bonus, scored.points), (50, 70));
}

#[test]
fn cross_words_score_only_with_their_option() {
    for (cross_words, points) in [(true, 3 + 2 + 4), (false, 3)] {
        let layout = "
            ...
            .l.";
        let mut game = classroom(layout, "MASOEEE", json!({ "cross_words": cross_words }));
        game.place("AM 1 1 right");
        let scored = game.place("SO 2 1 right");
        assert_eq!(game.words().board, drawn("AM. SO."));
        assert_eq!(scored.points, points);
    }
}

#[test]
fn a_word_is_the_whole_line_only_with_connected_or_a_lexicon() {
    for (options, word, points) in [
        (json!({}), "S", 1),
        (json!({ "connected": true }), "CATS", 5),
        (json!({ "lexicon": "english" }), "CATS", 5),
    ] {
        let mut game = classroom(".....", "CATSEEE", options);
        game.place("CAT 1 1 right");
        let scored = game.place("S 1 4 right");
        assert_eq!((&*scored.word, scored.points), (word, points));
    }
}

#[test]
fn a_line_of_one_tile_counts_only_its_cross_word() {
    let mut game = Game::classic("CATEEEE SEEEIII");
    game.place("CAT 8 8 right");
    assert_eq!(breakdown(&game.place("S 8 11 down")), [("CATS", 6)]);
}

#[test]
fn a_blank_falls_where_the_move_scores_most() {
    for (layout, word, laid, points) in [
        ("....", "PAPA", "PApA", 5),
        ("..L.", "PAPA", "pAPA", 11),
        ("L...", "PAPA", "PApA", 11),
        ("L...", "?PAPA", "pAPA", 5),
    ] {
        let mut game = classroom(layout, "PAA?EEE", json!({}));
        assert_eq!(game.place(&format!("{word} 1 1 right")).points, points);
        assert_eq!(game.words().board, [laid]);
    }
}

#[test]
fn a_blank_keeps_off_a_cross_word() {
    let mut game = classroom("... ...", "OPA?EEE E", json!({ "cross_words": true }));
    game.place("O 1 3 right");
    let scored = game.place("PAP 2 1 right");
    assert_eq!(game.words().board, drawn("..O pAP"));
    assert_eq!(breakdown(&scored), [("pAP", 4), ("OP", 4)]);
}

#[test]
fn the_largest_score_does_not_overflow() {
    let row = "P".repeat(15) + &"L".repeat(48);
    let mut game = classroom(&row, "XXÇÇEEE", json!({ "draw": "bag" }));
    for col in (1..=15).step_by(5) {
        let word: String = game.rack(0).replace('?', "").chars().take(5).collect();
        game.place(&format!("{word} 1 {col} right"));
    }
    let word = ".".repeat(15) + &game.rack(0).chars().take(1).collect::<String>();
    let scored = game.place(&format!("{word} 1 1 right"));
    assert_eq!((scored.triple_words, scored.points % 3_i64.pow(15)), (15, 0));
}
