"""Work is limited in steps and not in seconds, so that a seed gives one result on every device.

Work that comes in several parts shows as one bar.
"""

from contextlib import closing
from typing import TypeVar

from omino.protocol.steps import Progress, Run, Steps

_SLICE = 500  # Steps between two reports: about 10 ms in a browser.

T = TypeVar("T")

_SHARE = 0.8  # Of what is left of the bar, for each new attempt.


class Budget:
    """A step is one piece tried on a board of the usual size, or other work that takes as long."""

    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.spent = 0
        self._reported = 0

    @property
    def is_spent(self) -> bool:
        return self.spent >= self.steps

    @property
    def progress(self) -> Progress:
        """Towards giving up: most requests are met long before."""
        return Progress(min(self.spent / self.steps, 1))

    def spend(self, steps: int) -> tuple[Progress, ...]:
        """`yield from` this: now and then it holds a report, which lets the caller cancel."""
        self.spent += steps
        if self.spent - self._reported < _SLICE:
            return ()
        self._reported = self.spent
        return (self.progress,)


def within(steps: Steps[T], start: Progress, end: Progress) -> Steps[T]:
    """Another's steps, as this stretch of our own progress."""
    low, high = start.fraction or 0, end.fraction or 0
    run, fraction = Run(steps), 0.0
    for progress in run:
        fraction = progress.fraction or fraction
        yield Progress(low + (high - low) * fraction)
    return run.result


def rising(steps: Steps[T]) -> Steps[T]:
    """Where the fraction falls, a new attempt has begun: it goes on from where the bar stands."""
    start = shown = last = 0.0
    with closing(steps):
        run = Run(steps)
        for progress in run:
            if progress.fraction is not None:
                if progress.fraction < last:
                    start = shown
                last = progress.fraction
                shown = start + (1 - start) * _SHARE * last
            yield Progress(shown or progress.fraction)
    return run.result
