"""Making a backup, and merging one in without losing anything."""

from collections import Counter
from dataclasses import replace
from enum import Enum, auto
from typing import Any, TypeVar

from omino.formats.errors import FormatError
from omino.formats.save import Saved
from omino.view.app import App
from omino.view.keep.audit import is_newer, unreadable
from omino.view.keep.registry import BOOKMARKS, split_key
from omino.view.keep.saves import GAMES, in_progress, is_on_screen
from omino.view.keep.settings import restore_settings
from omino.view.keep.store import Kind

T = TypeVar("T")
_MAX_ID = 2000


class Outcome(Enum):
    ADDED = auto()
    UPDATED = auto()
    PRESENT = auto()  # This device has the record already, or a better one.
    NEWER = auto()
    DAMAGED = auto()


Tally = Counter[tuple[str, Outcome]]  # By the name of the kind.


def records_to_export(app: App) -> dict[str, str]:
    unread = set(unreadable(app))
    return {
        key: text
        for key, text in app.stored.items()
        if key in unread or split_key(key)[0] not in BOOKMARKS
    }


def merge_records(app: App, records: dict[str, str]) -> tuple[App, Tally]:
    tally: Tally = Counter()
    for key, text in records.items():
        app, outcome = _merge_record(app, key, text)
        tally[key.partition("/")[0], outcome] += 1
    return restore_settings(app), tally


def write_again(app: App, key: str, text: str) -> App:
    """For a write that found its key changed from outside: it is merged, like a backup's."""
    kind, id = split_key(key)
    if kind is None:
        return app
    try:
        ours = kind.read(text)
    except FormatError:
        return app
    found = kind.get(app, id)
    if found is not None and kind.merge:
        return kind.put(app, id, kind.merge(ours, found))
    return _merge_value(app, kind, id, ours)[0]


def _merge_record(app: App, key: str, text: str) -> tuple[App, Outcome]:
    kind, id = split_key(key)
    value = _value_of(kind, text) if kind and key.isprintable() and len(id) <= _MAX_ID else None
    if kind is None or value is None:
        return app, Outcome.NEWER if is_newer(key, text) else Outcome.DAMAGED
    if kind in BOOKMARKS:
        return app, Outcome.PRESENT
    if kind is GAMES:
        return _merge_game(app, value)
    return _merge_value(app, kind, id, value)


def _value_of(kind: Kind[Any], text: str) -> Any:
    try:
        return kind.read(text)
    except FormatError:
        return None


def _merge_value(app: App, kind: Kind[T], id: str, theirs: T) -> tuple[App, Outcome]:
    mine = kind.get(app, id)
    if mine is None:
        return kind.put(app, id, theirs), Outcome.ADDED
    if mine == theirs:
        return app, Outcome.PRESENT
    if kind.merge is None:
        return _merge_value(app, kind, kind.spare_id(id, theirs), theirs)
    merged = kind.merge(mine, theirs)
    if merged == mine:
        return app, Outcome.PRESENT
    return kind.put(app, id, merged), Outcome.UPDATED


def _merge_game(app: App, theirs: Saved) -> tuple[App, Outcome]:
    """Of two stages of one game only the later is kept, since undo leads back to the earlier."""
    if GAMES.get(app, theirs.id):
        return _merge_value(app, GAMES, theirs.id, theirs)
    games = in_progress(app)
    if any(mine.continues(theirs) for mine in games):
        return app, Outcome.PRESENT
    for mine in games:
        if theirs.continues(mine) and not is_on_screen(app, mine):
            later = replace(theirs, elapsed_ms=max(mine.elapsed_ms, theirs.elapsed_ms))
            return GAMES.put(app, theirs.id, later, replaces=mine.id), Outcome.UPDATED
    return GAMES.put(app, theirs.id, theirs), Outcome.ADDED
