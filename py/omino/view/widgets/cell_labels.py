"""The months, days and weekdays on the cells of a calendar, wherever its puzzle came from."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from omino.puzzles.built_in import date_board_of
from omino.rules.cells import Cell
from omino.rules.puzzle import Puzzle
from omino.text import Catalogue


class CellLabel(NamedTuple):
    written: str
    spoken: str


def cell_labels(t: Catalogue, puzzle: Puzzle) -> Mapping[Cell, CellLabel]:
    """With those of the cells that stay showing, which are not on the puzzle's board."""
    board = date_board_of(puzzle)
    return calendar_labels(t, board.date.weekday is not None) if board and board.date else {}


@lru_cache(maxsize=4)
def calendar_labels(t: Catalogue, has_weekday: bool) -> Mapping[Cell, CellLabel]:
    from omino.puzzles.calendar import Unit, calendar_board  # A first frame does without it.

    def named(written: str, spoken: str, index: int) -> CellLabel:
        return CellLabel(t(written).split()[index], t(spoken).split()[index])

    def label(unit: Unit, number: int) -> CellLabel:
        if unit is Unit.MONTH:
            return named("date.months_on_board", "date.months", number - 1)
        if unit is Unit.WEEKDAY:
            return named("date.weekdays_on_board", "date.weekdays_long", number)
        return CellLabel(str(number), t("date.day_on_board", day=number))

    return {cell: label(*each) for cell, each in calendar_board(has_weekday).labels.items()}
