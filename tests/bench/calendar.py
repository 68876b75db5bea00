"""Recounts the calendar's 366 dates, and a sample of those with a weekday."""

import time

from omino.puzzles.calendar import WITH_WEEKDAY
from tests.bench import Figure
from tools.calendar_totals import counted, every_date

SECONDS = 300
_SAMPLED = 50  # One in so many. All 2,562 take five minutes: tools/calendar_totals.py counts them.


def measure(data):
    plain = [(board, date) for board, date in every_date() if board is not WITH_WEEKDAY]
    start = time.process_time()
    counts = [counted(*each) for each in plain]
    seconds = time.process_time() - start
    yield Figure(f"Solutions of {len(plain)} dates", sum(counts), at_least=24_405, at_most=24_405)
    yield Figure("  fewest", min(counts), at_least=7, at_most=7)
    yield Figure("  most", max(counts), at_least=216, at_most=216)
    yield Figure("  time to count one, on average", 1000 * seconds / len(plain), "ms")
    wrong = sum(board.on(date).total != n for (board, date), n in zip(plain, counts, strict=True))
    yield Figure("  stored totals that differ", wrong, at_most=0)
    sample = [each for each in every_date() if each[0] is WITH_WEEKDAY][::_SAMPLED]
    wrong = sum(board.on(date).total != counted(board, date) for board, date in sample)
    yield Figure(f"With the weekday, stored totals that differ, of {len(sample)}", wrong, at_most=0)
