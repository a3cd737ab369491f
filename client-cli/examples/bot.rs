//! A dice bot on the client library. It plays on through lost connections and server restarts.
//!
//! `cargo run -p tauler-cli --example bot -- SERVER [ROOM]` joins ROOM, or else seeks an opponent.

use anyhow::{Context, Result};
use tauler_cli::client::{Connection, Incoming, Settings};
use tauler_cli::protocol::request::{Join, PreviewMove, Seek};
use tauler_cli::protocol::{ErrorCode, Message, Move, Points, Preview, Request, Status, TableView};
use tauler_cli::protocol::{View, dice::Keep};

/// The bot rolls until its turn is worth this much.
const ENOUGH: Points = 350;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let server = args.next().context("usage: bot SERVER [ROOM]")?;
    play(&server, args.next()).await
}

/// Plays one game to its end.
pub async fn play(server: &str, room: Option<String>) -> Result<()> {
    let mut settings = Settings::new(server.parse()?);
    settings.name = Some("Example bot".into());
    settings.movable = true;
    let mut connection = Connection::open(settings).await?;
    let request = match room {
        Some(_) => Request::Join(Join { room, ..Default::default() }),
        None => Request::Seek(Seek { game: "dice".into(), ..Default::default() }),
    };
    let mut id = connection.perform(request).await?.room.context("the reply names no room")?;
    println!("playing in room {id}");

    let mut moved_at = None;
    loop {
        match connection.next().await? {
            Incoming::Link(link) => eprintln!("{link:?}"),
            // Another seeker waited elsewhere, and the server has seated the bot there.
            Incoming::Push { message: Message::SeatMoved { next, .. }, .. } => {
                println!("moved to room {next}");
                (id, moved_at) = (next, None);
            }
            _ => {}
        }
        let room = connection.room(&id).context("the room is gone")?.clone();
        if room.view.status == Status::Finished {
            println!("scores: {:?}", Vec::from_iter(room.view.seats.iter().map(|seat| seat.score)));
            return Ok(());
        }
        let my_turn = room.seat.is_some() && room.view.turn == room.seat;
        if my_turn && moved_at.replace(room.seq) != Some(room.seq) {
            take_a_step(&mut connection, &room.view).await?;
        }
    }
}

async fn take_a_step(connection: &mut Connection, view: &View) -> Result<()> {
    // With no `keep`, the server sets aside the dice that are worth most.
    let (roll, bank) = (Move::Roll(Keep::default()), Move::Bank(Keep::default()));
    let TableView::Dice(table) = &view.table else { anyhow::bail!("this bot plays only dice") };
    let mut choice = roll.clone();
    if !table.dice.is_empty() {
        let preview = PreviewMove { room: None, request: bank.clone().into() };
        // A bank below the room's minimum is refused, and then the bot rolls on.
        if let Ok(Message::Preview(Preview::Dice(kept))) =
            connection.call(Request::Preview(preview)).await
            && kept.turn_points >= ENOUGH
        {
            choice = bank;
        }
    }
    match connection.perform(choice).await {
        // The game moved on meanwhile, as when an opponent resigns; the next push says how.
        Err(error) if matches!(error.code(), Some(ErrorCode::Stale | ErrorCode::NotPlaying)) => {
            Ok(())
        }
        reply => Ok(reply.map(drop)?),
    }
}
