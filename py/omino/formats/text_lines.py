"""Telling the rows of a drawing from the words around it.

"Puzzle" could be a row of a letter grid. What gives it away is that its letters join nothing:
in a drawing, nearly every mark has its like beside it, above it or below it.
"""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from omino.formats.errors import FormatError
from omino.rules.puzzle import MAX_SIDE

HOLES = frozenset("._-·•∙□⬜░–—")
CELL_MARKS = frozenset("#XxХх×■█⬛")  # The second pair is Cyrillic.
LONGEST_NAME = 4

_LONGEST_LINE = 100 * MAX_SIDE
_CLOSELY_READ = 200_000  # Characters: far more than two of the largest drawings and their lists.
_TIDIED = {ord("…"): "...", 0xA0: " ", 0x2007: " ", 0x202F: " ", 0x3000: " "}
_TIDIED |= dict.fromkeys((0xAD, 0x200B, 0x200E, 0x200F, 0xFE0F, 0xFEFF), "")
_PUNCTUATION = re.compile(r"""[:()\[\]{}<>"'«»“”`=]""")
_FIRST_WORD = re.compile(r"\W*+([^\W\d_]{3,}+) \S")
_COORDINATES = re.compile(r"\s*+(?:\d{1,3},\d{1,3} )++\w{1,4}")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    fields: tuple[str, ...] | None = None  # A spreadsheet's cells.

    @cached_property
    def tokens(self) -> list[tuple[int, str]]:
        """Each word with its column: a spreadsheet's, or the text's."""
        if self.fields is not None:
            return [(col, field) for col, field in enumerate(self.fields) if field]
        return [(found.start(), found[0]) for found in re.finditer(r"\S+", self.text)]

    @cached_property
    def chars(self) -> dict[int, str]:
        return {col: char for col, char in enumerate(self.text) if char != " "}

    @property
    def is_coordinates(self) -> bool:
        """Polyform Puzzler lists a piece as `x,y x,y … name`."""
        return bool(_COORDINATES.fullmatch(self.text))


def tidy_lines(text: str) -> list[Line]:
    """The lines that are not blank. A spreadsheet's empty row is not blank: it is a gap."""
    raw = unicodedata.normalize("NFC", text).translate(_TIDIED).split("\n")
    kept = [(n, line) for n, line in enumerate(raw, 1) if line.strip(" ") and line[:4] != "sep="]
    delimiter = _delimiter([line for _, line in kept[: 2 * MAX_SIDE] if line.strip()])
    lines = []
    for number, line in kept:
        if len(line.rstrip(" \t,;")) > _LONGEST_LINE:
            raise FormatError("grid.line_long", line=number)
        if delimiter and (delimiter in line or line.strip()):
            fields = _fields(line, delimiter)
            lines.append(Line(number, " ".join(filter(None, fields)), fields))
        elif line.strip():
            lines.append(Line(number, line.rstrip().expandtabs()))
    return lines


def sorted_lines(lines: list[Line]) -> Iterator[tuple[Line, bool]]:
    """Each line, and whether it is a row of a drawing."""
    looked_at = 0
    for index, line in enumerate(lines):
        looked_at += len(line.text) + 20
        if looked_at > _CLOSELY_READ:
            raise FormatError("grid.buried", line=line.number)
        near = lines[max(index - 1, 0) : index] + lines[index + 1 : index + 2]
        yield line, _is_row(line, [other for other in near if not _is_prose(other)])


def _fields(line: str, delimiter: str) -> tuple[str, ...]:
    trimmed = line.rstrip(" \t" + delimiter).lstrip(" " if delimiter == "\t" else " \t")
    cells = next(csv.reader([trimmed], delimiter=delimiter, skipinitialspace=True), [])
    return tuple(cell.strip() for cell in cells)


def _delimiter(lines: list[str]) -> str | None:
    """The one that splits most lines into short fields. Tabs that only indent split nothing."""

    def splits(line: str, delimiter: str) -> bool:
        if (
            delimiter not in line.strip()
            or "“" in line
            or len(line.rstrip(" \t,;")) > _LONGEST_LINE
        ):
            return False
        short = [len(f) <= LONGEST_NAME and " " not in f for f in _fields(line, delimiter)]
        return 3 * sum(short) > 2 * len(short)

    counts = Counter(d for line in lines for d in "\t;," if splits(line, d))
    enough = 1 if len(lines) <= 2 else 2
    return next((d for d, count in counts.most_common(1) if count >= enough), None)


def _is_prose(line: Line) -> bool:
    """One stray bracket may be a slip in a row, which must not be skipped as words."""
    is_punctuated = len(_PUNCTUATION.findall(line.text)) > 1 or ": " in line.text + " "
    first = _FIRST_WORD.match(line.text)
    is_sentence = bool(first and first[1].istitle() and len(set(first[1].lower())) > 2)
    return is_punctuated or is_sentence or line.is_coordinates


def _is_board_row(line: Line) -> bool:
    marks = line.text.replace(" ", "")
    drawn = sum(mark in CELL_MARKS or mark in HOLES for mark in marks)
    has_word = re.search(r"[^\W\d_XxХх]{2}", line.text)
    return drawn == len(marks) or (2 * drawn > len(marks) and not has_word)


def _is_row(line: Line, near: list[Line]) -> bool:
    if _is_prose(line):
        return False
    if _is_board_row(line):
        return True
    names = [name for _, name in line.tokens if not set(name) <= HOLES]
    known = Counter(name for other in (line, *near) for _, name in other.tokens)
    is_foreign = bool(near) and not _styles([line]) <= _styles(near)
    if all(len(name) == 1 for name in names):
        has_digit = any(map(str.isdigit, names))
        return not (is_foreign and has_digit) or any(known[name] > 1 for name in names)
    is_short = line.fields is not None or all(len(name) <= LONGEST_NAME for name in names)
    if is_short and 2 * sum(known[name] > 1 for name in names) > len(names):
        return True
    is_word = is_foreign or line.text.istitle() or line.text.strip().isdigit()
    return line.fields is None and _is_unspaced_row(line, near, is_word)


def _is_unspaced_row(line: Line, near: list[Line], is_word: bool) -> bool:
    marks = {col: char for col, char in line.chars.items() if char not in HOLES}
    upright = {c for c, char in marks.items() if any(o.chars.get(c) == char for o in near)}
    flat = {c for c, char in marks.items() if char in (marks.get(c - 1), marks.get(c + 1))}
    singles = [marks[col] for col in marks.keys() - upright - flat]
    # One stray letter may be a slip. Several, making a third of the line, are a word.
    if (3 if sum(map(str.isalnum, singles)) > 1 else 2) * len(singles) < len(marks):
        return bool(upright) or not (singles and is_word)
    # One-cell pieces make a row too, if it lines up with the next and repeats no letter.
    lines_up = any(other.chars.keys() == line.chars.keys() for other in near)
    letters = Counter("".join(other.text for other in (line, *near)))
    return lines_up and not is_word and all(letters[char] == 1 for char in singles)


def _styles(lines: list[Line]) -> set[str]:
    """Which of capitals, small letters and digits the lines use."""
    return {unicodedata.category(c) for line in lines for c in set(line.text) if c.isalnum()}
