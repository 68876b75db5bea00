"""Taking off what parts and frames the cells: bars, rules, commas, tabs and separators."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, pairwise

from omino.formats.errors import FormatError
from omino.formats.text.lines import DOTS, LONGEST_NAME, Line
from omino.formats.text.walls import BARS, walled_rows
from omino.rules.puzzle import MAX_SIDE
from omino.text import Message

_LONGEST_LINE = 12 * MAX_SIDE
_BAR = re.compile(f"[{BARS}]")
_RULE = re.compile(r"(?=.*(?:[+|:] ?[-=]|[-=] ?[+|:]|[─━═]))[ :|+=\-\u2500-\u257f]++")
_UNDERLINE = re.compile(r" *+([-_=*~–—])\1{2,}+")
_NOT_A_NUMBER = re.compile(r"(?<=  )NaN(?=  |$)")  # A printed data frame's hole.
_QUOTED_WORDS = re.compile(rf'"[^"]{{{LONGEST_NAME + 1},}}" *')
_SEPARATED = re.compile(r"([^\s._·•∙⋅/+~:-])( ?)([._·•∙⋅/+~:-])\2\1")  # Within a piece: `A·A`.


def without_tables(lines: list[Line]) -> list[Line]:
    """Rows that had such lines come back with their cells."""
    for line in lines:
        if len(line.text) > _LONGEST_LINE < len(line.text.rstrip(" \t,;")):
            raise FormatError("grid.line_long", line=line.number)
    lines = [Line(n.number, cells=()) if _is_padded(n, *near) else n for n, *near in _amid(lines)]
    lines = _in_runs(lines, _is_ruled, _unruled)
    delimiter = _delimiter([line for line in lines[: 3 * MAX_SIDE] if line.cells is None])
    is_trimmed = delimiter and not any(line.text.rstrip(" ").endswith(delimiter) for line in lines)
    lines = [_split(line, delimiter) for line in lines if line.text[:4] != "sep="]
    if (
        is_trimmed
        and len({len(line.cells) for line in lines if len(line.tokens) > 1 and line.cells}) > 1
    ):
        # The spreadsheet leaves out the empty cells at the ends of rows, so an empty row is blank.
        lines = [line if line.text else Line(line.number, cells=()) for line in lines]
    unseparated = partial(_unseparated, lines=lines)
    lines = _in_runs(lines, lambda line: line.cells is None and bool(line.text), unseparated)
    return [Line(n.number) if _underlines(n, *near) else n for n, *near in _amid(lines)]


def _amid(lines: list[Line]) -> Iterator[tuple[Line, Line, Line]]:
    """Each line with the one above it and the one below."""
    return zip(lines, [Line(0), *lines], [*lines[1:], Line(0)], strict=False)


def _is_padded(line: Line, *near: Line) -> bool:
    """Among rows that are padded to the drawing's width, a row of spaces is an empty one."""
    is_blank = line.text and not line.text.strip(" ") and any(n.text[-1:].strip() for n in near)
    return bool(is_blank) and all(len(other.text) == len(line.text) for other in near)


def _in_runs(
    lines: list[Line], belongs: Callable[[Line], bool], change: Callable[[list[Line]], list[Line]]
) -> list[Line]:
    runs = ((is_in, [*run]) for is_in, run in groupby(lines, belongs))
    return [n for is_in, run in runs for n in (change(run) if is_in and len(run) < 500 else run)]


def _underlines(line: Line, *near: Line) -> bool:
    """Or else it is a row of dashes, as long as the row next to it."""
    return bool(_UNDERLINE.fullmatch(line.text)) and not any(
        len(other.text) == len(line.text) and not other.text.istitle() for other in near
    )


def _is_ruled(line: Line) -> bool:
    text = line.text
    is_drawn = (
        _BAR.search(text) or (text.strip() and not text.strip("+_ ")) or _RULE.fullmatch(text)
    )
    return bool(is_drawn) and text[0] != "“"


