"""Show on the board: a set's puzzles for a projector. Nothing is recorded."""
