"""Taking off the numbers of rows and columns, such as a data frame's header and index."""

import re
from dataclasses import replace
from itertools import takewhile

from omino.formats.text.lines import Line
from omino.rules.puzzle import MAX_SIDE
from omino.text import Message

_LABEL = re.compile(r"([A-Za-z_]{0,6}?)(\d{1,3})[:.)]?|([A-Za-zА-Яа-я])[:.)]?")
_MOST_ABOVE = 20  # Lines of words before the drawing.


def without_numbering(lines: list[Line]) -> list[Line]:
    written = [line for line in lines[: 3 * MAX_SIDE] if line.text]
    for top, line in enumerate(written[:_MOST_ABOVE]):
        if top and _is_like(written[top - 1], line):
            continue  # Numbering begins at the top of a drawing.
        if found := _unnumbered(written[top:]):
            (first, *rows), count = found
            note = Message("note.numbering", line=line.number)
            end = lines.index(written[top + count - 1]) + 1
            return [*lines[: lines.index(line)], replace(first, note=note), *rows, *lines[end:]]
    return lines


def _unnumbered(run: list[Line]) -> tuple[list[Line], int] | None:
    """The bare rows, and how many lines they replace. Letters count only opposite numbers."""
    header = _header(run[0])
    body = run[bool(header) :]
    count = _counted([_names(line)[0] for line in body])
    rows, rest = body[:count], body[count : count + 1]
    footer = _header(rest[0]) if rest else []
    columns, labels = header or footer, [_names(row)[0] for row in rows]
    if count > 1 and (footer or not rest or not _is_like(rest[0], rows[-1])):
        bare = [*map(_without_label, rows)]
        is_wider = any(len(r.cells or r.tokens) > len(columns) or len(r.tokens) == 2 for r in rows)
        is_crossed = columns and is_wider and not (columns[0] + labels[0]).isalpha()
        inner = [(_names(row) or [""])[0] for row in bare]
        is_listed = not labels[0][-1].isalnum() and all(inner)
        if is_crossed or (not header and (is_listed or _are_strays(labels, inner, bare))):
            return bare, bool(header) + count + bool(is_crossed and footer)
    is_heading = body and (run[0].cells or body[0].number == run[0].number + 1)
    if header and is_heading and _are_strays(header, _names(body[0]), body):
        return body[:1], 2
    return None


def _names(line: Line) -> list[str]:
    return [*line.tokens.values()]


def _is_like(line: Line, other: Line) -> bool:
    return (
        all(len(name) <= 2 for name in _names(line)) and len(line.tokens) == len(other.tokens) > 1
    )


def _header(line: Line) -> list[str]:
    """The labels of the columns, after any that stands in the corner."""
    names = _names(line)
    if len(line.cells or ()) and max(line.tokens) - min(line.tokens) >= len(names):
        return []  # Every column has a label, so this is a row with a hole.
    if len(names) == 1 and len(names[0]) > 2:
        is_counting = names[0] in "0123456789" * 11 and names[0][0] in "01"
        return [*names[0]] if is_counting or "abcdefghijklmnop".startswith(names[0].lower()) else []
    choices = (names, [] if names[0].isdigit() else names[1:])
    return next((n for n in choices if 1 < len(n) == _counted(n) and _value(n[0])[1] <= 1), [])


def _value(label: str) -> tuple[str, int]:
    """What a label counts in, and how far it has come."""
    if not (found := _LABEL.fullmatch(label)):
        return "", -2
    if not found[3]:
        return found[1] + "0", int(found[2])
    first = "a" if found[3].isascii() else "а"
    return first, ord(found[3].lower()) - ord(first) + 1


def _counted(labels: list[str]) -> int:
    """How many labels count up from 0 or 1, or down to it."""
    kind, start = _value(labels[0]) if labels else ("", -2)
    step = 1 if start in (0, 1) and labels[1:2] != ["0"] else -1
    steps = (_value(label) == (kind, start + step * i) for i, label in enumerate(labels))
    count = sum(takewhile(bool, steps))
    return count if kind and (step == 1 or start - count <= 0) else 0


def _are_strays(labels: list[str], beside: list[str], rows: list[Line]) -> bool:
    """Whether numbers along one edge would join few of the drawing's pieces."""
    names = [name for row in rows for name in _names(row) if not row.is_sentence]
    if labels[0].isalpha() or not all(beside):
        return False
    if not any(map(str.isdigit, "".join(names))):
        return True
    go_on = sum(a == b for a, b in zip(labels, beside, strict=False))
    return len(labels) > 2 and 2 * go_on <= len(labels) and 2 * len(set(names)) < len(names)


def _without_label(row: Line) -> Line:
    col, label = next(iter(row.tokens.items()))
    if row.cells is not None:
        return Line.of_cells(row.number, row.cells[col + 1 :])
    end = col + len(label)
    return Line(row.number, (" " * end + row.text[end:]).rstrip())
