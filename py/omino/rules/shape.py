"""A shape in one orientation, and the moves that lead to its others."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from omino.rules.cells import (
    IDENTITY,
    TRANSFORMS,
    TURNS,
    Cell,
    Cells,
    Transform,
    bounds,
    from_drawing,
    shifted,
)


class Moves(Enum):
    """The difficulty: what a player may do to a piece besides sliding it."""

    NONE = "none"
    ROTATE = "rotate"
    ROTATE_FLIP = "rotate+flip"

    @property
    def transforms(self) -> tuple[Transform, ...]:
        if self is Moves.NONE:
            return (IDENTITY,)
        return TURNS if self is Moves.ROTATE else TRANSFORMS


@dataclass(frozen=True, order=True)
class Shape:
    cells: tuple[Cell, ...]  # Sorted and pushed to the top left, so == ignores position.

    @staticmethod
    def of(cells: Collection[Cell]) -> Shape:
        top, left, _, _ = bounds(cells)
        return Shape(tuple(sorted((r - top, c - left) for r, c in cells)))

    @staticmethod
    def drawn(*rows: str) -> Shape:
        return Shape.of(from_drawing(rows))

    @property
    def size(self) -> int:
        return len(self.cells)

    @property
    def rows(self) -> int:
        return self.cells[-1][0] + 1

    @property
    def cols(self) -> int:
        return max(c for _, c in self.cells) + 1

    def at(self, corner: Cell) -> Cells:
        """The cells covered when the top left of the shape's bounds lies on `corner`."""
        return shifted(self.cells, corner)

    def transformed(self, transform: Transform) -> Shape:
        return Shape.of([transform(cell) for cell in self.cells])

    def orientations(self, moves: Moves = Moves.ROTATE_FLIP) -> tuple[Shape, ...]:
        """Each orientation that `moves` reach, sorted. Stored data relies on the order."""
        return _orientations(self, moves)

    def canonical(self, moves: Moves = Moves.ROTATE_FLIP) -> Shape:
        """The same value for all shapes that are equal under `moves`."""
        return _orientations(self, moves)[0]


@lru_cache(maxsize=4096)
def _orientations(shape: Shape, moves: Moves) -> tuple[Shape, ...]:
    return tuple(sorted({shape.transformed(transform) for transform in moves.transforms}))
