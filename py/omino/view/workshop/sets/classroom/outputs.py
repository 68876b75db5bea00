"""The class table as a CSV file, and as pages to print."""

import csv
from collections.abc import Iterator, Sequence
from io import StringIO

from omino.formats.hand_in import Attempt, Standing
from omino.formats.sheets.page import PageBlock, PageFrame, Paper, head
from omino.formats.svg import moved, tag, text, text_width
from omino.text import Catalogue
from omino.view.modes.sets.standing import SYMBOLS, WORDS
from omino.view.widgets.controls import duration
from omino.view.widgets.icons import PATHS
from omino.view.workshop.sets.classroom.table import ClassTable, Column, Row

# In millimetres.
_NAME, _TOTAL, _LEAST_COLUMN, _MOST_COLUMN, _ROW, _SIGN = 46, 14, 10, 20, 6, 3.4
_TYPE, _SMALL_TYPE = 3.4, 2.7


def format_csv(table: ClassTable, t: Catalogue) -> str:
    """Counts and seconds are plain numbers: a spreadsheet takes 7/10 for a date."""
    columns, pupils = table.columns, []
    for row in table.rows:
        standings = [attempt.standing for attempt in row.attempts]
        counts = row.solved, standings.count(Standing.HELPED), standings.count(Standing.SHOWN)
        words = (t(WORDS[cell.standing]) if cell else "" for cell in row.cells)
        seconds = (cell.seconds if cell else "" for cell in row.cells)
        pupils.append([_as_text(row.name), *counts, *words, *seconds])
    header = [
        *map(t, ("table.pupil", "table.solved", "table.csv_helped", "table.csv_shown")),
        *(t("course.puzzle", number=column.label) for column in columns),
        *(t("table.csv_seconds", number=column.label) for column in columns),
    ]
    totals = [t("table.solved_by"), "", "", "", *(c.solved for c in columns), *[""] * len(columns)]
    file = StringIO()
    # Excel splits at the list separator of its language, and reads UTF-8 only after this mark.
    writer = csv.writer(file, delimiter=t("table.csv_separator"), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([header, *pupils, totals])
    return "\N{BYTE ORDER MARK}" + file.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would run =1+1, and turn 007 or 1-2 into a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"


def table_pages(table: ClassTable, paper: Paper, t: Catalogue) -> tuple[str, ...]:
    """A table that is too wide or too long goes on over more pages, each with names and totals."""
    title = table.title or t("course.untitled")
    frame = PageFrame(paper, title, head(paper, title, remarks(table, t)), _legend(paper, t))
    room = frame.room.width - _NAME - _TOTAL
    across, down = int(room // _LEAST_COLUMN), int(frame.room.height // _ROW) - 2
    width = min(room / min(across, len(table.columns)), _MOST_COLUMN)
    parts = [
        _part(table, table.rows[top : top + down], slice(left, left + across), width, t)
        for top in range(0, len(table.rows), down)
        for left in range(0, len(table.columns), across)
    ]
    return tuple(
        frame.page([(0, 0, part)]).svg(f"{number} / {len(parts)}" if parts[1:] else "")
        for number, part in enumerate(parts, 1)
    )


def remarks(table: ClassTable, t: Catalogue) -> Iterator[str]:
    if hardest := table.hardest:
        yield t("table.hardest", number=hardest.label, stuck=hardest.stuck, pupils=hardest.pupils)
    if not all(column.is_current for column in table.columns):
        yield t("table.other_version")


def _part(
    table: ClassTable, rows: Sequence[Row], shown: slice, width: float, t: Catalogue
) -> PageBlock:
    columns = table.columns[shown]
    right, bottom = _NAME + _TOTAL + width * len(columns), _ROW * (len(rows) + 2)

    def line(index: int, name: str, total: str, cells: Iterator[str]) -> str:
        middles = (_NAME + _TOTAL + width * (n + 0.5) for n in range(len(columns)))
        return moved(
            0,
            _ROW * (index + 0.5),
            1,
            text(name, 0, 0, _TYPE, _NAME - 1),
            _centred(total, _TOTAL, _NAME + _TOTAL / 2),
            *(moved(x, 0, 1, cell) for x, cell in zip(middles, cells, strict=True) if cell),
            tag("path", d=f"M0 {_ROW / 2:g}H{right:g}", stroke="#000", stroke_width=0.15),
        )

    def shade(index: int, column: Column) -> str:
        x, fill = _NAME + _TOTAL + width * index, "#ddd" if column is table.hardest else "none"
        return tag(
            "rect", x=x, width=width, height=bottom, fill=fill, stroke="#999", stroke_width=0.1
        )

    def draw() -> str:
        totals = (_centred(f"{c.solved}/{c.pupils}", width) for c in columns)
        lines = [
            (t("table.pupil"), t("table.solved"), (_centred(c.label, width) for c in columns)),
            (t("table.solved_by"), "", totals),
            *(
                (r.name, f"{r.solved}/{len(r.attempts)}", (_cell(c, width) for c in r.cells[shown]))
                for r in rows
            ),
        ]
        drawn = [shade(*each) for each in enumerate(columns)]
        return "".join(drawn + [line(index, *each) for index, each in enumerate(lines)])

    return PageBlock(right, bottom, draw)


def _centred(words: str, width: float, x: float = 0) -> str:
    return text(words, x, 0, _TYPE, width - 1, text_anchor="middle", font_weight=650)


def _cell(attempt: Attempt | None, width: float) -> str:
    if attempt is None:
        return ""
    left, time = 0.4 - width / 2, duration(attempt.seconds * 1000) if attempt.seconds else ""
    words = text(time, left + _SIGN + 0.3, 0, _SMALL_TYPE, width - _SIGN - 1)
    return _sign(attempt.standing, left, 0) + words


def _sign(standing: Standing, x: float, middle: float) -> str:
    path = tag("path", d=PATHS[SYMBOLS[standing]], fill="none", stroke="#000", stroke_width=2)
    return moved(x, middle - _SIGN / 2, _SIGN / 24, path)


def _legend(paper: Paper, t: Catalogue) -> PageBlock:
    drawn, x = [], 0.0
    for standing, key in WORDS.items():
        drawn.append(_sign(standing, x, 3) + text(t(key), x + _SIGN + 1, 3, _SMALL_TYPE))
        x += _SIGN + 5 + text_width(t(key), is_bold=False) * _SMALL_TYPE
    return PageBlock(paper.width, 6, lambda: "".join(drawn))
