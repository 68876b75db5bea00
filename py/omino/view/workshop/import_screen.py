"""Bringing a puzzle or a set in. What was understood is shown before anything is replaced."""

from dataclasses import dataclass, replace

from omino.drawing.palette import colours
from omino.formats.decoding import excerpt
from omino.formats.errors import ForeignCalendar, FormatError
from omino.formats.readers import read_puzzle_or_set, text_of_file
from omino.formats.reading import Meaning, Reading, SetReading, UnsureReading
from omino.formats.shape_limit import PAGE_LIMIT
from omino.text import Message
from omino.view.core.app import App, Screen, bind
from omino.view.core.file_effects import ChooseFile
from omino.view.core.markup import Child, Node, h
from omino.view.core.routes import Route
from omino.view.play.hints.helped import helped_with
from omino.view.sharing.links import open_link
from omino.view.widgets.controls import button, field
from omino.view.widgets.icons import icon
from omino.view.widgets.names import MOVES_NAMES
from omino.view.widgets.thumbnail import piece_thumbnail, puzzle_thumbnail
from omino.view.workshop.draft import Draft
from omino.view.workshop.editor.piece_picker import PiecePicker
from omino.view.workshop.editor.verdict import is_balanced
from omino.view.workshop.import_legend import Symbols, legend
from omino.view.workshop.play_and_share import play, title_of
from omino.view.workshop.screen import start_from
from omino.view.workshop.sets.classroom.receiving import hand_in_links
from omino.view.workshop.sets.classroom.screen import take_hand_ins, take_typed
from omino.view.workshop.sets.importing import set_buttons, set_preview

_LONGEST_SHOWN = 50_000  # Characters: a longer text makes its box slow.
_MOST_PIECES_SHOWN = 40


@dataclass(frozen=True)
class ImportScreen(Screen):
    name: str = ""  # The file's, if the text came from one.
    text: str = ""
    reading: Reading | None = None  # With a failure too, it is only the best guess.
    failure: Message | None = None
    symbols: Symbols = ()  # Of a drawing. They outlast a choice that leaves no puzzle.
    asked: str = ""  # The symbol that was in doubt. It stays in sight once it is answered.
    is_answered: bool = False
    is_calendar: bool = False
    is_brought: bool = False  # Not typed: what was understood matters more than the text.
    set_reading: SetReading | None = None  # In place of `reading`.

    def title(self, app: App) -> str:
        return app.t("import.title")

    def body(self, app: App) -> Child:
        t = app.t
        box = h(
            "textarea",
            value=self.text if len(self.text) <= _LONGEST_SHOWN or not self.is_brought else "",
            rows=5,
            wrap="off",
            spellcheck="false",
            autocapitalize="off",
            placeholder="A A B B B\nA A . C B\nD D D C C",
            id="workshop-text",
            on_input=self._typed,
        )
        choose = ChooseFile("", preview)
        return h(
            "div",
            h(
                "div",
                button(t("import.choose"), lambda app: app.do(choose), symbol="upload"),
                h("small", excerpt(self.name) or t("import.drop")),
                class_="row import-last" if self.asked and not self.is_brought else "row",
            ),
            field(t("import.paste"), box),
            h(
                "div",
                h("div", self._warning(app), role="status", key="warning"),
                legend(app, self.symbols, self.asked, self.is_answered, self._chosen),
                h("div", self._outcome(app), role="status", key="outcome"),
                id="workshop-understood",
                class_="stack",
            ),
            class_="stack workshop-brought" if self.is_brought else "stack",
        )

    def footer(self, app: App) -> Child:
        if self.set_reading:
            return set_buttons(app, self.set_reading)
        t, reading = app.t, self.reading
        if self.is_calendar:
            return button(t("import.calendar"), lambda app: Route.CALENDAR(app.close()), "primary")
        draft = Draft.of(reading.puzzle) if reading else None
        play_it = bind(play, draft.puzzle) if draft and draft.is_playable else None
        if play_it and reading and reading.link:
            play_it = bind(open_link, reading.link)
        return (
            button(t("workshop.play"), play_it, symbol="play"),
            button(t("import.edit"), bind(_edit, draft) if draft else None, "primary"),
        )

    def _typed(self, app: App, text: str) -> App:
        """The box keeps exactly what was typed, so that its caret stays put."""
        if hand_in_links(text):
            return take_typed(_closed(app), text)
        typed = ImportScreen("", text, is_brought=self.is_brought)
        return _show(app, _read(typed)) if text.strip() else app.show(typed)

    def _chosen(self, app: App, meaning: Meaning, symbol: str) -> App:
        """The other symbols keep the meanings that are shown, so one choice changes one thing."""
        symbols = tuple((dict(self.symbols) | {symbol: meaning}).items())
        read = _read(replace(self, symbols=symbols))
        return _show(app, replace(read, symbols=symbols, asked=self.asked, is_answered=True))

    def _warning(self, app: App) -> Child:
        style = "workshop-failure" if self.reading else "workshop-failure bad"
        words = h("span", app.t(self.failure)) if self.failure else None
        return h("p", icon("warning"), words, class_=style) if words else None

    def _outcome(self, app: App) -> Child:
        if self.set_reading:
            return set_preview(app, self.set_reading)
        if self.reading:
            return _understood(app, self.reading)
        return None if self.failure else h("p", app.t("import.formats"), class_="muted")


