"""Print or export: a worksheet, a picture or a file, of a set, a draft or the current game."""

from binascii import b2a_base64
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from omino.formats.sheets.page import Paper
from omino.formats.sheets.tasks import SheetItem
from omino.formats.worksheet import Worksheet, format_html
from omino.rules.puzzle import Puzzle
from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import App, Effect, bind
from omino.view.core.file_effects import (
    Download,
    DownloadPng,
    Print,
    PutOnPaper,
)
from omino.view.core.markup import Child, Node, h
from omino.view.storage.settings_records import SETTINGS
from omino.view.widgets.cell_labels import cell_labels
from omino.view.widgets.controls import button, choice, icon_button, switch
from omino.view.workshop import outputs
from omino.view.workshop.draft import Draft
from omino.view.workshop.editor.keep import keep
from omino.view.workshop.export_state import (
    PAPER_NAMES,
    SHEET_FORMS,
    ExportForm,
    ExportState,
    ExportView,
    ask_for_answer,
    changed,
    export_of,
    laid_out,
    previewed,
    seen,
    when_ready,
)
from omino.view.workshop.outputs import CELL_SIZES, file_name, printing_of
from omino.view.workshop.play_and_share import title_of
from omino.view.workshop.records import is_kept
from omino.view.workshop.source_picker import game_puzzle

_Extension = Literal["html", "png", "svg", "txt", "json"]
_FORMS: dict[ExportForm, str] = {
    "pencil": "export.pencil",
    "cut-out": "export.cut_out",
    "picture": "export.picture",
    "file": "export.file",
}
_VIEWS: dict[ExportView, str] = {
    "puzzle": "export.puzzle",
    "position": "export.position",
    "solution": "export.solution",
}
_SUFFIXES = {"position": "export.position_name", "solution": "export.solution"}


@dataclass(frozen=True)
class Export(ExportState):
    size = "wide"

    def title(self, app: App) -> str:
        return app.t("page.export")

    def body(self, app: App) -> Child:
        t = app.t
        forms = [
            (f, t(key)) for f, key in _FORMS.items() if f in SHEET_FORMS or len(self.tasks) == 1
        ]
        options = h(
            "div",
            not self.tasks[0].is_for_any_date
            and choice("export-form", t("export.form"), forms, self.form, _set_form),
            self._sheet_options(app, self.sheet) if self.sheet else self._view_options(app),
            self._keep_button(app),
            class_="stack",
        )
        return h("div", options, self._preview(app), class_="workshop-export")

    def footer(self, app: App) -> Child:
        t = app.t

        def save(key: str, extension: _Extension, style: str = "") -> Node:
            return button(
                t(key), bind(when_ready, bind(_save, extension)), style, symbol="download"
            )

        if self.form == "picture":
            return save("export.svg", "svg"), save("export.png", "png", "primary")
        if self.form == "file":
            return save("export.text", "txt"), save("export.json", "json", "primary")
        print_it = button(t("export.print"), bind(when_ready, _print), "primary", symbol="print")
        return save("export.html", "html"), print_it

    def on_print(self, app: App) -> App:
        if self.is_waiting(app):
            app = laid_out(app, self)  # With the answers that have come so far.
        return _put_on_paper(app.show(replace(export_of(app), pressed=None)))

    def _sheet_options(self, app: App, sheet: Worksheet) -> Node:
        t, printing = app.t, printing_of(app)
        papers = (Paper.A4, "A4"), (Paper.LETTER, "Letter")
        cells = [(0, t("export.auto")), *((mm, t("export.mm", mm=mm)) for mm in CELL_SIZES)]
        sizes = choice("export-cell", t("export.cell"), cells, printing.cell, _set_cell)
        about = t("export.about_cut_out", mm=sheet.cell) if sheet.cell else t("export.about_pencil")
        return h(
            "div",
            h("small", about),
            choice("export-paper", t("export.paper"), papers, sheet.paper, _set_paper),
            not self.tasks[0].is_for_any_date
            and switch(t("export.answers"), printing.answers, _set_answers),
            sizes if sheet.cell else None,
            class_="stack tight",
            key="sheet",
        )

    def _view_options(self, app: App) -> Node:
        t = app.t
        views = [(v, t(key)) for v, key in _VIEWS.items() if v != "position" or self.placed]
        is_cut = outputs.sound_part(self.tasks[0].puzzle, self.shown) != self.shown
        about = t("export.off_marks" if is_cut else "export.about_files")
        return h(
            "div",
            choice("export-view", t("export.view"), views, self.view, _set_view),
            h("small", about) if self.form == "file" else None,
            class_="stack tight",
            key="view",
        )

    def _keep_button(self, app: App) -> Child:
        playing = self.playing
        if playing is None:
            return None
        if is_kept(app, Draft.of(playing)):
            return button(app.t("workshop.kept"), None, symbol="check")
        return button(app.t("export.keep"), lambda app: keep(app, playing)[0], symbol="star")

    def _preview(self, app: App) -> Node:
        t, puzzle = app.t, self.tasks[0].puzzle
        if self.sheet:
            shown = _image(outputs.page(self.sheet, self.page), t("export.preview"), "sheet")
        elif self.form == "picture":
            shown = _image(outputs.picture(puzzle, self.shown), t("export.preview"))
        else:
            text = outputs.text(puzzle, self.shown)
            shown = h("pre", text, tabindex="0", role="group", aria_label=t("export.preview"))
        status = h("small", self._status(app), role="status")
        return h("figure", shown, h("figcaption", self._pager(app), status))

    def _status(self, app: App) -> str:
        if self.is_waiting(app):
            return app.t("export.unanswered" if self.has_failed else "export.solving")
        if self.pressed:
            return app.t("export.drawing")
        return self.tasks[0].remark if not self.sheet and self.view == "solution" else ""

    def _pager(self, app: App) -> Child:
        if self.sheet is None or self.sheet.page_count == 1:
            return None
        t, page, count = app.t, self.page, self.sheet.page_count
        back = bind(_turn_to, page - 1) if page else None
        on = bind(_turn_to, page + 1) if page + 1 < count else None
        return h(
            "div",
            icon_button("left", t("export.page_back"), back),
            h("small", t("export.page", page=page + 1, pages=count), aria_live="polite"),
            icon_button("right", t("export.page_on"), on),
            class_="export-pager",
        )


