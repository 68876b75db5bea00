"""Finding the records that cannot be read, and telling the player."""

from omino.formats.errors import FormatError
from omino.formats.record import fingerprint
from omino.text import Message
from omino.view import doors
from omino.view.app import App, Offer
from omino.view.keep.registry import TOLD, split_key
from omino.view.keep.store import STAND_IN, write
from omino.view.notices import notify


def unreadable(app: App) -> list[str]:
    """Their keys, sorted."""
    return sorted(key for key in app.stored if not _is_readable(app, key))


def is_newer(key: str, text: str) -> bool:
    """An unknown kind is taken for a newer version's."""
    kind, _ = split_key(key)
    try:
        return kind is None or kind.read(text) is None
    except FormatError as error:
        return error.message.key == "keep.newer"


def report_unreadable(app: App) -> App:
    """Once for each set of such records, not at every start."""
    records = {key: app.stored[key] for key in unreadable(app)}
    mark = fingerprint("\n".join(key + text for key, text in records.items()))
    if not records or TOLD.get(app, "unreadable") == mark:
        return app
    newer = all(is_newer(key, text) for key, text in records.items())
    message = Message("keep.found_newer" if newer else "keep.found_damaged")
    offer = Offer(Message("keep.details"), doors.open_data)
    return notify(TOLD.put(app, "unreadable", mark), message, offer)


def delete_unreadable(app: App) -> App:
    """Only ever at the player's word. Each stand-in then moves to the key that it stood in for."""
    doomed = unreadable(app)
    for key in doomed:
        app = write(app, key, None)
    for key in sorted(app.stored):
        home = key.rstrip(STAND_IN)
        if home not in app.stored:
            app = write(app, home, app.stored[key], replaces=key)
    return app


def _is_readable(app: App, key: str) -> bool:
    kind, _ = split_key(key)
    return kind is not None and kind.at(app, key) is not None
