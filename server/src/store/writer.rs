//! Group commit: the writes that arrive during one commit share the next, and its disk sync.

use super::{Outcome, Store, StoreError, StoreResult, Write};
use crate::base::metrics::Metrics;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;

/// At this many waiting writes, rooms wait for a place in the queue.
const QUEUE: usize = 4_096;
const GROUP: usize = 1_024;
/// A group closes after so many turns of the other tasks in a row have added nothing.
/// One is too few: a turn may go to announcing the group before.
const EMPTY_TURNS: usize = 3;
/// No turn starts after this, however busy the server is.
const LONGEST_GATHERING: Duration = Duration::from_millis(4);

type Reply = oneshot::Sender<StoreResult<Outcome>>;

enum Job {
    Write(Write, Reply),
    Finish,
}

pub(crate) struct Writer {
    jobs: mpsc::Sender<Job>,
}

impl Writer {
    /// The task ends after [`Writer::finish`], once every write before it is committed.
    pub(crate) fn start(store: Arc<dyn Store>, metrics: Arc<Metrics>) -> (Self, JoinHandle<()>) {
        let (jobs, queue) = mpsc::channel(QUEUE);
        (Self { jobs }, tokio::spawn(commit_groups(store, queue, metrics)))
    }

    /// Queues the write at once, if there is room. The future ends once it is on disk.
    pub(crate) fn write(&self, write: Write) -> impl Future<Output = StoreResult<Outcome>> {
        let (reply, outcome) = oneshot::channel();
        // Waiting for a place is rare, and boxed to keep every room's future small.
        let waiting = match self.jobs.try_send(Job::Write(write, reply)) {
            Err(TrySendError::Full(job)) => Some(Box::pin(self.jobs.send(job))),
            Err(TrySendError::Closed(_)) | Ok(()) => None,
        };
        async {
            if let Some(waiting) = waiting {
                let _ = waiting.await;
            }
            outcome.await.map_err(|_| StoreError("the server is stopping".to_owned()))?
        }
    }

    pub(crate) async fn finish(&self) {
        let _ = self.jobs.send(Job::Finish).await;
    }
}

/// Lets the work that is ready to run add its writes, since a commit costs as much as several moves.
/// It never sleeps, so an idle server commits within microseconds.
async fn gather(queue: &mut mpsc::Receiver<Job>, jobs: &mut Vec<Job>) {
    let (started, mut empty_turns) = (Instant::now(), 0);
    while empty_turns < EMPTY_TURNS && jobs.len() < GROUP && started.elapsed() < LONGEST_GATHERING {
        tokio::task::yield_now().await;
        let before = jobs.len();
        jobs.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(GROUP - before));
        empty_turns = if jobs.len() == before { empty_turns + 1 } else { 0 };
    }
}

async fn commit_groups(
    store: Arc<dyn Store>,
    mut queue: mpsc::Receiver<Job>,
    metrics: Arc<Metrics>,
) {
    let mut jobs = Vec::new();
    while queue.recv_many(&mut jobs, GROUP).await > 0 {
        gather(&mut queue, &mut jobs).await;
        let (mut writes, mut replies) =
            (Vec::with_capacity(jobs.len()), Vec::with_capacity(jobs.len()));
        for job in jobs.drain(..) {
            match job {
                Job::Write(write, reply) => {
                    writes.push(write);
                    replies.push(reply);
                }
                Job::Finish => queue.close(),
            }
        }
        if writes.is_empty() {
            continue;
        }
        let started = Instant::now();
        match store.commit(writes).await {
            Ok(outcomes) => {
                metrics.committed(replies.len(), started.elapsed());
                for (reply, outcome) in replies.into_iter().zip(outcomes) {
                    let _ = reply.send(Ok(outcome));
                }
            }
            Err(error) => {
                for reply in replies {
                    let _ = reply.send(Err(error.clone()));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::sqlite::Sqlite;

    #[tokio::test]
    async fn writes_past_the_queues_bound_wait_and_none_is_taken_after_the_finish() {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(Sqlite::open(folder.path()).unwrap());
        let (writer, task) = Writer::start(store.clone(), Arc::new(Metrics::new()));
        let player = |number: usize| {
            let id = number.to_string();
            Write::Player { name: id.clone(), token_hash: id.clone(), id }
        };
        let writes: Vec<_> = (0..=QUEUE).map(|number| writer.write(player(number))).collect();
        for outcome in futures::future::join_all(writes).await {
            assert_eq!(outcome.unwrap(), Outcome::Written);
        }
        assert!(store.player(&QUEUE.to_string()).await.unwrap().is_some());
        writer.finish().await;
        task.await.unwrap();
        assert_eq!(writer.write(player(0)).await.unwrap_err().0, "the server is stopping");
    }
}
