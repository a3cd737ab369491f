//! What holds in every game, checked over seeded random ones.

use crate::game::{Game, library, tiles};
use crate::random::play;
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, BTreeSet};
use tauler_games::{Audience, Library, verify};
use tauler_protocol::words::DrawRule;
use tauler_protocol::{Event, Seat};

const GAMES: u64 = 60;

fn seats(game: &Game) -> impl Iterator<Item = Seat> + use<> {
    Seat::all(game.view().seats.len())
}

#[test]
fn tiles_are_conserved() {
    let mut endings = BTreeSet::new();
    for seed in 0..2 * GAMES {
        let game = play(seed, |game, _| {
            let (view, mut left) = (game.words(), game.rules().counts);
            let on_board = tiles(&view.board.concat()).into_iter().filter(|tile| tile != ".");
            let as_drawn =
                |tile: String| if tile == tile.to_uppercase() { tile } else { "?".into() };
            for tile in
                on_board.map(as_drawn).chain(seats(game).flat_map(|seat| tiles(&game.rack(seat.0))))
            {
                let count = left.get_mut(&tile).unwrap();
                *count = count
                    .checked_sub(1)
                    .unwrap_or_else(|| panic!("game {seed} has a spare {tile}"));
            }
            assert_eq!(left.values().sum::<u32>(), view.bag, "game {seed}");
            assert!(game.view().seats.iter().all(|seat| seat.tiles <= Some(7)), "game {seed}");
        });
        endings.insert(game.result().1);
    }
    let all = ["all_retired", "challenge", "resigned", "scoreless_turns", "timed_out", "went_out"];
    assert!(endings.iter().eq(all), "the random games end only by {endings:?}");
}

#[test]
fn the_stored_log_gives_the_same_game() {
    for seed in 1_000..1_000 + GAMES {
        let check = |game: &Game| {
            let restarted = game.restarted(&library());
            assert_eq!(restarted.every_view(), game.every_view(), "game {seed}");
            assert_eq!(restarted.record(), game.record(), "game {seed}");
        };
        check(&play(seed, |game, refusal| {
            if refusal.is_none() && game.log.len() % 7 == 0 {
                check(game);
            }
        }));
    }
}

#[test]
fn nobody_is_sent_the_tiles_of_another_seat() {
    let owner = |event: &Event| match event {
        Event::Drew { seat, .. } | Event::Returned { seat, .. } => Some(*seat),
        _ => None,
    };
    for seed in 2_000..2_000 + GAMES {
        play(seed, |game, refusal| {
            if let Some((mover, refusal)) = refusal {
                let told = refusal.message.split("your rack is ").nth(1);
                assert!(
                    told.is_none_or(|rack| rack == game.rack(mover.0)),
                    "game {seed}: {refusal}"
                );
                return;
            }
            let events = game.log.last().unwrap().events(Audience::Public);
            assert_eq!(events.iter().find_map(owner), None);
            assert_eq!(game.view().hand.rack, None);
            for viewer in
                seats(game).map(Some).chain([None]).filter(|_| game.table.turn().is_some())
            {
                let mut view = game.table.view(viewer, game.now);
                view.hand.rack = None;
                assert_eq!((view, game.rules().options.script), (game.view(), None));
                let record = game.table.record("ROOM", &game.log[game.log.len() - 1..], viewer);
                let entry = &record.entries[0];
                assert!(entry.request.is_none() || entry.seat == viewer, "game {seed}");
                assert!(entry.events.iter().filter_map(owner).all(|seat| Some(seat) == viewer));
            }
        });
    }
}

#[test]
fn a_record_verifies_until_any_draw_or_score_is_changed() {
    for seed in 3_000..3_000 + GAMES / 2 {
        let record = play(seed, |_, _| {}).record();
        verify(&record, &Library::default()).unwrap_or_else(|fault| panic!("game {seed}: {fault}"));
        for (index, entry) in record.entries.iter().enumerate() {
            for place in 0..entry.events.len() {
                let mut changed = record.clone();
                match &mut changed.entries[index].events[place] {
                    Event::Drew { tiles: drawn, .. } => {
                        let first = tiles(drawn).swap_remove(0);
                        *drawn = drawn.replacen(&first, if first == "A" { "E" } else { "A" }, 1);
                    }
                    Event::Placed { scored, .. } => scored.points += 1,
                    Event::Adjusted { total, .. } => *total -= 1,
                    _ => continue,
                }
                let fault = verify(&changed, &Library::default()).unwrap_err();
                assert_eq!(fault.seq, Some(entry.seq), "game {seed}");
            }
        }
    }
}

/// Follows `docs/fair-draws.md` with none of the engine's code.
#[test]
fn draws_follow_the_documented_method() {
    for seed in 4_000..4_000 + GAMES {
        let game = play(seed, |_, _| {});
        let (record, rules) = (game.record(), game.rules());
        let events: Vec<&Event> = record.entries.iter().flat_map(|entry| &entry.events).collect();
        let mut key = Sha256::new_with_prefix("tauler/1 play");
        key.update(hex::decode(&record.result.as_ref().unwrap().secret).unwrap());
        for event in &events {
            if let Event::Entropy { value: Some(value), .. } = event {
                key.update((value.len() as u32).to_be_bytes());
                key.update(value);
            }
        }
        let mut stream = ChaCha20Rng::from_seed(key.finalize().into());
        let mut script = tiles(&rules.options.script.unwrap_or_default()).into_iter();
        let most = if rules.options.draw == DrawRule::ByLetter { 1 } else { u32::MAX };
        let mut pick = |bag: &BTreeMap<String, u32>| {
            let line = bag.iter().flat_map(|(tile, &count)| vec![tile; count.min(most) as usize]);
            let line: Vec<&String> = line.collect();
            let size = line.len() as u64;
            let mut words = std::iter::repeat_with(|| u64::from(stream.next_u32()));
            line[(words.find(|&word| word < (1 << 32) / size * size).unwrap() % size) as usize]
                .clone()
        };
        let mut bag = rules.counts;
        for event in events {
            if let Event::Drew { tiles: drawn, .. } = event {
                for tile in tiles(drawn) {
                    assert_eq!(tile, script.next().unwrap_or_else(|| pick(&bag)), "game {seed}");
                    *bag.get_mut(&tile).unwrap() -= 1;
                }
            } else if let Event::Returned { tiles: returned, .. } = event {
                tiles(returned).iter().for_each(|tile| *bag.get_mut(tile).unwrap() += 1);
            }
        }
    }
}
