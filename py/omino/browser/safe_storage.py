"""Careful use of Web Storage. It imports nothing of the browser, so tests can give it any fault."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Protocol

from omino.view.storage.health import Health, Trouble
from omino.view.storage.store import Write


class StorageFault(Exception):
    def __init__(self, *, full: bool) -> None:
        super().__init__()
        self.trouble = Trouble.FULL if full else Trouble.BLOCKED


class Area(Protocol):
    """localStorage or sessionStorage. Each method may raise StorageFault."""

    def entries(self) -> dict[str, str]: ...
    def get(self, name: str) -> str | None: ...
    def set(self, name: str, text: str | None) -> None: ...


class SafeStorage:
    """One area's records. What the browser refuses waits, and is tried again at the next write."""

    def __init__(self, area: Area, prefix: str, owns: Callable[[str], bool]) -> None:
        self._area, self._prefix, self._owns = area, prefix, owns
        self._known: dict[str, str] = {}  # What the area held when last looked at.
        self._waiting: dict[str, Write] = {}
        self._refused: dict[str, str] = {}
        self._unseen: set[str] = set()  # Changed from outside since the app last took the news.
        self.trouble: Trouble | None = None
        self.reload()
        self._unseen.clear()

    @property
    def has_news(self) -> bool:
        return bool(self._unseen)

    @property
    def health(self) -> Health:
        return Health(self.trouble, frozenset(self._waiting))

    def records(self) -> dict[str, str]:
        """As the area will be once all that waits is written."""
        records = dict(self._known)
        for write in self._waiting.values():
            records.pop(write.key, None)
            records.pop(write.replaces or "", None)
        return records | {w.key: w.text for w in self._waiting.values() if w.text is not None}

    def take_refused(self) -> dict[str, str]:
        """The app must take `records()` with them: from now on it counts as having seen those."""
        refused, self._refused, self._unseen = self._refused, {}, set()
        return refused

    def reload(self, name: str | None = None) -> None:
        """Takes in what others have done to one name, or to all."""
        try:
            texts = {name: self._area.get(name)} if name else self._area.entries()
        except StorageFault as fault:
            self.trouble = fault.trouble
            return
        start = len(self._prefix)
        found = {each[start:]: text for each, text in texts.items() if each[:start] == self._prefix}
        for key, text in (found if name else dict.fromkeys(self._known) | found).items():
            if text != self._known.get(key) and self._owns(key):
                self._note(key, text)
                self._unseen.add(key)

    def write(self, write: Write) -> None:
        # A record that never arrived hands on the one that it was to replace, and those it guards.
        passed = self._waiting.pop(write.replaces or write.key, None)
        if passed and passed.replaces and passed.replaces not in self._waiting:
            write = replace(write, replaces=passed.replaces)
        if passed and passed.guards and write.text is not None:
            write = replace(write, guards=write.guards | passed.guards)
        self._waiting[write.key] = write
        self._flush(write)

    def _flush(self, newest: Write) -> None:
        """Removals go first, to make room, and then the newest write, which may be small enough.

        No write overtakes one that guards its key.
        """
        self.trouble = None
        for write in self._turns(newest):
            try:
                self._carry_out(write)
            except StorageFault as fault:
                self.trouble = fault.trouble
                return
            del self._waiting[write.key]

    def _turns(self, newest: Write) -> Iterator[Write]:
        """Lazily, since thousands may wait and the first is likely to be refused too."""
        others = [write for write in self._waiting.values() if write is not newest]
        guards = [write for write in others if write.guards]
        guarded = {key for write in (newest, *guards) for key in write.guards}
        yield from (write for write in others if write.text is None and write.key not in guarded)
        yield from (write for write in guards if newest.key in write.guards)
        yield newest
        yield from (write for write in guards if newest.key not in write.guards)
        yield from list(self._waiting.values())

    def _carry_out(self, write: Write) -> None:
        self._refused.pop(write.replaces or write.key, None)
        if not self._is_unchanged(write.key):
            if write.text is not None:
                self._refused[write.key] = write.text
            return
        self._set(write.key, write.text)
        if write.replaces and write.replaces != write.key and self._is_unchanged(write.replaces):
            self._set(write.replaces, None)

    def _is_unchanged(self, key: str) -> bool:
        """Looks again: nothing is written over, or removed, that the app has not seen."""
        text = self._area.get(self._prefix + key)
        if text != self._known.get(key):
            self._note(key, text)
            self._unseen.add(key)
        return key not in self._unseen

    def _set(self, key: str, text: str | None) -> None:
        self._area.set(self._prefix + key, text)
        self._note(key, text)

    def _note(self, key: str, text: str | None) -> None:
        if text is None:
            self._known.pop(key, None)
        else:
            self._known[key] = text
