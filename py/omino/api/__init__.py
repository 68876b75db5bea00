"""What `import omino` offers, and the command line is built on. docs/python.md describes it."""

from omino.api.errors import InputError, NotMet
from omino.api.explaining import Explanation, Step, explain
from omino.api.files import read, write
from omino.api.making import calendar, generate
from omino.api.solving import Answer, Count, count, solutions, solve
from omino.api.values import Piece, Puzzle, PuzzleSet, Solution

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
