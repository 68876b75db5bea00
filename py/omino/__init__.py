"""Omino, a polyomino packing game, with a solver and a generator of puzzles.

>>> omino.count(omino.read("6x10"))
Count(all=9356, distinct=2339)

The functions are `read`, `write`, `solve`, `count`, `solutions`, `explain`, `generate` and
`calendar`. They load on first use, since the game's page imports this package too.
"""

__version__ = "1.0.0"

# ruff: noqa: F403, F405
__all__ = [
    "Answer",
    "Count",
    "Explanation",
    "InputError",
    "NotMet",
    "Piece",
    "Puzzle",
    "PuzzleSet",
    "Solution",
    "Step",
    "calendar",
    "count",
    "explain",
    "generate",
    "read",
    "solutions",
    "solve",
    "write",
]

TYPE_CHECKING = False  # Type checkers take it for true, and `typing` need not load.
if TYPE_CHECKING:
    from omino.api import *
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'omino' has no attribute {name!r}")
        from omino import api

        return getattr(api, name)

    def __dir__():
        return [*__all__, "__version__"]
