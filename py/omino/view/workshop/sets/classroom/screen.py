"""The class table of one set. Its rows come a few at a time, since there may be 4,000 cells."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import ceil

from omino.formats.hand_in import Attempt, Standing
from omino.formats.set_id import rules_checksum
from omino.rules.puzzle_set import PuzzleSet
from omino.text import Catalogue, Message
from omino.view.core.app import Action, App, bind
from omino.view.core.effects import Later
from omino.view.core.file_effects import Download, Print, Printable, PutOnPaper
from omino.view.core.markup import Child, Node, h
from omino.view.core.routes import Route
from omino.view.modes.sets.standing import STYLES, SYMBOLS, WORDS, legend
from omino.view.storage.health import Health
from omino.view.widgets.controls import button, duration, icon_button
from omino.view.widgets.icons import PATHS
from omino.view.widgets.notices import refuse
from omino.view.widgets.render_cache import render_cached
from omino.view.widgets.unfolding import UnfoldingScreen, unfold
from omino.view.workshop.export_state import PAPER_NAMES
from omino.view.workshop.outputs import file_name, printing_of
from omino.view.workshop.sets.classroom.outputs import format_csv, remarks, table_pages
from omino.view.workshop.sets.classroom.receiving import MAX_LINKS, Receipt, hand_in_links, receive
from omino.view.workshop.sets.classroom.records import HAND_INS, delete_rows, row_ids, rows_of
from omino.view.workshop.sets.classroom.table import ClassTable, Column, Row, class_table
from omino.view.workshop.sets.records import own_set_with

_CELLS_A_STEP, _ROWS_READ_A_STEP = 400, 8
_PASTE_MS = 150
Step = Callable[[App], object]

# A cell's sign is its background: as elements, thousands of them are slow to lay out.
_COLOURS = dict(zip(Standing, ("8a8272", "2e9158", "a8740a", "d9534a"), strict=True))
_SIGNS = {
    f"--{style}": "url(\"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' "
    f"viewBox='0 0 24 24'><path d='{PATHS[SYMBOLS[standing]]}' fill='none' "
    f"stroke='%23{_COLOURS[standing]}' stroke-width='2.5'/></svg>\")"
    for standing, style in STYLES.items()
}


@dataclass(frozen=True)
class TableScreen(UnfoldingScreen, Printable):
    set_id: str
    receipt: Receipt | None = None  # Of the last paste.
    pastes: int = 0  # The box is a new one after each, and so empty.

    size = "full"

    def title(self, app: App) -> str:
        return app.t("table.of", title=_table(self.set_id, app).title or Message("course.untitled"))

    def body(self, app: App) -> Child:
        t, table = app.t, _table(self.set_id, app)
        box = h(
            "textarea",
            rows=1,
            placeholder=t("table.paste"),
            aria_label=t("table.paste"),
            id=f"table-paste-{self.pastes}",
            on_input=_pasted,
        )
        news = h("div", self._news(app), role="status", id="table-news")
        about = h("small", t("table.trust"))
        if not table.rows:
            return h("div", h("p", t("table.empty")), box, news, about, class_="stack table-words")
        words = [h("p", remark) for remark in remarks(table, t)]
        return (
            h("div", box, news, words, class_="stack tight table-words"),
            self._grid(app, table),
            h("div", legend(t), about, class_="stack tight table-words"),
        )

    def footer(self, app: App) -> Child:
        t, table = app.t, _table(self.set_id, app)
        return bool(table.rows) and (
            button(t("table.csv"), bind(_save_csv, table), symbol="download"),
            button(t("export.print"), self._print, "primary", symbol="print"),
        )

    def on_print(self, app: App) -> App:
        table, paper = _table(self.set_id, app), printing_of(app).paper
        pages = table_pages(table, paper, app.t) if table.rows else ()
        return app.do(PutOnPaper(pages, PAPER_NAMES[paper]))

    def on_close(self, app: App) -> App:
        return app.do(PutOnPaper())

    def _print(self, app: App) -> App:
        return self.on_print(app).do(Print())

    def _news(self, app: App) -> Iterator[Node]:
        t, receipt, start = app.t, self.receipt, f"{HAND_INS.name}/{self.set_id}:"
        if any(key.startswith(start) for key in app.part(Health).unsaved):
            yield h("p", t("table.unsaved"), class_="bad")
        if receipt and receipt.cut:
            yield h("p", receipt.cut_words(t), class_="bad")
        if receipt and (receipt.taken or not receipt.cut):
            yield h("p", receipt.summary(t, self.set_id) or t("table.no_links"))

    def _grid(self, app: App, table: ClassTable) -> Node:
        t, own, hardest = app.t, own_set_with(app, self.set_id), table.hardest
        styles = ["hardest" if column is hardest else None for column in table.columns]
        heads = [_head(t, column, own) for column in table.columns]
        rows = table.rows[: (self.reach + 1) * _rows_a_step(table)]
        return h(
            "table",
            h("colgroup", h("col"), h("col"), (h("col", class_=s) for s in styles), h("col")),
            h(
                "thead",
                h(
                    "tr",
                    h("th", t("table.pupil"), scope="col"),
                    h("th", t("table.solved"), scope="col"),
                    (
                        h("th", each, scope="col", class_=s)
                        for each, s in zip(heads, styles, strict=True)
                    ),
                    h("td"),
                ),
                h(
                    "tr",
                    h("th", t("table.solved_by"), scope="row"),
                    h("td"),
                    map(_total, table.columns, styles),
                    h("td"),
                ),
            ),
            h("tbody", (_row(t, row) for row in rows)),
            id="class-table",
            style={"--columns": str(len(table.columns)), **_SIGNS},
        )


@render_cached
def _table(set_id: str, app: App) -> ClassTable:
    return class_table(rows_of(app, set_id), own_set_with(app, set_id))


def _rows_a_step(table: ClassTable) -> int:
    return ceil(_CELLS_A_STEP / max(len(table.columns), 1))


def _head(t: Catalogue, column: Column, own: PuzzleSet | None) -> Child:
    """The puzzle that stopped the class is one press from the projector."""
    if own is None or not column.is_current:
        return column.label
    label = t("table.show", number=column.number)
    show = bind(Route.SHOW_ON_BOARD, own, column.number)
    return button(column.label, show, "quiet", aria_label=label, title=label)


def _total(column: Column, style: str | None) -> Node:
    share = f"{column.solved / max(column.pupils, 1):.0%}"
    bar = h("i", style={"--share": share})
    return h("td", f"{column.solved}/{column.pupils}", bar, class_=style)


@lru_cache(maxsize=128)
def _row(t: Catalogue, row: Row) -> Node:
    remove = bind(delete_rows, (row.id,))
    return h(
        "tr",
        h("th", row.name, scope="row"),
        h("td", f"{row.solved}/{len(row.attempts)}"),
        [_cell(t, cell) for cell in row.cells],
        h("td", icon_button("trash", t("mine.delete", title=row.name), remove)),
        key=row.id,
    )


def _cell(t: Catalogue, attempt: Attempt | None) -> Node:
    if attempt is None:
        return h("td")
    time = duration(attempt.seconds * 1000) if attempt.seconds else ""
    label = f"{t(WORDS[attempt.standing])} {time}"
    return h("td", time, class_=STYLES[attempt.standing], aria_label=label)


def open_table(app: App, set_id: str, receipt: Receipt | None = None) -> App:
    """What it shows is first read in steps, into the caches of those who read it."""
    ids = row_ids(app).get(set_id, [])
    rows = (ids[at : at + _ROWS_READ_A_STEP] for at in range(0, len(ids), _ROWS_READ_A_STEP))
    steps: list[Step] = [partial(own_set_with, set_id=set_id), partial(_sum_rules, set_id=set_id)]
    steps += (partial(_read_rows, ids=each) for each in rows)
    return _after(app, steps, bind(_show, set_id, receipt))


def _after(app: App, steps: list[Step], action: Action) -> App:
    if not steps:
        return action(app)
    steps[0](app)
    return app.do(Later("class-table", bind(_after, steps[1:], action)))


def _sum_rules(app: App, set_id: str) -> list[str]:
    own = own_set_with(app, set_id)
    return list(map(rules_checksum, own.puzzles if own else ()))


def _read_rows(app: App, ids: list[str]) -> list[object]:
    return [HAND_INS.get(app, id) for id in ids]


def _show(app: App, set_id: str, receipt: Receipt | None) -> App:
    while app.screen(TableScreen) and not isinstance(app.screens[-1], TableScreen):
        app = app.close()
    table, before = _table(set_id, app), app.screen(TableScreen)
    screen = TableScreen(set_id, receipt, before.pastes + 1 if before else 0)
    return unfold(app, screen, ceil(len(table.rows) / _rows_a_step(table)))


def take_hand_ins(app: App, text: str) -> App:
    """Adds every hand-in that the text links to, and shows their table."""
    links = hand_in_links(text)
    if len(links) > MAX_LINKS:
        return refuse(app, Message("table.too_many", limit=MAX_LINKS))
    return receive(app, links, _received)


def open_hand_in(app: App, fragment: str) -> App:
    whole = hand_in_links(f"#{fragment}")
    return receive(app, whole[:1] or [fragment], _received)


def _received(app: App, receipt: Receipt) -> App:
    screen = app.screen(TableScreen)
    if screen and (screen.set_id in receipt.sets or not receipt.taken):
        return open_table(app, screen.set_id, receipt)
    if receipt.taken:
        return open_table(app, receipt.sets[0], receipt)
    return refuse(app, Message("course.named", name=receipt.cut_words(app.t)))


def take_typed(app: App, text: str) -> App:
    """A phone's keyboard may paste line by line, with an event for each."""
    return app.do(Later("class-table:paste", bind(take_hand_ins, text), _PASTE_MS))


def _pasted(app: App, text: str) -> App:
    screen = app.screen(TableScreen)
    if screen is None or hand_in_links(text):
        return take_typed(app, text)
    return app.show(replace(screen, receipt=Receipt() if text.strip() else None))


def _save_csv(app: App, table: ClassTable) -> App:
    content = format_csv(table, app.t)
    return app.do(Download(file_name(table.title, "csv"), content, "text/csv;charset=utf-8"))
