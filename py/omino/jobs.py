"""The door to the engine: a request goes in, timed steps come out."""

from collections.abc import Callable
from typing import TypeVar, cast

from omino.protocol.solving import Advise, Count, ListSolutions, Solve
from omino.protocol.steps import Request, Steps

T = TypeVar("T")


def timed_steps(request: Request[T], clock: Callable[[], float]) -> Steps[T]:
    """The request's steps, cut short with the best answer so far when its seconds are over."""
    deadline = clock() + request.seconds
    best = request.out_of_time()
    steps = _steps(request)
    try:
        while True:
            progress = next(steps)
            if progress.so_far is not None:
                best = cast(T, progress.so_far)
            if clock() >= deadline:
                return best
            yield progress
    except StopIteration as stop:
        return cast(T, stop.value)
    finally:
        steps.close()


def _steps(request: Request[object]) -> Steps[object]:
    # Imported here so that commands which need no numpy start without it.
    if isinstance(request, Solve | Count | Advise | ListSolutions):
        from omino import solver

        return solver.steps(request)
    from omino import designer

    return designer.steps(request)
