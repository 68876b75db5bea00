"""Worksheets: black and white pages in millimetres, with the answers on pages of their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from omino.formats.sheets.answers import answer_pages
from omino.formats.sheets.cut_out import cut_out, cut_out_pages
from omino.formats.sheets.page import Page, PageFrame, Paper, head, ruler
from omino.formats.sheets.pencil import pencil_pages, upright
from omino.formats.sheets.tasks import SheetItem, Task
from omino.formats.svg import escaped
from omino.rules.puzzle_set import PuzzleSet
from omino.rules.shape import Moves
from omino.text import Catalogue

__all__ = [
    "Paper",
    "SheetForm",
    "SheetItem",
    "Worksheet",
    "format_html",
    "format_set_html",
    "worksheet",
]


class SheetForm(Enum):
    PENCIL = auto()
    CUT_OUT = auto()


_MOVES = {
    SheetForm.PENCIL: {
        Moves.NONE: "sheet.pencil_slide",
        Moves.ROTATE: "sheet.pencil_turn",
        Moves.ROTATE_FLIP: "sheet.turn_flip",
    },
    SheetForm.CUT_OUT: {
        Moves.NONE: "sheet.slide",
        Moves.ROTATE: "sheet.turn",
        Moves.ROTATE_FLIP: "sheet.turn_flip",
    },
}


@dataclass(frozen=True, eq=False)
class Worksheet:
    """Laid out, but not yet drawn: drawing is most of the work."""

    paper: Paper
    title: str
    tasks: tuple[Page, ...]
    answers: tuple[Page, ...]
    cell: float | None  # In millimetres, where pieces are cut out.

    @property
    def page_count(self) -> int:
        return len(self.tasks) + len(self.answers)

    def page(self, index: int) -> str:
        """An SVG document. Pupils get no answers, so their pages are numbered without them."""
        count = len(self.tasks)
        if index >= count:
            return self.answers[index - count].svg()
        return self.tasks[index].svg(f"{index + 1} / {count}" if count > 1 else "")

    @property
    def pages(self) -> tuple[str, ...]:
        return tuple(map(self.page, range(self.page_count)))


def worksheet(
    items: Sequence[SheetItem],
    paper: Paper,
    t: Catalogue,
    form: SheetForm = SheetForm.PENCIL,
    *,
    title: str = "",
    cell: float = 0,
    answers: bool = True,
) -> Worksheet:
    """Of one puzzle or more. `cell` is the size wished for cut-out pieces: 0 for what suits."""
    title = title or (t("sheet.title") if items[1:] else items[0].title or t("sheet.title_one"))
    tasks, rules = _tasks(items, title, form, t)
    top = head(paper, title, rules, t("sheet.name"))
    frame = PageFrame(paper, title, top)
    if form is SheetForm.PENCIL:
        tasks, plan = [upright(task, frame.room) for task in tasks], None
        pages = pencil_pages(tasks, frame)
    else:
        plan = cut_out(tasks, frame.room, cell)
        tasks, foot = plan.tasks, ruler(paper, plan.cell, t)
        cut = t("sheet.cut_shared" if items[1:] else "sheet.cut")
        pieces = PageFrame(paper, title, head(paper, title, [cut]), foot)
        pages = cut_out_pages(plan, PageFrame(paper, title, top, foot), pieces, cut)
    last = []
    if answers and not items[0].is_for_any_date:
        heading = t("sheet.answers_to", title=title)
        frame = PageFrame(paper, title, head(paper, heading, [t("sheet.others")]))
        remarks = [item.remark or t("sheet.no_answer") for item in items]
        last = answer_pages(tasks, remarks, frame, plan.name if plan else lambda _: "")
    return Worksheet(paper, title, tuple(pages), tuple(last), plan.cell if plan else None)


def format_html(pages: Sequence[str], paper: Paper, title: str, language: str) -> str:
    """A document that any browser prints at true size."""
    style = (
        f"@page{{size:{paper.name};margin:12mm}}body{{margin:0}}"
        "svg{display:block;margin:auto}svg+svg{break-before:page}"
        "@media screen{svg{margin:12mm auto}}"
    )
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        f"<title>{escaped(title)}</title><style>{style}</style></head><body>\n"
        + "\n".join(pages)
        + "\n</body></html>\n"
    )


def format_set_html(puzzle_set: PuzzleSet, t: Catalogue) -> str:
    """The pencil form for A4, with the stored solutions as the answers, last."""
    items = [SheetItem(puzzle, puzzle.title) for puzzle in puzzle_set.puzzles]
    sheet = worksheet(items, Paper.A4, t, title=puzzle_set.title)
    return format_html(sheet.pages, sheet.paper, sheet.title, t.language)


def _tasks(
    items: Sequence[SheetItem], title: str, form: SheetForm, t: Catalogue
) -> tuple[list[Task], list[str]]:
    """And the lines for the head of a page. A rule that not all share goes with each puzzle."""
    puzzles, is_pencil = [item.puzzle for item in items], form is SheetForm.PENCIL
    keys = [(_aim(item), _MOVES[form][item.puzzle.moves]) for item in items]
    shared = [key for key in keys[0] if all(key in other for other in keys)]
    tasks = []
    for number, (item, own) in enumerate(zip(items, keys, strict=True), 1):
        alone = "" if item.title == title else item.title
        caption = f"{number}. {item.title}" if items[1:] else alone
        rules = " ".join(t(key) for key in own if key not in shared)
        tasks.append(Task.of(item, caption, rules, is_pencil or len(items) > 1))
    lines = [
        " ".join(map(t, shared)),
        t("sheet.pencil") if is_pencil else "",
        t("sheet.marks") if any(stack.marks for p in puzzles for stack in p.stacks) else "",
        t("sheet.given") if any(puzzle.given for puzzle in puzzles) else "",
    ]
    return tasks, lines


def _aim(item: SheetItem) -> str:
    puzzle = item.puzzle
    if item.is_for_any_date:
        return "sheet.any_date"
    return "sheet.gaps" if puzzle.gaps else "sheet.all" if puzzle.use_all else "sheet.some"
