"""Puzzles drawn in text or in a spreadsheet, read by one rule.

A reading is sure only if it accounts for every line (`line_doubts`) and every symbol
(`symbol_doubts`), and no other reading agrees as well with the pieces named. Otherwise the reader
asks, naming the line or the symbol.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from omino.formats.decoding import excerpt
from omino.formats.errors import FormatError
from omino.formats.reading import Legend, Meaning, Reading, UnsureReading
from omino.formats.shape_limit import NO_LIMIT, ShapeLimit
from omino.formats.text.drawing import Drawing, find_drawing, holds_a_drawing
from omino.formats.text.interpretation import PENTOMINO_CELLS, Doubt, Fit, Interpretation
from omino.formats.text.line_doubts import line_doubts
from omino.formats.text.lines import closely_read
from omino.formats.text.markup import MOST_LINES, bare_lines
from omino.formats.text.notes import notes_on
from omino.formats.text.numbering import without_numbering
from omino.formats.text.settings import SETTING, TextSettings, parted
from omino.formats.text.symbol_doubts import WHITE, is_sign, may_block, symbol_doubts
from omino.formats.text.tables import without_tables
from omino.text import Message

_MOST_TRIED = 5
_RINGS = frozenset("OoОо01")  # The second pair is Cyrillic.


def read_drawing(text: str, legend: Legend, limit: ShapeLimit = NO_LIMIT) -> Reading:
    """Raises FormatError. It is an UnsureReading where a person could settle the matter."""
    drawing, settings = _unwrapped(text, limit)
    drawn = drawing.grid.cells
    said = {s: meant for key, meant in legend.items() for s in ([key] if key in drawn else key)}
    read, doubt = _settled(Interpretation(drawing, settings, said))
    doubt, best = next(line_doubts(read), doubt), read.outcome
    if isinstance(best, FormatError):
        is_open = doubt and (doubt.symbol or read.pieces)
        raise UnsureReading(doubt.message, doubt.symbol, None) if doubt and is_open else best
    best = replace(best, notes=tuple(notes_on(read, best, said)))
    if doubt:
        raise UnsureReading(doubt.message, doubt.symbol, best)
    return best


def _unwrapped(text: str, limit: ShapeLimit) -> tuple[Drawing, TextSettings]:
    """Of a long text only the start is read, and only further solutions may follow it."""
    start = text.rfind("\n", 0, len(text) - len(text.lstrip(" \n"))) + 1
    *head, rest = (text[start:] + "\n").split("\n", MOST_LINES)
    left, settings = parted(bare_lines("\n".join(head), text.count("\n", 0, start) + 1), limit)
    near = closely_read(left)
    lines = without_numbering(without_tables(near))
    if len(near) == len(left) and not rest.strip(" \t\n,;"):
        return find_drawing(lines), settings
    if holds_a_drawing(lines):
        drawing = find_drawing(lines)
        if drawing.first_of and not SETTING.search(rest):
            many = Message("note.first_of_many")
            notes = [note for note in drawing.notes if note != drawing.first_of]
            return replace(drawing, notes=[*notes, many], first_of=many), settings
    raise FormatError("grid.buried", line=near[-1].number)


def _settled(usual: Interpretation) -> tuple[Interpretation, Doubt | None]:
    """The one reading that agrees with the pieces, or else the likeliest and what is in doubt."""
    doubt = _doubt(usual)
    is_sound = bool(usual.fit) and not doubt
    if usual.settings.is_literal or (is_sound and usual.fit is Fit.EXACT):
        return usual, doubt
    others = (other for other in _others(usual) if not (is_sound and _overrules(other, usual)))
    agreeing = [usual] * is_sound + [other for other in others if _agrees(other, usual)]
    if not agreeing:
        doubt = doubt or _disagreement(usual)
        return _likeliest(usual, doubt), doubt
    best = max(read.fit for read in agreeing)
    *rivals, read = (read for read in agreeing if read.fit is best)
    is_named = bool(usual.settings.listed) or Meaning.CELL in usual.chosen.values()
    if read is usual or (is_named and not rivals and not _overrules(read, usual)):
        return read, None
    changed = [name for name, meant in read.meanings.items() if meant != usual.meanings[name]]
    name = min(changed, key=lambda name: read.meanings[name] is not Meaning.CELL)
    key = "doubt.two_readings" if rivals and is_named else "doubt.area"
    if not is_named:
        return read, doubt or Doubt(Message("doubt.pentominoes", mark=excerpt(name)), name)
    return read, Doubt(Message(key, mark=excerpt(name)), name)


def _doubt(read: Interpretation) -> Doubt | None:
    return next(symbol_doubts(read), None)


def _others(usual: Interpretation) -> Iterator[Interpretation]:
    """Any sign may be the cells, what often blocks a cell may be a hole, and letters marks."""
    grid, marks = usual.grid, {letter for letter, _, _ in usual.settings.marks}
    free = [name for name in grid.cells if name not in usual.chosen and name not in marks]
    blocked = {name: Meaning.HOLE for name in free if may_block(name, usual)}
    clues = {name: Meaning.CELL for name in free if name in usual.clues}
    signs = [n for n in free if not n.isalnum() or n in _RINGS or n in blocked or len(free) == 1]
    holes = {name: Meaning.HOLE for name in signs if is_sign(name)}
    # Of two signs alone, one is for cells and the other for holes.
    is_pair = len(grid.parts) == 2 and grid.parts.keys() <= {*signs, *usual.chosen}
    pair = {name: Meaning.HOLE for name in signs if is_pair}
    boards = [holes | pair, {name: Meaning.HOLE for name in holes if name != "#"}]
    for name in signs[:_MOST_TRIED]:
        boards.append((pair if name in grid.parts else {}) | holes | {name: Meaning.CELL})
    boards += [{WHITE: Meaning.PIECE}] * (WHITE in free)
    seen = [usual.meanings]
    for board, letters in product(boards, ({}, blocked, clues, clues | blocked, blocked | clues)):
        other = replace(usual, chosen={**letters, **board, **usual.chosen})
        if other.meanings not in seen:
            seen.append(other.meanings)
            yield other


def _agrees(other: Interpretation, usual: Interpretation) -> bool:
    """Only an exact area can account for making a hole of a symbol."""
    if not usual.settings.listed:
        size = len(other.places(Meaning.CELL, Meaning.PIECE))
        if size != PENTOMINO_CELLS or other.is_solution:
            return False
    loses_one = {*other.symbols(Meaning.HOLE)} - {*usual.symbols(Meaning.HOLE)}
    least = Fit.EXACT if loses_one or _overrules(other, usual) else Fit.LOOSE
    return other.fit >= least and not _doubt(other)


def _overrules(other: Interpretation, usual: Interpretation) -> bool:
    """Whether another sign replaces a usual one for the board, which is never done unasked."""
    cells = {*usual.symbols(Meaning.CELL)}
    is_usual = usual.settings.marks or not cells.isdisjoint("#XxХх■█⬛")
    is_told = Meaning.CELL in usual.chosen.values()
    changed = cells ^ {*other.symbols(Meaning.CELL)}
    return bool(is_usual and not is_told and (changed & cells or changed - usual.clues.keys()))


def _disagreement(read: Interpretation) -> Doubt | None:
    """With the pieces named. A plain board has no other reading, so it stands even then."""
    if not read.settings.listed:
        return None
    if isinstance(read.outcome, Reading):
        puzzle, names = read.outcome.puzzle, [n for n in read.pieces if n not in read.chosen]
        why = Message("reason.area", n=len(puzzle.area), pieces=puzzle.piece_cells)
        return Doubt(Message("doubt.other_pieces", why=why), names[0]) if names else None
    dots = [name for name in read.symbols(Meaning.HOLE) if name not in read.chosen][:1]
    if read.symbols(Meaning.CELL) or not (read.pieces or dots):
        return None
    message = Message("doubt.other_pieces", why=read.outcome.message)
    return Doubt(message, "".join(dots), dict.fromkeys(dots, Meaning.CELL))


def _likeliest(read: Interpretation, doubt: Doubt | None) -> Interpretation:
    """What is left when each doubt has had its way."""
    for _ in range(_MOST_TRIED):
        if doubt and doubt.likelier:
            guess = replace(read, chosen={**doubt.likelier, **read.chosen})
            if isinstance(guess.outcome, Reading) or isinstance(read.outcome, FormatError):
                read, doubt = guess, _doubt(guess)
    return read
