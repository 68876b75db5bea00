"""Finding the drawing among the lines of a text, and what each other line is."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from omino.formats.decoding import excerpt
from omino.formats.errors import FormatError
from omino.formats.text.grid import SymbolGrid, folded, grid_of, is_dot, scatter
from omino.formats.text.lines import COORDINATES, Line, rows_among
from omino.rules.cells import Cells
from omino.rules.puzzle import MAX_SIDE
from omino.text import Message

SIZE = re.compile(
    r"\s*+(?:(?:board|size|grid|поле|размер):? *+)?(\d{1,4}) *+(?:[xх×*]|by|на) *+(\d{1,4})"
    r"(?: (?:board|rectangle|grid))?\.?",
    re.IGNORECASE,
)
_SOLUTION = re.compile(r"\W*+(?:solution|решение)\s*+[#№]?\d++\b", re.IGNORECASE)
_HEADING = re.compile(_SOLUTION.pattern + r"|\s*+(?:no\.?|[#№]) ?\d++:?$", re.IGNORECASE)


@dataclass(frozen=True)
class Drawing:
    grid: SymbolGrid
    rows: list[Line]
    title: Line | None
    remarks: list[Line]  # The other words above and below it.
    joints: list[Line]  # The row after each blank line that was skipped.
    listed: list[Cells]  # The pieces again, where Polyform Puzzler gave their coordinates.
    notes: list[Message]
    first_of: Message | None = None  # The one of `notes` that counts the solutions after it.


@dataclass(frozen=True)
class _Block:
    """Rows with nothing between them, and the words that came before."""

    words: list[Line] = field(default_factory=list)
    rows: list[Line] = field(default_factory=list)

    @cached_property
    def symbols(self) -> list[list[str]]:
        is_spaced = all(len(row.tokens) > 1 for row in self.rows)
        return [[*(row.tokens if is_spaced else row.symbols).values()] for row in self.rows]

    @property
    def names(self) -> Counter[str]:
        return Counter(name for row in self.symbols for name in row if not is_dot(name))

    @property
    def outline(self) -> list[list[bool]]:
        return [[*map(is_dot, row)] for row in self.symbols]


def holds_a_drawing(lines: list[Line]) -> bool:
    """One row of letters may be a title."""
    rows = (line for line, is_row in rows_among(lines) if is_row and not SIZE.fullmatch(line.text))
    first = next(rows, None)
    return bool(first and (next(rows, None) or not re.search(r"[^\WXx]", first.text)))


def find_drawing(lines: list[Line]) -> Drawing:
    sizes = [line for line in lines[:MAX_SIDE] if SIZE.fullmatch(line.text)]
    if sizes and not holds_a_drawing(lines):
        return _sized(sizes[0], [line for line in lines if line.text])
    blocks = _blocks(lines)
    first, after = next(blocks), next(blocks, _Block())
    if not first.rows:
        raise FormatError("grid.none" if first.words else "rule.board_empty")
    if _is_title(first, after):
        first = _Block([*first.words, *first.rows, *after.words], after.rows)
        after = next(blocks, _Block())
    rows, joints, notes = [*first.rows], [], []
    written = [bool(line.text) for line in lines[lines.index(rows[0]) :][:5]]
    is_double_spaced = written == [True, False, True, False, True]
    while after.rows and not after.words and not _are_solutions(first, after):
        gap = lines[lines.index(rows[-1]) + 1 : lines.index(after.rows[0])]
        is_lettered = len(first.names | after.names) > 1
        is_cut = (is_lettered and rows[-1].joins(after.rows[0]) - {"#"}) or is_double_spaced
        if not is_cut and all(line.cells is not None for line in gap):
            notes.append(Message("note.empty_row", line=gap[0].number))
            rows += gap
        else:
            notes.append(Message("note.blank_line", line=gap[0].number))
            joints.append(after.rows[0])
        rows, after = _checked(rows + after.rows), next(blocks, _Block())
    below, first_of = after.words, None
    if after.rows:
        first_of = Message("note.first_of", n=_solutions(first, after, lines))
        notes.append(first_of)
        below = []
    grid, rows = _indented(rows)
    notes += filter(None, (row.note for row in rows))
    joints = [] if is_double_spaced and len(joints) == len(rows) - 1 > 1 else joints
    title, remarks = _title(first.words, below)
    return Drawing(grid, rows, title, remarks, joints, _listed(first.words, grid), notes, first_of)


def _sized(size: Line, lines: list[Line]) -> Drawing:
    """`6x10` is a board of 6 rows."""
    height, width = (min(int(side), MAX_SIDE + 1) for side in re.findall(r"\d+", size.text))
    if not height * width:
        raise FormatError("rule.board_empty")
    rows, at = [Line(size.number, "#" * width)] * height, lines.index(size)
    return Drawing(grid_of(rows), [size], *_title(lines[:at], lines[at + 1 :]), [], [], [])


def _blocks(lines: list[Line]) -> Iterator[_Block]:
    """The last one has no rows: it holds the words at the end."""
    follows = {id(line): above.text for above, line in pairwise(lines)}
    block = _Block()
    for line, is_row in rows_among(lines):
        is_row = is_row and not (SIZE.fullmatch(line.text) or _HEADING.match(line.text))
        if block.rows and not (is_row and follows[id(line)]):
            yield block
            block = _Block()
        (_checked(block.rows) if is_row else block.words).append(line)
    yield from (block, _Block()) if block.rows else (block,)


def _checked(rows: list[Line]) -> list[Line]:
    if len(rows) > MAX_SIDE + 2:  # A margin of dots may lie around the largest board.
        raise FormatError("grid.too_long", line=rows[MAX_SIDE].number, limit=MAX_SIDE)
    return rows


def _is_title(first: _Block, after: _Block) -> bool:
    """One row that stands apart from a drawing, with letters that join nothing."""
    if len(first.rows) > 1 or not after.rows or "#" in first.rows[0].text:
        return False
    top, below = first.rows[0], after.rows[0]
    letters = [name for name in top.symbols.values() if name.isalnum()]
    lone = [n for n in letters if letters.count(n) == 1 and n not in top.joins(below)]
    is_odd = len(lone) == len(top.symbols) or not top.lines_up(below)
    return bool(lone) and is_odd and not (top.joins(below) and len(after.rows) == 1)


def _are_solutions(first: _Block, second: _Block) -> bool:
    is_alike = first.names == second.names and first.outline == second.outline
    return is_alike and len(first.rows) > 1 and len(first.names.keys() - {"0", "#"}) > 1


def _solutions(first: _Block, after: _Block, lines: list[Line]) -> int:
    """How many a listing has. Any other second drawing is refused."""
    if any(_HEADING.match(line.text) for line in after.words):
        headings = sum(bool(_HEADING.match(line.text)) for line in lines)
        return headings + (not any(_HEADING.match(line.text) for line in first.words))
    if _are_solutions(first, after):
        top = min(first.names)
        drawn = sum(line.text.count(top) for line in lines if not line.is_sentence)
        return max(2, round(drawn / sum(row.text.count(top) for row in first.rows)))
    if (
        after.words
        and after.words[0].number == first.rows[-1].number + 1
        and after.words[0].text[1:]
    ):
        line = after.words[0]
        raise FormatError("grid.not_a_row", line=line.number, text=excerpt(line.text))
    raise FormatError("grid.second", line=after.rows[0].number)


def _indented(rows: list[Line]) -> tuple[SymbolGrid, list[Line]]:
    """Copying an indented drawing from its first letter leaves the top row flush left."""
    top, *others = rows
    indent = min((min(row.symbols, default=0) for row in others), default=0)
    if not indent or top.cells or top.text[0] == " ":
        return grid_of(rows), rows
    note = Message("note.indented", line=top.number)
    moved = [replace(top, text=" " * indent + top.text, note=note), *others]
    grids = []
    for some in (rows, moved):
        with suppress(FormatError):
            grids.append((grid_of(some), some))
    return min(grids or [(grid_of(rows), rows)], key=lambda pair: _looseness(pair[0]))


def _looseness(grid: SymbolGrid) -> tuple[int, int]:
    """A board's top row may stick out, so only among letters does it count what the row joins."""
    joined = sum(grid.symbols.get((1, c)) == n for (r, c), n in grid.symbols.items() if r == 0)
    return scatter(grid), -joined if len(grid.parts) > 2 else 0


