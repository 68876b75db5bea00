"""The solver under Pyodide beside npm's dancing-links, in the same Node, board by board.

Both start in a fresh process for each board and job, and are timed from the inside. The solver's
time includes its set-up and the count of distinct solutions. The peer is handed its matrix, with
the X pentomino kept to one of each set of symmetric places.

A first run follows the warm-up that the worker does while it has no job. A run with no warm-up is
what a job gets that was already waiting when the worker started. The peer has no warm-up.
That run is WebAssembly compiling, and the diamond's answer needs a whole sweep: neither has a
target.
"""

import json
import subprocess
from pathlib import Path
from statistics import median

from omino.formats.puzzle_file import format_puzzle
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle
from omino.rules.sets import PENTOMINOES
from omino.rules.symmetry import symmetries
from tests.bench import Figure
from tools.downloads import node, npm_package
from tools.wasm import run_python

RUNS = 5  # Node is still compiling during the first. Of the others, the median is reported.
BOARDS = {
    "6x10": rectangle(6, 10),
    "5x12": rectangle(5, 12),
    "4x15": rectangle(4, 15),
    "3x20": rectangle(3, 20),
    "8x8 with a centre hole": rectangle(8, 8) - {(3, 3), (3, 4), (4, 3), (4, 4)},
    "Parallelogram": {(r, r + c) for r, c in rectangle(6, 10)},
    "Cross": {(r, c) for r, c in rectangle(8, 10) if 1 < r < 6 or 2 < c < 8},
    "Aztec diamond": {(r, c) for r, c in rectangle(10, 10) if abs(r - 4.5) + abs(c - 4.5) <= 5},
}


def measure(data):
    npm_package("dancing-links")
    warming = []
    for name, board in BOARDS.items():
        puzzle = Puzzle.of(board, PENTOMINOES.values())
        for job in ("count", "first"):
            ours, peer = _ours(puzzle, job, RUNS, "idle"), _peer(puzzle, job)
            cold = _ours(puzzle, job, 1, "cold")
            assert cold["found"] == ours["found"] == peer["found"], (name, job, cold, ours, peer)
            label = f"count {ours['found']:,}" if job == "count" else "first answer"
            for runs, side, part in (
                ("first run, no warm-up", cold, slice(1)),
                ("first run", ours, slice(1)),
                ("warm", ours, slice(1, None)),
            ):
                mine, theirs = (1000 * median(each["seconds"][part]) for each in (side, peer))
                yield Figure(f"{name}, {label}, {runs}", mine, "ms")
                yield Figure("  dancing-links", theirs, "ms")
                if job == "count":
                    target = 20 if name == "6x10" and side is ours else None
                    yield Figure("  times as fast", theirs / mine, at_least=target)
                else:
                    target = 10 if name != "Aztec diamond" and side is ours else None
                    yield Figure("  later by", mine - theirs, "ms", at_most=target)
            warming.append(1000 * ours["warming"])
    yield Figure("The warm-up itself, median", median(warming), "ms")


def _ours(puzzle, job, runs, start):
    done = run_python(
        "-m", "tests.bench._solver", job, str(runs), start, stdin=format_puzzle(puzzle)
    )
    done.check_returncode()
    return json.loads(done.stdout)


def _peer(puzzle, job):
    script = Path(__file__).with_name("_peer.mjs")
    matrix = json.dumps({**_matrix(puzzle), "job": job, "runs": RUNS})
    return json.loads(subprocess.check_output([node(), script], input=matrix, text=True))


def _matrix(puzzle):
    """A column for each piece, then one for each cell; and how many places each row stands for."""
    first, group = len(puzzle.stacks), symmetries(puzzle)
    column = {cell: first + n for n, cell in enumerate(sorted(puzzle.area))}
    rows, weights = [], []
    for index, stack in enumerate(puzzle.stacks):
        is_x = stack.shape == PENTOMINOES["X"]
        for shape in stack.shape.orientations(puzzle.moves):
            for row, col in sorted(puzzle.area):
                cells = shape.at((row, col - shape.cells[0][1]))
                if cells <= puzzle.area:
                    alike = {
                        tuple(sorted(s[c] for c in cells)) for s in group[: None if is_x else 1]
                    }
                    if min(alike) == tuple(sorted(cells)):
                        rows.append([index, *sorted(column[cell] for cell in cells)])
                        weights.append(len(alike))
    return {"columns": first + len(column), "rows": rows, "weights": weights}
