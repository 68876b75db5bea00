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
    drawn_cells,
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
        top, left = min(cells)[0], min([c for _, c in cells])
        return Shape(tuple(sorted([(r - top, c - left) for r, c in cells])))

    @staticmethod
    def drawn(*rows: str) -> Shape:
        cells = drawn_cells(rows)
        is_in_corner = "#" in rows[0] and "#" in [row[:1] for row in rows]
        return Shape(tuple(cells)) if is_in_corner else Shape.of(cells)

    @property
    def size(self) -> int:
        return len(self.cells)

    @property
    def rows(self) -> int:
        return self.cells[-1][0] + 1

    @property
    def cols(self) -> int:
        return max([c for _, c in self.cells]) + 1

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
    """Each row of a transform's matrix picks the shape's rows or columns, forwards or back."""
    rows, cols = zip(*shape.cells, strict=True)
    bottom, right = max(rows), max(cols)
    axes = {
        (1, 0): rows,
        (0, 1): cols,
        (-1, 0): tuple([bottom - row for row in rows]),
        (0, -1): tuple([right - col for col in cols]),
    }
    images = (zip(axes[t[:2]], axes[t[2:]], strict=True) for t in moves.transforms)
    return tuple(map(Shape, sorted({tuple(sorted(image)) for image in images})))
