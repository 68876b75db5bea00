"""iQPuzzle's boards: INI files whose board, blocks and barriers are polygons.

`configparser` would not tell on which line a bad value stands, so the lines are read here.
"""

import re
from dataclasses import dataclass, field

from omino.formats.decoding import excerpt
from omino.formats.errors import ForeignCalendar, FormatError, rules_checked
from omino.formats.reading import Reading
from omino.rules.cells import Cell, Cells, is_connected, shifted
from omino.rules.puzzle import MAX_BOARD_CELLS, MAX_PIECE_CELLS, MAX_SIDE, Puzzle
from omino.rules.shape import Shape
from omino.text import Message

_MAX_SECTIONS = 2 * MAX_BOARD_CELLS
_MAX_CORNERS = 5 * MAX_BOARD_CELLS
_POINT = re.compile(r"([-+]?\d{1,6})\s*,\s*([-+]?\d{1,6})")
_KNOWN = re.compile(r"general|board|(block|barrier)\d+")
_CALENDAR = re.compile(r"(day|month|weekday)\d*")
_TRUTH = {"true": True, "1": True, "false": False, "0": False, "": False}


@dataclass(frozen=True)
class _Section:
    name: str
    line: int
    values: dict[str, tuple[int, str]] = field(default_factory=dict)  # Key: its line and text.

    def required(self, key: str) -> tuple[int, str]:
        if key.lower() not in self.values:
            raise FormatError("conf.missing", line=self.line, section=self.name, name=key)
        return self.values[key.lower()]

    def flag(self, key: str) -> bool:
        line, text = self.values.get(key.lower(), (0, ""))
        if text.lower() not in _TRUTH:
            raise FormatError("conf.flag", line=line, name=key)
        return _TRUTH[text.lower()]


def read_iqpuzzle(text: str) -> Reading:
    sections = _sections(text)
    general = sections["general"]
    if general.flag("Freestyle"):
        raise FormatError("conf.freestyle")
    if "board" not in sections:
        raise FormatError("conf.no_board")
    board = _polygon(sections["board"], MAX_SIDE**2)
    holes = [_barrier(section) for name, section in sections.items() if "barrier" in name]
    pieces = [_block(section) for name, section in sections.items() if "block" in name]
    if not pieces:
        raise FormatError("conf.no_blocks")
    use_all = not any(section.flag("NotAllPiecesNeeded") for section in sections.values())
    left = board.difference(*holes)
    with rules_checked():
        puzzle = Puzzle.of(Shape.of(left).cells if left else (), pieces, use_all=use_all)
    stated = general.values.get("possiblesolutions", (0, ""))[1]
    is_stated = re.fullmatch("[1-9][0-9]{0,17}", stated)
    return Reading(puzzle, (Message("note.stated", n=int(stated)),) if is_stated else ())


def _sections(text: str) -> dict[str, _Section]:
    section = _Section("General", 1)  # Qt files keys that come before any section here.
    sections = {"general": section}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line[0] in "#;":
            continue
        if header := re.match(r"\[([^\]]*)\]", line):
            name = header[1].strip().lower()
            if _CALENDAR.fullmatch(name):
                raise ForeignCalendar("conf.calendar", line=number, section=excerpt(header[1]))
            if not _KNOWN.fullmatch(name):
                raise FormatError("conf.section", line=number, section=excerpt(header[1]))
            if name in sections and name != "general":
                raise FormatError("conf.twice", line=number, name=excerpt(header[0]))
            if len(sections) > _MAX_SECTIONS:
                raise FormatError("conf.too_large", line=number)
            section = sections.setdefault(name, _Section(excerpt(header[1]), number))
            continue
        key, equals, value = map(str.strip, line.partition("="))
        if not equals:
            if len(sections) == 1 and not section.values:
                continue  # A title above everything.
            raise FormatError("conf.line", line=number)
        if key.lower() in section.values:
            raise FormatError("conf.twice", line=number, name=excerpt(key))
        section.values[key.lower()] = number, value.partition(";")[0].strip().strip('"').strip()
    return sections


def _block(section: _Section) -> Shape:
    cells = _polygon(section, MAX_PIECE_CELLS)
    if not is_connected(cells):
        raise FormatError("conf.block", line=section.line, limit=MAX_PIECE_CELLS)
    return Shape.of(cells)


def _barrier(section: _Section) -> Cells:
    line, text = section.required("StartPos")
    return shifted(_polygon(section, MAX_BOARD_CELLS), _point(text, line))


def _point(text: str, line: int) -> Cell:
    found = _POINT.fullmatch(text.strip())
    if not found:
        raise FormatError("conf.point", line=line, text=excerpt(text))
    return int(found[2]), int(found[1])


def _polygon(section: _Section, most: int) -> Cells:
    """The cells inside, by the even-odd rule."""
    line, text = section.required("Polygon")
    if text.count("|") > _MAX_CORNERS:
        raise FormatError("conf.too_large", line=line)
    corners = [_point(part, line) for part in text.split("|")]
    (top, *_, bottom), (left, *_, right) = (sorted(2 * axis) for axis in zip(*corners, strict=True))
    if max(bottom - top, right - left) > MAX_SIDE:
        raise FormatError("conf.too_large", line=line)
    rows = [0] * (bottom - top)  # Bit c of rows[r] is the cell (top + r, left + c).
    for (r0, c0), (r1, c1) in zip(corners, [*corners[1:], corners[0]], strict=True):
        if r0 != r1 and c0 != c1:
            raise FormatError("conf.slanted", line=line, start=f"{c0},{r0}", end=f"{c1},{r1}")
        for r in range(min(r0, r1) - top, max(r0, r1) - top):
            rows[r] ^= (1 << c0 - left) - 1  # An upright edge flips all that lies to its left.
    count = sum(row.bit_count() for row in rows)
    if not 0 < count <= most:
        raise FormatError("conf.cells", line=line, cells=count, limit=most)
    return frozenset(
        (top + r, left + c)
        for r, row in enumerate(rows)
        for c in range(row.bit_length())
        if row >> c & 1
    )
