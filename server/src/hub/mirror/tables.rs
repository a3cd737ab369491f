//! Every node's table as one node knows it, and the messages that keep them so. Nothing here waits.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Duration;
use tokio::time::Instant;

/// A node with no change says so this often, and sends its whole table no more often.
pub(super) const BEAT: Duration = Duration::from_secs(1);
/// A node that is silent for this long is taken to have nobody.
const NODE_LIFETIME: Duration = Duration::from_secs(7);
/// The brackets, quotes and commas around a key and its value.
const PUNCTUATION_BYTES: usize = 6;

/// What one node holds.
pub(crate) trait Table: Default {
    type Value: Serialize + DeserializeOwned;

    fn get(&self, key: &str) -> Option<Self::Value>;
    fn set(&mut self, key: &str, value: Option<Self::Value>);
    fn keys(&self) -> impl Iterator<Item = &Box<str>>;
}

impl<V: Clone + Serialize + DeserializeOwned> Table for HashMap<Box<str>, V> {
    type Value = V;

    fn get(&self, key: &str) -> Option<V> {
        HashMap::get(self, key).cloned()
    }

    fn set(&mut self, key: &str, value: Option<V>) {
        match value {
            Some(value) => self.insert(key.into(), value),
            None => self.remove(key),
        };
    }

