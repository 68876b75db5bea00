"""A solution drawn with walls, in `+-|`, `_|` or box characters, redrawn in letters."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, count
from math import gcd

from omino.formats.errors import FormatError
from omino.formats.text.lines import DOTS, Line
from omino.rules.cells import Cell, Cells, bounds, neighbours, rectangle
from omino.rules.puzzle import MAX_PIECE_CELLS, MAX_SIDE

BARS = "|│┃║"
ENCLOSED = "◌"  # Names a small room that may as well be a hole.

_FILLINGS = DOTS | set("#Xx×*/\\▒▓█■")
_LETTERS = "ABCDEFGHIJKLMNPQRSTUVWYZБГДЖЗИЛПФЦЧШЩЭЮЯ"  # Without X and O, which often mean holes.


@dataclass(frozen=True)
class _Walls:
    """The characters of a drawing, from its top left corner, and the size of a cell in them."""

    chars: dict[Cell, str]
    height: int
    width: int
    drop: int  # From a corner to the wall below it. With one line a row, they are one character.

    def part(self, one: Cell, other: Cell) -> bool:
        row, col = max(one, other)
        y, x = row * self.height, col * self.width
        if one[0] == other[0]:
            return "DOWN" in _arms(self.chars.get((y + self.drop, x), " "))
        return "RIGHT" in _arms(self.chars.get((y, x + (self.width > 1)), " "))

    def inside(self, cell: Cell) -> str:
        y, x = cell[0] * self.height, cell[1] * self.width
        spots = ((y + r, x + c) for r in range(1, self.height) for c in range(1, self.width))
        return "".join(self.chars.get(spot, "") for spot in spots)


def walled_rows(run: list[Line]) -> list[Line]:
    """Nothing, if the lines are only a frame or a table around names."""
    chars = {(y, x): char for y, line in enumerate(run) for x, char in line.symbols.items()}
    uprights = {x for (_, x), char in chars.items() if "DOWN" in _arms(char)}
    levels = {y for (y, _), char in chars.items() if "RIGHT" in _arms(char)}
    if len(uprights) < 2 or len(run) < 2 or not {0, len(run) - 1} <= levels:
        return []
    top, left, right, bottom = run[0].number, min(uprights), max(uprights), len(run) - 1
    dashes = re.search(r"(?<!_)(_{1,3}) \1(?!_)", run[0].text)  # One for each cell.
    height = gcd(*levels)
    width = gcd(*(x - left for x in uprights), len(dashes[1]) + 1 if dashes else 0)
    width = 2 if height == 1 and width % 2 == 0 and width > 4 else width
    names = {spot for spot, char in chars.items() if not _arms(char)}
    inner = {c for (y, x), c in chars.items() if 0 < y < bottom and left < x < right and _arms(c)}
    is_sized = height <= 3 and width <= 2 * height + 2
    if names and not (inner and is_sized and height > 1):
        return []
    if not is_sized:
        raise FormatError("grid.walls", line=top)
    rows, cols = bottom // height, (right - left) // width
    if max(rows, cols) > MAX_SIDE:
        raise FormatError("grid.too_long", line=top, limit=MAX_SIDE)
    weak = "" if inner.isdisjoint("┃║━═") else "│─"  # These then only rule the cells.
    chars = {(y, x - left): char for (y, x), char in chars.items() if char not in weak}
    walls = _Walls(chars, height, width, drop=height > 1 or "_" in run[0].text)
    outside, *rooms = _rooms(walls, rows, cols)
    if names and all(len(room) == 1 for room in rooms):
        return []
    for room in (outside, *rooms):
        for cell in sorted(room):
            if any(near in room and walls.part(cell, near) for near in neighbours(cell)):
                key = "grid.walls" if room is outside else "grid.given_walls"
                raise FormatError(key, line=top + max(cell[0], 0) * height + walls.drop)
    named = _named(rooms, walls)
    cells = ([named.get((r, c), "") for c in range(cols)] for r in range(rows))
    return [Line.of_cells(top + r * height + walls.drop, row) for r, row in enumerate(cells)]


def spare_letters() -> Iterator[str]:
    """Letters without end, for a drawing that has used up its alphabets."""
    return map(chr, count(ord("一")))


@cache
def _arms(char: str) -> tuple[str, ...]:
    """Whether a line leaves the character downwards, to the right, or only some other way."""
    if not "\u2500" <= char <= "\u257f":
        return ("DOWN",) * (char in "+|") + ("RIGHT",) * (char in "+-=_")
    name = unicodedata.name(char).replace("VERTICAL", "DOWN").replace("HORIZONTAL", "RIGHT")
    return tuple(name.split())


def _rooms(walls: _Walls, rows: int, cols: int) -> list[Cells]:
    """The outside, and then the parts that walls close in."""
    unseen = {(r - 1, c - 1) for r, c in rectangle(rows + 2, cols + 2)}
    rooms = []
    for start in sorted(unseen):
        if start in unseen:
            unseen.remove(start)
            room = [start]
            for cell in room:
                found = [n for n in neighbours(cell) if n in unseen and not walls.part(cell, n)]
                unseen.difference_update(found)
                room += found
            rooms.append(frozenset(room))
    return rooms


def _named(rooms: list[Cells], walls: _Walls) -> dict[Cell, str]:
    """A room that is filled in is a hole. One that is unlike the others may be one."""
    board = frozenset().union(*rooms)
    if all(len(room) == 1 for room in rooms):
        return dict.fromkeys(board, "#")  # Squared paper.
    labels = {room: "".join(map(walls.inside, sorted(room))) for room in rooms}
    filled = [room for room, label in labels.items() if label and set(label) <= _FILLINGS]
    kinds = {r: (bool(label), label.isdigit()) for r, label in labels.items()}
    usual = Counter(kinds[room] for room in rooms for _ in room).most_common(1)[0][0]
    if usual[0]:  # Among lettered pieces, X is a letter.
        filled = [room for room in filled if set(labels[room]) != {"X"}]
    rooms = [room for room in rooms if room not in filled or len(filled) == len(labels)]
    sizes = Counter(map(len, rooms))
    letters = chain(_LETTERS, spare_letters())
    names: dict[Cell, str] = {}
    for room in rooms:
        _, _, rows, cols = bounds(room)
        is_inner = rows * cols == len(room) and all(n in board for c in room for n in neighbours(c))
        is_small = len(sizes) == 2 and len(room) == min(sizes) and not filled and not usual[0]
        is_dated = len(room) == 1 < len(labels[room])
        if len(room) > MAX_PIECE_CELLS:  # A board's outline, perhaps with letters on it.
            names |= {cell: walls.inside(cell) or "#" for cell in room}
        elif kinds[room] != usual or is_dated or (is_inner and is_small):
            names |= dict.fromkeys(room, ENCLOSED)
        else:
            names |= dict.fromkeys(room, next(letters))
    return names
