"""The narrow drawing interface: a scene is a list of these, and the canvas adapter paints it."""

from collections.abc import Iterator
from typing import NamedTuple

from omino.rules.cells import Cell, Cells
from omino.view.core.geometry import Point, Rect
from omino.view.core.layout import Layout
from omino.view.play.draw.theme import Theme
from omino.view.play.hit_test import Spot

Matrix = tuple[float, float, float, float, float, float]  # As the canvas takes it.
Linear = tuple[float, float, float, float]
PIXELS: Matrix = (1, 0, 0, 1, 0, 0)
UPRIGHT: Linear = (1, 0, 0, 1)
SMALLEST_DETAIL = 9  # Cells of fewer pixels have no seams and no labels.


class Ink(NamedTuple):
    path: str  # SVG path data.
    matrix: Matrix
    fill: str = ""
    stroke: str = ""
    width: float = 1  # Widths, dashes and shadows are in pixels, whatever the matrix.
    dash: float = 0
    alpha: float = 1
    shadow: float = 0


class Label(NamedTuple):
    text: str
    point: Point
    size: int
    colour: str


class Clip(NamedTuple):
    """It replaces the clip before it, so one with neither part ends that."""

    rect: Rect | None
    shape: Ink | None = None


Stroke = Ink | Label | Clip


def matrix_of(layout: Layout, spot: Spot, spin: Linear = UPRIGHT) -> Matrix:
    """From a path's cells to pixels: the board's turn, then `spin` about the spot."""
    rr, rc, cr, cc = layout.camera.turn
    (x, y), size = spot
    p, q, r, s = spin
    a, b = (p * cc + r * rc) * size, (q * cc + s * rc) * size
    c, d = (p * cr + r * rr) * size, (q * cr + s * rr) * size
    return a, b, c, d, x - (a + c) / 2, y - (b + d) / 2


def centre_in(matrix: Matrix, cell: Cell) -> Point:
    a, b, c, d, e, f = matrix
    x, y = cell[1] + 0.5, cell[0] + 0.5
    return a * x + c * y + e, b * x + d * y + f


def upright_at(point: Point, size: float) -> Matrix:
    """For a sign drawn about (0, 0) in cells, which does not turn with the board."""
    return size, 0, 0, size, point[0], point[1]


def circle(radius: float) -> str:
    arc = f"A{radius:g} {radius:g} 0 0 0"
    return f"M{radius:g} 0{arc} {-radius:g} 0{arc} {radius:g} 0Z"


def crosses(cells: Cells) -> str:
    return "".join(f"M{c + 0.34:g} {r + 0.32:g}l.32 .32m0 -.32l-.32 .32" for r, c in sorted(cells))


def haloed(path: str, matrix: Matrix, colour: str, width: float, theme: Theme) -> Iterator[Stroke]:
    """A light line with a dark edge, which shows on any piece, the board and the table alike."""
    yield Ink(path, matrix, stroke=theme.label, width=width + 2.5)
    yield Ink(path, matrix, stroke=colour, width=width)
