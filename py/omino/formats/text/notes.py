"""The notes that tell each choice that a reading made."""

from collections import Counter
from collections.abc import Iterator

from omino.formats.decoding import excerpt
from omino.formats.reading import Legend, Meaning, Reading
from omino.formats.text.interpretation import Interpretation
from omino.formats.text.lines import DOTS
from omino.text import Message

_MOST_SKIPPED = 4
_PLAIN = {"#": Meaning.CELL} | dict.fromkeys(DOTS, Meaning.HOLE)
_TAKEN_AS = {
    Meaning.CELL: "note.as_cell",
    Meaning.HOLE: "note.as_hole",
    Meaning.PIECE: "note.as_piece",
}


def notes_on(read: Interpretation, reading: Reading, said: Legend) -> Iterator[Message]:
    drawing = read.drawing
    if drawing.title:
        yield Message("note.title", line=drawing.title.number, title=excerpt(reading.puzzle.title))
    for line in drawing.remarks[:_MOST_SKIPPED]:
        yield Message("note.skipped", line=line.number, text=excerpt(line.text))
    firsts: dict[str, Message] = {}
    for note in (*drawing.notes, *read.settings.notes):
        firsts.setdefault(note.key, note)
    yield from firsts.values()
    marks = {*read.clues, *(letter for letter, _, _ in read.settings.marks)}
    for name, meaning in read.meanings.items():
        is_mark = name in marks and meaning is Meaning.CELL and read.symbols(Meaning.CELL)[1:]
        if meaning is not _PLAIN.get(name, Meaning.PIECE) and name not in said and not is_mark:
            yield Message(_TAKEN_AS[meaning], mark=excerpt(name))
    yield from reading.notes
    if read.is_solution and not drawing.listed:
        yield from _odd_piece(read)


def _odd_piece(read: Interpretation) -> Iterator[Message]:
    """Where nearly all pieces have one size, another size is more often a slip than meant."""
    usual, count = Counter(map(len, read.placed)).most_common(1)[0]
    key = "note.odd_size"
    odd = [(name, p) for name, own in read.pieces.items() for p in own if len(p) != usual]
    if count < 2 * len(odd):
        key = "note.apart"
        odd = [(name, own[0]) for name, own in read.pieces.items() if len({*map(len, own)}) > 1]
    for name, cells in odd[:1]:
        line = read.grid.lines[min(cells)[0]]
        yield Message(key, name=excerpt(name), line=line, n=len(cells), usual=usual)
