//! Requests for the record of a very long game.

use super::long_game::LongGame;
use super::outcome::Outcome;
use super::scene::burst;
use super::sizes::Sizes;
use super::user::{User, few_at_a_time};
use crate::Bench;
use crate::figures::rounded;
use anyhow::Result;
use serde_json::json;
use std::time::Instant;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

pub fn read(bench: &Bench, game: &LongGame) -> Result<Outcome> {
    let count = Sizes::of(bench).record_readers;
    let name = format!("{count} `record`s of {} entries", game.long.entries);
    game.serve(bench)?.play(name, async |play| {
        let mut player = game.player(play.server).await?;
        game.long.join(&mut player).await?;
        let readers = few_at_a_time((0..count).map(|_| User::of(play.server).skimmer())).await?;
        let started = Instant::now();
        let requests = readers.into_iter().map(|mut reader| {
            let request = json!({"type": "record", "room": game.long.room});
            async move { Ok((reader.insist(&request).await?.bytes, started.elapsed())) }
        });
        let records = play.beside(burst(requests)).await?;
        play.outcome.expect_all("got the record", records.len(), count);
        if let Some((bytes, time)) = records.last() {
            play.outcome.note("a record, MB", rounded(*bytes as f64 / 1e6));
            play.outcome.note("time to the last, s", rounded(time.as_secs_f64()));
        }
        Ok(())
    })
}

/// The same few users ask over HTTP, many times each, and read nothing.
pub fn unread(bench: &Bench, game: &LongGame) -> Result<Outcome> {
    let sizes = Sizes::of(bench);
    let name = format!("{} unread GETs of {} entries", sizes.unread_records, game.long.entries);
    game.serve(bench)?.play(name, async |play| {
        let mut player = game.player(play.server).await?;
        game.long.join(&mut player).await?;
        let users: Vec<_> = (0..sizes.record_readers).map(|_| User::of(play.server)).collect();
        let connections = users.into_iter().cycle().take(sizes.unread_records).map(User::connect);
        let mut streams = few_at_a_time(connections).await?;
        let room = &game.long.room;
        let get = format!("GET /api/rooms/{room}/record HTTP/1.1\r\nHost: localhost\r\n\r\n");
        play.beside(async {
            for stream in &mut streams {
                stream.write_all(get.as_bytes()).await?;
            }
            tokio::time::sleep(sizes.steady).await;
            Ok(())
        })
        .await?;
        let statuses: Vec<_> = streams.iter().map(status).collect();
        let count = |wanted| statuses.iter().filter(|status| status.as_deref() == wanted).count();
        let [begun, refused, waiting] = [Some("200"), Some("429"), None].map(count);
        let other = statuses.len() - begun - refused - waiting;
        let answers = format!("{begun}; {refused}; {other}; {waiting}");
        play.outcome.note("answered 200; 429; otherwise; not yet", answers);
        Ok(())
    })
}

fn status(stream: &TcpStream) -> Option<String> {
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.try_read(&mut start).ok()?;
    Some(String::from_utf8_lossy(&start["HTTP/1.1 ".len()..]).into_owned())
}