def open_export(app: App) -> App:
    puzzle, position = game_puzzle(app), app.play.position
    if position.is_won:
        puzzle = replace(puzzle, solution=position.placed)
    return _opened(app, Export((_task(app, puzzle),), placed=position.placed, playing=puzzle))


def export_sheet(app: App, item: SheetItem) -> App:
    return _opened(app, Export((item,)))


def export_puzzles(app: App, puzzles: list[Puzzle]) -> App:
    return _opened(app, Export(tuple(_task(app, puzzle) for puzzle in puzzles)))


def export_set(app: App, puzzle_set: PuzzleSet) -> App:
    """The set's title heads the pages. A puzzle without a title goes by its number."""
    tasks = tuple(SheetItem(puzzle, puzzle.title) for puzzle in puzzle_set.puzzles)
    return _opened(app, Export(tasks, puzzle_set.title))


def _opened(app: App, export: Export) -> App:
    """A single puzzle without marks is solved by trying, and that wants loose pieces."""
    if not export.tasks:
        return app
    if len(export.tasks) == 1 and not export.tasks[0].puzzle.marks:
        export = replace(export, form="cut-out")
    return ask_for_answer(laid_out(app, export))


@lru_cache(maxsize=2)
def _image(svg: str, label: str, style: str | None = None) -> Node:
    data = b2a_base64(svg.encode(), newline=False).decode()
    return h("img", src=f"data:image/svg+xml;base64,{data}", alt=label, class_=style)


def _task(app: App, puzzle: Puzzle) -> SheetItem:
    labels = {cell: label.written for cell, label in cell_labels(app.t, puzzle).items()}
    return SheetItem(puzzle, title_of(app.t, puzzle), labels=labels)


def _set_paper(app: App, paper: Paper) -> App:
    return changed(SETTINGS.put(app, outputs.PAPER, paper.name), _first_page(app))


def _set_cell(app: App, cell: int) -> App:
    return changed(SETTINGS.put(app, outputs.CELL, cell), _first_page(app))


def _set_answers(app: App, answers: bool) -> App:
    return changed(SETTINGS.put(app, outputs.ANSWERS, answers), export_of(app))


def _set_form(app: App, form: ExportForm) -> App:
    return changed(app, replace(_first_page(app), form=form))


def _set_view(app: App, view: ExportView) -> App:
    return changed(app, replace(export_of(app), view=view))


def _first_page(app: App) -> ExportState:
    """With fewer pages of puzzles, the same page number might show answers unasked."""
    return replace(export_of(app), page=0)


def _turn_to(app: App, page: int) -> App:
    return previewed(app.show(replace(export_of(app), page=page)))


def _put_on_paper(app: App) -> App:
    export, paper = export_of(app), PAPER_NAMES[printing_of(app).paper]
    puzzle = export.tasks[0].puzzle
    if export.sheet:
        effect = PutOnPaper(export.all_pages(export.sheet), paper)
    elif export.form == "picture":
        effect = PutOnPaper((outputs.picture(puzzle, export.shown),), paper)
    else:
        effect = PutOnPaper((), paper, outputs.text(puzzle, export.shown))
    return seen(app).do(effect)


def _print(app: App) -> App:
    return _put_on_paper(app).do(Print())


def _save(app: App, extension: _Extension) -> App:
    export = export_of(app)
    if sheet := export.sheet:
        page = format_html(export.all_pages(sheet), sheet.paper, sheet.title, app.t.language)
        return seen(app).do(Download(file_name(sheet.title, extension), page, "text/html"))
    puzzle, shown = export.tasks[0].puzzle, export.shown
    title = export.tasks[0].title or export.heading
    # A puzzle and its solution are often saved side by side.
    suffix = "" if export.view == "puzzle" else app.t(_SUFFIXES[export.view])
    name = file_name(title, extension, suffix)
    effect: Effect
    match extension:
        case "png":
            effect = DownloadPng(name, outputs.picture(puzzle, shown))
        case "svg":
            effect = Download(name, outputs.picture(puzzle, shown), "image/svg+xml")
        case "txt":
            effect = Download(name, outputs.text(puzzle, shown), "text/plain")
        case _:
            effect = Download(name, outputs.puzzle_file(puzzle, shown))
    return seen(app).do(effect)
