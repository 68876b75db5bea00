"""Making a backup, and merging one in without losing anything."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from omino.formats.errors import FormatError
from omino.view.core.app import App
from omino.view.storage.audit import is_newer
from omino.view.storage.kinds import split_key
from omino.view.storage.settings_records import restore_settings
from omino.view.storage.store import Outcome, RecordKind, written_since

T = TypeVar("T")
_MAX_ID = 2000


class Merged(NamedTuple):
    """What became of one record of a backup."""

    counted_as: str  # See `RecordKind`.
    outcome: Outcome
    keys: frozenset[str]  # Where it is here. The browser may yet refuse to store them.


def records_to_export(app: App) -> dict[str, str]:
    return {key: text for key, text in app.stored.items() if not _is_bookmark(app, key)}


def _is_bookmark(app: App, key: str) -> bool:
    """One that cannot be read may be something else."""
    kind, _ = split_key(app, key)
    return kind is not None and kind.is_bookmark and kind.at(app, key) is not None


def merge_records(app: App, records: Mapping[str, str]) -> tuple[App, list[Merged]]:
    merged = []
    for key, text in sorted(records.items()):
        kind, id = split_key(app, key)
        before, (app, outcome) = app, _merge_record(app, key, text)
        counted_as = kind.counted_as if kind and id not in kind.uncounted else ""
        merged.append(Merged(counted_as, outcome, written_since(before, app) | {key}))
    return restore_settings(app), merged


def write_again(app: App, key: str, text: str) -> App:
    """For a write that found its key changed from outside: it is merged, like a backup's."""
    kind, id = split_key(app, key)
    if kind is None:
        return app
    try:
        ours = kind.read(text)
    except FormatError:
        return app
    found = kind.get(app, id)
    if found is not None and kind.merge:
        return kind.put(app, id, kind.merge(ours, found))
    return merge_value(app, kind, id, ours)[0]


def _merge_record(app: App, key: str, text: str) -> tuple[App, Outcome]:
    kind, id = split_key(app, key)
    value = _value_of(kind, text) if kind and key.isprintable() and len(id) <= _MAX_ID else None
    if kind is None or value is None:
        return app, Outcome.NEWER if is_newer(app, key, text) else Outcome.DAMAGED
    if kind.is_bookmark:
        return app, Outcome.PRESENT
    if kind.take_in:
        return kind.take_in(app, id, value)
    return merge_value(app, kind, id, value)


def _value_of(kind: RecordKind[Any], text: str) -> Any:
    try:
        return kind.read(text)
    except FormatError:
        return None


def merge_value(app: App, kind: RecordKind[T], id: str, theirs: T) -> tuple[App, Outcome]:
    mine = kind.get(app, id)
    if mine is None:
        return kind.put(app, id, theirs), Outcome.ADDED
    if mine == theirs:
        return app, Outcome.PRESENT
    if kind.merge is None:
        return merge_value(app, kind, kind.spare_id(id, theirs), theirs)
    merged = kind.merge(mine, theirs)
    if merged == mine:
        return app, Outcome.PRESENT
    return kind.put(app, id, merged), Outcome.UPDATED
