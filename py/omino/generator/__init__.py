"""Random puzzles, made backwards: cut the board into pieces, so that a solution exists."""
