//! `tauler tournament show`, and following a tournament as it changes.

use super::lines;
use super::lookup::{code, fetch};
use crate::commands::asking;
use crate::{exit::usage, game::describe, online::Player, output};
use anyhow::Result;
use tauler_cli::client::Incoming;
use tauler_protocol::tournaments::{AskTournaments, Pairing, Tournament, Tournaments};
use tauler_protocol::{Message, Request, Status, build};

const MOST_LISTED: usize = 200;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "CODE", value_parser = code, help = t!("help-tournament-code-or-all"))]
    tournament: Option<String>,
    #[arg(long, requires = "tournament", help = t!("help-tournament-follow"))]
    follow: bool,
    #[arg(long, value_name = "N", requires = "tournament", conflicts_with = "follow")]
    #[arg(help = t!("help-tournament-round"))]
    round: Option<u32>,
}

pub(super) async fn run(player: &mut Player, args: Args) -> Result<()> {
    let Some(code) = args.tournament else { return list(player).await };
    let mut state = fetch(player, &code, args.follow.then_some(true)).await?;
    if let Some(round) = args.round.filter(|round| !(1..=state.summary.round).contains(round)) {
        return Err(usage(t!("no-such-round", round)));
    }
    let mut news = overview(&state, args.round);
    loop {
        asking::say_done(
            &Message::Tournament(state.clone().into()),
            &news.join("\n"),
            &player.common,
        )?;
        if !args.follow || state.summary.status == Status::Finished || output::is_closed() {
            return Ok(());
        }
        let next = next_state(player).await?;
        news = changes(&std::mem::replace(&mut state, next), &state);
    }
}

async fn list(player: &mut Player) -> Result<()> {
    let request = |limit, after| Request::Tournaments(build!(AskTournaments { limit, after }));
    let read = |reply| match reply {
        Message::Tournaments(page) => Some((page.tournaments, page.next)),
        _ => None,
    };
    let (tournaments, next) = asking::pages(player, MOST_LISTED, request, read).await?;
    let text = match Vec::from_iter(tournaments.iter().map(lines::heading)) {
        headings if headings.is_empty() => t!("no-tournaments"),
        headings => headings.join("\n"),
    };
    let reply = Message::Tournaments(build!(Tournaments { tournaments, next }));
    asking::say_done(&reply, &text, &player.common)
}

/// Waits for the tournament that the connection follows to change.
pub(super) async fn next_state(player: &mut Player) -> Result<Tournament> {
    let mut link_news = describe::LinkNews::default();
    loop {
        match player.connection.next().await? {
            Incoming::Push { message: Message::Tournament(state), .. } => return Ok(*state),
            Incoming::Link(link) => link_news.warn(&link),
            _ => {}
        }
    }
}

/// With the pairings of `round`, or else of the last.
pub(super) fn overview(state: &Tournament, round: Option<u32>) -> Vec<String> {
    let mut text = vec![lines::heading(&state.summary)];
    text.extend(state.announcements.iter().map(lines::announcement));
    if let round @ 1.. = round.unwrap_or(state.summary.round) {
        text.extend(lines::pairings(state, round));
        text.push(t!("standings"));
    }
    [text, lines::standings(state)].concat()
}

/// What a person would want to hear of a change: each result, and the standings once a round is whole.
pub(super) fn changes(before: &Tournament, now: &Tournament) -> Vec<String> {
    let said = now.announcements.iter().filter(|it| !before.announcements.contains(it));
    let mut text: Vec<_> = said.map(lines::announcement).collect();
    for standing in &now.standings {
        let was_in =
            before.standings.iter().any(|it| it.entrant == standing.entrant && !it.withdrawn);
        if was_in == standing.withdrawn {
            let name = lines::name(now, standing.entrant);
            text.push(if was_in { t!("done-withdraw", name) } else { t!("has-entered", name) });
        }
    }
    let (was_at, is_at) = (before.summary.round, now.summary.round);
    let mut has_results = false;
    for (round, earlier) in (1..).zip(&before.rounds) {
        for (table, pairing) in lines::tables(now, round) {
            let known = earlier.get(table - 1).filter(|it| it.entrants == pairing.entrants);
            for game in 0..pairing.scores.len() {
                if known.and_then(|it| result(it, game)) != result(pairing, game) {
                    text.push(lines::result(now, round, (table, pairing), game));
                    has_results = true;
                }
            }
        }
    }
    text.extend((is_at < was_at).then(|| t!("done-undo", round = was_at)));
    let has_ended =
        now.summary.status == Status::Finished && before.summary.status != Status::Finished;
    let is_whole = lines::tables(now, was_at).all(|(_, it)| lines::open_game(it).is_none());
    if has_ended || has_results && is_whole {
        text.push(if has_ended { t!("done-end") } else { t!("standings") });
        text.extend(lines::standings(now));
    }
    if is_at > was_at && !has_ended {
        text.extend(lines::pairings(now, is_at));
    }
    text
}

fn result(pairing: &Pairing, game: usize) -> Option<impl PartialEq> {
    Some(((*pairing.scores.get(game)?)?, pairing.forfeits.get(game)))
}
