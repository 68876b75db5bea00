"""The hand-ins that this browser has received, one record for each row of a table."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from omino.formats.decoding import excerpt
from omino.formats.hand_in import MAX_TITLE, HandIn, parse_hand_in
from omino.formats.record import checked, fingerprint, member, milliseconds, require
from omino.view.core.app import App, bind
from omino.view.storage.bin import Description, Removed, bin_kind, to_bin
from omino.view.storage.merging import merge_value
from omino.view.storage.store import RecordKind, erase


class Received(NamedTuple):
    link: str  # The fragment.
    hand_in: HandIn
    first_at: int  # When its row was added. Pupils of one name are numbered by this.

    @property
    def folded_name(self) -> str:
        return " ".join(self.hand_in.name.casefold().replace("ё", "е").split())

    @property
    def id(self) -> str:
        """One browser and one name make one row."""
        return f"{self.hand_in.set_id}:{self.hand_in.sender:06x}:{fingerprint(self.folded_name)}"


def _from_data(data: object) -> Received:
    link = member(data, "link", str)
    return Received(link, parse_hand_in(link), milliseconds(data, "first_at"))


def _to_data(received: Received) -> object:
    return {"link": received.link, "first_at": received.first_at}


def _later(mine: Received, theirs: Received) -> Received:
    def progress(received: Received) -> tuple[int, int]:
        return received.hand_in.at, sum(bool(each.standing) for each in received.hand_in.attempts)

    return max(mine, theirs, key=progress)._replace(first_at=mine.first_at)


def _rows_from_data(data: object) -> tuple[Received, ...]:
    require(data)
    return tuple(map(_from_data, checked(data, list)))


def _describe(app: App, rows: tuple[Received, ...]) -> Description:
    t, last = app.t, max((row.hand_in for row in rows), key=lambda each: each.at)
    title = excerpt(last.title, MAX_TITLE) or t("course.untitled")
    if len(rows) == 1:
        return Description(excerpt(last.name), (t("table.row_of", title=title),))
    return Description(title, (t("table.title"), t("table.pupils", n=len(rows))))


def _put_back(app: App, removed: Removed[tuple[Received, ...]]) -> App:
    """A later hand-in may have come meanwhile, and stays."""
    for row in removed.thing:
        app = merge_value(app, HAND_INS, row.id, row)[0]
    return app


HAND_INS = RecordKind(
    "hand-in", _from_data, _to_data, _later, read_back=False, counted_as="data.hand_ins"
)
BINNED_HAND_INS = bin_kind(
    "hand-ins",
    _rows_from_data,
    lambda rows: list(map(_to_data, rows)),
    _describe,
    _put_back,
    read_back=False,
)
KINDS: tuple[RecordKind[Any], ...] = (HAND_INS, BINNED_HAND_INS)


def delete_rows(app: App, ids: Iterable[str]) -> App:
    """One row, or a whole table."""
    rows = {id: row for id in ids if (row := HAND_INS.get(app, id))}
    keys = [HAND_INS.key(app, id) for id in rows]
    return to_bin(app, BINNED_HAND_INS, tuple(rows.values()), bind(erase, keys)) if rows else app


def row_ids(app: App) -> dict[str, list[str]]:
    """By the id of their set. Nothing is parsed."""
    by_set: dict[str, list[str]] = {}
    for id in HAND_INS.ids(app):
        by_set.setdefault(id.partition(":")[0], []).append(id)
    return by_set


def rows_of(app: App, set_id: str) -> list[Received]:
    return [row for id in row_ids(app).get(set_id, ()) if (row := HAND_INS.get(app, id))]
