"""A puzzle or a position as the fragment of a link, as docs/links.md describes it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from zlib import crc32

from omino.formats.bits import Reader, expect, fixed, number, spelled, to_digits
from omino.formats.errors import FormatError, rules_checked
from omino.formats.puzzle_file import puzzle_version
from omino.formats.shape_limit import NO_LIMIT, ShapeLimit
from omino.rules.cells import Cells, bounds, shifted
from omino.rules.history import History
from omino.rules.position import Move
from omino.rules.puzzle import (
    MAX_BOARD_CELLS,
    MAX_PIECE_CELLS,
    MAX_SIDE,
    Placement,
    Puzzle,
    Stack,
    Tiling,
    in_order,
)
from omino.rules.sets import all_shapes
from omino.rules.shape import Moves, Shape

MAX_LENGTH = 2_000_000  # No browser opens a longer address.
_VERSIONS = ("1", "2")
_CHECK_DIGITS = 6
_MOVES = (Moves.NONE, Moves.ROTATE, Moves.ROTATE_FLIP)
_LISTED_SIZES = range(1, 7)
_CODE_BITS = 9
_CODE = re.compile(r"[0-9A-Za-z]*")


def format_link(puzzle: Puzzle, placed: Tiling = frozenset()) -> str:
    """The solution is left out, and the pieces are sorted so that their order tells nothing."""
    version = puzzle_version(puzzle)
    return sealed(str(version) + to_digits(body_bits(puzzle, placed, version)))


def parse_link(fragment: str, limit: ShapeLimit = NO_LIMIT) -> History:
    """The puzzle, with one move for each piece that the link has placed. Raises FormatError."""
    version, digits = unsealed(fragment)
    if version not in _VERSIONS:
        raise FormatError("link.newer")
    reader = Reader(digits)
    history = read_body(reader, int(version), limit)
    reader.finish()
    return history


def body_bits(puzzle: Puzzle, placed: Tiling, version: int) -> str:
    """`version` is the puzzle's own or a later one. A body tells where it ends."""
    title = puzzle.title.encode(errors="replace")
    stacks = sorted(puzzle.stacks, key=lambda stack: (stack.shape.size, stack.shape))
    bits = [
        fixed(_MOVES.index(puzzle.moves), 2),
        fixed(puzzle.use_all, 1),
        *_board_bits(puzzle.board),
        *_stack_bits(stacks),
        *_placement_bits(puzzle.given, puzzle.board),
        *([fixed(puzzle.gaps, 1), *_mark_bits(stacks, puzzle.area)] if version >= 2 else []),
        *_placement_bits(placed, puzzle.area),
        number(len(title)),
        *(fixed(byte, 8) for byte in title),
    ]
    return "".join(bits)


def read_body(
    reader: Reader, version: int, limit: ShapeLimit = NO_LIMIT, earlier: Sequence[Puzzle] = ()
) -> History:
    """Reads what `body_bits` wrote, after the `earlier` puzzles of a set. Raises FormatError."""
    moves, use_all, gaps = reader.fixed(2), bool(reader.fixed(1)), False
    expect(moves < len(_MOVES))
    board = _read_board(reader)
    count = reader.number()
    limit.check([*(len(puzzle.stacks) for puzzle in earlier), count])
    stacks = _read_stacks(reader, count)
    given = _read_placements(reader, board)
    area = board.difference(*given)
    if version >= 2:
        gaps = bool(reader.fixed(1))
        stacks = _read_marks(reader, stacks, area)
    placed = _read_placements(reader, area)
    title = _read_title(reader)
    with rules_checked():
        puzzle = Puzzle.of(
            board, stacks, _MOVES[moves], use_all=use_all, given=given, title=title, gaps=gaps
        )
        return History.replayed(puzzle, (Move(placed=frozenset([p])) for p in placed), len(placed))


def sealed(text: str) -> str:
    return text + spelled(crc32(text.encode()), _CHECK_DIGITS)


def is_sealed(code: str) -> bool:
    return len(code) > _CHECK_DIGITS and sealed(code[:-_CHECK_DIGITS]) == code


def unsealed(fragment: str) -> tuple[str, str]:
    """The version's digit and the body's digits. Raises FormatError.

    What a chat program took from the sentence after the link is forgiven.
    """
    expect(len(fragment) <= MAX_LENGTH)
    code = found[0] if (found := _CODE.match(fragment)) else ""
    expect(is_sealed(code))
    return code[0], code[1:-_CHECK_DIGITS]


