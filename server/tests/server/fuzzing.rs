//! A quick, seeded run of what the fuzz target does.

use crate::support::*;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

const REQUESTS: &str = concat!(
    include_str!("../fixtures/requests.jsonl"),
    include_str!("../fixtures/requests-of-duplicate.jsonl"),
    include_str!("../fixtures/requests-of-players.jsonl"),
    include_str!("../fixtures/requests-of-tournaments.jsonl")
);

fn odd_value(rng: &mut StdRng) -> Value {
    let odd = json!([
        null,
        true,
        0,
        1,
        -1,
        7,
        63,
        64,
        255,
        256,
        2147483647,
        -2147483648i64,
        u64::MAX,
        i64::MIN,
        1e300,
        "",
        " ",
        "?",
        ".",
        "[",
        "[]",
        "??A",
        "ß",
        "ĿL",
        "a\u{301}",
        "\u{0}",
        "A".repeat(300),
        [],
        [0],
        [7],
        [[]],
        vec![6; 41],
        {}
    ]);
    items(&odd).choose(rng).unwrap().clone()
}

fn mutate(value: &mut Value, rng: &mut StdRng) {
    let inner = match value {
        Value::Object(fields) => fields
            .iter_mut()
            .filter(|(name, _)| *name != "type")
            .map(|(_, field)| field)
            .choose(rng),
        Value::Array(list) => list.iter_mut().choose(rng),
        _ => None,
    };
    match inner {
        Some(inner) if rng.random_bool(0.9) => mutate(inner, rng),
        _ => *value = odd_value(rng),
    }
}

#[tokio::test]
async fn no_request_causes_a_panic_or_a_record_that_fails_to_verify() {
    let host = Host::with(&["--no-rate-limits"]).await;
    let mut moderator = fuzz::moderator(&host.server, host.data.path()).await;
    let mut rng = StdRng::seed_from_u64(1);
    for room in fuzz::rooms().iter().cycle().take(100) {
        let mut line = || {
            let mut request: Value =
                serde_json::from_str(REQUESTS.lines().choose(&mut rng).unwrap()).unwrap();
            if rng.random_bool(0.6) {
                mutate(&mut request, &mut rng);
            }
            let text = request.to_string();
            let length =
                if rng.random_bool(0.05) { rng.random_range(0..text.len()) } else { text.len() };
            text.chars().take(length).collect::<String>()
        };
        let input: Vec<String> = (0..16).map(|_| line()).collect();
        fuzz::try_input(&host.server, &mut moderator, room, &input.join("\n")).await;
    }
    assert!(metric(host.at, "moves_total").await > 100.0);
    assert_eq!(metric(host.at, "room_panics_total").await, 0.0);
}
