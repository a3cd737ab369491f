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

mod clock;
mod cluster;
mod config;
mod demo;
mod gate;
mod http;
mod ids;
mod lobby;
mod local;
mod metrics;
mod node;
mod program;
mod pulse;
mod room;
mod server;
mod session;
mod socket;
mod store;
mod thinkers;
mod tls;
mod word_lists;

pub use config::Config;
pub use local::LocalClient;
pub use program::run;
pub use server::Server;
