//! The Tauler server.

#[allow(dead_code)]
mod word_lists;
