"""The lines that say what a drawing cannot: `Pieces: F T*2 L4 ##/#.`, `Moves:` and `Use:`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from omino.formats.decoding import excerpt
from omino.formats.errors import FormatError
from omino.formats.text_lines import Line
from omino.rules.cells import from_drawing, is_connected, to_drawing
from omino.rules.puzzle import MAX_PIECE_CELLS, Stack
from omino.rules.sets import PENTOMINOES, TETROMINOES, free_shapes
from omino.rules.shape import Moves, Shape

_MOST_NAMED = 2000
_SETTING = re.compile(r"\s*(pieces|фигуры|moves|use)\s*:(.*)", re.IGNORECASE)
_NAMED = PENTOMINOES | {f"{name}4": shape for name, shape in TETROMINOES.items()}
_SETS = {"tetromino": 4, "pentomino": 5, "hexomino": 6}
_SETS |= {"тетрамино": 4, "пентамино": 5, "гексамино": 6}


@dataclass(frozen=True)
class Settings:
    stacks: tuple[Stack, ...] | None = None
    moves: Moves = Moves.ROTATE_FLIP
    use_all: bool = True


def is_setting(line: Line) -> bool:
    return bool(_SETTING.match(line.text))


def read_settings(lines: Iterable[Line]) -> Settings:
    settings, stacks = Settings(), list[Stack]()
    for line in lines:
        name, _, value = (part.strip() for part in line.text.partition(":"))
        if name.lower() == "moves":
            moves = _choice(value, [moves.value for moves in Moves], line)
            settings = replace(settings, moves=Moves(moves))
        elif name.lower() == "use":
            settings = replace(settings, use_all=_choice(value, ["all", "some"], line) == "all")
        else:
            stacks += (s for word in re.findall(r"[^\s,;]+", value) for s in _stacks(word, line))
            if len(stacks) > _MOST_NAMED:
                raise FormatError("grid.many_pieces", line=line.number, limit=_MOST_NAMED)
            settings = replace(settings, stacks=tuple(stacks))
    return settings


def format_settings(stacks: Iterable[Stack], moves: Moves, use_all: bool) -> list[str]:
    names = {shape.canonical(): name for name, shape in _NAMED.items()}
    if moves is not Moves.ROTATE_FLIP:
        names = {}  # A name does not tell which way up the piece is dealt.
    words = (
        (names.get(s.shape.canonical()) or "/".join(to_drawing(s.shape.cells)))
        + (f"*{s.copies}" if s.copies > 1 else "")
        for s in stacks
    )
    lines = [" ".join(("Pieces:", *words))]
    if moves is not Moves.ROTATE_FLIP:
        lines.append(f"Moves: {moves.value}")
    return lines if use_all else [*lines, "Use: some"]


def _choice(value: str, choices: list[str], line: Line) -> str:
    if value.lower() not in choices:
        raise FormatError("grid.choice", line=line.number, choices=", ".join(choices))
    return value.lower()


def _stacks(word: str, line: Line) -> list[Stack]:
    name, _, copies = word.replace("×", "*").partition("*")
    shapes = _shapes(name)
    if not shapes or not re.fullmatch("([1-9][0-9]{0,18})?", copies):
        raise FormatError("grid.piece_name", line=line.number, name=excerpt(word))
    return [Stack(shape, int(copies or 1)) for shape in shapes]


def _shapes(name: str) -> list[Shape]:
    if size := _SETS.get(name.lower().removesuffix("s").removesuffix("e")):
        return list(free_shapes(size))
    if name.upper() in _NAMED:
        return [_NAMED[name.upper()]]
    if name.isupper() and set(name) <= PENTOMINOES.keys():
        return [PENTOMINOES[letter] for letter in name]
    cells = from_drawing(name.split("/"))
    is_piece = not name.strip("#./") and len(cells) <= MAX_PIECE_CELLS and is_connected(cells)
    return [Shape.of(cells)] if is_piece else []
