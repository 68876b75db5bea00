"""Parting a text into its drawing and its settings, whose list of pieces may run over lines."""

import re
from dataclasses import dataclass, replace
from itertools import islice, zip_longest

from omino.formats.errors import FormatError
from omino.formats.piece_list import names_pieces, setting_of
from omino.formats.text_lines import Line, goes_on, has_marks, sorted_lines, tidy_lines
from omino.text import Message

_ROW_MARKS = re.compile(r"(?<![/#.])[#.]++(?!/)|(\w)\W*\1")  # Bare cells, or a letter twice.


@dataclass(frozen=True)
class Parted:
    drawn: list[Line]
    settings: list[Line]
    notes: list[Message]


def parted(text: str) -> Parted:
    lines = tidy_lines(text)
    settings: list[Line] = []
    block: list[Line] = []  # Since the last setting.
    below: list[Line] = []  # Under a setting that is under the drawing.
    notes: list[Message] = []
    is_below = is_listing = False
    for line, following in zip_longest(lines, lines[1:]):
        if setting := setting_of(line):
            is_below, block = is_below or _holds_a_drawing(block), []
            is_listing = setting == "pieces"
            settings.append(line)
        elif is_listing and names_pieces(line) and (is_below or not _is_top_row(line, following)):
            notes = notes or [Message("note.more_pieces", line=line.number)]
            settings.append(replace(line, text=f"Pieces: {line.text}"))
        else:
            is_listing = False
            (below if is_below else block).append(line)
    if strays := _rows(below, 1):
        raise FormatError("grid.below", line=strays[0].number)
    return Parted(_without(settings, text) if settings else lines, settings, notes)


def _rows(lines: list[Line], most: int) -> list[Line]:
    rows = (line for line, is_row in sorted_lines(lines) if is_row and has_marks(line))
    return list(islice(rows, most))


def _holds_a_drawing(lines: list[Line]) -> bool:
    """One row of letters may be a title."""
    rows = _rows(lines, 2)
    return len(rows) == 2 or any(not re.search(r"\w", row.text) for row in rows)


def _is_top_row(line: Line, following: Line | None) -> bool:
    return not following or bool(_ROW_MARKS.search(line.text)) or goes_on(line, following)


def _without(settings: list[Line], text: str) -> list[Line]:
    """Read afresh, because the commas of a list can make a drawing pass for a spreadsheet."""
    taken = {line.number for line in settings}
    kept = ("" if number in taken else line for number, line in enumerate(text.split("\n"), 1))
    return tidy_lines("\n".join(kept))
