//! Word lists as automata.
