//! The default store: one SQLite file in the data folder, synced at every commit.

mod database;
mod open;
mod portable;
mod write;

pub(crate) use database::Sqlite;
pub(crate) use open::DATABASE_FILE;
