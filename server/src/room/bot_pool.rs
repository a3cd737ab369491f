//! Threads for bots and hints. They run at low priority, so that people's moves go first.

use parking_lot::Mutex;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::thread;
use tokio::sync::oneshot;

type Job = Box<dyn FnOnce() + Send>;

/// Jobs are taken in order, so every bot moves. Each room and connection has one waiting at most.
pub(crate) struct BotPool {
    jobs: mpsc::Sender<Job>,
}

impl BotPool {
    /// The threads end when this is dropped.
    pub(crate) fn start() -> std::io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..(cores / 2).max(1) {
            let queue = Arc::clone(&queue);
            thread::Builder::new().name("thinker".to_owned()).spawn(move || {
                lower_priority();
                let next = || queue.lock().recv();
                while let Ok(job) = next() {
                    // A panic drops the job's reply, which tells whoever asked.
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            })?;
        }
        Ok(Self { jobs })
    }

    /// The work is skipped if the receiver is dropped before its turn.
    pub(crate) fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (reply, result) = oneshot::channel();
        let _ = self.jobs.send(Box::new(move || {
            if !reply.is_closed() {
                let _ = reply.send(work());
            }
        }));
        result
    }
}

/// Only Linux gives each thread a priority of its own.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 10);
}
