//! Bots and hints, which keep the dice worth most and bank when they may.

use super::Rulebook;
use super::counts::Counts;
use super::turn::Position;
use crate::game::Sight;
use tauler_protocol::dice::Keep;
use tauler_protocol::{BotLevel, GameRules, Hint, Move, TableView};

pub(super) fn bot_move(sight: Sight<'_>, _level: BotLevel, _seed: u64) -> Move {
    hints(sight, 1).pop().map_or(Move::Roll(Keep::default()), |hint| hint.request.play)
}

pub(super) fn hints(sight: Sight<'_>, limit: usize) -> Vec<Hint> {
    let moves = [Move::Bank(Keep::default()), Move::Roll(Keep::default())];
    moves.iter().filter_map(|play| appraise(sight, play)).take(limit).collect()
}

pub(super) fn appraise(sight: Sight<'_>, play: &Move) -> Option<Hint> {
    let (GameRules::Dice(rules), TableView::Dice(view)) = (&sight.rules.game, &sight.view.table)
    else {
        return None;
    };
    let position = Position {
        book: &Rulebook::of(rules).ok()?,
        roll: Counts::read(&view.dice).ok()?,
        turn_points: view.turn_points,
        opened: *view.opened.get(sight.seat.index())?,
    };
    let kept = position.judge(play).ok()?;
    Some(Hint { request: play.clone().into(), points: kept.points, value: kept.turn_points as f64 })
}
