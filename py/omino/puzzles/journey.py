"""The Journey: a hundred puzzles in ten chapters.

A record of `journey_data` is decoded on first use, without the worker:

    picture.puppy 1 given slide 000 ....0 c...00 cbba0 cbbaa c...a

Its words are the outline's name, the grade, the lesson, the moves, the deal and the solution's
rows. The deal has a digit for each letter: that piece's place among its sorted orientations. In
the rows, letters are pieces in the tray's order, capitals are marks, and digits are given pieces.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from omino.puzzles.journey_data import RECORDS
from omino.rules.cells import Cell, Cells
from omino.rules.check import with_solution
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.shape import Moves, Shape

CHAPTER_LENGTH = 10
MOVES_BY_WORD = {"slide": Moves.NONE, "turn": Moves.ROTATE, "flip": Moves.ROTATE_FLIP}
NO_LESSON = "-"
_LESSONS_BY_INPUT = ("move", "turn", "flip")


@dataclass(frozen=True)
class JourneyStop:
    """A released number never changes its puzzle."""

    number: int  # From 1.
    name_key: str  # Of the outline, in the catalogues.
    grade: int
    lesson: str  # A key in the catalogues, or "".
    lesson_by_input: bool  # `lesson` is for a mouse, and also has `_touch` and `_keys` forms.
    code: str  # The moves, the deal and the drawing.

    @property
    def has_marks(self) -> bool:
        return not self.code.islower()

    @cached_property
    def board(self) -> Cells:
        return frozenset(self._signs())

    @cached_property
    def puzzle(self) -> Puzzle:
        """Dealt, and with its solution."""
        word, deal, _ = self.code.split(maxsplit=2)
        moves, signs = MOVES_BY_WORD[word], self._signs()
        names = sorted({sign.lower() for sign in signs.values()})
        pieces = {n: frozenset(c for c, sign in signs.items() if sign.lower() == n) for n in names}
        given = [pieces[name] for name in names if name.isdigit()]
        solution = [pieces[name] for name in names if name.isalpha()]
        stacks = [
            Stack(
                sorted(Shape.of(cells).orientations(moves))[int(digit)],
                marks=frozenset(cell for cell in cells if signs[cell].isupper()),
            )
            for cells, digit in zip(solution, deal, strict=True)
        ]
        return with_solution(Puzzle.of(signs, stacks, moves, given=given), solution)

    def _signs(self) -> dict[Cell, str]:
        rows = enumerate(self.code.split()[2:])
        return {(r, c): sign for r, row in rows for c, sign in enumerate(row) if sign != "."}


class Chapter(NamedTuple):
    number: int  # From 1.
    name_key: str
    stops: tuple[JourneyStop, ...]


def read_stop(number: int, record: str) -> JourneyStop:
    name_key, grade, lesson, code = record.split(maxsplit=3)
    key = "" if lesson == NO_LESSON else f"lesson.{lesson}"
    return JourneyStop(number, name_key, int(grade), key, lesson in _LESSONS_BY_INPUT, code)


STOPS = tuple(read_stop(number, record) for number, record in enumerate(RECORDS, 1))
CHAPTERS = tuple(
    Chapter(number, f"chapter.{number}", STOPS[first : first + CHAPTER_LENGTH])
    for number, first in enumerate(range(0, len(STOPS), CHAPTER_LENGTH), 1)
)
