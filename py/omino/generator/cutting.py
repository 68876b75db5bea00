"""Cutting any board into pieces of one size, in a bounded number of steps."""

from omino.generator.chance import Chance
from omino.generator.events import Making, Restarted, Searched, Take
from omino.generator.grid import Mask, PieceGrid, bits
from omino.generator.growing import grow
from omino.rules.cells import Cells, parts
from omino.rules.errors import RuleError

_ATTEMPTS = 20
_SEARCH_STEPS = 6000


class CannotCut(RuleError):
    """The board is valid, but no cut of `cells`, one of its parts, exists or was found."""

    def __init__(self, key: str, cells: Cells, **details: int) -> None:
        super().__init__(key, **details)
        self.cells = cells


def cut(board: Cells, size: int, chance: Chance) -> Making[list[Cells]]:
    """The pieces, in the order of their numbers in the events. Raises CannotCut."""
    areas = parts(board)
    for area in areas:
        if len(area) % size:
            key = "cut.area" if len(areas) == 1 else "cut.part"
            raise CannotCut(key, area, n=len(area), size=size)
    pieces: list[Cells] = []
    for area in areas:
        numbers = range(len(pieces), len(pieces) + len(area) // size)
        pieces += yield from _cut_area(area, size, numbers, chance)
    return pieces


def _cut_area(area: Cells, size: int, numbers: range, chance: Chance) -> Making[list[Cells]]:
    for _ in range(_ATTEMPTS):
        if pieces := (yield from grow(area, size, numbers, chance)):
            return pieces
        yield Restarted(area)
    grid = PieceGrid(area, size)
    found = yield from _CutSearch(grid, chance).cut(grid.board)
    if found is None:
        raise CannotCut("cut.impossible", area, size=size)
    pieces = [grid.cells(piece) for piece in found]
    numbered = zip(numbers, pieces, strict=True)
    yield Searched(tuple(Take(n, cell) for n, cells in numbered for cell in sorted(cells)))
    return pieces


class _CutSearch:
    """For thin, branching outlines, where chains cannot pass and growing jams.

    Such an outline falls apart at almost every piece, and each part is settled on its own.
    """

    def __init__(self, grid: PieceGrid, chance: Chance) -> None:
        self._grid = grid
        self._chance = chance
        self._known: dict[Mask, list[Mask] | None] = {}
        self._steps = 0
        self._place = _from_the_tips(grid).__getitem__

    def cut(self, region: Mask) -> Making[list[Mask] | None]:
        areas = sorted(self._grid.parts(region), key=int.bit_count)
        if any(area.bit_count() % self._grid.size for area in areas):
            return None
        pieces: list[Mask] = []
        for area in areas:
            if area not in self._known:
                self._known[area] = yield from self._cut_connected(area)
            if (found := self._known[area]) is None:
                return None
            pieces += found
        return pieces

    def _cut_connected(self, area: Mask) -> Making[list[Mask] | None]:
        grid = self._grid
        # From one end to the other, and a snug piece first: then mistakes show soon.
        cell = min(bits(area), key=self._place)
        pieces = self._chance.shuffled(grid.pieces_over(cell, area))
        for piece in sorted(pieces, key=lambda piece: grid.edge(piece, area ^ piece)):
            self._steps += 1
            if self._steps > _SEARCH_STEPS:
                raise CannotCut("cut.not_found", grid.cells(grid.board), size=grid.size)
            yield Searched()
            if (rest := (yield from self.cut(area ^ piece))) is not None:
                return [piece, *rest]
        return None


def _from_the_tips(grid: PieceGrid) -> dict[int, int]:
    """Ranks the cells by their walk from the first one, the farthest being the least."""
    reached = grid.board & -grid.board
    rings = [reached]
    while reached != grid.board:
        rings.append(grid.halo(reached) & grid.board ^ reached)
        reached |= rings[-1]
    return {cell: -distance for distance, ring in enumerate(rings) for cell in bits(ring)}
