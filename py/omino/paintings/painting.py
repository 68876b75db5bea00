"""Reads a painting's text into flat layers, which the canvas and SVG draw alike.

Rows of letters give each cell a paint from `paints.py`. They must cover the outline, and may cover
its holes. Details follow, one a line, each over those before it and cut off at the outline:

    .KKKK.
    .KKKK.
    KKKKKK
    r box 4 .8 1,1.15
    + line .22 1.6,.3 1.6,.9

A detail is a paint, a kind, its sizes and its points. One unit is one cell, and `x,y` counts from
the top left corner. The paints `+` and `-` are a translucent light and shadow. A last word `mirror`
adds the mirror image about the middle.

    kind              sizes                                   points
    dot, star, eye    radius                                  the centre of each
    oval              two radii                               the centre of each
    box               width, height, perhaps corner radius    the top left corner of each
    fill                                                      a path
    line              width                                   a path

A path is SVG's, of M, L, Q, T and C, without its first M.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from omino.drawing.outline import outline_path, outline_paths
from omino.paintings.paints import PAINTS, Paint
from omino.rules.cells import Cell, Cells, bounds

_POINT = re.compile(r"(-?[\d.]+),(-?[\d.]+)")
_RADII = 0.24, 0.03  # Of outer and inner corners. A round inner one would show the ground in it.
_BLEED = 0.015  # Neighbouring colours overlap, or a hairline would show between them.
_THICKNESS, _GLEAM = 0.1, 0.05


class Layer(NamedTuple):
    path: str  # SVG path data.
    paint: Paint
    width: float = 0  # Of a line, in cells. Without one the path is filled.


class Painting(NamedTuple):
    cells: Cells  # The outline, and those of its holes that are painted over: eyes, windows.
    edge: str  # The path at which the layers are cut off.
    layers: tuple[Layer, ...]
    has_top: bool = True  # A pattern has none, so it may be shown on its side.


def read_picture(text: str) -> Painting:
    paints, details = _read(text)
    return _finished(paints, details)


def read_pattern(text: str, cells: Cells) -> Painting:
    """The text is one tile, which is repeated all over `cells`."""
    tile, details = _read(text)
    _, _, rows, cols = bounds(tile)
    corners = sorted({(c - c % cols, r - r % rows) for r, c in cells})
    repeated = [
        layer._replace(path="".join(_moved(layer.path, x, y) for x, y in corners))
        for layer in details
    ]
    paints = {(r, c): tile[r % rows, c % cols] for r, c in sorted(cells)}
    return _finished(paints, repeated)._replace(has_top=False)


def _read(text: str) -> tuple[dict[Cell, str], list[Layer]]:
    lines = [line.split() for line in text.strip().splitlines()]
    rows = [words[0] for words in lines if len(words) == 1]
    paints = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
    details = [layer for words in lines[len(rows) :] for layer in _detail(words, len(rows[0]))]
    return {cell: sign for cell, sign in paints.items() if sign != "."}, details


def _finished(paints: dict[Cell, str], details: list[Layer]) -> Painting:
    """Like a piece, a painting has a lit upper edge and a lower one in shadow."""
    cells = frozenset(paints)
    top, left, rows, cols = bounds(cells)
    sheet = f"M{left} {top}v{rows}h{cols}v{-rows}z"  # Anticlockwise: an outline cuts a hole in it.
    trims: list[dict[Cell, float]] = [{}, {(1, 0): _THICKNESS}, {(-1, 0): _GLEAM}]
    edge, above_shadow, below_light = outline_paths(cells, trims, 0, *_RADII)
    ground, *others = (sign for sign, _ in Counter(paints.values()).most_common())
    patches = (
        Layer(outline_path([c for c in cells if paints[c] == sign], -_BLEED, 0), PAINTS[sign])
        for sign in others
    )
    relief = Layer(sheet + above_shadow, PAINTS["-"]), Layer(sheet + below_light, PAINTS["+"])
    return Painting(cells, edge, (Layer(sheet, PAINTS[ground]), *patches, *details, *relief))


def _detail(words: list[str], cols: int) -> list[Layer]:
    sign, kind, *rest = words
    is_mirrored = rest[-1] == "mirror"
    layers = list(_layers(PAINTS[sign], kind, rest[:-1] if is_mirrored else rest))
    if is_mirrored:
        layers += [layer._replace(path=_moved(layer.path, cols, 0, flip=-1)) for layer in layers]
    return layers


def _layers(paint: Paint, kind: str, words: list[str]) -> Iterator[Layer]:
    if kind == "fill":
        yield Layer("M" + " ".join(words), paint)
    elif kind == "line":
        yield Layer("M" + " ".join(words[1:]), paint, float(words[0]))
    else:
        sizes = [float(word) for word in words if "," not in word]
        points = [tuple(map(float, word.split(","))) for word in words[len(sizes) :]]
        yield Layer("".join(_STAMPS[kind](*point, *sizes) for point in points), paint)
        if kind == "eye":
            (r,) = sizes
            glints = (_dot(x - r * 0.3, y - r * 0.35, r * 0.32) for x, y in points)
            yield Layer("".join(glints), PAINTS["w"])


def _moved(path: str, dx: float, dy: float, flip: int = 1) -> str:
    return _POINT.sub(lambda at: _point(dx + flip * float(at[1]), dy + float(at[2])), path)


def _point(x: float, y: float) -> str:
    return f"{round(x, 2):g},{round(y, 2):g}"


def _oval(x: float, y: float, rx: float, ry: float) -> str:
    left, right = _point(x - rx, y), _point(x + rx, y)
    arc = f"A{rx:g} {ry:g} 0 0 1 "
    return f"M{left}{arc}{right}{arc}{left}Z"


def _dot(x: float, y: float, radius: float) -> str:
    return _oval(x, y, radius, radius)


def _box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    right, bottom = x + width, y + height
    if not radius:
        return f"M{_point(x, y)} {_point(right, y)} {_point(right, bottom)} {_point(x, bottom)}Z"
    corners = (
        ((x, y + radius), (x, y), (x + radius, y)),
        ((right - radius, y), (right, y), (right, y + radius)),
        ((right, bottom - radius), (right, bottom), (right - radius, bottom)),
        ((x + radius, bottom), (x, bottom), (x, bottom - radius)),
    )
    return "M" + "L".join(f"{_point(*a)}Q{_point(*b)} {_point(*c)}" for a, b, c in corners) + "Z"


def _star(x: float, y: float, radius: float) -> str:
    rays = ((radius * (0.45 if n % 2 else 1), math.pi * n / 5) for n in range(10))
    return "M" + " ".join(_point(x + r * math.sin(a), y - r * math.cos(a)) for r, a in rays) + "Z"


_STAMPS: dict[str, Callable[..., str]] = {
    "dot": _dot,
    "eye": _dot,
    "oval": _oval,
    "box": _box,
    "star": _star,
}
