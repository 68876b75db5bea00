"""Marks as strokes: a small picture on an empty cell, and a dot on the piece that covers it."""

import math
from collections.abc import Iterator
from functools import lru_cache

from omino.drawing.marks import DOT_RADIUS, MARK_TINT, mark_colour, mark_place
from omino.drawing.outline import outline_path, squares_path
from omino.drawing.relief import wells_path
from omino.rules.cells import Cells
from omino.rules.puzzle import Puzzle
from omino.view.play.draw.pieces import PieceStyle, label
from omino.view.play.draw.strokes import SMALLEST_DETAIL, Ink, Matrix, Stroke, crosses, haloed

_LETTER_PIXELS = 9  # From the middle of a letter's tile to its edge, at least.
_outline = lru_cache(maxsize=256)(outline_path)


def mark_pictures(
    style: PieceStyle, puzzle: Puzzle, cells: Cells, matrix: Matrix
) -> Iterator[Stroke]:
    """With letters on the pieces, a mark shows its piece's letter."""
    a, b, c, d, e, f = matrix
    size = math.hypot(a, b)
    for cell in sorted(cells):
        stack, well = puzzle.marks[cell], wells_path(frozenset([cell]))
        shape, colour = puzzle.stacks[stack].shape, style.fill(stack)
        yield Ink(well, matrix, colour, alpha=MARK_TINT)
        yield Ink(well, matrix, stroke=colour, width=max(size / 24, 1))
        if style.names and size >= SMALLEST_DETAIL:
            inset = max(0.5 - _LETTER_PIXELS / size, 0.06)
            yield Ink(squares_path([cell], min(inset, 0.2), 0.2), matrix, colour)
            yield from label(style, stack, (cell,), matrix, size)
        else:
            x, y, k = mark_place(shape, cell)
            small = a * k, b * k, c * k, d * k, a * x + c * y + e, b * x + d * y + f
            light = colour if style.theme.is_plain else mark_colour(colour)
            yield Ink(_outline(shape.cells, 0), small, light)


def dots(style: PieceStyle, cells: Cells, matrix: Matrix) -> Iterator[Stroke]:
    if cells:
        path = squares_path(cells, 0.5 - DOT_RADIUS, DOT_RADIUS)
        yield Ink(path, matrix, style.theme.chalk, alpha=0.85)


def lit(
    style: PieceStyle, stack: int, cells: Cells, matrix: Matrix, size: float
) -> Iterator[Stroke]:
    """Around the marks of the piece that is selected, or that a hint speaks of."""
    if cells:
        wells = wells_path(cells)
        yield Ink(wells, matrix, style.fill(stack), alpha=0.15)
        yield Ink(wells, matrix, stroke=style.theme.chalk, width=max(size / 16, 1.5))


def misfit(
    style: PieceStyle, puzzle: Puzzle, blocked: Cells, empty: Cells, matrix: Matrix, size: float
) -> Iterator[Stroke]:
    """Over a piece that does not fit: a cross on each cell in the way, or the mark that is."""
    theme, marked = style.theme, frozenset(blocked & empty & puzzle.marks.keys())
    width = max(size / 16, 1.5)
    yield from haloed(crosses(blocked - marked), matrix, theme.chalk, width, theme)
    if marked:
        yield Ink(wells_path(marked), matrix, theme.well, theme.board_bad, width)
        yield from mark_pictures(style, puzzle, marked, matrix)
