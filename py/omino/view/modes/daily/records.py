"""What the streak and a result's strip are made from. docs/storage.md lists the fields."""

from typing import Any, NamedTuple

from omino.formats.record import checked, member, require
from omino.view.storage.store import RecordKind


def _mark(data: object) -> bool:
    require(checked(data, bool))
    return True


class Tries(NamedTuple):
    """How a date's puzzle has gone so far, in all of its games. Undo takes none of it back.

    A piece is its number in the solution's reading order.
    """

    astray: tuple[int, ...] = ()  # The stack of each piece that was misplaced and is not yet right.
    moved: tuple[int, ...] = ()  # The pieces that came to their place from a wrong one.
    hinted: tuple[int, ...] = ()


def _tries(data: object) -> Tries:
    lists = (member(data, name, list) for name in Tries._fields)
    return Tries(*(tuple(checked(number, int) for number in each) for each in lists))


def _both(mine: Tries, theirs: Tries) -> Tries:
    return Tries(*(tuple(sorted({*a, *b})) for a, b in zip(mine, theirs, strict=True)))


STREAK_DAYS = RecordKind("streak", _mark, merge=max)  # By date.
# The dates whose puzzle came on screen on that very date. Only the data counts, and not the id.
OPENED = RecordKind("opened", lambda data: checked(data, str), merge=max, is_bookmark=True)
# Both by date, until that is solved.
TRIES = RecordKind("tries", _tries, Tries._asdict, _both)
SAW_MORE_MARKS = RecordKind("more-marks", _mark, merge=max)
# One record: the date on which the page was last in sight, in any tab.
VISIT = RecordKind("visit", lambda data: checked(data, str), merge=max, is_bookmark=True)
KINDS: tuple[RecordKind[Any], ...] = (STREAK_DAYS, OPENED, TRIES, SAW_MORE_MARKS, VISIT)
