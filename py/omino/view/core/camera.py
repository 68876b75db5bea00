"""Where the board is on the screen: its scale, its turn, and zooming and panning."""

from __future__ import annotations

import math
from typing import NamedTuple

from omino.rules.cells import IDENTITY, Bounds, Cell, Transform
from omino.view.core.geometry import Point, Rect, around, between, clamp

RIM = 0.34  # The board's frame and a little air, in cells.
COMFORTABLE = 25  # A board whose cells are smaller when it all fits can be zoomed.
_CLOSEST = 56


class Camera(NamedTuple):
    window: Rect  # The part of the screen that shows the board.
    box: Bounds
    turn: Transform  # From board directions to screen directions.
    fit: float  # The cell size at which the whole board shows.
    size: float
    centre: Point  # Where the middle of the board is.

    @property
    def can_zoom(self) -> bool:
        return self.fit < COMFORTABLE

    @property
    def is_zoomed(self) -> bool:
        return self.size > self.fit * 1.001

    @property
    def is_closest(self) -> bool:
        return self.size >= _CLOSEST

    @property
    def grid(self) -> tuple[int, int]:
        """Rows and columns as the screen shows them."""
        _, _, rows, cols = self.box
        return (rows, cols) if self.turn == IDENTITY else (cols, rows)

    @property
    def whole(self) -> Camera:
        """Zoomed right out."""
        return self._replace(size=self.fit, centre=self.window.centre)

    @property
    def frame(self) -> Rect:
        """The board with its rim."""
        rows, cols = self.grid
        return around(self.centre, (cols + 2 * RIM) * self.size, (rows + 2 * RIM) * self.size)

    def rect(self, box: Bounds) -> Rect:
        """Where these cells are on the screen."""
        top, left, rows, cols = box
        middle = between(self.point((top, left)), self.point((top + rows - 1, left + cols - 1)))
        width, height = (cols, rows) if self.turn == IDENTITY else (rows, cols)
        return around(middle, width * self.size, height * self.size)

    def nearest(self, cell: Cell) -> Cell:
        """The nearest cell within the board's bounds."""
        top, left, rows, cols = self.box
        return min(max(cell[0], top), top + rows - 1), min(max(cell[1], left), left + cols - 1)

    def point(self, cell: tuple[float, float]) -> Point:
        """The cell's centre."""
        top, left, rows, cols = self.box
        row, col = cell[0] - top - (rows - 1) / 2, cell[1] - left - (cols - 1) / 2
        rr, rc, cr, cc = self.turn
        x, y = self.centre
        return x + (cr * row + cc * col) * self.size, y + (rr * row + rc * col) * self.size

    def place(self, point: Point) -> tuple[float, float]:
        """The (row, col) at a point; whole numbers at the centres of cells."""
        top, left, rows, cols = self.box
        x, y = (point[0] - self.centre[0]) / self.size, (point[1] - self.centre[1]) / self.size
        rr, rc, cr, cc = self.turn
        return rr * y + cr * x + top + (rows - 1) / 2, rc * y + cc * x + left + (cols - 1) / 2

    def cell(self, point: Point) -> Cell:
        row, col = self.place(point)
        return math.floor(row + 0.5), math.floor(col + 0.5)

    def spans(self, cell: Cell) -> bool:
        """Whether the cell is within the board's bounds. It may still be a hole."""
        top, left, rows, cols = self.box
        return top <= cell[0] < top + rows and left <= cell[1] < left + cols

    def seen(self, cell: Cell) -> Cell:
        """The cell's row and column as the screen shows them, from 0."""
        top, left, rows, cols = self.box
        row, col = self.turn((cell[0] - top, cell[1] - left))
        last_row, last_col = self.turn((rows - 1, cols - 1))
        return row - min(last_row, 0), col - min(last_col, 0)

    def unseen(self, seen: Cell) -> Cell:
        """The board's cell at a row and column of the screen."""
        row, col = self.seen((0, 0))
        return self.turn.inverse((seen[0] - row, seen[1] - col))

    def panned(self, by: Point) -> Camera:
        rows, cols = self.grid
        x, y = self.window.centre
        slack_x = max(0, ((cols + 2 * RIM) * self.size - self.window.width) / 2)
        slack_y = max(0, ((rows + 2 * RIM) * self.size - self.window.height) / 2)
        centre = (
            clamp(self.centre[0] + by[0], x - slack_x, x + slack_x),
            clamp(self.centre[1] + by[1], y - slack_y, y + slack_y),
        )
        return self._replace(centre=centre)

    def zoomed(self, factor: float, about: Point) -> Camera:
        if not self.can_zoom:
            return self
        size = clamp(self.size * factor, self.fit, _CLOSEST)
        grown = size / self.size - 1
        shift = (self.centre[0] - about[0]) * grown, (self.centre[1] - about[1]) * grown
        return self._replace(size=size).panned(shift)

    def showing(self, cell: Cell) -> Camera:
        """Panned just enough to show the cell and its surroundings."""
        if not self.is_zoomed:
            return self
        margin = 2.5 * self.size
        inner = self.window.inset(
            min(margin, self.window.width / 2), min(margin, self.window.height / 2)
        )
        x, y = self.point(cell)
        return self.panned(
            (clamp(x, inner.x, inner.right) - x, clamp(y, inner.y, inner.bottom) - y)
        )
