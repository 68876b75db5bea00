"""A set: a titled list of puzzles, in playing order."""

from dataclasses import dataclass, field

from omino.rules.puzzle import Puzzle

MAX_SET_PUZZLES = 100
MAX_REVISION = 2**30


@dataclass(frozen=True)
class PuzzleSet:
    title: str
    puzzles: tuple[Puzzle, ...]
    has_hints: bool = True  # Its author may switch off all help from the solver,
    has_clock: bool = True  # and the clock.
    id: str = ""  # It outlasts every edit. See `formats/set_id.py`.
    revision: int = field(default=0, compare=False)  # It rises with each edit.
