//! The floor: a relay that sends frames of Tauler's sizes, with no JSON, rules or disk.
//!
//! A connection's first frame is its role and its room. Each later one is a move: a number to
//! stamp on the frames that it causes, and their sizes.

use crate::script::FrameSizes;
use crate::socket::{Socket, runtime};
use anyhow::{Context, Result};
use futures::{SinkExt, StreamExt};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::{LocalSet, spawn_local};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, accept_async_with_config};

pub const PLAYER: &str = "player";
pub const WATCHER: &str = "watcher";
const READ_BUFFER: usize = 512;
const WRITE_BUFFER: usize = 4_096;

struct Member {
    is_player: bool,
    outbox: UnboundedSender<Utf8Bytes>,
}

type Members = Rc<RefCell<Vec<Member>>>;
type Rooms = Rc<RefCell<HashMap<String, Members>>>;

pub async fn enter(socket: &mut Socket, room: &str, role: &str) -> Result<()> {
    socket.send(format!("{role} {room}")).await?;
    socket.receive().await.map(drop)
}

pub fn request(stamp: u64, sizes: FrameSizes) -> String {
    let FrameSizes { request, mover, reply, opponent, watcher } = sizes;
    padded(&format!("{stamp} {mover} {reply} {opponent} {watcher}"), request)
}

pub fn stamp_of(frame: &str) -> Option<u64> {
    frame.split(' ').next()?.parse().ok()
}

fn padded(start: &str, size: usize) -> String {
    let mut text = " ".repeat(size.max(start.len()));
    text.replace_range(..start.len(), start);
    text
}

pub fn serve() -> Result<()> {
    LocalSet::new().block_on(&runtime()?, async {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        println!("listening on http://{}", listener.local_addr()?);
        let rooms = Rooms::default();
        loop {
            spawn_local(attend(listener.accept().await?.0, Rc::clone(&rooms)));
        }
    })
}

/// An error only ends the connection. The load is what reports it.
async fn attend(stream: TcpStream, rooms: Rooms) -> Result<()> {
    stream.set_nodelay(true)?;
    let config =
        WebSocketConfig::default().read_buffer_size(READ_BUFFER).write_buffer_size(WRITE_BUFFER);
    // Boxed, so that an idle connection does not keep room for its handshake.
    let mut socket = Box::pin(accept_async_with_config(stream, Some(config))).await?;
    let entrance = socket.next().await.context("no entrance")??.into_text()?;
    let (role, room) = entrance.split_once(' ').context("no room")?;
    let members = Rc::clone(rooms.borrow_mut().entry(room.to_owned()).or_default());
    let (outbox, mut inbox) = unbounded_channel();
    outbox.send("in".into())?;
    members.borrow_mut().push(Member { is_player: role == PLAYER, outbox: outbox.clone() });
    let outcome = relay(&mut socket, &mut inbox, &outbox, &members).await;
    members.borrow_mut().retain(|member| !member.outbox.same_channel(&outbox));
    outcome
}

async fn relay(
    socket: &mut WebSocketStream<TcpStream>,
    inbox: &mut UnboundedReceiver<Utf8Bytes>,
    own: &UnboundedSender<Utf8Bytes>,
    members: &Members,
) -> Result<()> {
    loop {
        tokio::select! {
            biased;
            Some(frame) = inbox.recv() => socket.send(Message::Text(frame)).await?,
            request = socket.next() => {
                let Some(Ok(Message::Text(request))) = request else { return Ok(()) };
                // The mover's update and its reply share one write.
                for frame in fan_out(&request, own, members).context("no move")? {
                    socket.feed(Message::Text(frame)).await?;
                }
                socket.flush().await?;
            }
        }
    }
}

/// Queues the others' frames, and gives the mover's.
fn fan_out(
    request: &str,
    own: &UnboundedSender<Utf8Bytes>,
    members: &Members,
) -> Option<[Utf8Bytes; 2]> {
    let mut words = request.split(' ');
    let stamp = words.next()?;
    let mut frame = || Some(Utf8Bytes::from(padded(stamp, words.next()?.parse().ok()?)));
    let (mover, reply, opponent, watcher) = (frame()?, frame()?, frame()?, frame()?);
    for member in members.borrow().iter().filter(|member| !member.outbox.same_channel(own)) {
        member.outbox.send(if member.is_player { &opponent } else { &watcher }.clone()).ok()?;
    }
    Some([mover, reply])
}
