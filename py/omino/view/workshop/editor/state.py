"""The workshop's state, and the one way to change the draft: with undo, saving and a verdict.

Several tabs may each have a draft, and the store has room for the last edited. One that gives way
waits under "My puzzles", and leaves that list when its tab edits it again. One that its own tab
replaces or wipes goes to the bin, since undo ends with the visit.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from omino.rules.cells import Cells
from omino.rules.puzzle import MAX_BOARD_CELLS, Puzzle
from omino.rules.shape import Shape
from omino.text import Message
from omino.view.core.app import App, bind
from omino.view.storage.store import safely
from omino.view.widgets.notices import notify
from omino.view.workshop.draft import Draft, cropped, wipes, with_title
from omino.view.workshop.editor import verdict
from omino.view.workshop.editor.paint_grid import Brush
from omino.view.workshop.records import BINNED_DRAFTS, DRAFT, OWN, is_unkept_work


class Tool(Enum):
    """What a stroke on the board does."""

    CELLS = auto()
    GIVEN = auto()
    MARKS = auto()


@dataclass(frozen=True)
class EditorState:
    draft: Draft = Draft()
    past: tuple[Draft, ...] = ()
    future: tuple[Draft, ...] = ()
    brush: Brush = Brush()
    tool: Tool = Tool.CELLS
    selected: Cells = frozenset()  # To be locked as a given piece.
    stamp: Shape | None = None  # The piece whose marks are placed.
    chosen: Shape | None = None  # The piece whose copies can be set.
    zoomed: bool = False

    @property
    def is_edited(self) -> bool:
        return bool(self.past or self.future)


def edit(app: App, change: Callable[[Draft], Draft], *, afresh: bool = False) -> App:
    editor = app.part(EditorState)
    draft = change(editor.draft)
    if len(draft.puzzle.board) > MAX_BOARD_CELLS:
        return notify(app, Message("workshop.too_large", limit=MAX_BOARD_CELLS))
    if draft == editor.draft:
        return app
    # Typing a title is one step, however many letters it takes.
    is_typing = bool(editor.past) and _retitled(editor.past[-1], editor.draft, draft)
    past = editor.past if is_typing else (*editor.past, editor.draft)
    return _moved(app, draft, past, (), afresh)


def undo(app: App) -> App:
    editor = app.part(EditorState)
    if not editor.past:
        return app
    app = _moved(app, editor.past[-1], editor.past[:-1], (*editor.future, editor.draft))
    return app.say(app.t("workshop.undone"))


def redo(app: App) -> App:
    editor = app.part(EditorState)
    if not editor.future:
        return app
    app = _moved(app, editor.future[-1], (*editor.past, editor.draft), editor.future[:-1])
    return app.say(app.t("workshop.redone"))


def restored(app: App) -> App:
    """The stored draft comes back, unless this tab has edited one of its own."""
    if (stored := OWN.get(app, DRAFT)) and not app.part(EditorState).is_edited:
        app = app.with_part(EditorState(stored))
    return verdict.asked(app, app.part(EditorState).draft)


def displaced(before: App, after: App) -> App:
    """Another tab has stored its draft. If that was over this tab's work, the work is kept too."""
    editor = after.part(EditorState)
    is_lost = OWN.get(before, DRAFT) == editor.draft != OWN.get(after, DRAFT)
    if is_lost and editor.is_edited and is_unkept_work(after, editor.draft):
        return _set_aside(after, editor.draft)
    return after


def store_draft(app: App, before: Draft, draft: Draft, *, afresh: bool = False) -> App:
    """`before` is this tab's draft as it was. A draft begun `afresh` is no later stage of it."""
    off_the_bin = bind(BINNED_DRAFTS.drop, BINNED_DRAFTS.id_of(draft, ""))  # If it was there.
    store = bind(safely, bind(_stored, before, draft, afresh), off_the_bin)
    if (afresh or wipes(before, draft)) and is_unkept_work(app, before):
        return safely(app, bind(BINNED_DRAFTS.add, before), store)
    return store(app)


def _stored(app: App, before: Draft, draft: Draft, afresh: bool) -> App:
    other, store = OWN.get(app, DRAFT), bind(OWN.put, DRAFT, draft)
    if other is None or other == before:
        return store(app)
    if other != draft and is_unkept_work(app, other):
        app = notify(safely(app, bind(_set_aside, other), store), Message("workshop.other_tab"))
    app, waiting = store(app), OWN.spare_id(DRAFT, before)
    return OWN.drop(app, waiting) if not afresh and OWN.get(app, waiting) == before else app


def _set_aside(app: App, draft: Draft) -> App:
    """The id follows from the content, so both tabs may do this and make one entry."""
    if not draft.puzzle.board:  # "My puzzles" would not list it.
        return BINNED_DRAFTS.add(app, draft)
    return OWN.put(app, OWN.spare_id(DRAFT, draft), draft)


def finished_puzzle(app: App) -> Puzzle:
    """The draft as it leaves the workshop: with no margin, and a solution if one is known."""
    puzzle = app.part(EditorState).draft.puzzle
    return cropped(replace(puzzle, solution=app.part(verdict.Findings).best or puzzle.solution))


def _moved(
    app: App, draft: Draft, past: tuple[Draft, ...], future: tuple[Draft, ...], afresh: bool = False
) -> App:
    editor = app.part(EditorState)
    brush = editor.brush._replace(trail=())
    moved = replace(
        editor, draft=draft, past=past, future=future, brush=brush, selected=frozenset()
    )
    return verdict.asked(
        store_draft(app.with_part(moved), editor.draft, draft, afresh=afresh), draft
    )


def _retitled(*drafts: Draft) -> bool:
    first, *others = (with_title(draft, "") for draft in drafts)
    return all(other == first for other in others)
