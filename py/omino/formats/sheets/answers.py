"""The answers, small and on pages of their own. Each lies as its puzzle does."""

from collections.abc import Callable, Sequence

from omino.formats.sheets.figures import answer_figure
from omino.formats.sheets.page import Page, PageBlock, PageFrame, PageRoom
from omino.formats.sheets.tasks import Task
from omino.formats.svg import Paragraph, moved
from omino.rules.shape import Shape

_LEAST_CELL = 4  # A board takes a wider column rather than have smaller cells.
_USUAL_HEIGHT = 36  # Twelve answers to a page.


def answer_pages(
    tasks: Sequence[Task], remarks: Sequence[str], frame: PageFrame, name: Callable[[Shape], str]
) -> list[Page]:
    """A remark stands in for a solution that is not stored."""
    return frame.pages(
        _answer(task, remark, frame.room, name, is_alone=len(tasks) == 1)
        for task, remark in zip(tasks, remarks, strict=True)
    )


def _answer(
    task: Task, remark: str, room: PageRoom, name: Callable[[Shape], str], is_alone: bool
) -> PageBlock:
    columns = () if is_alone else (room.column(3), room.column(2))
    width = next((w for w in columns if w / task.cols >= _LEAST_CELL), room.width)
    caption = Paragraph.of(task.caption, width, 3.6, 10, is_bold=True)
    top = caption.height + 1.5
    wish = 12 if is_alone else min(max(_USUAL_HEIGHT / task.rows, _LEAST_CELL), 9)
    cell = min(wish, width / task.cols, (room.height - top) / task.rows)
    words = Paragraph.of(remark if task.puzzle.solution is None else "", width, 3.4)

    def draw() -> str:
        if task.puzzle.solution is None:
            return caption.svg(0, 0) + words.svg(0, top)
        return caption.svg(0, 0) + moved(
            0, top, 1, answer_figure(task.puzzle, task.labels, cell, name)
        )

    return PageBlock(width, top + max(task.rows * cell, words.height), draw)
