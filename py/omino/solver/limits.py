"""Limits on a search: its share of memory, and steps of work that need no clock.

A unit of work is about a nanosecond in a browser on a laptop. It is counted from the sizes of
arrays, so every machine makes the same choices.
"""

from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

from omino.protocol.steps import WORKING, Progress, Run, Steps, reporting

T = TypeVar("T")

MILLISECOND = 1_000_000
SECOND = 1000 * MILLISECOND
STEP = 5 * MILLISECOND

# Shares of the worker's 256 MB, of which Python and numpy take about 50. When its states fill their
# share, a sweep goes on part by part and at last gives up, and a beam stops widening.
SWEEP_BYTES = 64_000_000
BEAM_BYTES = 40_000_000
MAX_OPTIONS = 300_000  # Placements that a sweep may list. With more, only beams search.
MAX_MOVES = 30_000  # Ways to cover one cell that a beam may list. Only spare pieces pass it.
MAX_LISTED = 10_000  # Solutions in one answer.


class Meter:
    def __init__(self) -> None:
        self.total = 0
        self._paused_at = 0

    def spend(self, work: int) -> bool:
        """True when it is time to yield."""
        self.total += work
        if self.total - self._paused_at < STEP:
            return False
        self._paused_at = self.total
        return True


def advanced(steps: Steps[T], budget: int) -> Steps[T | None]:
    """Runs `steps` for about `budget` work. None if it has not finished: it can go on later."""
    run = Run(steps)
    yield from islice(run, budget // STEP)
    return run.result if run.is_done else None


def unmeasured(steps: Steps[T]) -> Steps[T]:
    """The same, without fractions: for a part of a job whose own end is not the job's."""
    return reporting(steps, WORKING)


def raced(steady: Steps[T], measured: Steps[T]) -> Steps[T]:
    """Whichever result comes first. `measured` tells the progress, and may run out of memory."""
    first, second, progress = Run(steady), Run(measured), WORKING
    rival: Iterator[Progress] | None = iter(second)
    for _ in first:
        yield progress
        if rival:
            try:
                progress = next(rival, progress)
            except OutOfMemory:
                rival, progress = None, WORKING
            if second.is_done:
                return second.result
            yield progress
    return first.result


class OutOfMemory(Exception):
    """The search cannot go on within its share of memory."""
