"""Finding Omino's links in a message or a whole chat."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from omino.formats.link import is_sealed

_FRAGMENT = re.compile(r"#(\d[0-9A-Za-z]*+)")
_ADDRESS_END = re.compile(r"(?:/|\w\.[a-z]{2,}|\?\w\S*)\Z")
_SHORTEST = 12  # The version, one group of digits and the checksum.
_GROUP = 5  # A link grows by so many digits at a time.
_GLUED_GROUPS = 6  # The length of a word that may be glued to its end.


class FoundLink(NamedTuple):
    fragment: str
    is_whole: bool  # Else it is cut short or altered, and its reader will say so.
    start: int  # Of its `#` in the text.


def find_links(text: str) -> Iterator[FoundLink]:
    """Links of every kind, in their order.

    The checksum tells where a whole link ends, so anything may touch it and its address may be
    missing. A damaged one is known only by the address before it.
    """
    for found in _FRAGMENT.finditer(text):
        code, start = found[1], found.start()
        if len(code) < _SHORTEST:
            continue
        ends = (len(code), *reversed(range(_SHORTEST, len(code), _GROUP)[-_GLUED_GROUPS:]))
        if whole := next((code[:end] for end in ends if is_sealed(code[:end])), None):
            yield FoundLink(whole, True, start)
        elif _ADDRESS_END.search(text, max(start - 100, 0), start):
            yield FoundLink(code, False, start)
