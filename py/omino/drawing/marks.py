"""A mark is a small picture of its piece, as dealt: that tells nothing of how the piece lies."""

from typing import NamedTuple

from omino.drawing.relief import tones_of
from omino.rules.cells import Cell
from omino.rules.shape import Shape

MARK_TINT = 0.2  # How much of the piece's colour the cell around the picture takes.
DOT_RADIUS = 0.1  # Of the dot that shows a covered mark.
_WIDTH = 0.74
_LARGEST_SCALE = 0.23


class MarkPlace(NamedTuple):
    """Scale the shape's cells about (0, 0), then move them by (x, y)."""

    x: float
    y: float
    scale: float


def mark_colour(piece_colour: str) -> str:
    """Lighter than the piece: a thin shape in a deep colour is lost on the dark board."""
    return tones_of(piece_colour).shine


def mark_place(shape: Shape, cell: Cell) -> MarkPlace:
    scale = min(_WIDTH / max(shape.rows, shape.cols), _LARGEST_SCALE)
    row, col = cell
    return MarkPlace(col + (1 - shape.cols * scale) / 2, row + (1 - shape.rows * scale) / 2, scale)
