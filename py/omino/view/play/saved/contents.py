"""A table of contents for the saved games. Years of play leave too many to parse for a screen."""

import re
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from omino.formats.save import Saved
from omino.view.core.app import App
from omino.view.storage.store import RecordKind, Texts

# How every release has begun a save. One that is spelled in another way is parsed whole.
_START = re.compile(
    r'\{"version":([1-9]),"data":\{"id":"(\w+)","origin":"([^"\\]*)",'
    r'"elapsed_ms":\d+,"saved_at":(\d{1,15}),'
)


class Heading(NamedTuple):
    age: int  # Minus the time of saving, so that the last played sorts first.
    id: str
    origin: str


class Contents:
    """Each call looks only at the records that have changed since the one before."""

    def __init__(self, kind: RecordKind[Saved]) -> None:
        self._kind = kind
        self._texts: Texts = {}
        self._by_key: dict[str, Heading] = {}
        self._all: list[Heading] = []
        self._by_origin: defaultdict[str, list[Heading]] = defaultdict(list)

    def latest_first(self, app: App) -> Sequence[Heading]:
        self._update(app)
        return self._all

    def of_origin(self, app: App, origin: str) -> Sequence[Heading]:
        self._update(app)
        return self._by_origin.get(origin, ())

    def _update(self, app: App) -> None:
        texts = self._kind.texts(app)
        if texts is self._texts:
            return
        for key in {key for key, _ in self._texts.items() ^ texts.items()}:
            if old := self._by_key.pop(key, None):
                for headings in (self._all, self._by_origin[old.origin]):
                    del headings[bisect_left(headings, old)]
            if key in texts and (new := self._heading(app, key, texts[key])):
                self._by_key[key] = new
                for headings in (self._all, self._by_origin[new.origin]):
                    insort(headings, new)
        self._texts = texts

    def _heading(self, app: App, key: str, text: str) -> Heading | None:
        found = _START.match(text)
        if found and text.endswith("}}") and int(found[1]) <= self._kind.version:
            return Heading(-int(found[4]), found[2], found[3])
        saved = self._kind.at(app, key)
        return Heading(-saved.saved_at, saved.id, saved.origin) if saved else None
