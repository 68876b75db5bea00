"""Array types, and the small jobs that the sweep and the beam share.

Every dtype is named, because numpy's default integer has only 32 bits in the browser.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
Integers = NDArray[np.integer[Any]]

GOLDEN = np.uint64(0x9E3779B97F4A7C15)  # 2^64 over the golden ratio: multiplying by it mixes bits.


def as_words(masks: list[int], words: int) -> Words:
    """One row for each mask, its lowest 64 bits first."""
    data = b"".join([mask.to_bytes(8 * words, "little") for mask in masks])
    return np.frombuffer(data, np.uint64).reshape(len(masks), words)


def scrambled(numbers: Words) -> Words:
    """Numbers that look random. Zero stays zero."""
    for shift in (31, 29):
        numbers = numbers * GOLDEN
        numbers ^= numbers >> np.uint64(shift)
    return numbers


def disjoint_pairs(masks: Words, states: Words) -> tuple[Indices, Indices]:
    """Each (mask, state) with no bit in common. Both come with one row a word."""
    clash = masks[0][:, None] & states[0]
    for word in range(1, len(masks)):
        clash |= masks[word][:, None] & states[word]
    pairs = np.logical_not(clash).ravel().nonzero()[0]
    mask = pairs // states.shape[1]
    return mask, pairs - mask * states.shape[1]
