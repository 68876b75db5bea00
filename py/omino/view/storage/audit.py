"""Finding the records that cannot be read, and telling the player."""

from omino.formats.errors import FormatError, NewerVersion
from omino.formats.record import fingerprint, format_record, parse_record
from omino.text import Message
from omino.view.core.app import App, Offer, bind
from omino.view.core.routes import Route
from omino.view.storage.kinds import TOLD, kinds, split_key
from omino.view.storage.slices import when_read
from omino.view.storage.store import STAND_IN, Texts, texts_by_kind, write
from omino.view.widgets.notices import notify

_FEW = 50


def unreadable(app: App) -> list[str]:
    """Their keys, sorted."""
    return sorted(key for key in app.stored if not _is_readable(app, key))


def is_newer(app: App, key: str, text: str) -> bool:
    """Every version of an unknown kind is a newer one."""
    kind, _ = split_key(app, key)
    try:
        parse_record(text, kind.version if kind else 0)
    except FormatError as error:
        return isinstance(error, NewerVersion)
    return False


def audit(app: App) -> App:
    """At start-up. "Your data" reads every record, and this only those worth reading."""
    keys = [key for name, texts in texts_by_kind(app).items() for key in _to_read(app, name, texts)]
    report = bind(_reported, keys)
    return when_read(app, "storage:audit", lambda app: report(_without_stand_ins(app)), keys)


def _to_read(app: App, name: str, texts: Texts) -> list[str]:
    """Of a kind that grows with the years, only what is cut short or of another version."""
    kind = kinds(app).get(name)
    if kind is None or len(texts) <= _FEW:
        return list(texts)
    starts = tuple(format_record(n, 0).removesuffix("0}") for n in range(1, kind.version + 1))
    return [key for key, text in texts.items() if not text.startswith(starts) or text[-1] != "}"]


def delete_unreadable(app: App) -> App:
    """Only ever at the player's word."""
    for key in unreadable(app):
        app = write(app, key, None)
    return _without_stand_ins(app)


def _reported(app: App, keys: list[str]) -> App:
    """Once for each set of such records, not at every start."""
    records = {
        k: app.stored[k] for k in sorted(keys) if k in app.stored and not _is_readable(app, k)
    }
    mark = fingerprint("\n".join(key + text for key, text in records.items()))
    if not records or TOLD.get(app, "unreadable") == mark:
        return app
    newer = all(is_newer(app, key, text) for key, text in records.items())
    message = Message("keep.found_newer" if newer else "keep.found_damaged")
    offer = Offer(Message("keep.details"), Route.BACKUP)
    return notify(TOLD.put(app, "unreadable", mark), message, offer, sticky=True)


def _without_stand_ins(app: App) -> App:
    """Once the record that one stood in for is gone, or can be read, the two become one."""
    for key in sorted(key for key in app.stored if key.endswith(STAND_IN)):
        kind, id = split_key(app, key)
        if kind is None or (value := kind.at(app, key)) is None or kind.key(app, id) == key:
            continue
        if (first := kind.get(app, id)) is not None and kind.merge:
            value = kind.merge(value, first)
        elif first is not None:
            id = kind.spare_id(id, value)
        app = write(app, kind.key(app, id), kind.format(value), replaces=key)
    return app


def _is_readable(app: App, key: str) -> bool:
    kind, _ = split_key(app, key)
    return kind is not None and kind.at(app, key) is not None
