"""One puzzle on paper: its caption, its board, and small pictures of its pieces."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from omino.formats.sheets.figures import on_end, small_piece, task_figure
from omino.formats.sheets.page import GAP, PageBlock, PageRoom
from omino.formats.svg import Paragraph, moved, shelves, text
from omino.rules.cells import Cell, bounds
from omino.rules.puzzle import Puzzle, Stack

BESIDE = 50  # The least width for the pieces beside a board.
_PIECE_CELL = 3.4
_UNDER = 3.5  # Between a board and the pieces under it.


@dataclass(frozen=True)
class SheetItem:
    puzzle: Puzzle  # Its stored solution is the answer.
    title: str
    remark: str = ""  # Printed as the answer where there is no solution.
    labels: Mapping[Cell, str] = field(default_factory=dict)  # Those off the board stay showing.
    is_for_any_date: bool = False  # A whole calendar: its pieces leave room, and it has no answer.


class Task(NamedTuple):
    puzzle: Puzzle
    caption: str
    rules: str  # Those that the page's head does not state.
    rows: int
    cols: int
    lists_pieces: bool
    labels: Mapping[Cell, str]  # Only a calendar has any, and it never has to stand on end.

    @staticmethod
    def of(item: SheetItem, caption: str, rules: str, lists_pieces: bool) -> Task:
        _, _, rows, cols = bounds(item.puzzle.board)
        return Task(item.puzzle, caption, rules, rows, cols, lists_pieces, item.labels)

    def on_end(self) -> Task:
        return self._replace(puzzle=on_end(self.puzzle), rows=self.cols, cols=self.rows)


def largest_cells(task: Task, room: PageRoom) -> tuple[float, float]:
    """With a page to itself: as it lies, and standing on end."""
    height = room.height - _caption(task, room.width).height
    if task.lists_pieces:  # The list may lie either way.
        height -= _UNDER + _list_limit(task, room)
    return (
        min(room.width / task.cols, height / task.rows),
        min(room.width / task.rows, height / task.cols),
    )


def task_block(task: Task, cell: float, room: PageRoom, is_alone: bool = False) -> PageBlock:
    """Half a page wide if it can be, for a `cell` that `largest_cells` allows."""
    half, wide = room.column(2), task.cols * cell
    if wide <= half + 0.01 and not is_alone:
        block = _block(task, cell, half, room)
        if block.height <= room.height:
            return block
    if wide + GAP + BESIDE <= room.width + 0.01 and task.lists_pieces and not is_alone:
        return _block(task, cell, room.width, room, is_beside=True)
    return _block(task, cell, room.width, room, is_alone=is_alone)


def _block(
    task: Task,
    cell: float,
    width: float,
    room: PageRoom,
    is_beside: bool = False,
    is_alone: bool = False,
) -> PageBlock:
    caption, wide, high = _caption(task, width), task.cols * cell, task.rows * cell
    left = (width - wide) / 2 if is_alone else 0
    x, y = (wide + GAP, caption.height) if is_beside else (0, caption.height + high + _UNDER)
    stacks = task.puzzle.stacks if task.lists_pieces else ()
    most = max(room.height - y, _list_limit(task, room))
    pieces = _piece_list(stacks, width - x, most, is_alone)

    def draw() -> str:
        board = task_figure(task.puzzle, task.labels, left, caption.height, cell)
        return caption.draw() + board + (moved(x, y, 1, pieces.draw()) if stacks else "")

    return PageBlock(width, max(caption.height + high, y + pieces.height if stacks else 0), draw)


def _list_limit(task: Task, room: PageRoom) -> float:
    """The height that a board leaves for its pieces, however large it is."""
    return min(16 + len(task.puzzle.stacks), room.height * 0.4)


def _caption(task: Task, width: float) -> PageBlock:
    title = Paragraph.of(task.caption, width, 4.4, 11, is_bold=True)
    rules = Paragraph.of(task.rules, width, 3.1)
    height = title.height + rules.height
    return PageBlock(
        width, height and height + 2, lambda: title.svg(0, 0) + rules.svg(0, title.height)
    )


def _piece_list(stacks: tuple[Stack, ...], width: float, most: float, is_alone: bool) -> PageBlock:
    """Laid out in the pieces' cells, which shrink until all fit."""
    boxes = [(s, s.shape.cols + _count_width(s), s.shape.rows) for s in stacks]
    widest = max((wide for _, wide, _ in boxes), default=1)
    scale = min(_PIECE_CELL * (1.5 if is_alone else 1), width / widest)
    while True:
        rows = list(shelves(boxes, width / scale, 1, is_centred=is_alone))
        height = (sum(high + 1 for _, high in rows) - 1) * scale
        if height <= most:
            break
        scale *= 0.85

    def draw() -> str:
        drawn, y = [], 0.0
        for row, high in rows:
            for stack, x in row:
                top = y + (high - stack.shape.rows) / 2
                drawn.append(moved(x * scale, top * scale, scale, small_piece(stack.shape)))
                if stack.copies > 1:
                    count = text(f"×{stack.copies}", 6, 0, 20)
                    right, middle = x + stack.shape.cols, y + high / 2
                    drawn.append(moved(right * scale, middle * scale, scale / 18, count))
            y += high + 1
        return "".join(drawn)

    return PageBlock(width, height, draw)


def _count_width(stack: Stack) -> float:
    return 1.9 + 0.72 * len(str(stack.copies)) if stack.copies > 1 else 0
