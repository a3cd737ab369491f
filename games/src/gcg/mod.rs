//! GCG, the text record of a word game.
