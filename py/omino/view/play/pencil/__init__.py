"""Thinking on the board: tracing a piece, notes, and the trial."""
