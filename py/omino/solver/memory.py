"""The shares of the memory cap. docs/solver.md adds them up."""

SWEEP_BYTES = 64_000_000
BEAM_BYTES = 40_000_000
MAX_OPTIONS = 300_000  # Placements that a sweep may list.
MAX_MOVES = 30_000  # Ways to cover one cell that a beam may list. Only spare pieces pass it.
MAX_LISTED = 10_000  # Solutions in one answer.


class OutOfMemory(Exception):
    """The search cannot go on within its share of memory."""
