"""The cut-out form: boards of one cell size, and one lot of pieces that serves them all."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from omino.drawing.palette import labels
from omino.formats.sheets.figures import label, piece_figure
from omino.formats.sheets.page import Page, PageBlock, PageFrame, PageRoom
from omino.formats.sheets.tasks import Task, largest_cells, task_block
from omino.formats.svg import moved, shelves, tag, text
from omino.rules.cells import TURN_RIGHT
from omino.rules.puzzle import MAX_BOARD_CELLS, Puzzle, Stack
from omino.rules.shape import Moves, Shape

_SIZES = (20, 18, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2.5, 2, 1.5, 1)
_USUAL = 15
_HANDY = 10  # Smaller pieces are hard to cut out: rather than that, take a second page.
_APART = 4
_CUT_LINE = 14


class CutOut(NamedTuple):
    cell: float
    tasks: list[Task]  # A long board stands on end.
    pieces: list[Shape]

    @property
    def name(self) -> Callable[[Shape], str]:
        """One label for a shape, on the pieces and in every answer."""
        if self.tasks[0].labels:  # On a calendar, the hexomino "12" would read as a date.
            return lambda _: ""
        free = dict.fromkeys(shape.canonical() for shape in dict.fromkeys(self.pieces))
        names = dict(zip(free, labels(Puzzle(frozenset(), tuple(map(Stack, free)))), strict=True))
        return lambda shape: names[shape.canonical()]


def cut_out(tasks: Sequence[Task], room: PageRoom, wish: float) -> CutOut:
    """`wish` is a cell size, or 0 for the largest that suits. Every board fits."""
    is_alone = len(tasks) == 1
    limits = [largest_cells(task, room) for task in tasks]
    most = min(wish or (_SIZES[0] if is_alone else _USUAL), *map(max, limits))
    pools: dict[tuple[bool, ...], tuple[list[Task], list[Shape]]] = {}
    fitting = []
    for cell in (size for size in _SIZES if size <= most):
        turns = tuple(lying < cell for lying, _ in limits)
        if turns not in pools:
            turned = [t.on_end() if turn else t for t, turn in zip(tasks, turns, strict=True)]
            pools[turns] = turned, shared_pieces(task.puzzle for task in turned)
        plan = CutOut(cell, *pools[turns])
        if any(s.cols * cell > room.width or s.rows * cell > room.height for s in plan.pieces):
            continue
        if wish or (cell >= _HANDY and _height(plan, room) <= room.height):
            return plan
        fitting.append(plan)
        if cell <= _HANDY:
            break
    return next(plan for plan in fitting if plan.cell <= _USUAL)


def shared_pieces(puzzles: Iterable[Puzzle]) -> list[Shape]:
    """Enough for any one of the puzzles, tallest first.

    The strictest rules are served first, since a piece cut for them suits laxer ones too.
    """
    by_free_shape: defaultdict[Shape, Counter[Shape]] = defaultdict(Counter)
    served: dict[tuple[Shape, Moves], int] = {}
    for puzzle in sorted(puzzles, key=lambda puzzle: len(puzzle.moves.transforms)):
        moves = puzzle.moves
        for stack in puzzle.stacks:
            shape = stack.shape
            most = MAX_BOARD_CELLS if puzzle.use_all else max(len(puzzle.area) // shape.size, 1)
            wanted = min(stack.copies, most)
            if served.get((shape, moves), 0) >= wanted:
                continue
            served[shape, moves] = wanted
            cut, kind = by_free_shape[shape.canonical()], shape.canonical(moves)
            there = sum(n for other, n in cut.items() if other.canonical(moves) == kind)
            if shape.rows > shape.cols and moves is not Moves.NONE:
                shape = shape.transformed(TURN_RIGHT)
            cut[shape] += max(wanted - there, 0)
    pieces = (shape for cut in by_free_shape.values() for shape in cut.elements())
    return sorted(pieces, key=lambda shape: -shape.rows)


def cut_out_pages(plan: CutOut, boards: PageFrame, pieces: PageFrame, caption: str) -> list[Page]:
    """A single board shares its page with its pieces if all fit. Else scissors spare the boards."""
    room, is_alone = boards.room, len(plan.tasks) == 1
    blocks = [task_block(task, plan.cell, room, is_alone) for task in plan.tasks]
    if is_alone and plan.pieces and _height(plan, room) <= room.height:
        placed, y = [], 0.0
        for block in (*blocks, _cut_line(room, caption), *_piece_rows(plan, room)):
            placed.append((0.0, y, block))
            y += block.height
        return [boards.page(placed)]
    return [*boards.pages(blocks), *_piece_pages(plan, pieces)]


def _piece_pages(plan: CutOut, frame: PageFrame) -> Iterator[Page]:
    placed: list[tuple[float, float, PageBlock]] = []
    y = 0.0
    for row in _piece_rows(plan, frame.room):
        if placed and y + row.height - _APART > frame.room.height + 0.01:
            yield frame.page(placed)
            placed, y = [], 0
        placed.append((0, y, row))
        y += row.height
    if placed:
        yield frame.page(placed)


def _shelves(plan: CutOut, room: PageRoom) -> Iterator[tuple[list[tuple[Shape, float]], float]]:
    boxes = ((shape, shape.cols * plan.cell, shape.rows * plan.cell) for shape in plan.pieces)
    return shelves(boxes, room.width, _APART)


def _height(plan: CutOut, room: PageRoom) -> float:
    """Of what should be on one page: the pieces, and a single board with them."""
    pieces = sum(high + _APART for _, high in _shelves(plan, room)) - _APART
    if len(plan.tasks) > 1:
        return pieces
    return task_block(plan.tasks[0], plan.cell, room, is_alone=True).height + _CUT_LINE + pieces


def _piece_rows(plan: CutOut, room: PageRoom) -> list[PageBlock]:
    cell, name = plan.cell, plan.name

    def draw(row: list[tuple[Shape, float]]) -> str:
        letter = 0.4 if cell > 8 else 0.55
        return "".join(
            moved(x, 0, cell, piece_figure(s.cells, cell), label(s.cells, name(s), letter))
            for s, x in row
        )

    rows = _shelves(plan, room)
    return [PageBlock(room.width, high + _APART, partial(draw, row)) for row, high in rows]


def _cut_line(room: PageRoom, caption: str) -> PageBlock:
    line = tag(
        "path", d=f"M0 5h{room.width:g}", stroke="#000", stroke_width=0.2, stroke_dasharray="2 1.5"
    )
    return PageBlock(room.width, _CUT_LINE, lambda: line + text(caption, 0, 9, 3.2, room.width))
