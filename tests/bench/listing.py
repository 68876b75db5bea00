"""Listing solutions from Python, against counting them."""

import time
import tracemalloc
from itertools import islice

import omino
from tests.bench import Figure

_ROUNDS = 7
_MANY = 20_000


def measure(data):
    classic, counts, lists = omino.read("6x10"), [], []
    for _ in range(_ROUNDS):
        counts.append(_seconds(omino.count, classic))
        lists.append(_seconds(lambda: list(omino.solutions(classic))))
    listed = len(set(omino.solutions(classic)))
    yield Figure("Solutions of 6x10", listed, at_least=2339, at_most=2339)
    yield Figure(f"  counted, best of {_ROUNDS}", 1000 * min(counts), "ms")
    yield Figure("  listed, as a multiple of that", min(lists) / min(counts), "x", at_most=5)
    dominoes = omino.read("12x12\nPieces: I2*72")
    first = _seconds(next, omino.solutions(dominoes))
    yield Figure("The first of 12x12 in dominoes, which has 5e16", 1000 * first, "ms", at_most=500)
    tracemalloc.start()
    for _ in islice(omino.solutions(dominoes), _MANY):
        pass
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    yield Figure(f"  memory at its peak over {_MANY:,}", peak, "MB", at_most=100)


def _seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start
