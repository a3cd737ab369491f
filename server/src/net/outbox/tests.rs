use super::*;
use crate::net::Delivery;
use futures::task::AtomicWaker;
use std::io::{ErrorKind, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::task::Wake;

/// Stands in for a connection's task.
#[derive(Default)]
struct Task {
    wakes: AtomicUsize,
    waiter: AtomicWaker,
}

impl Wake for Task {
    fn wake(self: Arc<Self>) {
        self.wakes.fetch_add(1, Ordering::SeqCst);
        self.waiter.wake();
    }
}

struct Connection {
    outbox: Arc<Outbox>,
    task: Arc<Task>,
    peer: std::net::TcpStream,
}

impl Connection {
    /// One whose task waits for a request.
    async fn idle(limit: usize) -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let peer = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let socket = listener.accept().await.unwrap().0;
        socket.writable().await.unwrap();
        let (outbox, task) = (Arc::new(Outbox::new(limit)), Arc::<Task>::default());
        outbox.connect(Transport::plain(socket), Arc::clone(&task).into());
        assert!(outbox.write(WrittenBy::Sender).is_ready());
        Self { outbox, task, peer }
    }

    fn wakes(&self) -> usize {
        self.task.wakes.load(Ordering::SeqCst)
    }

    async fn woken_after(&self, wakes: usize) {
        let woken = std::future::poll_fn(|cx| {
            self.task.waiter.register(cx.waker());
            if self.wakes() > wakes { Poll::Ready(()) } else { Poll::Pending }
        });
        tokio::time::timeout(std::time::Duration::from_secs(60), woken).await.unwrap();
    }

    fn read(&mut self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        self.peer.read_exact(&mut bytes).unwrap();
        bytes
    }

    fn has_nothing_to_read(&mut self) -> bool {
        self.peer.set_nonblocking(true).unwrap();
        let outcome = self.peer.peek(&mut [0]);
        self.peer.set_nonblocking(false).unwrap();
        outcome.is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    }
}

fn frame(text: &str) -> Framed {
    Framed::text(0, |bytes| bytes.extend(text.as_bytes()))
}

#[tokio::test]
async fn a_push_to_an_idle_connection_is_written_without_its_task() {
    let mut connection = Connection::idle(100).await;
    assert!(Delivery::default().offer(&connection.outbox, frame("a")));
    assert_eq!((connection.read(3), connection.wakes()), (b"\x81\x01a".to_vec(), 0));
}

#[tokio::test]
async fn once_the_task_has_taken_over_nobody_else_writes() {
    let mut connection = Connection::idle(100).await;
    let mut late = Delivery::default();
    late.offer(&connection.outbox, frame("a"));
    assert!(connection.outbox.write(WrittenBy::Task).is_ready());
    assert_eq!(connection.read(3), b"\x81\x01a");

    Delivery::default().offer(&connection.outbox, frame("b"));
    drop(late);
    assert!(connection.has_nothing_to_read());
    assert_eq!(connection.wakes(), 1);
}

#[tokio::test]
async fn what_the_socket_does_not_take_is_left_to_the_task() {
    let mut connection = Connection::idle(100).await;
    let long = "x".repeat(32 << 20);
    for text in [long.as_str(), "end"] {
        assert!(Delivery::default().offer(&connection.outbox, frame(text)));
    }
    let (mut peer, size) = (connection.peer.try_clone().unwrap(), frame(&long).size() as u64);
    let reader = std::thread::spawn(move || io::copy(&mut (&mut peer).take(size), &mut io::sink()));
    let mut wakes = 0;
    loop {
        connection.woken_after(wakes).await;
        wakes = connection.wakes();
        if connection.outbox.write(WrittenBy::Sender).is_ready() {
            break;
        }
    }
    assert_eq!(reader.join().unwrap().unwrap(), size);
    assert_eq!(connection.read(5), b"\x81\x03end");
}

#[tokio::test]
async fn a_sender_that_empties_an_overflowed_outbox_wakes_the_task_to_catch_up() {
    let connection = Connection::idle(1).await;
    let mut delivery = Delivery::default();
    assert!(delivery.offer(&connection.outbox, frame("a")));
    assert!(!delivery.offer(&connection.outbox, frame("b")));
    drop(delivery);
    assert_eq!((connection.wakes(), connection.outbox.backlog()), (1, Backlog::CaughtUp));
}

#[tokio::test]
async fn the_socket_closes_with_the_connection_though_a_room_holds_the_outbox() {
    let mut connection = Connection::idle(100).await;
    drop(crate::net::shared_io::SharedIo(Arc::clone(&connection.outbox)));
    assert_eq!(connection.peer.read(&mut [0]).unwrap(), 0);
}
