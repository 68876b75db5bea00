"""The symbols that a reading does not account for. One that the reader was told about is."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase

from omino.formats.decoding import excerpt
from omino.formats.reading import Meaning
from omino.formats.text.grid import folded, is_dot
from omino.formats.text.interpretation import Doubt, Fit, Interpretation
from omino.formats.text.lines import LONGEST_NAME
from omino.formats.text.walls import ENCLOSED
from omino.rules.cells import bounds, is_connected, neighbours
from omino.rules.puzzle import MAX_PIECE_CELLS
from omino.rules.sets import PENTOMINOES
from omino.rules.shape import Shape
from omino.text import Message

WHITE = "⬜"  # A hole, unless it is one more colour.
# Names of pieces that people also use for a cell that is blocked.
_BLOCKERS = frozenset(["X", "x", "Х", "х", "0", "00", "XX", "⬛", "■", "█", "❌", "@", ENCLOSED])


def is_sign(symbol: str) -> bool:
    """It is no piece's name: by `#` or `*` among letters, some mean a hole and some a cell."""
    return len(symbol) > LONGEST_NAME or not all(
        c.isalnum() or c in "@$%&+" or unicodedata.category(c) == "So" for c in symbol
    )


def may_block(name: str, read: Interpretation) -> bool:
    return name in _BLOCKERS and {*map(Shape.of, read.grid.parts[name])} != {PENTOMINOES["X"]}


def symbol_doubts(read: Interpretation) -> Iterator[Doubt]:
    drawn = [name for name in read.pieces if name in read.grid.cells and not read.drawing.listed]
    names = [name for name in drawn if name not in read.chosen and not read.settings.is_literal]
    yield from (_about(name, read, "grid.not_a_name") for name in names if is_sign(name))
    for name in drawn:
        if (size := max(map(len, read.pieces[name]))) > MAX_PIECE_CELLS:
            likelier = Meaning.HOLE if name in _BLOCKERS and drawn[2:] else Meaning.CELL
            yield _about(name, read, "grid.piece_large", likelier, n=size, limit=MAX_PIECE_CELLS)
    if read.settings.is_literal or (read.is_solution and read.fit is Fit.EXACT):
        return
    yield from (_in_a_solution if read.is_solution else _on_a_board)(names, read)
    yield from _among_holes(read)


def _about(
    name: str, read: Interpretation, key: str, likelier: Meaning = Meaning.HOLE, **values: int
) -> Doubt:
    message = Message(key, line=read.grid.line_of(name), mark=excerpt(name) or "?", **values)
    return Doubt(message, name, {name: likelier})


def _on_a_board(names: list[str], read: Interpretation) -> Iterator[Doubt]:
    """Only the pieces named can say that letters among a board's cells are given pieces."""
    cells = read.symbols(Meaning.CELL)
    if names and not read.fit and read.settings.listed is None:
        if len(read.places(Meaning.CELL)) > len(read.places(Meaning.PIECE)):
            yield _about(names[0], read, "grid.stray")
        elif cells[0] not in read.chosen:
            yield _about(cells[0], read, "grid.not_a_name")
    if "#" in cells and "#" not in read.chosen and any(map(is_dot, cells)) and read.fit < Fit.EXACT:
        yield _about("#", read, "grid.not_a_name")
    for name in names:
        first, *others = read.pieces[name]
        if may_block(name, read) and (others or len(first) == 1):
            yield _about(name, read, "doubt.crumbs")


def _in_a_solution(names: list[str], read: Interpretation) -> Iterator[Doubt]:
    """A name is accounted for by a piece that is like the other pieces."""
    if not names or read.is_own:
        return
    sizes = Counter(map(len, read.placed))
    if sizes[1] >= max(4, 0.8 * sizes.total()):
        message = Message("doubt.labels", line=read.grid.line_of(names[0]))
        yield Doubt(message, likelier=dict.fromkeys(names, Meaning.CELL))
    kinds = Counter(_kind(name) for name, own in read.pieces.items() if max(map(len, own)) > 1)
    for name in names:
        own = Counter(map(len, read.pieces[name]))
        usual = sizes - own
        near = {
            read.grid.symbols.get(n, name) for c in read.grid.cells[name] for n in neighbours(c)
        }
        if name == ENCLOSED:
            yield _about(name, read, "doubt.enclosed")
        elif len(sizes) > 1 and folded(name) in map(folded, near - {name}):
            yield _about(name, read, "doubt.case")
        elif usual and may_block(name, read):
            if kinds[_kind(name)] < 2 or not _is_next_name(name, read, usual):
                yield _about(name, read, "doubt.crumbs")
        elif usual:
            is_stray = max(own) == 1 and kinds and not kinds[_kind(name)]
            is_in_bits = own.total() > 1 and min(own) < max(2, min(3, *usual))
            if is_stray or is_in_bits:
                yield _about(name, read, "doubt.crumbs")


def _is_next_name(name: str, read: Interpretation, usual: Counter[int]) -> bool:
    """`X` and `0` name a piece only where the lettering leads to them."""
    piece, *more = read.pieces[name]
    letters = "".join(sorted(read.pieces.keys() - {name})).upper()
    if more or not name.isalnum() or ascii_uppercase[:22].startswith(letters):  # Short of W.
        return False
    return {len(piece)} == usual.keys() or (piece == read.placed[0] and len(usual) > 1)


def _kind(name: str) -> tuple[bool, ...]:
    return name.isdigit(), name.islower(), name.isalnum()


def _among_holes(read: Interpretation) -> Iterator[Doubt]:
    """A white patch may be a piece, and a field of dots around a few symbols the board."""
    board = read.places(Meaning.CELL, Meaning.PIECE)
    for dot in (name for name in read.symbols(Meaning.HOLE) if board and name not in read.chosen):
        dots, (_, _, rows, cols) = read.grid.cells[dot], bounds(board)
        if dot == WHITE and is_connected(dots) and len(dots) in {*map(len, read.placed)} - {1, 2}:
            yield _about(dot, read, "doubt.white", Meaning.PIECE)
        is_field = len(dots) + len(board) > rows * cols or not is_connected(board)
        if is_field and len(dots) > len(board) and read.fit is not Fit.EXACT:
            swapped = dict.fromkeys(read.symbols(Meaning.CELL), Meaning.HOLE) | {dot: Meaning.CELL}
            yield replace(_about(dot, read, "doubt.dots"), likelier=swapped)
