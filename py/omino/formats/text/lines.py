"""Telling the rows of a drawing from the words around it.

"Puzzle" could be a row of a letter grid. What gives it away is that its letters join nothing:
in a drawing, nearly every mark has its like beside it, above it or below it.
"""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal

from omino.formats.errors import FormatError
from omino.formats.text.markup import Numbered
from omino.rules.puzzle import MAX_SIDE

HOLES = frozenset("._-·•∙□⬜░–—")
# Where a dot is said to be a cell, a character of private use takes its place while rows are found.
STAND_INS = {hole: chr(0xE000 + index) for index, hole in enumerate(sorted(HOLES))}
CELL_MARKS = frozenset("#XxХх×■█⬛").union(STAND_INS.values())  # The second pair is Cyrillic.
LONGEST_NAME = 4
LONGEST_LINE = 100 * MAX_SIDE

Setting = Literal["pieces", "moves", "use", "gaps", "marks", "holes", "board"]
_SETTINGS: dict[str, Setting] = {
    "pieces": "pieces",
    "фигуры": "pieces",
    "moves": "moves",
    "ходы": "moves",
    "use": "use",
    "gaps": "gaps",
    "пропуски": "gaps",
    "marks": "marks",
    "метки": "marks",
    "holes": "holes",
    "board": "board",
    "поле": "board",
}
_WRITTEN = {ord(mark): hole for hole, mark in STAND_INS.items()}
_DRAWN = "".join(CELL_MARKS | HOLES) + " "
_UNMARKED = "".join(HOLES) + " "
_CLOSELY_READ = 200_000  # Characters: far more than two of the largest drawings and their lists.
_PUNCTUATION = re.compile(r"""[:()\[\]{}<>"'«»“”`=]""")
_FIRST_WORD = re.compile(r"\W*+([^\W\d_]{3,}+) \S")
_COORDINATES = re.compile(r"\s*+(?:\d{1,3},\d{1,3} )++\w{1,4}")


@dataclass(frozen=True)
class Line:
    number: int  # In the file.
    place: int  # Among the lines left after unwrapping: neighbours differ by one.
    text: str
    fields: tuple[str, ...] | None = None  # A spreadsheet's cells.
    is_words: bool = False  # Known to be no row, whatever it looks like.
    is_blank: bool = False  # A blank line that is taken as an empty row.

    @cached_property
    def tokens(self) -> list[tuple[int, str]]:
        """Each word with its column: a spreadsheet's, or the text's."""
        if self.fields is not None:
            return [(col, field) for col, field in enumerate(self.fields) if field]
        return [(found.start(), found[0]) for found in re.finditer(r"\S+", self.text)]

    @cached_property
    def chars(self) -> dict[int, str]:
        return {col: char for col, char in enumerate(self.text) if char != " "}

    @cached_property
    def is_prose(self) -> bool:
        """One stray bracket may be a slip in a row, which must not be skipped as words."""
        is_punctuated = len(_PUNCTUATION.findall(self.text)) > 1 or ": " in self.text + " "
        first = _FIRST_WORD.match(self.text)
        is_sentence = bool(first and first[1].istitle() and len(set(first[1].lower())) > 2)
        return self.is_words or is_punctuated or is_sentence or self.is_coordinates

    @cached_property
    def styles(self) -> set[str]:
        return {unicodedata.category(char) for char in set(self.text) if char.isalnum()}

    @property
    def is_coordinates(self) -> bool:
        """Polyform Puzzler lists a piece as `x,y x,y … name`."""
        return bool(_COORDINATES.fullmatch(self.text))


def tidy_lines(numbered: Numbered) -> list[Line]:
    """The lines that are not blank, and a drawing's empty rows."""
    kept = [
        (place, number, text)
        for place, (number, text) in enumerate(numbered)
        if text.strip(" ") and text[:4] != "sep="
    ]
    delimiter = _delimiter([text for _, _, text in kept[: 2 * MAX_SIDE] if text.strip()])
    lines = []
    for place, number, text in kept:
        if len(text) > LONGEST_LINE < len(text.rstrip(" \t,;")):
            if not setting_of(text):
                raise FormatError("grid.line_long", line=number)
            lines.append(Line(number, place, text))
        elif delimiter and (delimiter in text or text.strip()):
            fields = _fields(text, delimiter)
            lines.append(Line(number, place, " ".join(filter(None, fields)), fields))
        elif text.strip():
            lines.append(Line(number, place, text.rstrip().expandtabs()))
    gaps = list(_empty_rows(lines[: 2 * MAX_SIDE], numbered, delimiter))
    return sorted(lines + gaps, key=lambda line: line.place) if gaps else lines


def setting_of(text: str) -> Setting | None:
    if ":" not in text:
        return None
    name, colon, _ = text[:200].partition(":")
    return _SETTINGS.get(name.strip().lower()) if colon else None


def opened(lines: list[Line], symbols: Collection[str]) -> list[Line]:
    """With stand-ins for those of `symbols` that would be taken for holes."""
    table = {ord(hole): mark for hole, mark in STAND_INS.items() if hole in symbols}

    def changed(line: Line) -> Line:
        fields = line.fields and tuple(field.translate(table) for field in line.fields)
        return replace(line, text=line.text.translate(table), fields=fields)

    return [line if line.is_prose else changed(line) for line in lines] if table else lines


def as_written(text: str) -> str:
    return text.translate(_WRITTEN)


def has_marks(line: Line) -> bool:
    return bool(line.text.strip(_UNMARKED))


def goes_on(top: Line, below: Line) -> bool:
    return bool(joined(top, below))


