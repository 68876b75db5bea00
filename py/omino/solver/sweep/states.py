"""Work on many states at once. A pool has one row a state: its words, then what a goal adds.

```text
| word 0 | word 1 | ways, or the trail |
```

Rows, because numpy in WebAssembly copies a run of rows about as fast as a single number.
"""

from functools import cache

import numpy as np

from omino.solver.arrays import GOLDEN, Flags, Indices, Words, disjoint_pairs
from omino.solver.sweep.plan import Stage

_FEW = 40  # For fewer states than this, a filter costs more than the states that it would drop.


@cache
def _row_type(columns: int) -> np.dtype[np.void]:
    return np.dtype((np.void, 8 * columns))


def where(pool: Words, kept: Flags) -> Words:
    """As `pool[kept]`, but with each row as one item, so that runs of rows are copied at once."""
    rows = pool.view(_row_type(pool.shape[1])).ravel()
    return rows[kept].view(np.uint64).reshape(-1, pool.shape[1])


def divided(pool: Words, stage: Stage) -> tuple[Words, Words]:
    """The states in which the stage's cell is covered, and those in which it is empty."""
    empty = np.logical_not(pool[:, stage.word] & stage.bit)
    return where(pool, ~empty), where(pool, empty)


def children(parents: Words, stage: Stage) -> tuple[Words, Indices]:
    """Each parent with each option that fits it, less the dead; and which option that was."""
    words, columns = len(stage.clashes), parents.T.copy()
    option, parent = disjoint_pairs(stage.clashes, columns[:words])
    sums = [columns[word][parent] + stage.additions[word][option] for word in range(words)]
    if len(option) >= _FEW or stage.ceilings:
        alive = _alive(sums, stage)
        option, parent, sums = option[alive], parent[alive], [column[alive] for column in sums]
    born = np.empty((len(option), len(columns)), np.uint64)
    for index, column in enumerate(columns):
        born[:, index] = sums[index] if index < words else column[parent]
    return born, option


def _alive(words: list[Words], stage: Stage) -> Flags:
    masks, walls = stage.traps()
    free = (masks[0] & words[0]) != walls[0]
    for word in range(1, len(words)):
        free |= (masks[word] & words[word]) != walls[word]
    alive: Flags = np.bitwise_and.reduce(free.view(np.uint8), axis=0, initial=1).view(np.bool_)
    for word, field, greatest in stage.ceilings:
        alive &= (words[word] & field) <= greatest
    return alive


def on_time(pool: Words, due: Words) -> Words:
    """The states that have used up the kinds whose last chance has passed."""
    for word, bits in enumerate(due):
        if bits:
            pool = where(pool, (pool[:, word] & bits) == bits)
    return pool


def repeats(pool: Words, words: int) -> tuple[Indices, Indices]:
    """Rows that repeat another's state, and for each the row that stands for it.

    Each state is written to a hash table and compared with the one that was written there last.
    That misses about one repeat in six, which is harmless, and takes a third of the time of a sort.
    """
    mixed = pool[:, 0] * GOLDEN
    for word in range(1, words):
        mixed = (mixed ^ (mixed >> np.uint64(29)) ^ pool[:, word]) * GOLDEN
    bits = len(pool).bit_length() + 1
    slot = (mixed >> np.uint64(64 - bits)).astype(np.intp)
    rows, table = np.arange(len(pool), dtype=np.intp), np.empty(1 << bits, np.intp)
    table[slot] = rows
    winner = table[slot]
    lost = winner != rows
    rows, winner = rows[lost], winner[lost]
    for column in pool.T[:words]:
        same = column[rows] == column[winner]
        rows, winner = rows[same], winner[same]
    return rows, winner


def without(pool: Words, rows: Indices) -> Words:
    kept = np.ones(len(pool), np.bool_)
    kept[rows] = False
    return where(pool, kept)
