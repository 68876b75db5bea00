"""Running the engine's steps for a caller: `seconds` and `progress`."""

import math
import time
from collections.abc import Callable, Generator
from contextlib import closing
from numbers import Real
from typing import TypeVar

from omino.api.errors import wrong_argument
from omino.jobs import timed_steps
from omino.protocol.steps import Progress, Request, Run, finished
from omino.text import catalogue

T = TypeVar("T")
Y = TypeVar("Y")

# Called every few milliseconds with the part that is done, from 0 to 1, or None if that is unknown.
OnProgress = Callable[[float | None], object] | None


def time_limit(seconds: float | None) -> float:
    """Raises InputError."""
    if seconds is None:
        return math.inf
    if not (isinstance(seconds, Real) and seconds >= 0):
        raise wrong_argument("python.seconds", "seconds", seconds)
    return seconds


def answer_to(request: Request[T], progress: OnProgress, seconds: float = math.inf) -> T:
    """The request's own seconds end it with its best answer. These raise TimeoutError."""
    return finished(watched(timed_steps(request, time.monotonic), progress, seconds))


def watched(
    steps: Generator[Progress | Y, None, T], progress: OnProgress, seconds: float
) -> Generator[Y, None, T]:
    """The steps without their pauses. The clock stands while the caller has an item."""
    deadline = time.monotonic() + seconds
    with closing(steps):
        run = Run(steps)
        for item in run:
            if not isinstance(item, Progress):
                left = deadline - time.monotonic()
                yield item
                deadline = time.monotonic() + left
            elif time.monotonic() >= deadline:
                raise TimeoutError(catalogue()("reason.time"))
            elif progress:
                progress(item.fraction)
    return run.result
