"""A set's hand-ins as a table: pupils down, puzzles across, and the totals of both."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from omino.formats.decoding import excerpt
from omino.formats.hand_in import MAX_NAME, Attempt, Standing, puzzle_key
from omino.formats.set_id import rules_checksum
from omino.rules.puzzle_set import PuzzleSet
from omino.view.workshop.sets.classroom.records import Received


class Column(NamedTuple):
    number: int  # In the set.
    is_current: bool  # Else only some other version of the set has this puzzle.
    solved: int  # Pupils who solved it, with hints or without,
    stuck: int  # who got to it and did not,
    pupils: int  # and who had it.

    @property
    def label(self) -> str:
        return str(self.number) if self.is_current else f"{self.number}*"


class Row(NamedTuple):
    id: str  # Of its record.
    name: str
    cells: tuple[Attempt | None, ...]  # None: the pupil's version of the set lacks that puzzle.

    @property
    def attempts(self) -> list[Attempt]:
        return [cell for cell in self.cells if cell]

    @property
    def solved(self) -> int:
        return sum(attempt.standing.is_solved for attempt in self.attempts)


@dataclass(frozen=True)
class ClassTable:
    title: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]

    @property
    def hardest(self) -> Column | None:
        """Not the least solved: that is the last puzzle whenever a lesson is too short."""
        return max((c for c in self.columns if c.stuck), key=lambda c: c.stuck, default=None)


def class_table(received: Sequence[Received], own: PuzzleSet | None) -> ClassTable:
    """The columns follow `own`, or without it the version of the set that most pupils have."""
    latest = sorted((each.hand_in for each in received), key=lambda each: -each.at)
    versions = Counter(tuple(attempt.puzzle for attempt in each.attempts) for each in latest)
    orders = [order for order, _ in versions.most_common()]
    if own:
        orders.insert(0, tuple(puzzle_key(rules_checksum(puzzle)) for puzzle in own.puzzles))
    places: dict[int, tuple[int, bool]] = {}
    for order in orders:
        for number, key in enumerate(order, 1):
            places.setdefault(key, (number, order is orders[0]))
    rows = tuple(_rows(received, tuple(places)))
    stuck = Counter(key for each in latest for key in _stuck_at(each.attempts))
    columns = []
    for index, (key, place) in enumerate(places.items()):
        standings = [cell.standing for row in rows if (cell := row.cells[index])]
        solved = standings.count(Standing.SOLVED) + standings.count(Standing.HELPED)
        columns.append(Column(*place, solved, stuck[key], len(standings)))
    title = own.title if own else latest[0].title if latest else ""
    return ClassTable(excerpt(title, 200), tuple(columns), rows)


def _rows(received: Sequence[Received], keys: tuple[int, ...]) -> Iterator[Row]:
    """By name. A second Sasha is "Sasha (2)"."""
    seen: Counter[str] = Counter()
    for each in sorted(received, key=lambda each: (each.folded_name, each.first_at, each.id)):
        seen[each.folded_name] += 1
        name, count = excerpt(each.hand_in.name, MAX_NAME) or "?", seen[each.folded_name]
        by_key = {attempt.puzzle: attempt for attempt in each.hand_in.attempts}
        yield Row(each.id, f"{name} ({count})" if count > 1 else name, tuple(map(by_key.get, keys)))


def _stuck_at(attempts: tuple[Attempt, ...]) -> set[int]:
    """What the pupil tried or had shown and did not solve; or else the first one left."""
    left = [attempt for attempt in attempts if not attempt.standing.is_solved]
    tried = [each for each in left if each.seconds or each.standing is Standing.SHOWN]
    return {attempt.puzzle for attempt in tried or left[:1]}
