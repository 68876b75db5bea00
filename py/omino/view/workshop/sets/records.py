"""The player's own sets in the store. docs/class-sets.md describes the records."""

from dataclasses import replace
from typing import Any, NamedTuple

from omino.formats.record import fingerprint, member
from omino.formats.set_file import set_from_data, set_to_data
from omino.formats.set_id import set_checksum
from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import App
from omino.view.play.results import milliseconds
from omino.view.storage.health import Health
from omino.view.storage.store import RecordKind, fresh_id, keep_mine


class DeletedSet(NamedTuple):
    at: int
    own_id: str
    puzzle_set: PuzzleSet


def _deleted_from_data(data: object) -> DeletedSet:
    puzzle_set = set_from_data(member(data, "set", dict))
    return DeletedSet(milliseconds(data, "at"), member(data, "own_id", str), puzzle_set)


def _deleted_to_data(deleted: DeletedSet) -> object:
    return {"at": deleted.at, "own_id": deleted.own_id, "set": set_to_data(deleted.puzzle_set)}


# Each letter of a new title writes the record again.
OWN_SETS = RecordKind("own-set", set_from_data, set_to_data, read_back=False)
DELETED_SETS = RecordKind("deleted-set", _deleted_from_data, _deleted_to_data, keep_mine)
KINDS: tuple[RecordKind[Any], ...] = (OWN_SETS, DELETED_SETS)


def own_sets(app: App) -> dict[str, PuzzleSet]:
    """The newest first."""
    return dict(reversed(OWN_SETS.all(app).items()))


def is_set_stored(app: App, id: str) -> bool:
    """False while the browser refuses the set, which then lasts only for this visit."""
    return OWN_SETS.key(app, id) not in app.part(Health).unsaved


def place_for(app: App, puzzle_set: PuzzleSet, wish: str = "") -> tuple[App, str]:
    """The id of an own set that is just like it; or else `wish` if it is free, or a new id."""
    same = next((id for id, own in OWN_SETS.all(app).items() if own == puzzle_set), None)
    if same is not None:
        return app, same
    return (app, wish) if wish and OWN_SETS.get(app, wish) is None else fresh_id(app)


def keep_copy(app: App, puzzle_set: PuzzleSet) -> tuple[App, str]:
    """With a set's id of its own, unless it is there already in any deal. Gives the record's id."""
    checksum = set_checksum(puzzle_set)
    alike = (each for each in own_sets(app).items() if each[1].title == puzzle_set.title)
    if same := next((id for id, own in alike if set_checksum(own) == checksum), None):
        return app, same
    app, id = fresh_id(app)
    return OWN_SETS.put(app, id, replace(puzzle_set, id=fingerprint(id + checksum))), id


def own_set_with(app: App, set_id: str) -> PuzzleSet | None:
    return next((own for own in own_sets(app).values() if own.id == set_id), None)


def deleted_set_id(puzzle_set: PuzzleSet) -> str:
    """It follows from the content, so nothing is listed twice."""
    return fingerprint(OWN_SETS.format(puzzle_set))
