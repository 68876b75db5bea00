"""The sets that the player has opened, and the tilings that colour a map."""

from typing import Any, NamedTuple

from omino.formats.record import checked, member, milliseconds, require
from omino.formats.set_file import set_from_data, set_to_data
from omino.rules.puzzle import MAX_PIECE_CELLS, MAX_SIDE, Placement, Tiling, in_order
from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import App
from omino.view.storage.bin import Description, Removed, bin_kind
from omino.view.storage.store import RecordKind, keep_mine
from omino.view.widgets.names import set_title
from omino.view.widgets.thumbnail import board_thumbnail


class OpenedSet(NamedTuple):
    puzzle_set: PuzzleSet
    opened_at: int


def _opened_from_data(data: object) -> OpenedSet:
    return OpenedSet(set_from_data(member(data, "set", dict)), milliseconds(data, "opened_at"))


def _opened_to_data(opened: OpenedSet) -> object:
    return {"set": set_to_data(opened.puzzle_set), "opened_at": opened.opened_at}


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


OPENED = RecordKind(  # By the set's id.
    "opened-set", _opened_from_data, _opened_to_data, keep_mine, counted_as="data.opened_sets"
)
BINNED_OPENED = bin_kind("opened-set", _opened_from_data, _opened_to_data, _describe, _put_back)
TILINGS = RecordKind("tiling", _tiling_from_data, _tiling_to_data, keep_mine)  # By origin.

KINDS: tuple[RecordKind[Any], ...] = (OPENED, BINNED_OPENED, TILINGS)
