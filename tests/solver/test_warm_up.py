"""What the worker does while it has no job."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from omino.jobs import Runner
from omino.protocol import wire
from omino.protocol.solving import Solve, Verdict
from omino.solver import warm_up
from tests.solver.puzzles import pentominoes


def test_the_warm_up_gives_way_to_the_first_job():
    runner, taken = Runner(print, time.monotonic), []

    def counted():
        for progress in warm_up():
            taken.append(progress)
            yield progress

    async def interrupt():
        warming = runner.while_idle(counted())
        while not taken:
            await asyncio.sleep(0)
        before = len(taken)
        answer = wire.decode(await runner.run(1, wire.encode(Solve(pentominoes(6, 10)))))
        await warming
        return before, answer

    # The browser tests may have left an event loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        before, answer = thread.submit(asyncio.run, interrupt()).result()
    assert answer.verdict is Verdict.SOLVED
    assert len(taken) == before < len(list(warm_up()))
