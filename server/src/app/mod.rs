//! Start, stop and wiring: the only place that holds everything.

pub(crate) mod heartbeat;
mod local;
mod program;
mod server;
mod word_lists;

pub use local::LocalClient;
pub use program::run;
pub use server::Server;
