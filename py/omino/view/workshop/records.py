"""The draft and the player's own puzzles in the store. docs/storage.md describes the record."""

from dataclasses import replace
from functools import partial
from typing import Any

from omino.formats.puzzle_file import puzzle_from_data, puzzle_to_data
from omino.formats.record import member, milliseconds, require
from omino.rules.cells import rectangle
from omino.rules.puzzle import MAX_SIDE
from omino.view.core.app import App
from omino.view.core.routes import Route
from omino.view.storage.bin import BinKind, Description, Removed, bin_kind
from omino.view.storage.health import Health
from omino.view.storage.merging import merge_value
from omino.view.storage.store import Outcome, RecordKind, fresh_id
from omino.view.widgets.thumbnail import board_thumbnail
from omino.view.workshop.draft import BLANK, Draft, cropped
from omino.view.workshop.play_and_share import title_of

DRAFT = "draft"  # An id like any other, so a draft from another device arrives as an own puzzle.


def _dump(draft: Draft) -> object:
    # A puzzle file cannot be without a board, so a blank draft holds one cell and says so.
    board = draft.puzzle.board or rectangle(1, 1)
    return {
        "puzzle": puzzle_to_data(replace(draft.puzzle, board=board)),
        "blank": not draft.puzzle.board,
        "rows": draft.rows,
        "cols": draft.cols,
        "kept_as": draft.kept_as,
    }


def _parse(data: object) -> Draft:
    puzzle = puzzle_from_data(member(data, "puzzle", dict))
    rows, cols = member(data, "rows", int), member(data, "cols", int)
    require(max(rows, cols) <= MAX_SIDE and all(r < rows and c < cols for r, c in puzzle.board))
    if member(data, "blank", bool):
        require(not puzzle.given and not puzzle.marks and puzzle.solution is None)
        puzzle = replace(puzzle, board=frozenset())
    return Draft(puzzle, rows, cols, member(data, "kept_as", str))


def _take_in(app: App, id: str, theirs: Draft) -> tuple[App, Outcome]:
    """A backup is read in the order of its keys, so its own puzzles come before its draft."""
    mine = OWN.get(app, id)
    if id == DRAFT and mine is None:
        return OWN.put(app, id, theirs), Outcome.ADDED
    if mine == theirs or (not is_unkept_work(app, theirs) if id == DRAFT else kept_id(app, theirs)):
        return app, Outcome.PRESENT
    if not theirs.puzzle.board:  # "My puzzles" would not list it.
        removed = Removed(theirs, "", app.clock.epoch_ms)
        return merge_value(app, BINNED_DRAFTS, BINNED_DRAFTS.id_of(theirs, ""), removed)
    return merge_value(app, OWN, id, theirs)


def _describe(app: App, draft: Draft, sort: str) -> Description:
    t, puzzle = app.t, cropped(draft.puzzle)
    title = title_of(t, puzzle) if puzzle.board or puzzle.title else t("sources.blank")
    facts = t(sort), t("workshop.count", n=puzzle.piece_count)
    picture = board_thumbnail(puzzle.board, given=puzzle.given) if puzzle.board else None
    return Description(title, facts, picture)


def _put_puzzle_back(app: App, removed: Removed[Draft]) -> App:
    """To its old place, unless another has taken it."""
    id = kept_id(app, removed.thing)
    if id is None:
        app, id = fresh_id(app) if OWN.get(app, removed.place) else (app, removed.place)
    return OWN.put(app, id, removed.thing)


OWN: RecordKind[Draft] = RecordKind(
    "own", _parse, _dump, version=2, take_in=_take_in, counted_as="data.puzzles", uncounted=(DRAFT,)
)
BINNED_PUZZLES = bin_kind(
    "puzzle", _parse, _dump, partial(_describe, sort="bin.puzzle"), _put_puzzle_back
)
BINNED_DRAFTS: BinKind[Draft] = bin_kind(
    "draft",
    _parse,
    _dump,
    partial(_describe, sort="bin.draft"),
    lambda app, removed: Route.EDIT_DRAFT(app, removed.thing),
)
KINDS: tuple[RecordKind[Any], ...] = (OWN, BINNED_PUZZLES, BINNED_DRAFTS)


def move_deleted(app: App, keys: list[str]) -> App:
    """One list held both puzzles and drafts. A draft had no id."""

    def parse(data: object, *, is_draft: bool) -> Removed[Draft]:
        id = member(data, "own_id", str)
        require(is_draft == (not id))
        return Removed(_parse(member(data, "draft", dict)), id, milliseconds(data, "at"))

    app = BINNED_DRAFTS.take_over(app, keys, partial(parse, is_draft=True))
    return BINNED_PUZZLES.take_over(app, keys, partial(parse, is_draft=False))


def own_puzzles(app: App) -> dict[str, Draft]:
    """The newest first."""
    kept = reversed(OWN.all(app).items())
    return {id: draft for id, draft in kept if id != DRAFT and draft.puzzle.board}


def kept_id(app: App, draft: Draft) -> str | None:
    """The id of an own puzzle that is just like it."""
    return next((id for id, own in own_puzzles(app).items() if _are_alike(own, draft)), None)


def is_stored(app: App, id: str) -> bool:
    """False while the browser refuses the own puzzle, which then lasts only for this visit."""
    return OWN.key(app, id) not in app.part(Health).unsaved


def is_kept(app: App, draft: Draft) -> bool:
    id = kept_id(app, draft)
    return id is not None and is_stored(app, id)


def is_unkept_work(app: App, draft: Draft) -> bool:
    return draft not in (Draft(), BLANK) and not is_kept(app, draft)


def _are_alike(one: Draft, other: Draft) -> bool:
    a, b = one.puzzle, other.puzzle
    if (a.title, len(a.board), a.piece_cells) != (b.title, len(b.board), b.piece_cells):
        return False
    return cropped(one.question) == cropped(other.question)
