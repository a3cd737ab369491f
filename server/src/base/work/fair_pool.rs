//! Threads for costly work, shared out by who asked for it. They yield to people's moves.

use super::fair_queue::{FairQueue, Share};
use parking_lot::{Condvar, Mutex, MutexGuard};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Instant;
use tokio::sync::oneshot;

type Job = Box<dyn FnOnce() + Send>;

/// How far a pool's threads stand back, as a nice value.
#[derive(Clone, Copy)]
pub(crate) enum Priority {
    /// Someone waits for the result.
    Low = 10,
    Lowest = 19,
}

/// Each room and connection has one job waiting at most, which bounds the queue.
pub(crate) struct FairPool(Arc<Shared>);

struct Shared {
    /// `None` once the pool is dropped.
    queue: Mutex<Option<FairQueue<Job>>>,
    has_work: Condvar,
}

pub(crate) fn cores() -> usize {
    // Asking reads several files.
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

impl FairPool {
    /// One owner gets half the threads at most, since a job that has started is never set aside.
    pub(crate) fn start(name: &str, threads: usize, priority: Priority) -> std::io::Result<Self> {
        let queue = Mutex::new(Some(FairQueue::new((threads / 2).max(1))));
        let pool = Self(Arc::new(Shared { queue, has_work: Condvar::new() }));
        for _ in 0..threads.max(1) {
            let shared = Arc::clone(&pool.0);
            thread::Builder::new().name(name.to_owned()).spawn(move || {
                stand_back(priority);
                shared.work();
            })?;
        }
        Ok(pool)
    }

    /// The work is skipped if the receiver is dropped before its turn. A panic closes the receiver.
    pub(crate) fn run<T: Send + 'static>(
        &self,
        share: Share,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (reply, result) = oneshot::channel();
        self.queue(share, move || {
            if !reply.is_closed() {
                let _ = reply.send(work());
            }
        });
        result
    }

    /// For work that nobody waits for.
    pub(crate) fn queue(&self, share: Share, work: impl FnOnce() + Send + 'static) {
        if let Some(queue) = &mut *self.0.queue.lock() {
            queue.push(share, Box::new(work));
        }
        self.0.has_work.notify_one();
    }

    pub(crate) fn has_work_of(&self, share: &Share) -> bool {
        self.0.queue.lock().as_ref().is_some_and(|queue| queue.has_work_of(share))
    }
}

impl Drop for FairPool {
    fn drop(&mut self) {
        let abandoned = self.0.queue.lock().take();
        self.0.has_work.notify_all();
        drop(abandoned);
    }
}

impl Shared {
    fn work(&self) {
        let mut queue = self.queue.lock();
        while let Some(next) = queue.as_mut().map(FairQueue::start_next) {
            let Some((share, job)) = next else {
                self.has_work.wait(&mut queue);
                continue;
            };
            let started = Instant::now();
            MutexGuard::unlocked(&mut queue, || drop(catch_unwind(AssertUnwindSafe(job))));
            if let Some(queue) = &mut *queue {
                queue.finish(&share, started.elapsed());
                // This may let the owner's next job start, while this thread takes another's.
                if queue.has_work() {
                    self.has_work.notify_one();
                }
            }
        }
    }
}

/// Only Linux gives each thread a priority of its own.
fn stand_back(priority: Priority) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), priority as i32);
    #[cfg(not(target_os = "linux"))]
    let _ = priority;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_runs_beside_another_owners_backlog_and_after_a_panic() {
        let pool = FairPool::start("test", 2, Priority::Low).unwrap();
        let share = |owner: &str| Share { rank: 0, owner: owner.to_owned() };
        let gate = Arc::new(std::sync::OnceLock::new());
        let backlog: Vec<_> = (0..5)
            .map(|_| Arc::clone(&gate))
            .map(|gate| pool.run(share("greedy"), move || *gate.wait()))
            .collect();
        assert!(pool.run(share("other"), || panic!("on purpose")).await.is_err());
        assert_eq!(pool.run(share("other"), || 7).await, Ok(7));
        gate.set(()).unwrap();
        assert!(futures::future::try_join_all(backlog).await.is_ok());
    }
}
