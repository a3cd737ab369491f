//! The messages of one topic, as they arrive.

use async_nats::Subscriber;
use bytes::Bytes;
use futures::{FutureExt, StreamExt};
use serde::de::DeserializeOwned;
use std::future::pending;
use std::marker::PhantomData;
use tokio::sync::mpsc;

pub(crate) struct Subscription<T> {
    from_here: Option<mpsc::Receiver<Bytes>>,
    from_elsewhere: Option<Subscriber>,
    message: PhantomData<fn() -> T>,
}

impl<T: DeserializeOwned> Subscription<T> {
    pub(super) fn new(
        from_here: Option<mpsc::Receiver<Bytes>>,
        from_elsewhere: Option<Subscriber>,
    ) -> Self {
        Self { from_here, from_elsewhere, message: PhantomData }
    }

    /// Passes over what it cannot read, such as a message of a later release. It is safe to cancel.
    pub(crate) async fn next(&mut self) -> T {
        loop {
            let payload = tokio::select! {
                Some(payload) = async { self.from_here.as_mut()?.recv().await } => payload,
                Some(message) = async { self.from_elsewhere.as_mut()?.next().await } => message.payload,
                else => pending().await,
            };
            if let Ok(message) = serde_json::from_slice(&payload) {
                return message;
            }
        }
    }

    /// A message that has already arrived.
    pub(crate) fn ready(&mut self) -> Option<T> {
        self.next().now_or_never()
    }
}