def open_import(app: App) -> App:
    return app.show(ImportScreen())


def preview(app: App, name: str, content: bytes | str) -> App:
    try:
        screen = ImportScreen(name, text_of_file(content), is_brought=True)
    except FormatError as error:
        return app.show(ImportScreen(name, failure=error.message, is_brought=True))
    if hand_in_links(screen.text):
        return take_hand_ins(_closed(app), screen.text)
    return _show(app, _read(screen))


def _closed(app: App) -> App:
    """Hand-ins need no preview: their table is one, and nothing is replaced."""
    return app.close() if app.screens and isinstance(app.screens[-1], ImportScreen) else app


def _read(screen: ImportScreen) -> ImportScreen:
    reading, failure, doubted = None, None, ""
    try:
        found = read_puzzle_or_set(screen.text, dict(screen.symbols), PAGE_LIMIT)
        if isinstance(found, SetReading):
            return replace(screen, set_reading=found)
        reading = found
    except UnsureReading as error:
        reading, failure, doubted = error.best, error.message, error.symbol
    except ForeignCalendar as error:
        return replace(screen, failure=error.message, is_calendar=True)
    except FormatError as error:
        failure = error.message
    symbols = reading.legend if reading else ((doubted, Meaning.PIECE),) if doubted else ()
    return replace(screen, reading=reading, failure=failure, symbols=symbols, asked=doubted)


def _show(app: App, screen: ImportScreen) -> App:
    """The preview draws the solution, if the text holds one."""
    app, reading = app.show(screen), screen.reading
    return helped_with(app, reading.puzzle) if reading and reading.puzzle.solution else app


def _understood(app: App, reading: Reading) -> Node:
    t, puzzle = app.t, reading.puzzle
    facts = [t("workshop.cells", n=len(puzzle.board))]
    notes = [t(note) for note in reading.notes]
    if puzzle.stacks:
        facts += t("workshop.count", n=puzzle.piece_count), t(MOVES_NAMES[puzzle.moves])
        if not is_balanced(puzzle):
            notes.append(t("reason.area", n=len(puzzle.area), pieces=puzzle.piece_cells))
    else:
        notes.append(t("import.no_pieces"))
    if puzzle.marks:
        facts.append(t("import.marks", n=len(puzzle.marks)))
    if puzzle.gaps:
        facts.append(t("import.gaps"))
    if not puzzle.use_all:
        facts.append(t("workshop.spares"))
    shown = zip(puzzle.stacks[:_MOST_PIECES_SHOWN], colours(puzzle), strict=False)
    pieces = (piece_thumbnail(stack.shape, 5, colour) for stack, colour in shown)
    return h(
        "div",
        h("h3", title_of(t, puzzle)),
        h("small", " · ".join(facts)),
        puzzle_thumbnail(puzzle, puzzle.solution or frozenset()),
        None if puzzle.solution else h("div", pieces, class_="workshop-row"),
        h("ul", (h("li", note) for note in notes)) if notes else None,
        class_="card workshop-preview",
    )


def _edit(app: App, draft: Draft) -> App:
    app = start_from(app, draft)
    return app if draft.puzzle.stacks else app.show(PiecePicker())