def _board_bits(board: Cells) -> Iterator[str]:
    """Runs of missing and present cells, in reading order."""
    top, left, rows, cols = bounds(board)
    cells = ((r, c) in board for r in range(top + rows) for c in range(left + cols))
    runs = [len(list(run)) for _, run in groupby(cells)]
    if (0, 0) in board:
        runs.insert(0, 0)
    yield fixed(left + cols, 7)
    yield number(len(runs) // 2)
    yield from map(number, runs[: len(runs) // 2 * 2])


def _read_board(reader: Reader) -> Cells:
    width, at = reader.fixed(7), 0
    places: list[int] = []
    expect(1 <= width <= MAX_SIDE)
    for _ in range(reader.number()):
        at += reader.number()
        run = reader.number()
        expect(0 < run <= MAX_BOARD_CELLS - len(places) and at + run <= width * MAX_SIDE)
        places += range(at, at + run)
        at += run
    return frozenset(divmod(place, width) for place in places)


def _stack_bits(stacks: list[Stack]) -> Iterator[str]:
    yield number(len(stacks))
    before = 0
    for stack in stacks:
        code = _code(stack.shape)
        yield number(code - before) + _drawing_bits(stack.shape) + number(stack.copies - 1)
        before = code


def _read_stacks(reader: Reader, count: int) -> list[Stack]:
    stacks, code = [], 0
    for _ in range(count):
        code += reader.number()
        stacks.append(Stack(_read_shape(reader, code), reader.number() + 1))
    return stacks


def _mark_bits(stacks: list[Stack], area: Cells) -> Iterator[str]:
    """Each mark as the number of cells since the last one, and its stack's place in the link."""
    owners = {cell: index for index, stack in enumerate(stacks) for cell in stack.marks}
    yield number(len(owners))
    skipped = 0
    for cell in sorted(area):
        if cell in owners:
            yield number(skipped) + fixed(owners[cell], _index_bits(stacks))
        skipped = 0 if cell in owners else skipped + 1


def _read_marks(reader: Reader, stacks: list[Stack], area: Cells) -> list[Stack]:
    marked, cells, at = stacks.copy(), sorted(area), -1
    for _ in range(reader.number()):
        at += reader.number() + 1
        index = reader.fixed(_index_bits(stacks))
        expect(at < len(cells) and index < len(stacks))
        marked[index] = replace(marked[index], marks=marked[index].marks | {cells[at]})
    return marked


def _index_bits(stacks: list[Stack]) -> int:
    return max(len(stacks) - 1, 1).bit_length()


def _placement_bits(placements: Tiling, area: Cells) -> Iterator[str]:
    """Each piece by its first cell, as the number of empty cells since the last piece's."""
    yield number(len(placements))
    ahead = sorted(area)
    for cells in in_order(placements):
        gap, shape = ahead.index(min(cells)), Shape.of(cells)
        yield number(gap) + fixed(_code(shape), _CODE_BITS) + _drawing_bits(shape)
        ahead = [cell for cell in ahead[gap:] if cell not in cells]


def _read_placements(reader: Reader, area: Cells) -> list[Placement]:
    placements, ahead = [], sorted(area)
    for _ in range(reader.number()):
        gap = reader.number()
        expect(gap < len(ahead))
        shape, (row, col) = _read_shape(reader, reader.fixed(_CODE_BITS)), ahead[gap]
        cells = shifted(shape.cells, (row, col - shape.cells[0][1]))
        placements.append(cells)
        ahead = [cell for cell in ahead[gap:] if cell not in cells]
    return placements


@cache
def _listed() -> tuple[Shape, ...]:
    """The 307 small shapes, which go by their place in this list. The next code means "drawn"."""
    return tuple(shape for size in _LISTED_SIZES for shape in all_shapes(size, Moves.NONE))


@cache
def _codes() -> dict[Shape, int]:
    return {shape: code for code, shape in enumerate(_listed())}


def _code(shape: Shape) -> int:
    return _codes().get(shape, len(_listed()))


def _drawing_bits(shape: Shape) -> str:
    if shape.size in _LISTED_SIZES:
        return ""
    rows, cols = shape.rows, shape.cols
    drawing = sum([1 << (rows - r) * cols - c - 1 for r, c in shape.cells])
    return fixed(rows, 4) + fixed(cols, 4) + fixed(drawing, rows * cols)


def _read_shape(reader: Reader, code: int) -> Shape:
    if code < len(_listed()):
        return _listed()[code]
    expect(code == len(_listed()))
    rows, cols = reader.fixed(4), reader.fixed(4)
    cells = [divmod(at, cols) for at, bit in enumerate(reader.bits(rows * cols)) if bit == "1"]
    expect(1 <= len(cells) <= MAX_PIECE_CELLS)
    return Shape.of(cells)


def _read_title(reader: Reader) -> str:
    return bytes(reader.fixed(8) for _ in range(reader.number())).decode(errors="replace")
