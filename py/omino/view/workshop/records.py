"""The draft and the player's own puzzles in the store. docs/workshop.md describes the record."""

from dataclasses import replace
from typing import Any, NamedTuple

from omino.formats.puzzle_file import puzzle_from_data, puzzle_to_data
from omino.formats.record import fingerprint, member, require
from omino.rules.cells import rectangle
from omino.rules.puzzle import MAX_SIDE
from omino.view.core.app import App
from omino.view.play.results import milliseconds
from omino.view.storage.health import Health
from omino.view.storage.merging import merge_value
from omino.view.storage.store import Outcome, RecordKind, keep_mine
from omino.view.workshop.draft import BLANK, Draft, cropped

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
        return merge_value(
            app, DELETED, deleted_id(theirs), Deleted(app.clock.epoch_ms, "", theirs)
        )
    return merge_value(app, OWN, id, theirs)


class Deleted(NamedTuple):
    """An own puzzle that was deleted or replaced, or a draft that gave way to another."""

    at: int
    own_id: str  # Empty for a draft.
    draft: Draft


def _dump_deleted(deleted: Deleted) -> object:
    return {"at": deleted.at, "own_id": deleted.own_id, "draft": _dump(deleted.draft)}


def _parse_deleted(data: object) -> Deleted:
    draft = _parse(member(data, "draft", dict))
    return Deleted(milliseconds(data, "at"), member(data, "own_id", str), draft)


OWN: RecordKind[Draft] = RecordKind("own", _parse, _dump, version=2, take_in=_take_in)
DELETED: RecordKind[Deleted] = RecordKind(
    "deleted",
    _parse_deleted,
    _dump_deleted,
    keep_mine,
    version=2,
)
KINDS: tuple[RecordKind[Any], ...] = (OWN, DELETED)


def deleted_id(draft: Draft) -> str:
    """It follows from the content, so nothing is listed twice."""
    return fingerprint(OWN.format(draft))


def rescued(app: App, id: str, draft: Draft) -> App:
    """Call it before writing over the own record `id`, whose `draft` can then be brought back."""
    deleted = Deleted(app.clock.epoch_ms, "" if id == DRAFT else id, draft)
    return DELETED.rescue(app, deleted_id(draft), deleted, OWN.key(app, id))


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
