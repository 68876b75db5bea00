"""The teacher's side of handing in: a table of pupils and puzzles for each set."""
