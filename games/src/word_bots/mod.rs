//! Bots and hints for the word game.
