//! Tauler's server: game rooms as actors over a durable log, served on WebSockets.
//!
//! ```no_run
//! # async fn example() -> anyhow::Result<()> {
//! use tauler_server::{Config, Server};
//!
//! let server = Server::start(Config::from_args(["--listen", "127.0.0.1:0"])?).await?;
//! println!("serving on {}", server.address());
//! server.stop().await;
//! # Ok(())
//! # }
//! ```

mod app;
mod base;
mod features;
mod http;
mod hub;
mod net;
mod room;
mod session;
mod store;

pub use app::{LocalClient, Server, run};
pub use base::config::Config;
