//! The frames waiting to be written to one connection. Adding to it never waits.

use parking_lot::Mutex;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::Waker;
use tauler_protocol::{Frame, Message, RequestId};
use tokio_tungstenite::tungstenite::Utf8Bytes;

/// The text of a frame. Clones share the bytes, so an update is rendered once for all watchers.
pub(crate) type Text = Utf8Bytes;

pub(crate) type ConnectionId = u64;

/// A drained queue keeps this many slots, so that one burst does not cost memory for good.
const KEPT_SLOTS: usize = 8;

/// Most frames fit these, so their text is not moved as it grows.
const USUAL_VIEW_BYTES: usize = 1_536;
const USUAL_REPLY_BYTES: usize = 128;

pub(crate) fn encode(id: Option<RequestId>, message: Message) -> Text {
    let is_view = matches!(message, Message::Update(_) | Message::Snapshot(_));
    let mut json = Vec::with_capacity(if is_view { USUAL_VIEW_BYTES } else { USUAL_REPLY_BYTES });
    serde_json::to_writer(&mut json, &Frame { id, message }).expect("a message is plain data");
    json.try_into().expect("JSON is UTF-8")
}

pub(crate) struct Outbox {
    id: ConnectionId,
    limit: usize,
    queue: Mutex<Queue>,
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<Text>,
    bytes: usize,
    /// A push was turned away, so some room owes this connection a snapshot.
    overflowed: bool,
    stopping: bool,
    writer: Option<Waker>,
}

impl Queue {
    fn wake_writer(&self) {
        if let Some(writer) = &self.writer {
            writer.wake_by_ref();
        }
    }

    fn add(&mut self, text: Text) {
        // While frames are queued the writer is already awake, or waits for the socket.
        if self.frames.is_empty() {
            self.wake_writer();
        }
        self.bytes += text.len();
        self.frames.push_back(text);
    }
}

impl Outbox {
    pub(crate) fn new(limit: usize) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), limit, queue: Mutex::default() }
    }

    pub(crate) fn id(&self) -> ConnectionId {
        self.id
    }

    /// Names the task to wake when there is something to write.
    pub(crate) fn set_writer(&self, writer: Waker) {
        self.queue.lock().writer = Some(writer);
    }

    /// Queues a reply or a snapshot, whatever its size. A full connection's requests are not
    /// read, which bounds these.
    pub(crate) fn send(&self, text: Text) {
        self.queue.lock().add(text);
    }

    /// Queues a push, unless the connection is too far behind.
    pub(crate) fn offer(&self, text: &Text) -> bool {
        let mut queue = self.queue.lock();
        let fits = queue.bytes < self.limit;
        if fits {
            queue.add(text.clone());
        } else {
            queue.overflowed = true;
        }
        fits
    }

    pub(crate) fn take(&self) -> Option<Text> {
        let mut queue = self.queue.lock();
        let Some(text) = queue.frames.pop_front() else {
            queue.frames.shrink_to(KEPT_SLOTS);
            return None;
        };
        queue.bytes -= text.len();
        Some(text)
    }

    /// Asks the connection to close because the server is stopping.
    pub(crate) fn stop(&self) {
        let mut queue = self.queue.lock();
        queue.stopping = true;
        queue.wake_writer();
    }

    /// What the connection should do next. [`Backlog::CaughtUp`] is given once for each overflow.
    pub(crate) fn backlog(&self) -> Backlog {
        let mut queue = self.queue.lock();
        if queue.stopping {
            Backlog::Stopping
        } else if queue.bytes >= self.limit {
            Backlog::Full
        } else if queue.frames.is_empty() && std::mem::take(&mut queue.overflowed) {
            Backlog::CaughtUp
        } else {
            Backlog::Fine
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Backlog {
    Fine,
    /// Read no request until more is written.
    Full,
    /// Everything queued is written, and pushes were skipped: ask the rooms for snapshots.
    CaughtUp,
    Stopping,
}
