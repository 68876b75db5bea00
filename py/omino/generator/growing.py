"""Grow and steal: one attempt to cut a connected area into pieces of one size.

Each piece gets a random seed cell, and they take turns to grow into a free neighbour. One that is
boxed in steals along the shortest chain of pieces that ends at a free cell. It never takes a
*critical* cell, without which its owner would fall apart. A round that adds no cell is a jam.
"""

from omino.generator.chance import Chance
from omino.generator.events import Grew, Making, Seeded, Stole, Stuck, Take
from omino.rules.cells import Cell, Cells, neighbours

_Chain = tuple[Take, ...]


def grow(area: Cells, size: int, numbers: range, chance: Chance) -> Making[list[Cells] | None]:
    """The pieces, which events call by `numbers`; or None when they jam."""
    garden = _Garden(area)
    seeds = tuple(map(Take, numbers, chance.shuffled(sorted(area))))
    garden.apply(seeds)
    yield Seeded(seeds)
    while short := [piece for piece in numbers if len(garden.pieces[piece]) < size]:
        covered = len(garden.owner)
        for piece in short:
            yield from _take_turn(garden, piece, chance)
        if len(garden.owner) == covered:
            return None
    return [frozenset(garden.pieces[piece]) for piece in numbers]


class _Garden:
    """Pieces while they grow. They are lists, since the order of a set differs by platform."""

    def __init__(self, area: Cells) -> None:
        self.around = {cell: [n for n in neighbours(cell) if n in area] for cell in area}
        self.owner: dict[Cell, int] = {}
        self.pieces: dict[int, list[Cell]] = {}
        # The last chains search most of the board, again and again, and most pieces stay put.
        self._onward: dict[Cell, list[Cell]] = {}

    def apply(self, takes: _Chain) -> None:
        for piece, cell in takes:
            if cell in self.owner:
                self._forget(self.owner[cell])
                self.pieces[self.owner[cell]].remove(cell)
            self.owner[cell] = piece
            self.pieces.setdefault(piece, []).append(cell)
            self._forget(piece)

    def border(self, cells: list[Cell]) -> list[Cell]:
        """The cells next to these, once for each side that they share."""
        return [n for cell in cells for n in self.around[cell] if n not in cells]

    def is_critical(self, cell: Cell) -> bool:
        """Whether its piece falls apart without it."""
        rest = self._rest(cell)
        reached = rest[:1]
        for near in reached:
            reached += [n for n in self.around[near] if n in rest and n not in reached]
        return len(reached) < len(rest)

    def shortest_chain(self, stuck: int, chance: Chance) -> _Chain | None:
        """Breadth-first over "A takes a non-critical cell of B", until a free cell is taken."""
        owner = self.owner
        firsts = chance.shuffled(self.border(self.pieces[stuck]))
        came_from: dict[Cell, Cell | None] = dict.fromkeys(firsts)
        # With each cell, the pieces on the way to it, one bit each: none may be robbed twice.
        queue = [(cell, 1 << stuck | 1 << owner[cell]) for cell in came_from]
        for lost, on_the_way in queue:
            for cell in self._replacements(lost):
                if cell in came_from:
                    continue
                if cell not in owner:
                    return self._chain(stuck, cell, came_from | {cell: lost})
                if not on_the_way >> owner[cell] & 1:
                    came_from[cell] = lost
                    queue.append((cell, on_the_way | 1 << owner[cell]))
        return None

    def _chain(self, stuck: int, cell: Cell, came_from: dict[Cell, Cell | None]) -> _Chain:
        takes = []
        while lost := came_from[cell]:
            takes.append(Take(self.owner[lost], cell))
            cell = lost
        return (Take(stuck, cell), *reversed(takes))

    def _replacements(self, lost: Cell) -> list[Cell]:
        """What its piece could take in place of this cell: nothing if it is critical."""
        if lost not in self._onward:
            # A seed that is robbed of its only cell steps aside.
            border = [] if self.is_critical(lost) else self.border(self._rest(lost) or [lost])
            self._onward[lost] = [cell for cell in dict.fromkeys(border) if cell != lost]
        return self._onward[lost]

    def _rest(self, lost: Cell) -> list[Cell]:
        return [cell for cell in self.pieces[self.owner[lost]] if cell != lost]

    def _forget(self, piece: int) -> None:
        for cell in self.pieces[piece]:
            self._onward.pop(cell, None)


def _take_turn(garden: _Garden, piece: int, chance: Chance) -> Making[None]:
    border = garden.border(garden.pieces[piece])
    if free := [cell for cell in border if cell not in garden.owner]:
        take = Take(piece, chance.choice(free))
        garden.apply((take,))
        yield Grew(take)
        return
    theirs = {cell for near in border for cell in garden.pieces[garden.owner[near]]}
    yield Stuck(piece, frozenset(filter(garden.is_critical, theirs)))
    if chain := garden.shortest_chain(piece, chance):
        garden.apply(chain)
        yield Stole(chain)
