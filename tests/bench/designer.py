"""The time to design a puzzle in the browser's runtime, the solver's confirmation included."""

import time
from itertools import pairwise
from statistics import median

from omino import designer
from omino.protocol.designing import Design, Recipe
from omino.protocol.steps import Run
from tests.bench import Figure

IN_PYODIDE = True


def measure(data):
    _timed(Design(Recipe(5, 3, 5, unique=True), 0))  # Loads numpy, as the worker does once.
    runs = [_timed(Design(Recipe(unique=True), seed)) for seed in range(21)]
    seconds, pauses, answers = zip(*runs, strict=True)
    yield Figure(
        "A unique 6×10 with turns and flips, median of 21", median(seconds), "s", at_most=2
    )
    yield Figure("The slowest of them", max(seconds), "s")
    given = [len(answer.puzzle.given) for answer in answers]
    yield Figure("The most given pieces in one", max(given), at_most=2)
    yield Figure("Those with any given piece", sum(map(bool, given)))
    yield Figure("The longest step, during which it cannot be cancelled", max(pauses) * 1000, "ms")


def _timed(request):
    run, times = Run(designer.steps(request)), [time.perf_counter()]
    times += (time.perf_counter() for _ in run)
    times.append(time.perf_counter())
    return times[-1] - times[0], max(b - a for a, b in pairwise(times)), run.result
