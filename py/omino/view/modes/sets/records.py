"""The sets that were opened, their pupils, and what a map shows besides results."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from operator import attrgetter
from typing import Any, NamedTuple

from omino.formats.hand_in import MAX_NAME, SENDER_BITS
from omino.formats.record import checked, member, milliseconds, require
from omino.formats.set_file import set_from_data, set_to_data
from omino.formats.set_id import rules_checksum
from omino.rules.puzzle import MAX_PIECE_CELLS, MAX_SIDE, Placement, Tiling, in_order
from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import App
from omino.view.storage.bin import Description, Removed, bin_kind
from omino.view.storage.store import RecordKind, keep_mine
from omino.view.widgets.names import set_title
from omino.view.widgets.thumbnail import board_thumbnail

MAX_PUPILS = 1000


@dataclass(frozen=True)
class OpenedSet:
    """The newest version of a set that has been opened."""

    puzzle_set: PuzzleSet = field(hash=False)  # It is looked up at every frame.
    opened_at: int

    @cached_property
    def rules(self) -> tuple[str, ...]:
        return tuple(map(rules_checksum, self.puzzle_set.puzzles))


class Pupil(NamedTuple):
    name: str
    sender: int  # See `HandIn`.


class Pupils(NamedTuple):
    """Those who have taken turns at one set in this browser."""

    current: int
    everyone: tuple[Pupil, ...]


def _opened_from_data(data: object) -> OpenedSet:
    return OpenedSet(set_from_data(member(data, "set", dict)), milliseconds(data, "opened_at"))


def _opened_to_data(opened: OpenedSet) -> object:
    return {"set": set_to_data(opened.puzzle_set), "opened_at": opened.opened_at}


def _pupil(data: object) -> Pupil:
    pupil = Pupil(member(data, "name", str), member(data, "sender", int))
    require(len(pupil.name) <= MAX_NAME and 0 <= pupil.sender < 2**SENDER_BITS)
    return pupil


def _pupils_from_data(data: object) -> Pupils:
    pupils = Pupils(
        member(data, "current", int), tuple(map(_pupil, member(data, "everyone", list)))
    )
    require(0 <= pupils.current < len(pupils.everyone) <= MAX_PUPILS)
    return pupils


def _pupils_to_data(pupils: Pupils) -> object:
    return {"current": pupils.current, "everyone": [each._asdict() for each in pupils.everyone]}


def _both_lists(mine: Pupils, theirs: Pupils) -> Pupils:
    return mine._replace(everyone=mine.everyone + theirs.everyone[len(mine.everyone) :])


def _placement(data: object) -> Placement:
    numbers = [checked(number, int) for number in checked(data, list)]
    require(0 < len(numbers) <= MAX_PIECE_CELLS and all(0 <= n < MAX_SIDE**2 for n in numbers))
    return frozenset(divmod(number, MAX_SIDE) for number in numbers)


def _tiling_from_data(data: object) -> Tiling:
    return frozenset(map(_placement, checked(data, list)))


def _tiling_to_data(tiling: Tiling) -> object:
    return [sorted(row * MAX_SIDE + col for row, col in cells) for cells in in_order(tiling)]


def _describe(app: App, opened: OpenedSet) -> Description:
    t, puzzles = app.t, opened.puzzle_set.puzzles
    facts = t("bin.opened_set"), t("my_sets.count", n=len(puzzles))
    return Description(set_title(t, opened.puzzle_set), facts, board_thumbnail(puzzles[0].board))


def _put_back(app: App, removed: Removed[OpenedSet]) -> App:
    """Its link may have been opened again meanwhile."""
    return OPENED.put(app, removed.place, OPENED.get(app, removed.place) or removed.thing)


OPENED: RecordKind[OpenedSet] = RecordKind(  # By the set's id.
    "played-set",
    _opened_from_data,
    _opened_to_data,
    partial(max, key=attrgetter("puzzle_set.revision", "opened_at")),
    read_back=False,
    counted_as="data.opened_sets",
)
BINNED_OPENED = bin_kind("opened-set", _opened_from_data, _opened_to_data, _describe, _put_back)
TILINGS = RecordKind("tiling", _tiling_from_data, _tiling_to_data, keep_mine)  # By origin.
# By origin: the solution was shown before the puzzle was solved.
SHOWN: RecordKind[bool] = RecordKind("shown", lambda data: checked(data, bool), merge=max)
PUPILS = RecordKind("pupils", _pupils_from_data, _pupils_to_data, _both_lists)  # By the set's id.

KINDS: tuple[RecordKind[Any], ...] = (OPENED, BINNED_OPENED, TILINGS, SHOWN, PUPILS)
