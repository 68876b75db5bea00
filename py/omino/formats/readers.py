"""One door for every file of a puzzle or a set. The content tells the format, never the name."""

import re
from itertools import islice

from omino.formats.decoding import decoded, load_json
from omino.formats.errors import FormatError
from omino.formats.foreign import refuse_foreign_bytes, refuse_foreign_text
from omino.formats.hand_in import is_hand_in
from omino.formats.iqpuzzle import read_iqpuzzle
from omino.formats.link import parse_link
from omino.formats.link_finder import find_links
from omino.formats.puzzle_file import read_puzzle
from omino.formats.reading import Legend, Reading, SetReading
from omino.formats.set_file import read_set
from omino.formats.set_link import is_set_link, parse_set_link
from omino.formats.shape_limit import NO_LIMIT, ShapeLimit
from omino.formats.text import read_drawing, without_markup
from omino.text import Message

_JSON = re.compile(
    r"""\s*+(\{[ \t]*+(["'“”„«}{\[\n]|/[/*]|\w++ ?:|\Z)|\[\s*+["\[\]{]|\[[\d\s,]*+\]\s*+\Z)"""
)
_FORMAT = re.compile(r'\s*+\{\s*+"format"\s*+:\s*+"([\w-]++)"')
_OTHER_FORMATS = {"omino-backup": "file.backup"}  # Omino's own files that hold no one puzzle.
_SET_FORMAT = re.compile(r'"format"\s*+:\s*+"omino-set"')
_PUZZLES_FIELD = re.compile(r'"puzzles"\s*+:\s*+\[\s*+\{')
_BOARD_FIELD = re.compile(r'board["”]:')
_OWN_FIELD = re.compile(r"board|pieces|version", re.IGNORECASE)
_FIELD = re.compile(r'\s*+\{\s*+"[^"]*+"\s*+:')
_INI = re.compile(r"\n[ \t]*+\[(board|block\d++)\]", re.IGNORECASE)
_QUOTED_TITLE = re.compile(r"\A\s*+“.*”(?=\n)")
_MOST_LINKS = 20


def text_of_file(data: bytes | str) -> str:
    """Raises FormatError, which names a picture or a packed file as what it is."""
    if isinstance(data, bytes):
        refuse_foreign_bytes(data)
    return decoded(data)


def read_puzzle_or_set(
    data: bytes | str, legend: Legend | None = None, limit: ShapeLimit = NO_LIMIT
) -> Reading | SetReading:
    """`legend` says what symbols of a drawing mean. Raises FormatError, or its UnsureReading."""
    text = text_of_file(data)
    refuse_foreign_text(text)
    if _JSON.match(text) and "{" in text:  # Lists alone may be the rows of a drawing.
        return _read_json(text, limit)
    bare = without_markup(text)
    refuse_foreign_text(bare)
    untitled = _QUOTED_TITLE.sub("", bare, count=1)  # A title may say anything.
    if _JSON.match(bare) or _BOARD_FIELD.search(untitled):
        return _read_json(bare, limit)
    if "[" in bare and _INI.search("\n" + bare):
        return _within(limit, read_iqpuzzle(bare))
    links = [*islice(find_links(_QUOTED_TITLE.sub("", text, count=1)), _MOST_LINKS)]
    if not links:
        return _within(limit, read_drawing(text, legend or {}, limit))
    try:
        return _read_link(max(links, key=lambda link: link.is_whole).fragment, limit)
    except FormatError as error:
        raise FormatError("link.refused", why=error.message) from error


def _within(limit: ShapeLimit, reading: Reading) -> Reading:
    limit.check([len(reading.puzzle.stacks)])
    return reading


def _read_json(text: str, limit: ShapeLimit) -> Reading | SetReading:
    stated = _FORMAT.match(text)
    if stated and stated[1] in _OTHER_FORMATS:
        raise FormatError(_OTHER_FORMATS[stated[1]])
    limit.check([part.count('"shape"') for part in text.split('"pieces"')])
    if _SET_FORMAT.search(text) or _lists_puzzles(text):
        return read_set(text)
    if not stated and _FIELD.match(text) and not _OWN_FIELD.search(text):
        load_json(text)  # Damaged JSON is refused as that.
        raise FormatError("foreign.program")
    return read_puzzle(text)


def _lists_puzzles(text: str) -> bool:
    """Such a file was meant as a set, and is told what it lacks as one."""
    data = _PUZZLES_FIELD.search(text) and _BOARD_FIELD.search(text) and load_json(text)
    return isinstance(data, dict) and "puzzles" in data and "board" not in data


def _read_link(fragment: str, limit: ShapeLimit) -> Reading | SetReading:
    if is_hand_in(fragment):
        raise FormatError("hand_in.not_puzzle")
    if is_set_link(fragment):
        return SetReading(parse_set_link(fragment, limit), is_link=True)
    position = parse_link(fragment, limit).position
    notes = (Message("note.position"),) if position.placed else ()
    return Reading(position.puzzle, notes, link=fragment)
