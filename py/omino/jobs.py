"""The way into the engine: a request goes in, timed steps come out."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar, cast

from omino.protocol import wire
from omino.protocol.reasoning import Explain, Guide
from omino.protocol.solving import Advise, Count, ListSolutions, Solve
from omino.protocol.steps import Progress, Request, Run, Steps

T = TypeVar("T")

_BREATH_SECONDS = 0.025  # How often a job lets a cancel through.
_REPORT_SECONDS = 0.15
_QUIET_SECONDS = 0.1  # A job that was waiting for the worker has come by then.


def timed_steps(request: Request[T], clock: Callable[[], float]) -> Steps[T]:
    """The request's steps, cut short with the best answer so far when its seconds are over."""
    deadline = clock() + request.seconds
    best = request.out_of_time()
    with closing(_steps(request)) as steps:
        run = Run(steps)
        for progress in run:
            if progress.so_far is not None:
                best = cast(T, progress.so_far)
            if clock() >= deadline:
                return best
            yield progress
    return cast(T, run.result)


class Runner:
    """The worker's end: requests, progress and answers cross as `protocol.wire` text."""

    def __init__(self, post: Callable[[str], object], clock: Callable[[], float]) -> None:
        self._post, self._clock = post, clock
        self._has_had_job = False
        self._cancelled: int | None = None

    def cancel(self, job: int) -> None:
        """By number, because it may come before its job has started, or after that has ended."""
        self._cancelled = job

    def while_idle(self, steps: Steps[None]) -> asyncio.Future[None]:
        """Starts `steps`, which are dropped as soon as the first job comes."""
        self._idling = asyncio.ensure_future(self._idle(steps))  # The loop holds it only weakly.
        return self._idling

    async def _idle(self, steps: Steps[None]) -> None:
        with closing(steps):
            await asyncio.sleep(_QUIET_SECONDS)
            while not self._has_had_job and next(steps, None) is not None:
                await asyncio.sleep(0)

    async def run(self, job: int, text: str) -> str:
        """The answer, or nothing if the job was cancelled."""
        self._has_had_job = True
        if self._cancelled == job:
            return ""
        steps = timed_steps(cast(Request[object], wire.decode(text)), self._clock)
        breathed = reported = self._clock()
        unsent = None
        with closing(steps):
            run = Run(steps)
            for progress in run:
                now = self._clock()
                unsent = unsent if progress.so_far is None else progress.so_far
                if now - reported >= _REPORT_SECONDS:
                    self._post(wire.encode(Progress(progress.fraction, unsent)))
                    reported, unsent = now, None
                if now - breathed >= _BREATH_SECONDS:
                    await asyncio.sleep(0)
                    breathed = self._clock()
                if self._cancelled == job:
                    return ""
        return wire.encode(run.result)


def _steps(request: Request[object]) -> Steps[object]:
    # Imported here so that commands which need no numpy start without it.
    if isinstance(request, Solve | Count | Advise | ListSolutions):
        from omino import solver

        return solver.steps(request)
    if isinstance(request, Explain | Guide):
        from omino import reasoner

        return reasoner.steps(request)
    from omino import designer

    return designer.steps(request)
