"""The workshop: the puzzle editor, own puzzles, and files in and out."""
