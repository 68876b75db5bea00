"""Records that outlast the page. `App.stored` mirrors the browser's storage, one key a record.

    BEST = RecordKind("best", lambda data: checked(data, int), merge=min)
    app = BEST.put(app, "6x10", 81_000)
    BEST.get(app, "6x10"), BEST.all(app)

A record that cannot be read (it is damaged, or a newer Omino wrote it) counts as absent and is
never written over: its stand-in goes under the same key with a `~` added.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import wraps
from typing import Concatenate, Generic, ParamSpec, TypeVar

from omino.formats.errors import FormatError, rules_checked
from omino.formats.record import fingerprint, format_record, parse_record
from omino.view.core.app import Action, App, Effect

T = TypeVar("T")
R = TypeVar("R")
P = ParamSpec("P")

STAND_IN = "~"
TAB_ONLY = "tab/"  # These keys belong to one tab, and go when it is closed.


@dataclass(frozen=True)
class Write(Effect):
    key: str
    text: str | None  # None removes the key.
    replaces: str | None = None  # This key is removed too, but only once the text is safe.
    guards: frozenset[str] = frozenset()  # These keys stay as they are until the text is safe.


@dataclass(frozen=True)
class Persist(Effect):
    """Asks the browser not to clear the site's storage when space runs short."""


Texts = Mapping[str, str]  # Records by key.


@dataclass
class _Index:
    """The latest `App.stored` by the name of the kind, so that no screen looks at all its keys."""

    stored: Texts = field(default_factory=dict)
    by_kind: dict[str, dict[str, str]] = field(default_factory=dict)

    def of(self, stored: Texts) -> Mapping[str, Texts]:
        """A kind keeps one and the same mapping until a record of it changes."""
        if stored is not self.stored:
            fresh: defaultdict[str, dict[str, str]] = defaultdict(dict)
            for key, text in stored.items():
                fresh[key.partition("/")[0]][key] = text
            same = {name: old for name, old in self.by_kind.items() if old == fresh.get(name)}
            self.stored, self.by_kind = stored, {**fresh, **same}
        return self.by_kind

    def follow(self, before: Texts, after: Texts, keys: Iterable[str]) -> None:
        """Only `keys` differ."""
        if before is self.stored:
            self.stored, self.by_kind = after, dict(self.by_kind)
            for key in keys:
                name = key.partition("/")[0]
                texts = self.by_kind[name] = dict(self.by_kind.get(name, ()))
                texts.pop(key, None)
                if key in after:
                    texts[key] = after[key]


_INDEX = _Index()
_NONE: Texts = {}


def texts_by_kind(app: App) -> Mapping[str, Texts]:
    return _INDEX.of(app.stored)


def write(app: App, key: str, text: str | None, replaces: str | None = None) -> App:
    """The mirror changes even if the browser refuses, so that this visit still has the record."""
    if app.stored.get(key) == text and replaces is None:
        return app
    stored = dict(app.stored)
    if replaces or text is None:
        stored.pop(replaces or key, None)
    if text is not None:
        stored[key] = text
    _INDEX.follow(app.stored, stored, (key, replaces) if replaces else (key,))
    return replace(app, stored=stored).do(Write(key, text, replaces))


def erase(app: App, keys: Collection[str]) -> App:
    """For many keys at once."""
    gone = set(keys)
    stored = {key: text for key, text in app.stored.items() if key not in gone}
    return replace(app, stored=stored).do(*(Write(key, None) for key in keys))


def written_since(before: App, after: App) -> frozenset[str]:
    """The keys that were written or removed between two steps of one action."""
    return frozenset(w.key for w in after.effects[len(before.effects) :] if isinstance(w, Write))


def safely(app: App, keep: Action, then: Action) -> App:
    """Runs both. The browser makes no write of `then` until it has taken all that `keep` stores."""
    kept = keep(app)
    after = then(kept)
    guards, effects = written_since(kept, after), list(after.effects)
    for n in range(len(app.effects), len(kept.effects)):
        if isinstance(first := effects[n], Write) and first.text is not None:
            effects[n] = replace(first, guards=first.guards | guards - {first.key})
    return replace(after, effects=tuple(effects))


class Outcome(Enum):
    ADDED = auto()
    UPDATED = auto()
    PRESENT = auto()  # This device has the record already, or a better one.
    WON = auto()  # It is a game in progress, and has been won since.
    NEWER = auto()
    DAMAGED = auto()


def keep_mine(mine: T, _theirs: T) -> T:
    """The merge for preferences, which suit a device and are no loss."""
    return mine


