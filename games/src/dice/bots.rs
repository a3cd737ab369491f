//! Bots, hints and appraisals, from what one seat is sent.

use super::counts::Counts;
use super::solver::{Aim, OneThrow, Outlook, PointsPlan};
use super::tables::Tables;
use super::turn::Position;
use super::{BUSTS_FOR_PENALTY, add_points};
use crate::Study;
use crate::game::BotView;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use std::cmp::Reverse;
use std::sync::Arc;
use tauler_protocol::dice::{DiceView, Keep, Leftover};
use tauler_protocol::{BotLevel, Fault, GameRules, Hint, Move, Points, Seat, SeatView, TableView};

/// The solver's steps for one move, which take some milliseconds.
const MOVE_BUDGET: usize = 4_000_000;
/// How often `easy` throws on when it could bank, or takes a turn over, whatever the odds.
const EASY_DARING: f64 = 0.3;

pub(super) fn bot_move(seen: BotView<'_>, level: BotLevel, seed: u64) -> Move {
    let chosen = Thinker::new(seen).and_then(|thinker| thinker.choose(level, seed));
    chosen.unwrap_or(Move::Roll(Keep::default()))
}

/// `strong` plays to win once the two-seat game is solved.
pub(super) fn study(seen: BotView<'_>, level: BotLevel) -> Option<Study> {
    let thinker = (level == BotLevel::Strong).then(|| Thinker::new(seen))??;
    (thinker.sole_rival().is_some() && thinker.tables.awaits_solving())
        .then(|| Study::of(&thinker.tables))
}

pub(super) fn hints(seen: BotView<'_>, limit: usize) -> Vec<Hint> {
    let Some(thinker) = Thinker::new(seen) else { return Vec::new() };
    let mut hints = thinker.rank(&mut *thinker.for_points());
    hints.truncate(limit);
    hints
}

pub(super) fn appraise(seen: BotView<'_>, play: &Move) -> Option<Hint> {
    let thinker = Thinker::new(seen)?;
    let kept = thinker.position().judge(play).ok()?;
    let mut outlook = thinker.for_points();
    Some(rate(&mut *outlook, play.clone(), kept.points, kept.turn_points, kept.dice_left))
}

/// The moves worth considering, and `play`, each valued by its chance to win. `None` unless two
/// seats remain and their game is solved.
pub(crate) fn rate_to_win(seen: BotView<'_>, play: &Move) -> Option<(Vec<Hint>, Option<Hint>)> {
    let thinker = Thinker::new(seen)?;
    let mut outlook = thinker.to_win().or_else(|| thinker.to_overtake())?;
    let played = thinker.position().judge(play).ok().map(|kept| {
        rate(&mut *outlook, play.clone(), kept.points, kept.turn_points, kept.dice_left)
    });
    Some((thinker.rank(&mut *outlook), played))
}

/// Refuses a move that the seat on turn could not make. It lets any move of another game pass.
pub(crate) fn check_move(seen: BotView<'_>, play: &Move) -> Result<(), Fault> {
    Thinker::new(seen).map_or(Ok(()), |thinker| thinker.position().judge(play).map(drop))
}

/// A seat on turn, with the tables of its game.
struct Thinker<'a> {
    tables: Arc<Tables>,
    table: &'a DiceView,
    seats: &'a [SeatView],
    seat: Seat,
    roll: Counts,
    score: Points,
}

impl<'a> Thinker<'a> {
    fn new(seen: BotView<'a>) -> Option<Self> {
        let (GameRules::Dice(rules), TableView::Dice(table)) = (&seen.rules.game, &seen.view.table)
        else {
            return None;
        };
        Some(Self {
            tables: seen
                .library
                .dice_tables()
                .get(rules, seen.rules.room.house_rules.unwrap_or_default())?,
            table,
            seats: &seen.view.seats,
            seat: seen.seat,
            roll: Counts::read(&table.dice).ok().filter(|roll| roll.len() <= rules.dice)?,
            score: seen.view.seats.get(seen.seat.index())?.score,
        })
    }

