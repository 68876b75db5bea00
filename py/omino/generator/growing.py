"""Grow and steal: one attempt to cut a connected area into pieces of one size."""

from collections import deque
from collections.abc import Iterator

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
        self._critical: dict[int, list[Cell]] = {}

    def apply(self, takes: _Chain) -> None:
        for piece, cell in takes:
            if cell in self.owner:
                self.pieces[self.owner[cell]].remove(cell)
                self._critical.pop(self.owner[cell], None)
            self.owner[cell] = piece
            self.pieces.setdefault(piece, []).append(cell)
            self._critical.pop(piece, None)

    def border(self, piece: int, lost: Cell | None = None) -> Iterator[Cell]:
        """The cells that the piece could take once it has lost one."""
        # A seed that is robbed of its only cell steps aside.
        kept = [cell for cell in self.pieces[piece] if cell != lost] or self.pieces[piece]
        return (n for cell in kept for n in self.around[cell] if self.owner.get(n) != piece)

    def critical(self, piece: int) -> list[Cell]:
        """The cells without which the piece falls apart."""
        if piece not in self._critical:
            cells = self.pieces[piece]
            self._critical[piece] = [cell for cell in cells if self._splits(cells, cell)]
        return self._critical[piece]

    def shortest_chain(self, stuck: int, chance: Chance) -> _Chain | None:
        """Breadth-first over "A takes a non-critical cell of B", until a free cell is taken."""
        queue: deque[_Chain] = deque((Take(stuck, c),) for c in chance.shuffled(self.border(stuck)))
        seen = set()
        while queue:
            chain = queue.popleft()
            lost = chain[-1].cell
            robbed = self.owner[lost]
            if lost in seen or lost in self.critical(robbed):
                continue
            if any(take.piece == robbed for take in chain):
                continue
            seen.add(lost)
            for cell in self.border(robbed, lost):
                if cell not in self.owner:
                    return (*chain, Take(robbed, cell))
                if cell not in seen:
                    queue.append((*chain, Take(robbed, cell)))
        return None

    def _splits(self, cells: list[Cell], lost: Cell) -> bool:
        rest = [cell for cell in cells if cell != lost]
        reached = rest[:1]
        for cell in reached:
            reached += [n for n in self.around[cell] if n in rest and n not in reached]
        return len(reached) < len(rest)


def _take_turn(garden: _Garden, piece: int, chance: Chance) -> Making[None]:
    border = list(garden.border(piece))
    if free := [cell for cell in border if cell not in garden.owner]:
        take = Take(piece, chance.choice(free))
        garden.apply((take,))
        yield Grew(take)
        return
    others = {garden.owner[cell] for cell in border}
    yield Stuck(piece, frozenset(cell for other in others for cell in garden.critical(other)))
    if chain := garden.shortest_chain(piece, chance):
        garden.apply(chain)
        yield Stole(chain)