@dataclass
class _Listing(Generic[T]):
    """A kind's readable records, as they were in `texts`."""

    texts: Texts = field(default_factory=dict)
    values: dict[str, T] = field(default_factory=dict)
    families: dict[Hashable, dict[str, T]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class RecordKind(Generic[T]):
    """A family of records, each with an id that does not end in `~`.

    `parse` turns JSON data into a value that is not None, or raises FormatError or RuleError.
    `merge(mine, theirs)` settles a clash with a backup; without one, both records are kept.
    """

    name: str
    parse: Callable[[object], T]
    dump: Callable[[T], object] = lambda value: value
    merge: Callable[[T, T], T] | None = None
    version: int = 1  # Records are written in this version, and read in it and every earlier one.
    read_back: bool = True  # False for large records that are written often: they are trusted.
    is_bookmark: bool = False  # It says where a device was up to, and is no part of a backup.
    # For a kind whose records can clash under different ids: it takes one in from a backup.
    take_in: Callable[[App, str, T], tuple[App, Outcome]] | None = None
    counted_as: str = ""  # The message that counts them after an import, if a player knows them.
    uncounted: tuple[str, ...] = ()  # The ids that this message would misname.
    family: Callable[[T], Hashable] = lambda _: None  # What `kin` goes by.
    _parsed: dict[str, tuple[str, T | None]] = field(default_factory=dict, repr=False)
    _listing: _Listing[T] = field(default_factory=_Listing, repr=False)

    def get(self, app: App, id: str) -> T | None:
        return self.at(app, self.key(app, id))

    def texts(self, app: App) -> Texts:
        return texts_by_kind(app).get(self.name, _NONE)

    def ids(self, app: App) -> list[str]:
        """Sorted. Nothing is parsed, so unreadable records are among them."""
        return sorted(self._ids_in(self.texts(app)))

    def _ids_in(self, keys: Iterable[str]) -> set[str]:
        start = len(self.name) + 1
        return {key[start:].rstrip(STAND_IN) for key in keys}

    def cached(self, work: Callable[Concatenate[App, P], R]) -> Callable[Concatenate[App, P], R]:
        """For a function that reads only this kind: its answers stand until a record changes."""
        answers: dict[Hashable, R] = {}
        known: Texts = _NONE

        @wraps(work)
        def answer(app: App, /, *arguments: P.args, **options: P.kwargs) -> R:
            nonlocal known
            if (texts := self.texts(app)) is not known:
                known = texts
                answers.clear()
            if (question := (arguments, *options.items())) not in answers:
                answers[question] = work(app, *arguments, **options)
            return answers[question]

        return answer

    def all(self, app: App) -> dict[str, T]:
        """The readable records by id, sorted."""
        values = self._listed(app).values
        return {id: values[id] for id in sorted(values)}

    def kin(self, app: App, value: T) -> dict[str, T]:
        """The part of `all` that is of one family with `value`."""
        return dict(sorted(self._listed(app).families.get(self.family(value), {}).items()))

    def put(self, app: App, id: str, value: T, *, replaces: str | None = None) -> App:
        """The record with the id `replaces` goes, but only once this one is safely stored."""
        key, text = self.key(app, id), self.format(value)
        retired = self.key(app, replaces) if replaces and replaces != id else None
        if retired:
            self._parsed.pop(retired, None)
        if not self.read_back:
            self._parsed[key] = text, value
        return write(app, key, text, retired)

    def move_in(self, app: App, id: str, value: T, source: str) -> App:
        """`source` is the key of a record of any kind. It goes once this one is safely stored."""
        return write(app, self.key(app, id), self.format(value), source)

    def drop(self, app: App, id: str) -> App:
        key = self.key(app, id)
        self._parsed.pop(key, None)
        return write(app, key, None)

    def key(self, app: App, id: str) -> str:
        """The first key for `id` that is free or holds a readable record."""
        key = f"{self.name}/{id}"
        while key in app.stored and self.at(app, key) is None:
            key += STAND_IN
        return key

    def spare_id(self, id: str, value: T) -> str:
        """For a second record with one id. The same content gets the same spare id again."""
        return f"{id}-{fingerprint(self.format(value))}"

    def format(self, value: T) -> str:
        return format_record(self.version, self.dump(value))

    def read(self, text: str) -> T:
        """Raises FormatError."""
        with rules_checked():
            return self.parse(parse_record(text, self.version))

    def at(self, app: App, key: str) -> T | None:
        """The record under exactly this key. Screens read on every frame, so it is parsed once."""
        text = app.stored.get(key)
        if text is None:
            return None
        if key not in self._parsed or self._parsed[key][0] != text:
            try:
                self._parsed[key] = text, self.read(text)
            except FormatError:
                self._parsed[key] = text, None
        return self._parsed[key][1]

    def has_read(self, key: str, text: str) -> bool:
        """Whether `at` can answer for this record without parsing it."""
        return key in self._parsed and self._parsed[key][0] == text

    def _listed(self, app: App) -> _Listing[T]:
        """Only the records that have changed since the last call are looked at."""
        listing, texts = self._listing, self.texts(app)
        if listing.texts is texts:
            return listing
        ids = self._ids_in(key for key, _ in listing.texts.items() ^ texts.items())
        for id, value in [(id, self.get(app, id)) for id in ids]:
            if (old := listing.values.pop(id, None)) is not None:
                del listing.families[self.family(old)][id]
            if value is not None:
                listing.values[id] = listing.families.setdefault(self.family(value), {})[id] = value
        listing.texts = texts
        return listing


def fresh_id(app: App) -> tuple[App, str]:
    """An id that no other tab or device will pick. Later ones sort later."""
    app, seed = app.seed()
    return app, f"{app.clock.epoch_ms:011x}{seed:08x}"
