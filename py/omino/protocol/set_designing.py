"""The request for many puzzles of one recipe."""

import math
from dataclasses import dataclass

from omino.protocol.designing import Recipe, Refusal
from omino.protocol.steps import Request
from omino.rules.puzzle import Puzzle


@dataclass(frozen=True)
class DesignSet(Request[tuple[Puzzle, ...] | Refusal | None]):
    """Puzzles from easy to hard, no two with one tiling even turned or mirrored.

    There are fewer than `count` if no more were found. A refusal is that of the first puzzle, as
    from `Design` with the same seed. None: the worker failed.
    """

    recipe: Recipe
    count: int
    seed: int
    seconds: float = math.inf

    def out_of_time(self) -> None:
        return None
