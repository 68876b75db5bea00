"""Each date's outline and grade. They are promised never to change: add nothing to these lists.

Outlines that have few cuts are left out, since their puzzles would repeat.
"""

import datetime
from typing import NamedTuple

from omino.puzzles.gallery import GALLERY
from omino.puzzles.pictures import PICTURES
from omino.rules.cells import Cells

# From Monday on: the grade, and the outlines that the day goes round, week by week. No outline
# has two days, so none follows itself.
_WEEK = (
    (1, "car candle turtle ice-cream tree iron arrow rook steps trousers"),
    (2, "umbrella lamp pear hourglass star suitcase swan"),
    (2, "ghost rabbit submarine skull teapot train"),
    (3, "apple steamer hen owl truck tv"),
    (3, "elephant bus dinosaur pig snowman tractor bear"),
    (4, "mug rocket bell cat cottage duck whale sailboat bridge"),
    (4, "heart trophy mushroom padlock fish fort butterfly crown fir"),
)


class DayPlan(NamedTuple):
    name_key: str  # Of the outline, in the catalogues.
    board: Cells
    size: int  # Cells a piece.
    grade: int


def day_grade(date: datetime.date) -> int:
    return _WEEK[date.weekday()][0]


def gentler_grade(date: datetime.date) -> int | None:
    """Of the date's puzzle with more marks. A Monday's has all the marks that help."""
    return min(day_grade(date) - 1, 2) or None


def day_plan(date: datetime.date) -> DayPlan:
    """The puzzle itself is `LogicDaily(date, plan.board, plan.size, plan.grade)`."""
    grade, names = _WEEK[date.weekday()]
    ids = names.split()
    id = ids[date.toordinal() // 7 % len(ids)]
    if picture := PICTURES.get(id):
        return DayPlan(f"picture.{id}", picture.cells, picture.piece_size, grade)
    board = next(board for board in GALLERY if board.id == id)
    return DayPlan(f"board.{id}", board.cells, 5, grade)
