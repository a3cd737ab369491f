//! The store on PostgreSQL, for one server or a cluster. Its tables are in the schema `tauler`.

mod address;
mod database;
mod open;
mod ownership;
mod portable;

pub(crate) use database::Postgres;
pub(crate) use ownership::{Ownership, Snapshot};
