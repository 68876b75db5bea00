"""Work on many states at once. A pool has one row a state: its words, then what a goal adds.

```text
| word 0 | word 1 | ways, or the trail |
```

Rows, because numpy in WebAssembly moves a whole row about as fast as a single number.
"""

import numpy as np

from omino.solver.arrays import GOLDEN, Indices, Words, disjoint_pairs
from omino.solver.sweep.plan import Stage

_FEW = 24  # For fewer states than this, a filter costs more than the states that it would drop.


def divided(pool: Words, stage: Stage) -> tuple[Words, Words]:
    """The states in which the stage's cell is covered, and those in which it is empty."""
    covered = (pool[:, stage.word] & stage.bit).astype(np.bool_)
    return pool.take(covered.nonzero()[0], axis=0), pool.take((~covered).nonzero()[0], axis=0)


def children(parents: Words, stage: Stage) -> tuple[Words, Indices]:
    """Each parent with each option that fits it, less the dead; and which option that was."""
    words = len(stage.clashes)
    option, parent = disjoint_pairs(stage.clashes, np.ascontiguousarray(parents[:, :words].T))
    born = parents.take(parent, axis=0)
    sums = [born[:, word] + stage.additions[word].take(option) for word in range(words)]
    for word, column in enumerate(sums):
        born[:, word] = column
    if len(born) < _FEW and not stage.ceilings:
        return born, option
    free = (stage.trap_masks[0][:, None] & sums[0]) != stage.trap_walls[0][:, None]
    for word in range(1, words):
        free |= (stage.trap_masks[word][:, None] & sums[word]) != stage.trap_walls[word][:, None]
    alive = np.bitwise_and.reduce(free.view(np.uint8), axis=0, initial=1).view(np.bool_)
    for word, field, greatest in stage.ceilings:
        alive &= (sums[word] & field) <= greatest
    kept = alive.nonzero()[0]
    return born.take(kept, axis=0), option.take(kept)


def on_time(pool: Words, due: Words) -> Words:
    """The states that have used up the kinds whose last chance has passed."""
    for word, bits in enumerate(due):
        if bits:
            pool = pool.take(((pool[:, word] & bits) == bits).nonzero()[0], axis=0)
    return pool


def repeats(pool: Words, words: int) -> tuple[Indices, Indices]:
    """The rows that repeat another's state, and for each the row that stands for it.

    Each state is written to a hash table and compared with the one that was written there last.
    Those that met a different state go round again. It takes half the time of a sort.
    """
    none = np.empty(0, np.intp)
    copies, originals = [none], [none]
    rows, keys = np.arange(len(pool), dtype=np.intp), np.ascontiguousarray(pool[:, :words].T)
    salt = 0
    while len(rows) >= (_FEW if salt else 2):
        salt += 1
        bits = len(rows).bit_length() + 1
        mixed = (keys[0] + np.uint64(salt)) * GOLDEN
        for word in range(1, words):
            mixed = (mixed ^ (mixed >> np.uint64(29)) ^ keys[word]) * GOLDEN
        slot = (mixed >> np.uint64(64 - bits)).astype(np.intp)
        own = np.arange(len(rows), dtype=np.intp)
        table = np.empty(1 << bits, np.intp)
        table[slot] = own
        winner = table.take(slot)
        lost = (winner != own).nonzero()[0]
        winner, losers = winner.take(lost), keys.take(lost, axis=1)
        same = (losers == keys.take(winner, axis=1)).all(axis=0)
        copies.append(rows.take(lost[same]))
        originals.append(rows.take(winner[same]))
        rows, keys = rows.take(lost[~same]), losers[:, ~same]
    return np.concatenate(copies), np.concatenate(originals)


def without(pool: Words, rows: Indices) -> Words:
    if not len(rows):
        return pool
    kept = np.ones(len(pool), np.bool_)
    kept[rows] = False
    return pool.take(kept.nonzero()[0], axis=0)