def _title(above: list[Line], below: list[Line]) -> tuple[Line | None, list[Line]]:
    def worded(lines: list[Line]) -> list[Line]:
        said = (line for line in lines if re.search(r"[^\W_]|“", line.text))
        return [n for n in said if not (COORDINATES.fullmatch(n.text) or _SOLUTION.match(n.text))]

    above = worded(above)
    return (above[0] if above else None), above[1:] + worded(below)


def _listed(words: list[Line], grid: SymbolGrid) -> list[Cells]:
    """Mirror forms share a name, and may touch: only the coordinates tell them apart."""
    entries = [(line, line.text.split()) for line in words if COORDINATES.fullmatch(line.text)]
    points = [[tuple(map(int, p.split(","))) for p in parts[:-1]] for _, parts in entries]
    if not points:
        return []
    left = min(x for piece in points for x, _ in piece) - min(c for _, c in grid.symbols)
    top = max(y for piece in points for _, y in piece)  # Puzzler's y counts upwards.
    pieces = [frozenset((top - y, x - left) for x, y in piece) for piece in points]
    unlisted = {cell: folded(name) for cell, name in grid.symbols.items() if not is_dot(name)}
    for (line, parts), cells in zip(entries, pieces, strict=True):
        if any(unlisted.pop(cell, None) != folded(parts[-1]) for cell in cells):
            raise FormatError("grid.coordinates", line=line.number)
    if unlisted:
        raise FormatError("grid.coordinates", line=grid.lines[min(unlisted)[0]])
    return pieces
