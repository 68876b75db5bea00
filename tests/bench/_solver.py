"""What the solver's benchmarks share. As a script, it times one board for solver_peer.py."""

import json
import sys
import time
from typing import NamedTuple

from omino.formats.decoding import decoded, load_json
from omino.formats.puzzle_file import puzzle_from_data
from omino.jobs import timed_steps
from omino.protocol.solving import Count, Solve
from omino.protocol.steps import Run, finished


class Timed(NamedTuple):
    answer: object
    seconds: float
    longest_step: float  # How long a cancel could have had to wait.


def timed(request):
    run, longest = Run(timed_steps(request, time.perf_counter)), 0.0
    start = last = time.perf_counter()
    for _ in run:
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
    now = time.perf_counter()
    return Timed(run.result, now - start, max(longest, now - last))


if __name__ == "__main__":
    from omino.solver import warm_up  # The worker too loads it before the first request.

    puzzle = puzzle_from_data(load_json(decoded(sys.stdin.read())))
    _, job, count, start = sys.argv
    began = time.perf_counter()
    if start == "idle":
        finished(warm_up())
    warming = time.perf_counter() - began
    runs = [timed(Count(puzzle) if job == "count" else Solve(puzzle)) for _ in range(int(count))]
    found = runs[0].answer.all if job == "count" else runs[0].answer.solution is not None
    print(json.dumps({"found": found, "seconds": [r.seconds for r in runs], "warming": warming}))
