"""Omino, a polyomino packing game."""

__version__ = "1.0.0"
