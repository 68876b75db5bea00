"""What the solver's benchmarks share. As a script, it times one board for solver_peer.py."""

import json
import sys
import time
from typing import NamedTuple

from omino.formats.puzzle_file import parse_puzzle
from omino.jobs import timed_steps
from omino.protocol.solving import Count, Solve


class Timed(NamedTuple):
    answer: object
    seconds: float
    longest_step: float  # How long a cancel could have had to wait.


def timed(request):
    steps, longest = timed_steps(request, time.perf_counter), 0.0
    start = last = time.perf_counter()
    try:
        while True:
            next(steps)
            now = time.perf_counter()
            longest, last = max(longest, now - last), now
    except StopIteration as stop:
        now = time.perf_counter()
        return Timed(stop.value, now - start, max(longest, now - last))


if __name__ == "__main__":
    import omino.solver  # noqa: F401  (the worker too has it loaded before the first request)

    puzzle, runs = parse_puzzle(sys.stdin.read()), range(int(sys.argv[1]))
    counts = [timed(Count(puzzle)) for _ in runs]
    firsts = [timed(Solve(puzzle)) for _ in runs]
    figures = {
        "all": counts[0].answer.all,
        "count": [run.seconds for run in counts],
        "first": [run.seconds for run in firsts],
    }
    print(json.dumps(figures))
