"""Sets from a link, a file or the workshop as courses."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from omino.formats.set_id import SET_ID, rules_checksum
from omino.generator.chance import Chance
from omino.puzzles.first_steps import FIRST_STEPS
from omino.puzzles.journey import STOPS, JourneyStop
from omino.rules.cells import bounds
from omino.rules.puzzle import Puzzle
from omino.rules.puzzle_set import PuzzleSet
from omino.text import Message
from omino.view.core.app import App
from omino.view.modes.sets.course import Course, Entry
from omino.view.modes.sets.journey import TRACING_STOP
from omino.view.modes.sets.records import OPENED, PUPILS, OpenedSet

_ORIGIN = re.compile(rf"set:({SET_ID.pattern}):([0-9a-f]{{16}})(?::([1-9][0-9]{{0,3}}))?")
_NUMBERED = re.compile(r"set:[0-9a-f]{16}:[1-9][0-9]{0,2}(:no-hints)?(:no-clock)?")
_MOST_PICTURED, _MOST_ON_A_TILE = 300, 16  # Pieces.


class SetPlace(NamedTuple):
    """An origin. No edit of the set changes it, short of replacing the puzzle."""

    set_id: str
    rules: str  # The puzzle's `rules_checksum`.
    pupil: int = 0  # Those who share this browser are numbered.

    @staticmethod
    def parse(origin: str) -> "SetPlace | None":
        """A game that `numbered_origins` has not moved counts as one whose set was removed."""
        if _NUMBERED.fullmatch(origin):
            return SetPlace("", "")
        found = _ORIGIN.fullmatch(origin)
        return SetPlace(found[1], found[2], int(found[3] or 0)) if found else None

    @property
    def origin(self) -> str:
        return f"set:{self.set_id}:{self.rules}" + (f":{self.pupil}" if self.pupil else "")


def current_pupil(app: App, id: str) -> int:
    """The one whose game is on screen, whatever another tab has done."""
    place = SetPlace.parse(app.play.game.origin)
    if place and place.set_id == id:
        return place.pupil
    pupils = PUPILS.get(app, id)
    return pupils.current if pupils else 0


@lru_cache(maxsize=2)
def lesson_stop(puzzle: Puzzle) -> JourneyStop | None:
    """Omino's own copy of this puzzle, if it has a lesson."""
    teaching = (stop for stop in (*FIRST_STEPS, *STOPS) if stop.lesson or stop is TRACING_STOP)
    alike = (stop for stop in teaching if stop.board == puzzle.board)
    return next((s for s in alike if rules_checksum(s.puzzle) == rules_checksum(puzzle)), None)


def opened_course(app: App, id: str, pupil: int | None = None) -> Course | None:
    opened = OPENED.get(app, id)
    return _course(opened, current_pupil(app, id) if pupil is None else pupil) if opened else None


def opened_courses(app: App) -> dict[str, Course]:
    """By id. The last opened comes first."""
    latest = sorted(OPENED.all(app).items(), key=lambda each: -each[1].opened_at)
    return {id: _course(opened, current_pupil(app, id)) for id, opened in latest}


@lru_cache(maxsize=32)
def _course(opened: OpenedSet, pupil: int) -> Course:
    places = (SetPlace(opened.puzzle_set.id, rules, pupil) for rules in opened.rules)
    return set_course(opened.puzzle_set, (place.origin for place in places))


def set_course(puzzle_set: PuzzleSet, origins: Iterable[str]) -> Course:
    """A rectangle tells nothing on a map, so its pieces stand for it, as far as that is quick."""
    most_pictured = min(_MOST_PICTURED // len(puzzle_set.puzzles), _MOST_ON_A_TILE)

    def entry(number: int, puzzle: Puzzle, origin: str) -> Entry:
        name = _named(puzzle.title, Message("course.puzzle", number=number))
        _, _, rows, cols = bounds(puzzle.board)
        is_blank = len(puzzle.board) == rows * cols and len(puzzle.stacks) <= most_pictured
        deal = partial(_dealt, puzzle)
        return Entry(origin, number, name, lambda: puzzle.board, deal, shows_pieces=is_blank)

    listed = enumerate(zip(puzzle_set.puzzles, origins, strict=True), 1)
    entries = tuple(entry(number, *each) for number, each in listed)
    return Course(_named(puzzle_set.title, Message("course.untitled")), entries)


def _named(title: str, otherwise: Message) -> Message:
    return Message("course.named", name=title) if title.strip() else otherwise


def _dealt(puzzle: Puzzle) -> Puzzle:
    """The order of a file's pieces may tell where they go. A lesson depends on its own deal."""
    stop = lesson_stop(puzzle)
    stacks = stop.puzzle.stacks if stop else Chance(rules_checksum(puzzle)).shuffled(puzzle.stacks)
    return replace(puzzle, stacks=tuple(stacks))
