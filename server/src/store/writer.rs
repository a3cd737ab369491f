//! Group commit: the writes that arrive during one commit share the next, and its disk sync.

use super::{Outcome, Store, StoreError, StoreResult, Write};
use crate::metrics::Metrics;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;

/// At this many waiting writes, rooms wait for a place in the queue.
const QUEUE: usize = 4_096;
const GROUP: usize = 1_024;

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

    /// Returns once the write is on disk.
    pub(crate) async fn write(&self, write: Write) -> StoreResult<Outcome> {
        let stopping = || StoreError("the server is stopping".to_owned());
        let (reply, outcome) = oneshot::channel();
        self.jobs.send(Job::Write(write, reply)).await.map_err(|_| stopping())?;
        outcome.await.map_err(|_| stopping())?
    }

    pub(crate) async fn finish(&self) {
        let _ = self.jobs.send(Job::Finish).await;
    }
}

async fn commit_groups(
    store: Arc<dyn Store>,
    mut queue: mpsc::Receiver<Job>,
    metrics: Arc<Metrics>,
) {
    let mut jobs = Vec::new();
    while queue.recv_many(&mut jobs, GROUP).await > 0 {
        // Rooms that are ready to run join this group. An idle server waits for nobody.
        tokio::task::yield_now().await;
        while jobs.len() < GROUP
            && let Ok(job) = queue.try_recv()
        {
            jobs.push(job);
        }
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
