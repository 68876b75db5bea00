"""A simulated plain player: take the tightest cell, try what fits, notice dead pockets, back up."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from omino.generator.grid import Mask, PieceGrid, bits
from omino.placements import PlacementTable, Pose, placement_table
from omino.protocol.steps import Steps
from omino.rules.cells import bounds

# Sorts the placements that fit, given the empty cells: the first is tried first.
Order = Callable[[list[int], Mask], list[int]]
Stock = Sequence[tuple[Sequence[Pose], int]]  # Each sort of piece: its poses, and its copies.


def player_of(grid: PieceGrid, area: Mask, stock: Stock, *, tidy: bool = False) -> "Steps[Player]":
    table = yield from placement_table(area, [poses for poses, _ in stock])
    return Player(grid, table, stock, tidy)


class Player:
    """A `tidy` one works from one end of the board, as people do. Else it looks at every corner,
    which wanders more before a first solution but gets to the end of a search sooner."""

    def __init__(self, grid: PieceGrid, table: PlacementTable, stock: Stock, tidy: bool) -> None:
        self._grid, self._table = grid, table
        self._lines = _lines(grid) if tidy else []
        self._copies = [copies for _, copies in stock]
        self.piece, self.sort = table.mask, table.stack  # Of a placement.
        breadth = sum(len(poses) for poses, _ in stock) * table.area.bit_length()
        self.step_cost = 1 + breadth // 8000 + table.area.bit_count() // 120

    def tries(
        self, order: Order, twins: Callable[[Mask], Sequence[Mask]] | None = None
    ) -> Iterator[list[Mask] | None]:
        """One item for each piece put down: the tiling if it filled the area, else None.

        It ends when nothing is left to try. With `twins`, a piece's images under the puzzle's
        symmetries, a first piece that is done with is not tried again in any other corner.
        """
        area, allowed = self._table.area, self._table.every
        for first in order(self._options(area, allowed), area):
            if allowed >> first & 1:
                yield from self._tries_after(first, allowed, order)
                for twin in twins(self.piece(first)) if twins else ():
                    allowed &= ~(1 << self._table.number(twin))

    def _tries_after(self, first: int, allowed: int, order: Order) -> Iterator[list[Mask] | None]:
        table, left = self._table, list(self._copies)
        forms, anchors, sparing = table.forms, table.anchors, table.sparing
        path: list[int] = []
        frames = [(table.area, allowed, [first])]
        while frames:
            empty, allowed, options = frames[-1]
            if len(path) == len(frames):
                left[forms[path.pop()][0]] += 1
            if not options:
                frames.pop()
                continue
            path.append(options.pop())
            (sort, offsets, form), start = forms[path[-1]], anchors[path[-1]]
            left[sort] -= 1
            empty ^= form << start
            if not empty:
                yield [self.piece(placement) for placement in path]
                continue
            yield None
            if not left[sort]:
                allowed &= table.of_other_stacks[sort]
            for offset in offsets:
                allowed &= sparing[start + offset]
            if options := self._options(empty, allowed):
                frames.append((empty, allowed, order(options, empty)[::-1]))

    def _options(self, empty: Mask, allowed: int) -> list[int]:
        """What fits on the corner cell where least fits; nothing if a pocket is dead."""
        grid, covering = self._grid, self._table.covering
        corners = grid.corners(empty)
        for line, near in self._lines:
            if line & empty:
                corners &= near
                break
        tightest, fewest = 0, 1 << 30
        while corners:
            cell = corners.bit_length() - 1
            corners ^= 1 << cell
            if not (fitting := covering[cell] & allowed):
                return []
            if (count := fitting.bit_count()) < fewest:
                tightest, fewest = fitting, count
        for pocket in grid.parts(empty):
            if pocket.bit_count() % grid.size:
                return []
        return sorted(bits(tightest), key=self._table.anchors.__getitem__, reverse=True)


@lru_cache(maxsize=1)
def _lines(grid: PieceGrid) -> list[tuple[Mask, Mask]]:
    """Each line across the board's short side, alone and with the next."""
    cells = grid.cells(grid.board)
    _, _, rows, cols = bounds(cells)
    axis = int(cols > rows)
    lines = [grid.mask(c for c in cells if c[axis] == at) for at in range(max(rows, cols) + 1)]
    return [(line, line | following) for line, following in pairwise(lines)]
