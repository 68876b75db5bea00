"""A symbol in each place: read from the rows of a drawing, or given to pieces by Omino."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import gcd
from string import ascii_uppercase
from unicodedata import normalize

from omino.formats.errors import FormatError
from omino.formats.text.lines import DOTS, LONGEST_NAME, Line
from omino.rules.cells import Cell, Cells, bounds, neighbours, parts
from omino.rules.puzzle import MAX_BOARD_CELLS, MAX_SIDE, Placement, in_order
from omino.rules.sets import name_of
from omino.rules.shape import Shape

NOTHING = frozenset(["NaN", "nan", "NA", "None", "null", "-1"])  # A program's empty cell.
_LATIN_TWINS = str.maketrans("АВЕКМНОРСТХ", "ABEKMHOPCTX")


@dataclass(frozen=True)
class SymbolGrid:
    symbols: dict[Cell, str]  # In reading order. Dots are among them, and blanks are not.
    lines: tuple[int, ...]  # Each row's line in the file.

    @cached_property
    def cells(self) -> dict[str, list[Cell]]:
        by_symbol = defaultdict(list)
        for cell, symbol in self.symbols.items():
            by_symbol[symbol].append(cell)
        return dict(by_symbol)

    @cached_property
    def parts(self) -> dict[str, list[Cells]]:
        """Of each symbol but the dots. It may serve several pieces, if they do not touch."""
        return {name: parts(cells) for name, cells in self.cells.items() if not is_dot(name)}

    def line_of(self, symbol: str) -> int:
        return self.lines[self.cells[symbol][0][0]]


def is_dot(symbol: str) -> bool:
    return DOTS.issuperset(symbol) or symbol in NOTHING


def folded(name: str) -> str:
    return normalize("NFKC", name).upper().translate(_LATIN_TWINS)


def grid_of(rows: list[Line]) -> SymbolGrid:
    """Spaced or not, whichever leaves the pieces most whole."""
    lines = tuple(row.number for row in rows)
    layouts = (SymbolGrid(symbols, lines) for symbols in _layouts(rows))
    grids = [grid for grid in layouts if len(_drawn(grid)) <= 10 * MAX_BOARD_CELLS]
    if not grids:
        raise FormatError("grid.too_many", line=lines[0], limit=MAX_BOARD_CELLS)
    grid = min(grids, key=scatter) if len(grids) > 1 else grids[0]
    if drawn := _drawn(grid):
        top, left, _, _ = bounds(drawn)
        if past := [r for r, c in drawn if max(r - top, c - left) >= MAX_SIDE]:
            raise FormatError("grid.too_long", line=lines[past[0]], limit=MAX_SIDE)
    return grid


def scatter(grid: SymbolGrid) -> int:
    return sum(len(own) - 1 + sum(len(p) == 1 for p in own) for own in grid.parts.values())


def _drawn(grid: SymbolGrid) -> list[Cell]:
    return [cell for name, cells in grid.cells.items() if not is_dot(name) for cell in cells]


def _layouts(rows: list[Line]) -> Iterator[dict[Cell, str]]:
    tokens = [(r, col, name) for r, row in enumerate(rows) for col, name in row.tokens.items()]
    unspaced = {(r, col): name for r, row in enumerate(rows) for col, name in row.symbols.items()}
    if any(row.cells for row in rows):
        if plain := [row for row in rows if row.cells is None and row.text]:
            raise FormatError("grid.columns", line=plain[0].number)
        yield unspaced
        return
    widest = max(len(name) for _, _, name in tokens)
    is_even = all(row.lines_up(rows[0]) for row in rows)  # Then uneven spaces are meant.
    spaced = _by_columns(tokens, widest) or (None if is_even else _by_order(rows))
    if widest == 1 and not (spaced or is_even) and max(len(row.tokens) for row in rows) > 1:
        usual = Counter(col % 2 for _, col, _ in tokens).most_common(1)[0][0]
        askew = next(r for r, col, _ in tokens if col % 2 != usual)
        raise FormatError("grid.columns", line=rows[askew].number)
    if widest > 1 or not spaced:
        yield unspaced
    # `AABB CCDD` and `## ##` are drawings side by side, not names.
    are_runs = all(n.isalpha() and n.isupper() and len(set(n)) < len(n) > 3 for *_, n in tokens)
    are_signs = not any(char.isalnum() and char not in "XxХх" for *_, n in tokens for char in n)
    if spaced and (widest == 1 or (widest <= LONGEST_NAME and not are_runs and not are_signs)):
        yield spaced


def _by_columns(tokens: list[tuple[int, int, str]], widest: int) -> dict[Cell, str] | None:
    """Names at an even pitch, flush left or flush right, so that a blank can be a hole."""
    for flush in (0, 1):
        edges = [col + flush * len(name) for _, col, name in tokens]
        first = min(edges)
        if (pitch := gcd(*(edge - first for edge in edges))) > widest:
            pairs = zip(edges, tokens, strict=True)
            return {(r, (edge - first) // pitch): name for edge, (r, _, name) in pairs}
    return None


def _by_order(rows: list[Line]) -> dict[Cell, str] | None:
    """Names of uneven width or spacing, which is safe only when no row has a blank hole."""
    if len({len(row.tokens) for row in rows}) > 1 or len(rows[0].tokens) == 1:
        return None
    return {(r, c): n for r, row in enumerate(rows) for c, n in enumerate(row.tokens.values())}


def lettered(pieces: list[Placement]) -> dict[Cell, str]:
    """A piece keeps its usual letter if it can, else takes the least used that no neighbour has."""
    letters: dict[Cell, str] = {}
    # X comes last, and never stands alone: a grid of nothing but X reads as a bare board.
    uses = Counter(dict.fromkeys(ascii_uppercase.replace("X", ""), 0))
    ordered = in_order(pieces)
    names = {cells: name_of(Shape.of(cells)) or "" for cells in ordered}
    for cells in sorted(ordered, key=lambda cells: not names[cells].isalpha()):
        taken = {letters.get(near) for cell in cells for near in neighbours(cell)}
        letter = names[cells]
        if not letter.isalpha() or letter in taken or set(names.values()) == {"X"}:
            free = [other for other in uses if other not in taken and other != "X"]
            letter = min(free, key=uses.__getitem__, default="Ж")  # 26 neighbours at most.
        uses[letter] += 1
        letters |= dict.fromkeys(cells, letter)
    return letters
