"""Sets from a link, a file or the workshop as courses."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from omino.formats.set_id import rules_checksum, set_checksum
from omino.generator.chance import Chance
from omino.puzzles.journey import STOPS, Stop
from omino.rules.puzzle import Puzzle
from omino.rules.puzzle_set import PuzzleSet
from omino.text import Message
from omino.view.core.app import App
from omino.view.modes.sets.course import Course, Entry
from omino.view.modes.sets.records import OPENED, OpenedSet

_ORIGIN = re.compile(r"set:([0-9a-f]{16}):([1-9][0-9]{0,2})(:no-hints)?(:no-clock)?")


class SetPlace(NamedTuple):
    """An origin. It carries the author's switches, so that they hold if the set is removed."""

    set_id: str
    number: int
    has_hints: bool
    has_clock: bool

    @staticmethod
    def parse(origin: str) -> "SetPlace | None":
        found = _ORIGIN.fullmatch(origin)
        return SetPlace(found[1], int(found[2]), not found[3], not found[4]) if found else None

    @property
    def origin(self) -> str:
        switches = ("" if self.has_hints else ":no-hints") + ("" if self.has_clock else ":no-clock")
        return f"set:{self.set_id}:{self.number}{switches}"


def set_id(puzzle_set: PuzzleSet) -> str:
    return set_checksum(puzzle_set)


@lru_cache(maxsize=1)
def lesson_stop(puzzle: Puzzle) -> Stop | None:
    """The Journey's own copy of this puzzle, if it has a lesson."""
    alike = (stop for stop in STOPS if stop.lesson and stop.board == puzzle.board)
    return next(
        (stop for stop in alike if rules_checksum(stop.puzzle) == rules_checksum(puzzle)), None
    )


def remember(app: App, puzzle_set: PuzzleSet) -> App:
    id = set_id(puzzle_set)
    known = OPENED.get(app, id)
    kept = known.puzzle_set if known else puzzle_set
    return OPENED.put(app, id, OpenedSet(kept, app.clock.epoch_ms))


def opened_course(app: App, id: str) -> Course | None:
    opened = OPENED.get(app, id)
    return _course(id, opened.puzzle_set) if opened else None


def opened_courses(app: App) -> dict[str, Course]:
    """By id. The last opened comes first."""
    latest = sorted(OPENED.all(app).items(), key=lambda each: -each[1].opened_at)
    return {id: _course(id, opened.puzzle_set) for id, opened in latest}


@lru_cache(maxsize=32)
def _course(id: str, puzzle_set: PuzzleSet) -> Course:
    def entry(number: int, puzzle: Puzzle) -> Entry:
        origin = SetPlace(id, number, puzzle_set.has_hints, puzzle_set.has_clock).origin
        name = _named(puzzle.title, Message("course.puzzle", number=number))
        return Entry(origin, number, name, lambda: puzzle.board, lambda: _dealt(puzzle, origin))

    entries = tuple(entry(*each) for each in enumerate(puzzle_set.puzzles, 1))
    return Course(_named(puzzle_set.title, Message("course.untitled")), entries)


def _named(title: str, otherwise: Message) -> Message:
    return Message("course.named", name=title) if title.strip() else otherwise


def _dealt(puzzle: Puzzle, origin: str) -> Puzzle:
    """The order of a file's pieces may tell where they go."""
    return replace(puzzle, stacks=tuple(Chance(origin).shuffled(puzzle.stacks)))
