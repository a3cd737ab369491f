//! A table that each node keeps of its own connections, with a copy on every other node.
//!
//! A node tells of its changes in numbered messages. One that misses a message asks for the whole
//! table again, so the traffic follows the changes and the nodes, not the size of the tables.

mod tables;

pub(crate) use tables::{Table, Tables};

use super::nats::Nats;
use crate::base::ids;
use anyhow::Context;
use parking_lot::Mutex;
use std::sync::Arc;
use std::time::Duration;
use tables::{BEAT, News};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout};

/// A crowd's arrivals are gathered for this long.
const MESSAGE_GAP: Duration = Duration::from_millis(25);
const MESSAGE_BYTES: usize = 32 << 10;

pub(crate) struct Mirror<T> {
    topic: &'static str,
    nats: Option<Arc<Nats>>,
    tables: Mutex<Tables<T>>,
    has_news: Notify,
}

impl<T: Table> Mirror<T> {
    /// Without `nats` there is only this node's table.
    pub(crate) fn new(topic: &'static str, nats: Option<Arc<Nats>>) -> Self {
        let tables = Mutex::new(Tables::new(ids::unique_id()));
        Self { topic, nats, tables, has_news: Notify::new() }
    }

    /// Changes this node's table.
    pub(crate) fn set(&self, key: &str, value: Option<T::Value>) {
        let mut tables = self.tables.lock();
        tables.here.set(key, value);
        if self.nats.is_some() {
            tables.note_change(key);
            self.has_news.notify_one();
        }
    }

    pub(crate) fn read<R>(&self, read: impl FnOnce(&Tables<T>) -> R) -> R {
        read(&self.tables.lock())
    }

    /// Has the other nodes drop this one's table now, and not once they have missed its beats.
    pub(crate) fn leave(&self) {
        let news = self.read(Tables::farewell);
        self.nats.iter().for_each(|nats| nats.publish(self.topic, &news));
    }

    /// Subscribes, and gives the work of keeping the copies alike. `changed` gets each key whose
    /// value on another node may have changed.
    pub(crate) async fn start<F: Fn(&str)>(
        self: Arc<Self>,
        changed: F,
    ) -> anyhow::Result<impl Future<Output = ()> + use<T, F>> {
        let news = match &self.nats {
            Some(nats) => {
                Some(nats.subscribe(self.topic).await.context("cannot subscribe on NATS")?)
            }
            None => None,
        };
        Ok(async move {
            let Some((mut news, nats)) = news.zip(self.nats.as_deref()) else { return };
            let listen = async {
                loop {
                    let news: News = news.next().await;
                    let heard = self.tables.lock().hear(news, Instant::now());
                    heard.changed.iter().for_each(|key| changed(key));
                    heard.answer.iter().for_each(|answer| nats.publish(self.topic, answer));
                    if heard.is_awaited {
                        self.has_news.notify_one();
                    }
                }
            };
            tokio::join!(listen, self.tell(nats, &changed));
        })
    }

    async fn tell(&self, nats: &Nats, changed: impl Fn(&str)) {
        loop {
            let silent = self.tables.lock().forget_silent(Instant::now());
            silent.iter().for_each(|key| changed(key));
            let bytes = MESSAGE_BYTES.min(nats.largest_message() / 2);
            let changes = self.tables.lock().next_changes(bytes, Instant::now());
            let has_more = changes.has_more;
            nats.publish(self.topic, &News::Changes(changes));
            sleep(MESSAGE_GAP).await;
            if !has_more {
                let _ = timeout(BEAT, self.has_news.notified()).await;
            }
        }
    }
}
