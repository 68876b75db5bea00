"""The small pictures that stand for the ways to play."""

import math
from functools import cache

from omino.drawing.outline import outline_path
from omino.drawing.palette import colour_of
from omino.rules.cells import Cells
from omino.rules.puzzle import Puzzle
from omino.rules.sets import PENTOMINOES
from omino.view.core.markup import Node, h
from omino.view.widgets.thumbnail import board_thumbnail, piece_thumbnail

# A letter is a piece's cell, and `#` an empty one.
_SCENES = {
    "ladder": "....L ...WL ..WWL .WWLL IIIII",
    "collection": "LLXUU LXXXU LFXUU LFFPP FFPPP",
    "mine": "VVV### V##### V##..# ###..#",
    "easy": "NN## #NNN ####",
    "hard": "###### ##FF## #FF### ##F### ######",
}

# The colours of these pieces tint the empty boards. Others take theirs in turn.
_TINTS = {
    "heart": "X", "fir": "N", "duck": "U", "whale": "I", "fish": "T", "mushroom": "Z",
    "crown": "L", "trophy": "U", "bell": "L", "cat": "L", "rocket": "F", "butterfly": "P",
    "mug": "I", "padlock": "V", "cottage": "W", "fort": "Y", "yurt": "Z", "bridge": "Z",
    "sailboat": "T",
}  # fmt: skip
_TINT_ORDER = "FLNIPTUXVWYZ"
_APART = 0.5  # Cells between loose pieces.


def emblem(letter: str) -> Node:
    """One pentomino, at the scale of the others."""
    return piece_thumbnail(PENTOMINOES[letter], 4)


@cache
def scene(name: str) -> Node:
    rows = _SCENES[name].split()
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    board = frozenset(cell for cell, mark in marks.items() if mark != ".")
    letters = set(marks.values()) - {".", "#"}
    pieces = (frozenset(cell for cell in board if marks[cell] == letter) for letter in letters)
    return board_thumbnail(board, frozenset(pieces))


@cache
def pieces_thumbnail(puzzle: Puzzle) -> Node:
    """A few pieces, lying flat in rows that fill about a square."""
    shapes = [min(s.shape.orientations(), key=lambda o: (o.rows, o)) for s in puzzle.stacks]
    room = math.sqrt(sum((s.rows + _APART) * (s.cols + _APART) for s in shapes)) + 1.5
    paths, x, y, width, height = [], 0.0, 0.0, 0.0, 0.0
    for shape in sorted(shapes, key=lambda shape: -shape.rows):
        if x + shape.cols > room:
            x, y = 0, height + _APART
        outline, moved = outline_path(shape.cells, 0), f"translate({x:g} {y:g})"
        paths.append(h("path", d=outline, fill=colour_of(shape), transform=moved))
        width, height = max(width, x + shape.cols), max(height, y + shape.rows)
        x += shape.cols + _APART
    box = f"0 0 {width:g} {height:g}"
    return h("svg", paths, class_="thumbnail", viewBox=box, aria_hidden="true")


@cache
def silhouette(cells: Cells, name: str, place: int) -> Node:
    """An empty board in a colour. A triplication has the colour of the piece that it shows."""
    letter = name.removeprefix("triple-")
    if letter not in PENTOMINOES:
        letter = _TINTS.get(name, _TINT_ORDER[place % len(_TINT_ORDER)])
    style = {"color": colour_of(PENTOMINOES[letter])}
    return h("span", board_thumbnail(cells), class_="choice-tinted", style=style)
