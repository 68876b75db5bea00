"""One door for every file that holds a puzzle. The content tells the format, never the name."""

import re

from omino.formats.decoding import decoded
from omino.formats.drawing_file import read_drawing
from omino.formats.iqpuzzle import read_iqpuzzle
from omino.formats.puzzle_file import read_puzzle
from omino.formats.reading import Reading

_JSON = re.compile(r"""\s*(\{[ \t]*(["'}{\[\n]|\w+ ?:|\Z)|\[\s*["\[\]{]|\[[\d\s,]*\]\s*\Z)""")
_FENCE = re.compile(r"^[ \t]*```\w*[ \t]*$", re.MULTILINE)  # Copied from a chat or a README.
_INI = re.compile(r"^[ \t]*\[(board|block\d+)\]", re.IGNORECASE | re.MULTILINE)


def read_any(data: bytes | str) -> Reading:
    """Raises FormatError."""
    text = _FENCE.sub("", decoded(data))
    if _JSON.match(text) or '"board":' in text:
        return read_puzzle(text)
    return read_iqpuzzle(text) if _INI.search(text) else read_drawing(text)