    fn position(&self) -> Position<'_> {
        Position {
            book: &self.tables.book,
            roll: self.roll,
            turn_points: self.table.turn_points,
            opened: self.table.opened.get(self.seat.index()) == Some(&true),
            score: self.score,
            leftover: self.table.leftover.as_ref(),
        }
    }

    /// The scores of the other seats that can still win.
    fn rivals(&self) -> impl Iterator<Item = Points> {
        let seats = Seat::all(self.seats.len()).zip(self.seats);
        seats.filter(|(seat, view)| *seat != self.seat && !view.out).map(|(_, view)| view.score)
    }

    fn least_bank(&self) -> Points {
        self.tables.book.least_bank(self.position().opened)
    }

    fn aim(&self) -> Aim {
        let rules = &self.tables.book.rules;
        let (least, to_target) = (self.least_bank(), rules.target - self.score);
        let is_exact = self.tables.book.house.exact_target;
        if self.table.reached_target.is_some() {
            let to_lead = least.max(self.rivals().max().unwrap_or(0) - self.score + 1).max(1);
            let least = if is_exact { to_target } else { to_lead };
            return Aim { least, enough: least, penalty: 0, is_exact };
        }
        // Others will try to overtake in a last round, so then a lead is of use.
        let lead = if rules.last_round && self.seats.len() > 1 { rules.target } else { 0 };
        let at_stake = self.table.busts.get(self.seat.index()) == Some(&(BUSTS_FOR_PENALTY - 1));
        let penalty = if at_stake { rules.bust_penalty } else { 0 };
        let enough = if is_exact { to_target } else { add_points(to_target, lead).max(least) };
        Aim { least: least.min(enough), enough, penalty, is_exact }
    }

    fn one_throw(&self) -> OneThrow<'_> {
        OneThrow { throws: self.tables.throws(), aim: self.aim() }
    }

    fn for_points(&self) -> Box<dyn Outlook + '_> {
        match self.tables.knows_every_throw() {
            true => Box::new(PointsPlan::new(self.tables.throws(), self.aim(), MOVE_BUDGET)),
            false => Box::new(self.one_throw()),
        }
    }

    /// The other seat's score, while two remain and the last round has not begun.
    fn sole_rival(&self) -> Option<Points> {
        let rivals: Vec<Points> = self.rivals().collect();
        let (&[rival], None) = (&rivals[..], self.table.reached_target) else { return None };
        Some(rival)
    }

    /// Play to win, once two seats remain and their table is ready.
    fn to_win(&self) -> Option<Box<dyn Outlook + '_>> {
        let rival = self.sole_rival()?;
        Some(Box::new(self.tables.duel()?.outlook(self.tables.throws(), self.score, rival)?))
    }

    /// The same in the last turn of the game.
    fn to_overtake(&self) -> Option<Box<dyn Outlook + '_>> {
        let rivals: Vec<Points> = self.rivals().collect();
        let (&[rival], Some(_)) = (&rivals[..], self.table.reached_target) else { return None };
        Some(Box::new(self.tables.duel()?.last_outlook(self.tables.throws(), self.score, rival)?))
    }

    fn choose(&self, level: BotLevel, seed: u64) -> Option<Move> {
        if self.roll.is_empty() && self.table.leftover.is_none() {
            return None;
        }
        let ranked = match level {
            BotLevel::Easy => return self.on_a_whim(seed),
            BotLevel::Strong => self.rank(&mut *self.to_win().unwrap_or_else(|| self.for_points())),
            _ => {
                let mut ranked = self.rank(&mut self.one_throw());
                ranked.sort_by_key(|hint| Reverse(hint.points));
                ranked
            }
        };
        ranked.into_iter().next().map(|hint| hint.request.play)
    }

    fn on_a_whim(&self, seed: u64) -> Option<Move> {
        let dares = ChaCha8Rng::seed_from_u64(seed).random_bool(EASY_DARING);
        if let Some(leftover) = &self.table.leftover {
            return dares.then(|| take_over(leftover));
        }
        let bank = Move::Bank(Keep::default());
        let (points, aim) = (self.position().judge(&bank).ok()?.turn_points, self.aim());
        (points >= aim.enough || (points >= aim.least && !dares)).then_some(bank)
    }

    /// The moves worth considering, the best first; on a tie a bank, then the most points.
    fn rank(&self, outlook: &mut dyn Outlook) -> Vec<Hint> {
        let (book, position) = (&self.tables.book, self.position());
        let mut hints = Vec::new();
        if self.roll.is_empty() {
            hints.push(rate(outlook, Move::Roll(Keep::default()), 0, 0, book.rules.dice));
        }
        if let Some(leftover) = position.leftover {
            hints.push(rate(outlook, take_over(leftover), 0, leftover.points, leftover.dice_left));
        }
        for choice in book.choices(self.roll, position.most_to_keep(position.turn_points)) {
            let keep = Keep { keep: Some(choice.dice.faces()) };
            let dice = book.next_throw(self.roll.len() - choice.dice.len());
            let turn_points = add_points(position.turn_points, choice.points);
            if position.check_bank(turn_points, dice).is_ok() {
                hints.push(rate(
                    outlook,
                    Move::Bank(keep.clone()),
                    choice.points,
                    turn_points,
                    dice,
                ));
            }
            hints.push(rate(outlook, Move::Roll(keep), choice.points, turn_points, dice));
        }
        let tie = |hint: &Hint| (matches!(hint.request.play, Move::Bank(_)), hint.points);
        hints.sort_by(|a, b| b.value.total_cmp(&a.value).then(tie(b).cmp(&tie(a))));
        hints
    }
}

/// `play` keeps `points`, which bring the turn to `turn_points` and leave `dice`.
fn rate(
    outlook: &mut dyn Outlook,
    play: Move,
    points: Points,
    turn_points: Points,
    dice: u8,
) -> Hint {
    let value = match play {
        Move::Bank(_) => outlook.bank(turn_points),
        _ => outlook.throw(turn_points, dice.into()),
    };
    Hint { request: play.into(), points, value }
}

fn take_over(leftover: &Leftover) -> Move {
    Move::Roll(Keep { keep: Some(leftover.keep.clone()) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Rulebook;
    use crate::study::Subject;
    use serde_json::json;

    /// The move of `strong` on a roll of 5 2 3 with 500 in the turn, in a game to 1500.
    fn strong_move(scores: [Points; 2], solved: bool) -> Move {
        let options = json!({"target": 1500});
        let tables = Tables::new(Rulebook::new("simple", options.as_object().unwrap()).unwrap());
        if solved {
            tables.work_out();
        }
        let table = DiceView { turn_points: 500, opened: vec![true; 2], ..Default::default() };
        let seats = scores.map(|score| SeatView { score, ..Default::default() });
        let roll = Counts::read(&[5, 2, 3]).unwrap();
        let (tables, seat, score) = (Arc::new(tables), Seat(0), scores[0]);
        let thinker = Thinker { tables, table: &table, seats: &seats, seat, roll, score };
        thinker.choose(BotLevel::Strong, 0).unwrap()
    }

    #[test]
    fn with_its_table_strong_takes_risks_only_when_behind() {
        let five = || Keep { keep: Some(vec![5]) };
        assert_eq!(strong_move([0, 1450], false), Move::Bank(five()));
        assert_eq!(strong_move([0, 1450], true), Move::Roll(five()));
        assert_eq!(strong_move([500, 0], true), Move::Bank(five()));
    }
}