def _unruled(run: list[Line]) -> list[Line]:
    """Bars are walls, or part the cells, or only frame the rows."""
    has_bars = any(len(_BAR.findall(line.text)) > (0 if run[1:] else 2) for line in run)
    if not has_bars and not any(_RULE.fullmatch(line.text) for line in run):
        return run  # Cells drawn with plus signs, or words with a bar in them.
    if walled := walled_rows(run):
        return walled
    # `| - | - |` is a row of holes, unless it stands where Markdown has its rule.
    rows = [
        line
        for at, line in enumerate(run)
        if not (_RULE.fullmatch(line.text) or re.fullmatch(r"[| ]*+__++[| ]*+", line.text))
        or (at != 1 and re.fullmatch(r"[| -]*\| - \|", line.text))
    ]
    cells = [[c.strip().strip("*`") or c.strip() for c in _BAR.split(row.text)] for row in rows]
    found = [cell for row in cells for cell in row]
    if any(cell[1:] for cell in found) and (not _are_names(found) or max(map(len, cells)) < 4):
        return [Line(row.number, _BAR.sub(" ", row.text)) for row in rows]
    return [Line.of_cells(row.number, names) for row, names in zip(rows, cells, strict=True)]


def _are_names(cells: list[str]) -> bool:
    names = [cell for cell in cells if cell]
    return 2 * sum(len(n) <= LONGEST_NAME and " " not in n for n in names) > len(names) or not names


def _fields(text: str, delimiter: str) -> list[str]:
    text = text.rstrip(" \t" + delimiter).lstrip(" " if delimiter == "\t" else " \t")
    cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    # A data frame with holes writes its whole numbers as 1.0.
    return [
        cell.strip().removesuffix(".0") if cell[:1].isdigit() else cell.strip() for cell in cells
    ]


def _delimiter(lines: list[Line]) -> str:
    """The one that splits most lines into names. Tabs that only indent split nothing."""
    texts = [line.text for line in lines if line.text.strip() and "“" not in line.text]
    counts = Counter(
        d for text in texts for d in "\t;," if d in text.strip() and _are_names(_fields(text, d))
    )
    return next((d for d, count in counts.most_common(1) if count > 1 or len(texts) < 3), "")


def _split(line: Line, delimiter: str) -> Line:
    if line.cells is not None or line.text.startswith("“"):
        return line
    if not delimiter or not line.text.strip(" ") or _QUOTED_WORDS.fullmatch(line.text):
        text = _NOT_A_NUMBER.sub("  .", line.text.rstrip().replace("…", "...").expandtabs())
        return Line(line.number, text)
    fields = _fields(line.text, delimiter)
    if _are_names(fields):
        return Line.of_cells(line.number, fields)
    return Line(line.number, " ".join(filter(None, fields)))


def _unseparated(run: list[Line], lines: list[Line]) -> list[Line]:
    """`A·A·B` becomes three cells, where all rows agree on it. A title may stand among them."""
    whole = "\n".join(line.text for line in run)
    for gap, mark in dict.fromkeys(found[1:] for found in _SEPARATED.findall(whole)):
        rows = [line for line in run if line.text.count(mark) > 1]
        names = set("".join(row.text for row in rows)) - DOTS - {mark, " "}
        # `#.#` is a board with a hole, and `A.A` over `A.A` two dominoes.
        if (mark != "·" or gap) and (len(rows) < 2 or "#" in names or len(names) < 2):
            continue
        if len(rows) == 1 and _is_heading(rows[0], mark, lines):
            continue
        indent, pitch = min((min(row.symbols) for row in rows), default=0), 2 + 2 * len(gap)
        for first in (indent + pitch // 2, indent):
            if all(set(row.text[first::pitch].lstrip()) <= {mark} for row in rows):
                note = Message("note.separator", mark=mark)
                start = (first + pitch // 2) % pitch
                cells = {r: [c.strip() for c in r.text[start::pitch]] for r in rows}
                rules = [row for row in rows if not row.text.strip(mark + " ")]
                is_ruled = all((a in rules) != (b in rules) for a, b in pairwise(rows))
                kept = (line for line in run if not (is_ruled and line in rules))
                return [Line.of_cells(n.number, cells[n], note) if n in cells else n for n in kept]
    return run


def _is_heading(line: Line, mark: str, lines: list[Line]) -> bool:
    """The first line is a title, if the text goes on without its separator."""
    written = (other for other in lines if other.text)
    return line is next(written) and mark not in next(written, line).text
