import datetime

import pytest

from omino.puzzles.calendar import MONTH_AND_DAY, WITH_WEEKDAY, Unit
from omino.rules.cells import bounds
from tools.calendar_totals import counted, every_date

MONTHS = "- Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun"
DRAWING = """
Jan Feb Mar Apr May Jun .
Jul Aug Sep Oct Nov Dec .
  1   2   3   4   5   6   7
  8   9  10  11  12  13  14
 15  16  17  18  19  20  21
 22  23  24  25  26  27  28
 29  30  31 Sun Mon Tue Wed
  .   .   .   . Thu Fri Sat
"""


def words(board):
    names = {Unit.MONTH: MONTHS.split(), Unit.DAY: range(32), Unit.WEEKDAY: WEEKDAYS.split()}
    return {cell: str(names[unit][number]) for cell, (unit, number) in board.labels.items()}


def test_each_cell_knows_its_month_day_or_weekday():
    rows = enumerate(DRAWING.strip().splitlines())
    drawn = {(r, c): w for r, row in rows for c, w in enumerate(row.split()) if w != "."}
    assert words(WITH_WEEKDAY) == drawn
    assert words(MONTH_AND_DAY) == {c: w for c, w in drawn.items() if w not in WEEKDAYS.split()}
    assert bounds(MONTH_AND_DAY.cells) == (0, 0, 7, 7)


def test_a_date_leaves_its_own_cells_showing():
    date = datetime.date(2028, 2, 29)
    for board, expected in (MONTH_AND_DAY, {"Feb", "29"}), (WITH_WEEKDAY, {"Feb", "29", "Tue"}):
        puzzle = board.on(date).puzzle
        assert {words(board)[cell] for cell in board.cells - puzzle.board} == expected
        assert (puzzle.use_all, puzzle.piece_cells) == (True, len(puzzle.board))


@pytest.mark.parametrize(
    ("board", "day", "total"),
    [
        (MONTH_AND_DAY, "2027-10-06", 7),
        (MONTH_AND_DAY, "2027-01-25", 216),
        (MONTH_AND_DAY, "2028-02-29", 64),
        (WITH_WEEKDAY, "2026-04-06", 97),
    ],
)
def test_a_date_has_its_known_number_of_solutions(board, day, total):
    date = datetime.date.fromisoformat(day)
    assert counted(board, date) == board.on(date).total == total


@pytest.mark.parametrize(
    ("board", "figures"),
    [(MONTH_AND_DAY, (366, 7, 216, 24_405)), (WITH_WEEKDAY, (2562, 97, 10_374, 4_864_096))],
)
def test_the_stored_totals_add_up_to_the_known_ones(board, figures):
    totals = {own.id: own.total for own in (b.on(date) for b, date in every_date() if b is board)}
    counts = totals.values()
    assert (len(counts), min(counts), max(counts), sum(counts)) == figures
