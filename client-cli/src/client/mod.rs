//! A connection to a server.

mod address;

pub use address::{Address, BadAddress};
