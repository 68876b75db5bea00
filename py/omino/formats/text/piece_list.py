"""A list of pieces: in words, as in `F T*2 L4 ##/#. 2 dominoes`, or drawn."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from omino.formats.decoding import excerpt
from omino.formats.errors import FormatError
from omino.formats.text.grid import folded, grid_of
from omino.formats.text.lines import DOTS, Line
from omino.rules.cells import FLIP_LEFT_RIGHT, Cells, from_drawing, is_connected, to_drawing
from omino.rules.puzzle import MAX_PIECE_CELLS, Stack
from omino.rules.sets import PENTOMINOES, TETROMINOES, all_shapes, free_shapes
from omino.rules.shape import Moves, Shape

_WRITTEN = PENTOMINOES | {f"{name}4": shape for name, shape in TETROMINOES.items()}
_TETRIS = TETROMINOES | {
    mirror: TETROMINOES[name].transformed(FLIP_LEFT_RIGHT) for mirror, name in ("JL", "ZS")
}
_SMALL = {"I1": "#", "O1": "#", "I2": "##", "I3": "###", "L3": "#. ##", "V3": "#. ##"}
_NAMED = _TETRIS | PENTOMINOES
_NAMED |= {name + "4": shape for name, shape in _TETRIS.items()}
_NAMED |= {name + "5": shape for name, shape in PENTOMINOES.items()}
_NAMED |= {name: Shape.drawn(*rows.split()) for name, rows in _SMALL.items()}
_SETS = {
    stem: size
    for size, stems in enumerate(
        (
            "monomino мономино",
            "domino домино",
            "tromino triomino trimino тримино",
            "tetromino tetramino тетрамино тетромино",
            "pentomino pentamino пентамино пентомино",
            "hexomino гексамино",
            "heptomino гептамино",
        ),
        1,
    )
    for stem in stems.split()
}
_SIDES = {"one": Moves.ROTATE, "одн": Moves.ROTATE, "fix": Moves.NONE, "фик": Moves.NONE}
_ENTRY = re.compile(
    r"""(?:(?P<before>\d++)(?:\ *+[*×]\ *+|\ *+[xх](?-i:(?=[A-Z\#.]))|\ *+(?-i:[xх])\ ++|\ ++)
        (?=[^\s,;]))?
    (?:(?P<sides>one\W?sided|fixed|free|односторонн\w++|фиксированн\w++)\ ++)?
    (?P<name>[^\s,;*×(]+?|[^\s,;]++)
    (?:(?:\ *+[*×]\ *+|\ *+(?-i:[xх])\ *+|\ *+\([x×]?)(?P<after>\d++)\)?)?
    (?=[\s,;]|$)""",
    re.IGNORECASE | re.VERBOSE,
)
BULLET = r"^\s*+(?:[-–—•*]|\d++[.)])"
_FILLERS = re.compile(rf"(?<!\S)(?:the|all|and|все|и|\+|{BULLET})(?!\S)|(?<=\w)\.\s*+$")
_SINGLE = re.compile(r"(\w)-(\w+)")  # L-tromino.
_COUNT = re.compile("[1-9][0-9]{0,30}")
_COPIES = re.compile(r"(?:^|\s)\(?(?:[x×*] ?([1-9]\d{0,5})|([1-9]\d{0,5}) ?[x×])\)?:?$")
_CAPTION = re.compile(r".*:|\s*+\d++[.)]|\s*+(?:piece|фигура) \w++", re.IGNORECASE)


@dataclass(frozen=True)
class ListEntry:
    """A word of the list, with what it deals."""

    name: str
    line: int
    stacks: tuple[Stack, ...]
    moves: Moves | None = None  # What a one-sided or fixed set implies.
    is_counted: bool = True  # Else the list does not say how many there are.

    @property
    def is_tetris_letter(self) -> bool:
        """J, O and S name no pentomino, so the other letters may be tetrominoes too."""
        return self.name in _TETRIS and self.name not in PENTOMINOES

    @property
    def as_tetrominoes(self) -> tuple[Stack, ...]:
        shape = _TETRIS.get(self.name)
        return (Stack(shape, self.stacks[0].copies),) if shape else self.stacks


def entries(text: str, line: int) -> Iterator[ListEntry]:
    for found in _ENTRY.finditer(_FILLERS.sub(" ", text)):
        name, moves = found["name"], _SIDES.get((found["sides"] or "")[:3].lower())
        shapes = _shapes(name, moves, line)
        before, after = found["before"] or "1", found["after"] or "1"
        if len(shapes) > 1 and before == str(len(shapes)) and not re.match(r"\d+ *[*×x]", found[0]):
            before = "1"  # "12 pentominoes" is the set, once.
        is_vague = len(shapes) > 1 and before != "1" and re.match(r"\d+ +\w\w", found[0])
        if not shapes or is_vague or not (_COUNT.fullmatch(before) and _COUNT.fullmatch(after)):
            raise FormatError("grid.piece_name", line=line, name=excerpt(found[0]))
        stacks = tuple(Stack(shape, int(before) * int(after)) for shape in shapes)
        yield ListEntry(folded(name), line, stacks, moves, bool(found["before"] or found["after"]))


def names_pieces(text: str) -> bool:
    """Bare cells are a row of a board sooner than a piece."""
    try:
        return bool(re.search(r"[\w/]", text) and list(entries(text, 0)))
    except FormatError:
        return False


def drawn_blocks(lines: list[Line]) -> list[list[Line]]:
    """The drawings of pieces that `lines` begin with. None, if they begin with names."""
    blocks: list[list[Line]] = [[]]
    for line in lines:
        is_caption = _CAPTION.fullmatch(line.text)
        # Words have letters that differ, and the row of a piece repeats one.
        words = _COPIES.sub("", line.text).split()
        if not is_caption and any(len(set(word) - DOTS - {"0"}) > 1 for word in words):
            break
        if blocks[-1] and (is_caption or not line.text):
            blocks.append([])
        blocks[-1] += [line] * bool(line.text)
    texts = ["\n".join(line.text for line in block) for block in blocks]
    is_drawn = any(re.search(r"(?m)(\w)\1\1|^[#. ]*#[#. ]*$|(\w) ?\2.*\n.*\2", t) for t in texts)
    return [block for block in blocks if block] if is_drawn else []


def drawn_entries(block: list[Line]) -> Iterator[ListEntry]:
    counts = [int(m[1] or m[2]) for line in block if (m := _COPIES.search(line.text))]
    bare = (line for line in block if not _CAPTION.fullmatch(line.text))
    rows = [Line(n.number, _COPIES.sub("", n.text)) if n.cells is None else n for n in bare]
    grid = grid_of(rows) if any(row.text for row in rows) else None
    parts = {name: own for name, own in grid.parts.items() if name != "0"} if grid else {}
    if counts and (len(counts), sum(map(len, parts.values()))) != (1, 1):
        raise FormatError("grid.whose_copies", line=block[0].number)
    for name, pieces in parts.items():
        for cells in pieces:
            # Parts that meet at a corner were meant as one piece, and are refused as that.
            corners = {(r + 1, c + side) for r, c in cells for side in (-1, 1)}
            whole = cells.union(*(other for other in pieces if other & corners))
            stack = Stack(_checked_piece(whole, name, rows[0].number), max(counts, default=1))
            yield ListEntry("#", rows[0].number, (stack,), is_counted=bool(counts))


def shapes_named(letter: str) -> list[Shape]:
    """The pieces of every size that go by a letter."""
    return [shape for name, shape in _NAMED.items() if name[0] == folded(letter)]


def _checked_piece(cells: Cells, name: str, line: int) -> Shape:
    if len(cells) > MAX_PIECE_CELLS:
        raise FormatError(
            "grid.listed_large", line=line, name=excerpt(name), n=len(cells), limit=MAX_PIECE_CELLS
        )
    if not is_connected(cells):
        raise FormatError("grid.listed_apart", line=line, name=excerpt(name))
    return Shape.of(cells)


def piece_word(shape: Shape, moves: Moves) -> str:
    """A name does not tell which way up the piece is dealt, so it serves only with all moves."""
    if moves is Moves.ROTATE_FLIP:
        for name, named in _WRITTEN.items():
            if named.canonical() == shape.canonical():
                return name
    return "/".join(to_drawing(shape.cells))


def _set_size(name: str) -> int | None:
    return _SETS.get(name.lower().removesuffix("s").removesuffix("e"))


def _shapes(name: str, moves: Moves | None, line: int) -> list[Shape]:
    if size := _set_size(name):
        return list(all_shapes(size, moves) if moves else free_shapes(size))
    single = _SINGLE.fullmatch(name)
    letters = folded(f"{single[1]}{_set_size(single[2])}" if single else name)
    if letters in _NAMED:
        return [_NAMED[letters]]
    if name.isupper() and set(letters) <= PENTOMINOES.keys():
        return [PENTOMINOES[letter] for letter in letters]
    if "#" in name and not name.strip("#./"):
        return [_checked_piece(from_drawing(name.split("/")), name, line)]
    return []
