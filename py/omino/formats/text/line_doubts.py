"""The lines that a reading does not account for."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise

from omino.formats.decoding import excerpt
from omino.formats.reading import Meaning
from omino.formats.text.drawing import SIZE
from omino.formats.text.interpretation import ONE_SIDED, Doubt, Fit, Interpretation
from omino.formats.text.lines import Line
from omino.formats.text.piece_list import names_pieces
from omino.formats.text.settings import SETTING_NAMES
from omino.rules.cells import bounds
from omino.rules.shape import Moves
from omino.text import Message

_LIMITS_MOVES = re.compile(
    r"(?=.*\b(?:flip|mirror|reflect|rotat|turn(?:s|ed|ing)?\b|п[ео]\w*вор[оа]|отраж|зеркал|вращ))"
    r".*(?:n['’]t|\b(?:no|not|never|only|without|off|cannot|не|нет|нельзя|без|только))\b",
    re.IGNORECASE,
)
_TAKES_CELLS = re.compile(
    r"(?i)\b(?:hole|block|remov|missing|except|minus|without|дыр|отверст|вырез|кроме|без\b)"
)
_LABEL = re.compile(
    r"(?i)(?!board|поле|(?:title|name|puzzle|название|задача|головоломка)\b)"
    r"([^\W\d]++) ?[:=] *+\S"
)
# `12 I pentominoes` and `Tile it with dominoes` ask for other pieces than the twelve.
_OTHER_PIECES = re.compile(
    r"\b[FILNPTUVWXYZ][ -](?i:pentomino|пентамино)"
    r"|(?i:(?:mon|d|tr|hex|hept)omino|(?:моно|до|три|тетра|гекса|гепта)мино)"
)


def line_doubts(read: Interpretation) -> Iterator[Doubt]:
    def about(line: Line, key: str) -> Doubt:
        return Doubt(Message(key, line=line.number, text=excerpt(line.text)))

    drawing, top = read.drawing, read.drawing.rows[0]
    for line in filter(None, (drawing.title, *drawing.remarks)):
        if not line.text.lstrip().startswith(("“", '"')) and (key := _unread(line, read)):
            yield about(line, key)
    is_confirmed = read.fit is Fit.EXACT and read.settings.listed is not None
    if not is_confirmed:
        yield from (about(row, "doubt.second") for row in drawing.joints if not _goes_on(row, read))
    gaps = sum(b - a > 1 for a, b in pairwise(sorted({col for _, col in read.grid.symbols})))
    if gaps > 1 or (gaps and (not is_confirmed or any(row.is_spaced for row in drawing.rows))):
        yield about(top, "doubt.side_by_side")
    # The pieces named say nothing of given ones, so they confirm only a solution.
    if not ((read.is_solution and is_confirmed) or read.settings.is_literal or read.is_own):
        edges = {0, len(drawing.rows) - 1} if drawing.rows[1:] else set()
        edges -= {row for row, _ in read.places(Meaning.CELL) if not read.is_solution}
        words = (drawing.rows[edge] for edge in sorted(edges) if _is_word(edge, read))
        yield from (about(row, "doubt.top_row") for row in words)
        if read.is_solution and _is_pile(read):
            yield about(top, "doubt.loose_pieces")


def _unread(line: Line, read: Interpretation) -> str:
    """The key of the doubt about a line of words, if they might matter."""
    text, rows, settings = line.text.strip(), read.drawing.rows, read.settings
    limits = any(map(_LIMITS_MOVES.match, re.split("[.,;!?]", text)))
    limits = limits or bool(ONE_SIDED.search(text) and not read.is_solution)
    if limits and not settings.stated_moves and settings.moves is Moves.ROTATE_FLIP:
        return "doubt.moves"
    drawn = [char for char in text if char in read.grid.parts]
    is_like = len(drawn) > max(len({*drawn}), len(text.replace(" ", "")) / 2)
    is_like = is_like or bool(re.search(r"([A-Z#]) ?\1 ?\1(?! \w\w)", text))
    if is_like and rows[0].number - 1 <= line.number <= rows[-1].number + 1:
        return "doubt.dropped"
    label = _LABEL.match(text)
    if read.is_solution:  # It shows its own board and pieces, so only a setting could change it.
        matters = label and get_close_matches(label[1].lower(), SETTING_NAMES, cutoff=0.8)
        return "doubt.words" if matters else ""
    # Of a board, words may say anything. Even its title may list pieces or holes.
    lists_pieces = settings.listed is None and names_pieces(text.partition(" ")[2])
    lists_pieces = lists_pieces and not re.search("(?i)pent|пент", text)
    gets_twelve = settings.listed is None and read.fit is Fit.EXACT
    lists_pieces = lists_pieces or bool(gets_twelve and _OTHER_PIECES.search(text))
    lists_holes = SIZE.fullmatch(rows[0].text) and _TAKES_CELLS.search(text)
    is_title = line == read.drawing.title and not (label or lists_pieces or lists_holes)
    return "" if is_title else "doubt.words"


def _goes_on(below: Line, read: Interpretation) -> bool:
    """Whether a blank line cuts through pieces, or through a board that the pieces fit."""
    row, holes = read.grid.lines.index(below.number), read.symbols(Meaning.HOLE)
    drawn = {cell: name for cell, name in read.grid.symbols.items() if name not in holes}
    cut = {name for (r, c), name in drawn.items() if r == row and drawn.get((r - 1, c)) == name}
    if not cut or not read.is_solution:
        return bool(cut) and read.fit is Fit.EXACT
    upper = {name for (r, _), name in drawn.items() if r < row}
    lower = {name for (r, _), name in drawn.items() if r >= row}
    return len({*map(len, read.placed)}) == 1 or (upper & lower <= cut and upper != lower)


def _is_word(edge: int, read: Interpretation) -> bool:
    """ZOO passes for a row. It joins no other, and its lone letters would be one-cell pieces."""
    row, beside = read.drawing.rows[edge], read.drawing.rows[-2 if edge else 1]
    own = [cells for cells in read.placed if any(r == edge for r, _ in cells)]
    singles = sum(len(cells) == 1 for cells in own)
    is_apart = all(bounds(cells).rows == 1 for cells in own) and singles > row.lines_up(beside)
    return is_apart or (row.is_spaced and len(beside.tokens) == 1)


def _is_pile(read: Interpretation) -> bool:
    """Pieces drawn one under another, flush left, pass for one tall solution."""
    _, left, rows, cols = bounds(read.grid.symbols)
    boxes = [*map(bounds, read.placed)]
    is_ragged = rows * cols > len(read.grid.symbols) and len(boxes) > 2
    return (
        is_ragged and sum(box.rows for box in boxes) == rows and {b.left for b in boxes} == {left}
    )
