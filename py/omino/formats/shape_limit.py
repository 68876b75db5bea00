"""How many shapes may come into the page. Readers check it before they read the shapes."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from omino.formats.errors import FormatError


class ShapeLimit(NamedTuple):
    in_puzzle: float
    in_set: float

    def check(self, counts: Sequence[int]) -> None:
        """`counts` are the shapes that each puzzle lists. Raises FormatError."""
        if max(counts, default=0) > self.in_puzzle or sum(counts) > self.in_set:
            raise FormatError("file.many_shapes", puzzle=self.in_puzzle, set=self.in_set)


PAGE_LIMIT = ShapeLimit(500, 2000)
NO_LIMIT = ShapeLimit(inf, inf)  # For the command line, Python, and what is already stored.
