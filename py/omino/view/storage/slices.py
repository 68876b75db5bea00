"""Going through thousands of records a slice at a time, so that the page keeps answering."""

from collections.abc import Iterable, Iterator

from omino.view.core.app import Action, App, bind
from omino.view.core.effects import Later
from omino.view.storage.kinds import split_key

_SLICE_WORK = 50_000  # In characters: some 20 ms of parsing in a browser.
_RECORD_WORK = 600  # What any record costs besides its text.


def slices(records: Iterable[tuple[str, str]]) -> Iterator[dict[str, str]]:
    """The records by key, in their order. A large one is a slice of its own."""
    part: dict[str, str] = {}
    work = 0
    for key, text in records:
        work += _RECORD_WORK + len(text)
        if part and work > _SLICE_WORK:
            yield part
            part, work = {}, _RECORD_WORK + len(text)
        part[key] = text
    if part:
        yield part


def when_read(app: App, channel: str, action: Action, keys: Iterable[str] | None = None) -> App:
    """Runs `action` once these records, or all, are parsed, so that it lists them at little cost.

    That is at once, unless more than a slice is left.
    """
    unread = (
        (key, app.stored[key])
        for key in (app.stored if keys is None else keys)
        if (kind := split_key(app, key)[0]) and not kind.has_read(key, app.stored[key])
    )
    return _read_on(app, channel, tuple(slices(unread)), action)


def _read_on(app: App, channel: str, left: tuple[dict[str, str], ...], action: Action) -> App:
    for key in left[0] if left else ():
        if kind := split_key(app, key)[0]:
            kind.at(app, key)  # The kind remembers the answer.
    if len(left) > 1:
        return app.do(Later(channel, bind(_read_on, channel, left[1:], action)))
    return action(app)
