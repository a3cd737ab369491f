//! A Rust client for Tauler's game server: the connection that the `tauler` command uses.
//!
//! Start at [`client`]. The messages themselves are in [`protocol`].

pub mod client;

pub use tauler_protocol as protocol;
