//! Which job runs next: the most urgent rank, and in it the owner who has had the least time.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::Duration;

/// On whose account a job runs.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Share {
    /// The lowest goes first.
    pub(crate) rank: u8,
    /// A player, or an address.
    pub(crate) owner: String,
}

struct Account<J> {
    /// Each with its number in the order of arrival.
    waiting: VecDeque<(u64, J)>,
    used: Duration,
}

pub(super) struct FairQueue<J> {
    accounts: HashMap<Share, Account<J>>,
    /// For each rank, what the owner who ran last had used. Nobody starts from less, so idling
    /// saves up no time.
    floors: BTreeMap<u8, Duration>,
    /// The share of each job that runs.
    running: Vec<Share>,
    most_running_each: usize,
    arrivals: u64,
}

impl<J> FairQueue<J> {
    pub(super) fn new(most_running_each: usize) -> Self {
        let (accounts, floors, running) = Default::default();
        Self { accounts, floors, running, most_running_each, arrivals: 0 }
    }

    pub(super) fn push(&mut self, share: Share, job: J) {
        let floor = self.floors.get(&share.rank).copied().unwrap_or_default();
        let new = || Account { waiting: VecDeque::new(), used: floor };
        let account = self.accounts.entry(share).or_insert_with(new);
        account.used = account.used.max(floor);
        self.arrivals += 1;
        account.waiting.push_back((self.arrivals, job));
    }

    pub(super) fn has_work(&self) -> bool {
        !self.running.is_empty() || self.accounts.values().any(Account::is_waiting)
    }

    pub(super) fn has_work_of(&self, share: &Share) -> bool {
        self.running.contains(share) || self.accounts.get(share).is_some_and(Account::is_waiting)
    }

    /// The job counts as running until [`FairQueue::finish`].
    pub(super) fn start_next(&mut self) -> Option<(Share, J)> {
        let is_busy = |owner: &String| {
            self.running.iter().filter(|it| it.owner == *owner).count() >= self.most_running_each
        };
        let (_, share, account) = self
            .accounts
            .iter_mut()
            .filter(|(share, _)| !is_busy(&share.owner))
            .filter_map(|(share, account)| {
                Some(((share.rank, account.used, account.waiting.front()?.0), share, account))
            })
            .min_by_key(|(order, ..)| *order)?;
        let floor = self.floors.entry(share.rank).or_default();
        *floor = account.used.max(*floor);
        self.running.push(share.clone());
        Some((share.clone(), account.waiting.pop_front()?.1))
    }

    pub(super) fn finish(&mut self, share: &Share, took: Duration) {
        if let Some(place) = self.running.iter().position(|running| running == share) {
            self.running.swap_remove(place);
        }
        if let Some(account) = self.accounts.get_mut(share) {
            account.used += took;
        }
        // An idle owner is kept while it is ahead, or one job at a time would always go first.
        let is_busy = self.has_work();
        self.accounts.retain(|share, account| {
            let is_ahead = self.floors.get(&share.rank).is_some_and(|floor| account.used > *floor);
            account.is_waiting() || self.running.contains(share) || (is_busy && is_ahead)
        });
    }
}

impl<J> Account<J> {
    fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(rank: u8, owner: &str) -> Share {
        Share { rank, owner: owner.to_owned() }
    }

    /// Runs one job, whose value is its time in milliseconds, and gives its owner.
    fn run_one(queue: &mut FairQueue<u64>) -> String {
        let (share, millis) = queue.start_next().unwrap();
        queue.finish(&share, Duration::from_millis(millis));
        share.owner
    }

    #[test]
    fn owners_get_equal_time_however_many_jobs_they_queue() {
        let mut queue = FairQueue::new(1);
        for _ in 0..20 {
            queue.push(share(0, "A"), 30);
        }
        for _ in 0..6 {
            queue.push(share(0, "b"), 10);
        }
        assert_eq!((0..9).map(|_| run_one(&mut queue)).collect::<String>(), "AbbbAbbbA");
    }

    #[test]
    fn an_owner_who_queues_one_long_job_at_a_time_still_pays_for_each() {
        let mut queue = FairQueue::new(1);
        queue.push(share(0, "A"), 30);
        for _ in 0..9 {
            queue.push(share(0, "b"), 10);
        }
        let order = (0..9).map(|_| {
            let owner = run_one(&mut queue);
            if owner == "A" {
                queue.push(share(0, "A"), 30);
            }
            owner
        });
        assert_eq!(order.collect::<String>(), "AbbbbAbbb");
    }

    #[test]
    fn a_lower_rank_goes_first_and_one_owner_never_takes_every_thread() {
        let mut queue = FairQueue::new(1);
        for (rank, owner) in [(1, "late"), (0, "greedy"), (0, "greedy")] {
            queue.push(share(rank, owner), 0);
        }
        let started: Vec<_> = std::iter::from_fn(|| Some(queue.start_next()?.0.owner)).collect();
        assert_eq!(started, ["greedy", "late"]);
        queue.finish(&share(0, "greedy"), Duration::from_secs(1));
        queue.finish(&share(1, "late"), Duration::from_secs(1));
        assert_eq!(run_one(&mut queue), "greedy");
        assert!(queue.accounts.is_empty());
    }
}
