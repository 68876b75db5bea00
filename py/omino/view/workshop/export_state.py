"""What the export dialog holds, and the work behind it.

Only the page on show is drawn at once. The others follow one at a time, and missing answers come
from the worker. A press on Print or Save that comes before they are ready waits for them.
"""

from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Literal

from omino.formats.sheets.page import Paper
from omino.formats.sheets.tasks import SheetItem
from omino.formats.worksheet import SheetForm, Worksheet, worksheet
from omino.protocol.solving import Answer, Solve, Verdict
from omino.rules.check import is_solution
from omino.rules.puzzle import Puzzle, Tiling
from omino.text import Message
from omino.view.core.app import Action, App
from omino.view.core.effects import Ask, Cancel, Later
from omino.view.core.file_effects import (
    PaperName,
    Printable,
    PutOnPaper,
)
from omino.view.play.hints.helped import helped_with
from omino.view.widgets.worker_failure import offer_retry, withdraw_retry
from omino.view.workshop.outputs import printing_of

_ANSWERS, _PAGES = "workshop:answers", "workshop:pages"
_SECONDS = 20
ExportForm = Literal["pencil", "cut-out", "picture", "file"]
ExportView = Literal["puzzle", "position", "solution"]
PAPER_NAMES: dict[Paper, PaperName] = {Paper.A4: "a4", Paper.LETTER: "letter"}
SHEET_FORMS: dict[ExportForm, SheetForm] = {
    "pencil": SheetForm.PENCIL,
    "cut-out": SheetForm.CUT_OUT,
}


@dataclass(frozen=True)
class ExportState(Printable):
    tasks: tuple[SheetItem, ...]  # Pictures and files are offered for a single one.
    heading: str = ""
    placed: Tiling = frozenset()
    playing: Puzzle | None = None  # The game's puzzle, where the dialog was opened on a game.
    form: ExportForm = "pencil"
    view: ExportView = "puzzle"
    sheet: Worksheet | None = None  # For the two forms that are worksheets.
    page: int = 0
    drawn: tuple[str, ...] = ()  # The sheet's first pages.
    has_failed: bool = False  # The worker could not be asked for the answers.
    pressed: Action | None = None  # It runs once all is ready.
    is_noted: bool = False  # The answers have been counted as help.

    def on_close(self, app: App) -> App:
        app = withdraw_retry(app) if self.has_failed else app
        return app.do(Cancel(_ANSWERS), Cancel(_PAGES), PutOnPaper())

    @property
    def shown(self) -> Tiling:
        solution = self.tasks[0].puzzle.solution or frozenset()
        return {"position": self.placed, "solution": solution}.get(self.view, frozenset())

    @property
    def unanswered(self) -> int | None:
        return next((n for n, task in enumerate(self.tasks) if _is_unanswered(task)), None)

    def with_answers(self, app: App) -> bool:
        return printing_of(app).answers if self.sheet else self.view == "solution"

    def is_waiting(self, app: App) -> bool:
        return self.with_answers(app) and self.unanswered is not None

    def all_pages(self, sheet: Worksheet) -> tuple[str, ...]:
        return (*self.drawn, *map(sheet.page, range(len(self.drawn), sheet.page_count)))


def export_of(app: App) -> ExportState:
    return app.screen(ExportState) or ExportState(())


def _is_unanswered(task: SheetItem) -> bool:
    return task.puzzle.solution is None and not task.remark and not task.is_for_any_date


def laid_out(app: App, export: ExportState) -> App:
    sheet, printing = None, printing_of(app)
    if form := SHEET_FORMS.get(export.form):
        sheet = worksheet(
            export.tasks,
            printing.paper,
            app.t,
            form,
            title=export.heading,
            cell=printing.cell,
            answers=printing.answers,
        )
    page = min(export.page, sheet.page_count - 1) if sheet else 0
    app = app.show(replace(export, sheet=sheet, page=page, drawn=()))
    return previewed(app).do(PutOnPaper(), Later(_PAGES, _go_on))


def _go_on(app: App) -> App:
    """Draws one more page, or does what was pressed if all is ready."""
    export = export_of(app)
    if export.is_waiting(app):
        return app
    sheet, drawn = export.sheet, export.drawn
    if sheet and len(drawn) < sheet.page_count:
        export = replace(export, drawn=(*drawn, sheet.page(len(drawn))))
        so_far = PutOnPaper(export.drawn, PAPER_NAMES[sheet.paper])
        return app.show(export).do(so_far, Later(_PAGES, _go_on))
    return export.pressed(app.show(replace(export, pressed=None))) if export.pressed else app


def when_ready(app: App, action: Action) -> App:
    export = export_of(app)
    app = app.show(replace(export, pressed=action))
    return _go_on(ask_for_answer(app) if export.has_failed and export.is_waiting(app) else app)


def ask_for_answer(app: App) -> App:
    """For the first answer that is missing."""
    export = export_of(app)
    if (index := export.unanswered) is None:
        return app
    if export.has_failed:
        app = withdraw_retry(app).show(replace(export, has_failed=False))
    request = Solve(export.tasks[index].puzzle, seconds=_SECONDS)
    return app.do(Ask(_ANSWERS, request, partial(_on_answer, index=index), on_failure=_on_failure))


def _on_answer(app: App, answer: Answer, index: int) -> App:
    export = export_of(app)
    task = export.tasks[index]
    if answer.solution is not None and is_solution(task.puzzle, answer.solution):
        task = replace(task, puzzle=replace(task.puzzle, solution=answer.solution))
    elif answer.verdict is Verdict.IMPOSSIBLE:
        task = replace(task, remark=app.t("export.impossible"))
    else:
        task = replace(task, remark=app.t("export.unknown"))
    tasks = (*export.tasks[:index], task, *export.tasks[index + 1 :])
    export = replace(export, tasks=tasks, is_noted=False)
    return laid_out(app, export) if export.unanswered is None else ask_for_answer(app.show(export))


def _on_failure(app: App, why: Message) -> App:
    export = export_of(app)
    if not export.is_waiting(app):
        return app.show(replace(export, has_failed=True))
    return offer_retry(
        app.show(replace(export, has_failed=True, pressed=None)), why, ask_for_answer
    )


def changed(app: App, export: ExportState) -> App:
    """A press that still waits was meant for what was shown before."""
    app = laid_out(app, replace(export, pressed=None))
    return ask_for_answer(app) if export.has_failed and export_of(app).is_waiting(app) else app


def previewed(app: App) -> App:
    export = export_of(app)
    return app if export.sheet and export.page < len(export.sheet.tasks) else seen(app)


def seen(app: App) -> App:
    export = export_of(app)
    if export.is_noted or not export.with_answers(app):
        return app
    app = app.show(replace(export, is_noted=True))
    return reduce(helped_with, (t.puzzle for t in export.tasks if t.puzzle.solution), app)