def joined(top: Line, below: Line) -> list[int]:
    """The columns in which a piece reaches down from one line into the other."""
    if top.fields is None and below.fields is None:
        shared = top.chars.items() & below.chars.items()
    else:
        shared = {*top.tokens} & {*below.tokens}
    return [col for col, name in shared if name not in HOLES]


def sorted_lines(lines: list[Line]) -> Iterator[tuple[Line, bool]]:
    """Each line, and whether it is a row of a drawing."""
    looked_at = 0
    for index, line in enumerate(lines):
        looked_at += len(line.text) + 20
        if looked_at > _CLOSELY_READ:
            raise FormatError("grid.buried", line=line.number)
        if not line.text.strip(_DRAWN):
            yield line, not line.is_words
            continue
        near = lines[max(index - 1, 0) : index] + lines[index + 1 : index + 2]
        yield line, _is_row(line, [other for other in near if not other.is_prose])


def _empty_rows(lines: list[Line], raw: Numbered, delimiter: str | None) -> Iterator[Line]:
    """The blank lines that are rows with no cell in them. Any other is a stray one.

    Among rows padded to the drawing's width, it has that width too. In a spreadsheet that leaves
    out the empty cells at the ends of rows, it has nothing at all.
    """
    rows = [line for line in lines if _is_board_row(line) or len(line.fields or ()) > 1]
    is_trimmed = (
        delimiter is not None
        and len({len(row.fields or ()) for row in rows}) > 1
        and not any(raw[row.place][1].rstrip(" ").endswith(delimiter) for row in rows)
    )
    steps = [(above, below, below.place - above.place) for above, below in pairwise(lines)]
    if not any(step == 1 and above.text and below.text for above, below, step in steps):
        return
    for above, below, step in steps:
        if step == 1 or above.is_prose or below.is_prose:
            continue
        if delimiter is None:
            widths = {len(text) for _, text in raw[above.place : below.place + 1]}
            is_gap = len(widths) == 1 and any(len(line.text) in widths for line in lines)
        else:
            is_gap = is_trimmed and above in rows and below in rows
        if is_gap and not _cuts_a_piece(above, below):
            fields = None if delimiter is None else ()
            places = range(above.place + 1, below.place)[:MAX_SIDE]
            yield from (Line(raw[at][0], at, "", fields, is_blank=True) for at in places)


def _cuts_a_piece(above: Line, below: Line) -> bool:
    is_board = _is_board_row(above) and _is_board_row(below)
    return not is_board and goes_on(above, below)


def _fields(line: str, delimiter: str) -> tuple[str, ...]:
    trimmed = line.rstrip(" \t" + delimiter).lstrip(" " if delimiter == "\t" else " \t")
    cells = next(csv.reader([trimmed], delimiter=delimiter, skipinitialspace=True), [])
    return tuple([cell.strip() for cell in cells])


def _delimiter(lines: list[str]) -> str | None:
    """The one that splits most lines into short fields. Tabs that only indent split nothing."""

    def splits(line: str, delimiter: str) -> bool:
        if delimiter not in line.strip() or "“" in line or len(line.rstrip(" \t,;")) > LONGEST_LINE:
            return False
        short = [len(f) <= LONGEST_NAME and " " not in f for f in _fields(line, delimiter)]
        return 3 * sum(short) > 2 * len(short)

    counts = Counter(d for line in lines for d in "\t;," if splits(line, d))
    enough = 1 if len(lines) <= 2 else 2
    return next((d for d, count in counts.most_common(1) if count >= enough), None)


def _is_board_row(line: Line) -> bool:
    marks = line.text.replace(" ", "")
    drawn = sum(mark in CELL_MARKS or mark in HOLES for mark in marks)
    has_word = re.search(r"[^\W\d_XxХх]{2}", line.text)
    return drawn == len(marks) or (2 * drawn > len(marks) and not has_word)


def _is_row(line: Line, near: list[Line]) -> bool:
    if line.is_prose:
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
    # Lettering may run on from digits to capitals, so a line that joins the next is not foreign.
    joins = any(
        o.chars.keys() == line.chars.keys() and o.chars.items() & line.chars.items() for o in near
    )
    is_word = (is_foreign and not joins) or (line.text.istitle() and not line.text.isupper())
    return line.fields is None and _is_unspaced_row(line, near, is_word)


def _is_unspaced_row(line: Line, near: list[Line], is_word: bool) -> bool:
    marks = {col: char for col, char in line.chars.items() if char not in HOLES}
    upright = {c for c, char in marks.items() if any(o.chars.get(c) == char for o in near)}
    flat = {c for c, char in marks.items() if char in (marks.get(c - 1), marks.get(c + 1))}
    singles = [marks[col] for col in marks.keys() - upright - flat]
    if upright and not any(map(str.isalnum, marks.values())):  # No word, and it joins a row.
        return True
    # One stray letter may be a slip. Several, making a third of the line, are a word.
    if (3 if sum(map(str.isalnum, singles)) > 1 else 2) * len(singles) < len(marks):
        return bool(upright) or not (singles and is_word)
    # One-cell pieces make a row too, if it lines up with the next and repeats no letter.
    in_line = [other for other in near if other.chars.keys() == line.chars.keys()]
    letters = Counter("".join(other.text for other in (line, *in_line)))
    return bool(in_line) and not is_word and all(letters[char] == 1 for char in singles)


def _styles(lines: list[Line]) -> set[str]:
    """Which of capitals, small letters and digits the lines use."""
    return {style for line in lines for style in line.styles}
