"""The one bin. Whatever is removed waits there, until it is brought back or the bin is emptied.

BINNED_NOTES = bin_kind("note", parse, dump, describe, put_back)  # List it in your `KINDS`.
app = to_bin(app, BINNED_NOTES, note, bind(NOTES.drop, id), place=id)
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from omino.formats.record import checked, fingerprint, member, milliseconds
from omino.text import Message
from omino.view.core.app import Action, App, Offer, Topic, bind
from omino.view.core.markup import Child
from omino.view.storage.store import RecordKind, keep_mine, safely
from omino.view.widgets.notices import dismiss, notify, refuse

T = TypeVar("T")


class Removed(NamedTuple, Generic[T]):
    thing: T
    place: str  # Where it was, such as its record's id or the set that it was taken out of.
    at: int  # Milliseconds since 1970.


class Description(NamedTuple):
    title: str
    facts: tuple[str, ...]  # The first says what sort of thing it is.
    picture: Child = None


@dataclass(frozen=True, eq=False, kw_only=True)
class BinKind(RecordKind[Removed[T]]):
    describe: Callable[[App, T], Description]
    put_back: Callable[[App, Removed[T]], App]  # It raises Refused where there is no room.
    id_of: Callable[[T, str], str]  # Of a thing and its place, so that nothing waits twice.

    def take_over(self, app: App, keys: list[str], parse: Callable[[object], Removed[T]]) -> App:
        """A migration from one of the lists that came before the bin."""
        earlier = RecordKind("", parse, version=2)
        for key in keys:
            if removed := earlier.at(app, key):
                app = self.move_in(app, self.id_of(removed.thing, removed.place), removed, key)
        return app

    def add(self, app: App, thing: T, place: str = "") -> App:
        return self.put(app, self.id_of(thing, place), Removed(thing, place, app.clock.epoch_ms))


class Refused(Exception):
    """The thing stays in the bin."""

    def __init__(self, why: Message) -> None:
        super().__init__()
        self.why = why


def bin_kind(
    name: str,
    parse: Callable[[object], T],
    dump: Callable[[T], object],
    describe: Callable[[App, T], Description],
    put_back: Callable[[App, Removed[T]], App],
    **options: Any,
) -> BinKind[T]:
    """`parse` and `dump` are those of the thing. `options` are further fields of the kind."""

    def from_data(data: object) -> Removed[T]:
        thing = parse(checked(data, dict).get("thing"))
        return Removed(thing, member(data, "place", str), milliseconds(data, "at"))

    def to_data(removed: Removed[T]) -> object:
        return {"at": removed.at, "place": removed.place, "thing": dump(removed.thing)}

    options.setdefault("id_of", lambda thing, place: fingerprint(json.dumps([place, dump(thing)])))
    return BinKind(
        f"bin-{name}",
        from_data,
        to_data,
        keep_mine,
        counted_as="data.binned",
        describe=describe,
        put_back=put_back,
        **options,
    )


class _InARow(NamedTuple):
    """What the Undo on show brings back, the last first."""

    source: tuple[str, str] = ("", "")  # The kind's name and the place.
    ids: tuple[str, ...] = ()


def to_bin(app: App, kind: BinKind[T], thing: T, take_away: Action, place: str = "") -> App:
    """One Undo brings back all that is taken out of one place in a row."""
    title, source, earlier = kind.describe(app, thing).title, (kind.name, place), app.part(_InARow)
    is_on_offer = any(notice.topic is Topic.DELETED for notice in app.notices)
    goes_on = bool(place) and is_on_offer and earlier.source == source
    ids = (kind.id_of(thing, place), *(earlier.ids if goes_on else ()))
    app = safely(app, bind(kind.add, thing, place), take_away).with_part(_InARow(source, ids))
    words = (
        Message("bin.moved_several", n=len(ids)) if goes_on else Message("bin.moved", title=title)
    )
    undo = Offer(Message("workshop.undo"), bind(bring_back, kind, *ids))
    return notify(dismiss(app, Topic.DELETED), words, undo, topic=Topic.DELETED)


def bring_back(app: App, kind: BinKind[T], *ids: str) -> App:
    """Another tab may have been quicker."""
    app = dismiss(app, Topic.DELETED)
    for id in ids:
        if removed := kind.get(app, id):
            try:
                app = safely(app, bind(kind.put_back, removed), bind(kind.drop, id))
            except Refused as refusal:
                return refuse(app, refusal.why)
            words = Message("bin.back", title=kind.describe(app, removed.thing).title)
            app = notify(app, words if len(ids) == 1 else Message("bin.all_back"))
    return app