    fn keys(&self) -> impl Iterator<Item = &Box<str>> {
        HashMap::keys(self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum News {
    Changes(Changes),
    /// The sender has missed a message of this node.
    Missed(String),
    Left(String),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Changes {
    node: String,
    /// From 0 on, the whole table is sent again.
    number: u64,
    /// `null` for a key that has gone.
    values: Vec<(Box<str>, Box<RawValue>)>,
    pub(super) has_more: bool,
}

/// What follows from a message.
#[derive(Default)]
pub(super) struct Heard {
    pub(super) changed: Vec<Box<str>>,
    pub(super) answer: Option<News>,
    /// Another node waits for this one's next message.
    pub(super) is_awaited: bool,
}

struct Remote<T> {
    table: T,
    /// `None` after a gap, until the whole table is sent again.
    next_number: Option<u64>,
    /// What the whole table has not yet repeated. It stays meanwhile, so that nobody seems to leave.
    unconfirmed: HashSet<Box<str>>,
    heard_at: Instant,
}

pub(crate) struct Tables<T> {
    pub(crate) here: T,
    node: String,
    elsewhere: HashMap<String, Remote<T>>,
    /// The keys whose value the other nodes have yet to hear.
    untold: BTreeSet<Box<str>>,
    next_number: u64,
    is_asked_for_all: bool,
    /// The last message left changes untold.
    has_more: bool,
    restarted_at: Option<Instant>,
    checked_at: Option<Instant>,
}

impl<T: Table> Tables<T> {
    pub(super) fn new(node: String) -> Self {
        Self {
            here: T::default(),
            node,
            elsewhere: HashMap::new(),
            untold: BTreeSet::new(),
            next_number: 0,
            is_asked_for_all: false,
            has_more: false,
            restarted_at: None,
            checked_at: None,
        }
    }

    pub(crate) fn elsewhere(&self) -> impl Iterator<Item = &T> {
        self.elsewhere.values().map(|remote| &remote.table)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &T> {
        [&self.here].into_iter().chain(self.elsewhere())
    }

    pub(super) fn note_change(&mut self, key: &str) {
        self.untold.insert(key.into());
    }

    pub(super) fn farewell(&self) -> News {
        News::Left(self.node.clone())
    }

    /// The next message. It ends with the change that takes it past `bytes`.
    pub(super) fn next_changes(&mut self, bytes: usize, now: Instant) -> Changes {
        let has_rested = self.restarted_at.is_none_or(|at| now >= at + BEAT);
        if self.is_asked_for_all && has_rested && !self.has_more {
            (self.is_asked_for_all, self.next_number, self.restarted_at) = (false, 0, Some(now));
            self.untold.extend(self.here.keys().cloned());
        }
        let (mut values, mut size) = (Vec::new(), 0);
        while size < bytes
            && let Some(key) = self.untold.pop_first()
        {
            let value = to_raw_value(&self.here.get(&key)).expect("a value is plain data");
            size += key.len() + value.get().len() + PUNCTUATION_BYTES;
            values.push((key, value));
        }
        let number = self.next_number;
        (self.next_number, self.has_more) = (number + 1, !self.untold.is_empty());
        Changes { node: self.node.clone(), number, values, has_more: self.has_more }
    }

    pub(super) fn hear(&mut self, news: News, now: Instant) -> Heard {
        match news {
            News::Changes(changes) => self.hear_changes(changes, now),
            News::Missed(node) => {
                self.is_asked_for_all |= node == self.node;
                Heard { is_awaited: node == self.node, ..Heard::default() }
            }
            News::Left(node) => {
                let changed = self.elsewhere.remove(&node).into_iter().flat_map(Remote::into_keys);
                Heard { changed: changed.collect(), ..Heard::default() }
            }
        }
    }

    fn hear_changes(&mut self, changes: Changes, now: Instant) -> Heard {
        let Changes { node, number, values, has_more } = changes;
        let mut heard =
            Heard { is_awaited: !self.elsewhere.contains_key(&node), ..Heard::default() };
        let remote = self.elsewhere.entry(node.clone()).or_insert_with(|| Remote {
            table: T::default(),
            next_number: None,
            unconfirmed: HashSet::new(),
            heard_at: now,
        });
        if number == 0 {
            (remote.next_number, remote.unconfirmed) =
                (Some(0), remote.table.keys().cloned().collect());
        }
        remote.next_number = remote.next_number.filter(|&it| it == number).map(|it| it + 1);
        remote.heard_at = now;
        for (key, value) in values {
            remote.table.set(&key, serde_json::from_str(value.get()).unwrap_or(None));
            remote.unconfirmed.remove(&key);
            heard.changed.push(key);
        }
        if remote.next_number.is_none() {
            heard.answer = Some(News::Missed(node));
        } else if !has_more {
            for key in std::mem::take(&mut remote.unconfirmed) {
                remote.table.set(&key, None);
                heard.changed.push(key);
            }
        }
        heard
    }

    /// Drops the tables of the nodes that have gone silent, and gives their keys. It is called at each beat.
    pub(super) fn forget_silent(&mut self, now: Instant) -> Vec<Box<str>> {
        // This node has been frozen, and what the others said meanwhile may still be unread.
        if self.checked_at.replace(now).is_some_and(|at| now > at + 2 * BEAT) {
            self.elsewhere.values_mut().for_each(|remote| remote.heard_at = now);
        }
        let silent = self.elsewhere.extract_if(|_, it| now >= it.heard_at + NODE_LIFETIME);
        silent.flat_map(|(_, remote)| remote.into_keys()).collect()
    }
}

impl<T: Table> Remote<T> {
    fn into_keys(self) -> Vec<Box<str>> {
        self.table.keys().cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    type Counts = Tables<HashMap<Box<str>, u32>>;

    fn set(node: &mut Counts, key: &str, value: Option<u32>) {
        node.here.set(key, value);
        node.note_change(key);
    }

    fn pair(keys: u32) -> (Counts, Counts) {
        let mut teller = Counts::new("teller".to_owned());
        (0..keys).for_each(|key| set(&mut teller, &key.to_string(), Some(key)));
        (teller, Counts::new("hearer".to_owned()))
    }

    /// One small message, and its answer. Gives the keys that changed.
    fn pass(from: &mut Counts, to: &mut Counts, now: Instant) -> Vec<Box<str>> {
        let text = serde_json::to_string(&News::Changes(from.next_changes(40, now))).unwrap();
        assert!(text.len() < 140, "{text}");
        let heard = to.hear(serde_json::from_str(&text).unwrap(), now);
        heard.answer.into_iter().for_each(|answer| drop(from.hear(answer, now)));
        heard.changed
    }

    fn copy(hearer: &Counts) -> &HashMap<Box<str>, u32> {
        hearer.elsewhere().next().unwrap()
    }

    #[test]
    fn a_table_that_does_not_change_is_not_sent_again() {
        let ((mut teller, mut hearer), start) = (pair(30), Instant::now());
        let told: Vec<_> = (0..100)
            .map(|beat| pass(&mut teller, &mut hearer, start + BEAT * beat).len())
            .collect();
        assert_eq!((told.iter().sum::<usize>(), copy(&hearer)), (30, &teller.here));
    }

    #[test]
    fn a_lost_departure_is_made_up_for_and_nobody_else_seems_to_leave() {
        let ((mut teller, mut hearer), now) = (pair(30), Instant::now());
        (0..10).for_each(|_| drop(pass(&mut teller, &mut hearer, now)));
        set(&mut teller, "7", None);
        teller.next_changes(40, now);
        for _ in 0..10 {
            pass(&mut teller, &mut hearer, now);
            assert!(teller.here.keys().all(|key| copy(&hearer).contains_key(key)));
        }
        assert_eq!(copy(&hearer), &teller.here);
    }

    #[test]
    fn copies_become_alike_and_each_change_is_told_of_whatever_is_lost() {
        for seed in 0..200 {
            let ((mut teller, mut hearer), start) = (pair(0), Instant::now());
            let (mut random, mut seen) = (StdRng::seed_from_u64(seed), HashMap::new());
            for step in 0..100 {
                let (now, is_stormy) = (start + BEAT * step / 2, step < 70);
                for _ in 0..if is_stormy { random.random_range(0..6) } else { 0 } {
                    let value = random.random_bool(0.6).then_some(step);
                    set(&mut teller, &random.random_range(0..20).to_string(), value);
                }
                if is_stormy && random.random_bool(0.3) {
                    teller.next_changes(40, now);
                } else {
                    for key in pass(&mut teller, &mut hearer, now) {
                        seen.set(&key, Table::get(copy(&hearer), &key));
                    }
                }
            }
            assert_eq!((copy(&hearer), &seen), (&teller.here, &teller.here), "seed {seed}");
        }
    }

    #[test]
    fn a_node_that_thaws_does_not_take_its_own_freeze_for_silence() {
        let ((mut teller, mut hearer), now) = (pair(1), Instant::now());
        pass(&mut teller, &mut hearer, now);
        hearer.forget_silent(now);
        assert!(hearer.forget_silent(now + 2 * NODE_LIFETIME).is_empty());
    }

    #[test]
    fn a_node_that_leaves_or_falls_silent_is_forgotten() {
        let ((mut teller, mut hearer), now) = (pair(1), Instant::now());
        pass(&mut teller, &mut hearer, now);
        assert!((0..7).all(|beat| hearer.forget_silent(now + BEAT * beat).is_empty()));
        assert_eq!(hearer.forget_silent(now + NODE_LIFETIME), ["0".into()]);
        (0..2).for_each(|_| drop(pass(&mut teller, &mut hearer, now)));
        assert_eq!(hearer.hear(teller.farewell(), now).changed, ["0".into()]);
        assert_eq!(hearer.elsewhere().count(), 0);
    }
}
