//! Each turn of a game beside the best choices.
