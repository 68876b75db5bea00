"""A line of a text, the signs that drawings use, and what tells a row from words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from omino.text import Message

DOTS = frozenset("._-·•∙□⬜░–—")
LONGEST_NAME = 4
_CLOSELY_READ = 100_000  # Characters: far more than two of the largest drawings and their lists.
_SENTENCE = re.compile(
    r"""^\s*+["“]|:(?!\S)|[()\[\]{}<>«»=].*[()\[\]{}<>«»=]|^\W*+[A-ZА-ЯЁ][a-zа-яё]{2,}+,? \w"""
    r"|\w['’]\w|\w, \w"
)
COORDINATES = re.compile(r"\s*+(?:\d{1,3},\d{1,3} )++\w{1,4}")  # Polyform Puzzler's `x,y … name`.


@dataclass(frozen=True)
class Line:
    number: int  # In the file.
    text: str = ""
    cells: tuple[str, ...] | None = None  # If it is a table's row. An empty row has none.
    note: Message | None = None  # Of a choice that was made in unwrapping it.

    @staticmethod
    def of_cells(number: int, cells: Sequence[str], note: Message | None = None) -> "Line":
        return Line(number, " ".join(filter(None, cells)), tuple(cells), note)

    @cached_property
    def tokens(self) -> dict[int, str]:
        """Each word by its column: the table's, or the text's."""
        if self.cells is not None:
            return {col: cell for col, cell in enumerate(self.cells) if cell}
        return {found.start(): found[0] for found in re.finditer(r"\S+", self.text)}

    @cached_property
    def symbols(self) -> dict[int, str]:
        """A table's cells, or else the characters."""
        if self.cells is not None:
            return self.tokens
        return {col: char for col, char in enumerate(self.text) if char != " "}

    @cached_property
    def is_sentence(self) -> bool:
        is_row = len(self.cells or ()) > 1 and len(self.tokens) > 1
        return not is_row and bool(_SENTENCE.search(self.text) or COORDINATES.fullmatch(self.text))

    @property
    def is_spaced(self) -> bool:
        return self.cells is None and len(self.tokens) == len(self.symbols) > 2

    def joins(self, other: "Line") -> set[str]:
        """The symbols that reach from this line into the other."""
        return {name for _, name in self.symbols.items() & other.symbols.items()} - DOTS

    def lines_up(self, other: "Line") -> bool:
        return self.symbols.keys() == other.symbols.keys()


def closely_read(lines: list[Line]) -> list[Line]:
    """As many as any drawing needs, so that a text of any length costs the same."""
    lengths = accumulate(len(line.text.rstrip(" \t,;")) for line in lines)
    return lines[: 1 + sum(length < _CLOSELY_READ for length in lengths)]


def rows_among(lines: list[Line]) -> Iterator[tuple[Line, bool]]:
    """Each line that is not blank, and whether it is a row of a drawing."""
    written = [line for line in lines if line.text]
    for at, line in enumerate(written):
        near = [n for n in written[max(at - 1, 0) : at + 2] if n is not line and not n.is_sentence]
        yield line, not line.is_sentence and _is_row(line, near)


def _is_row(line: Line, near: list[Line]) -> bool:
    """In a drawing a symbol has its like beside, above or below it. In a word it seldom has."""
    text, names = line.text, [n for n in line.tokens.values() if any(map(str.isalnum, n))]
    if (line.cells and len(line.tokens) > 1) or all(len(n) == 1 or n.isdigit() for n in names):
        return True
    around = [name for other in (line, *near) for name in other.tokens.values()]
    repeated = sum(around.count(name) > 1 for name in names)
    if max(map(len, names)) <= LONGEST_NAME and 2 * repeated > len(names):
        return True
    is_amid_spaced = text.isalpha() and any(other.is_spaced for other in near)
    if (is_amid_spaced or (text.istitle() and not text.isupper())) and not any(
        map(line.joins, near)
    ):
        return False
    lone = "".join(
        " "
        if char
        in (text[col - 1 : col], text[col + 1 : col + 2], *(n.symbols.get(col) for n in near))
        else char
        for col, char in enumerate(text)
    )
    if any(map(line.lines_up, near)) and not re.search(r"[^\W\d]{4}", lone):
        return True
    is_lettered = 2 * sum(map(str.isalnum, lone)) < sum(map(str.isalnum, text))
    return is_lettered or not re.search(r"\w[ ·]?\w", lone)
