"""Long work comes in steps, because a busy worker cannot be interrupted."""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

T = TypeVar("T")
Y = TypeVar("Y")
T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Progress:
    fraction: float | None = None  # From 0 to 1, where it can be told.
    so_far: object = None  # The request's answer if the time ran out now, where there is one.


WORKING = Progress()  # How far it has come cannot be told.

# A step lasts a few tens of milliseconds at most. Closing the generator cancels the work.
Steps = Generator[Progress, None, T]


class Request(Generic[T_co]):
    """A question whose answer is a `T_co`. Subclasses are frozen dataclasses."""

    seconds: float  # Whoever drives the steps keeps the time: the engine never reads a clock.

    def out_of_time(self) -> T_co:
        """The answer when the time ran out before any step offered a better one."""
        raise NotImplementedError


class Run(Generic[Y, T]):
    """Iterates over a generator, and keeps what it returns. A loop may stop and go on later."""

    result: T  # Once `is_done`.

    def __init__(self, steps: Generator[Y, None, T]) -> None:
        self._steps = steps
        self.is_done = False

    def __iter__(self) -> "Run[Y, T]":
        return self

    def __next__(self) -> Y:
        try:
            return next(self._steps)
        except StopIteration as stop:
            if not self.is_done:
                self.is_done, self.result = True, stop.value
            raise

    def advance(self, count: int | None = None) -> None:
        """Takes so many steps, or all that are left."""
        for _ in islice(self, count):
            pass


def finished(steps: Generator[object, None, T]) -> T:
    """Runs `steps` to the end."""
    run = Run(steps)
    run.advance()
    return run.result


def reporting(steps: Generator[object, None, T], progress: Progress) -> Steps[T]:
    """Another's steps, as one point of our own progress."""
    run = Run(steps)
    for _ in run:
        yield progress
    return run.result
