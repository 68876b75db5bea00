"""Long work comes in steps, because a busy worker cannot be interrupted."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Progress:
    fraction: float | None = None  # From 0 to 1, where it can be told.
    so_far: object = None  # The request's answer if the time ran out now, where there is one.


# A step lasts a few tens of milliseconds at most. Closing the generator cancels the work.
Steps = Generator[Progress, None, T]


class Request(Generic[T_co]):
    """A question whose answer is a `T_co`. Subclasses are frozen dataclasses."""

    seconds: float  # Whoever drives the steps keeps the time: the engine never reads a clock.

    def out_of_time(self) -> T_co:
        """The answer when the time ran out before any step offered a better one."""
        raise NotImplementedError


def finished(steps: Generator[object, None, T]) -> T:
    """Runs `steps` to the end."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: T = stop.value
        return result
