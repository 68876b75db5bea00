"""The collection: one small record for each solution found. docs/storage.md lists the fields."""

from typing import Any, NamedTuple

from omino.formats.record import member, milliseconds, require
from omino.rules.cells import TRANSFORMS
from omino.view.storage.store import RecordKind


class Find(NamedTuple):
    """How a solution came into the collection. The solution itself is the record's id."""

    at: int  # Milliseconds since 1970.
    view: int  # The symmetry that shows it the way round that the player built it.
    helped: bool


def _find(data: object) -> Find:
    view = member(data, "view", int)
    require(0 <= view < len(TRANSFORMS))
    return Find(milliseconds(data, "at"), view, member(data, "helped", bool))


def joined(one: Find, other: Find) -> Find:
    """One solution found twice keeps its first date, and is unhelped if either find was."""
    return min(one, other)._replace(helped=one.helped and other.helped)


# By "board:solution".
FINDS = RecordKind("find", _find, Find._asdict, joined, counted_as="data.finds")
KINDS: tuple[RecordKind[Any], ...] = (FINDS,)
