"""Shapes, puzzles, positions and moves: the game without any interface."""
