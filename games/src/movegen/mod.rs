//! Every legal placement of a rack on a board.
