"""Writing SVG, and setting boxes out in rows. Only `text` takes people's words: it escapes them."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from omino.formats.decoding import excerpt

T = TypeVar("T")

_FONT = "Inter, system-ui, Segoe UI, Roboto, Arial, sans-serif"
_LETTER_WIDTH = 0.62  # In font sizes, on the generous side.
_ESCAPES = {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;", ord('"'): "&quot;"}


def tag(name: str, /, *children: str, **attrs: str | float) -> str:
    shown = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else format(value, ".5g")}"'
        for key, value in attrs.items()
    )
    return f"<{name}{shown}>{''.join(children)}</{name}>" if children else f"<{name}{shown}/>"


def escaped(words: str) -> str:
    return excerpt(words, 200).translate(_ESCAPES)


def text(words: str, x: float, y: float, size: float, room: float = 0, **attrs: str | float) -> str:
    """`y` is the middle of the line. It shrinks to fit into `room`, if that is given."""
    if room:
        size = min(size, room / (_LETTER_WIDTH * max(len(excerpt(words, 200)), 1)))
    return tag("text", escaped(words), x=x, y=y + 0.35 * size, font_size=size, **attrs)


def moved(x: float, y: float, scale: float, *children: str) -> str:
    return tag("g", *children, transform=f"translate({x:.5g} {y:.5g}) scale({scale:.5g})")


def document(title: str, width: float, height: float, unit: str, *children: str) -> str:
    return tag(
        "svg",
        tag("title", escaped(title)),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        width=f"{width:.5g}{unit}",
        height=f"{height:.5g}{unit}",
        viewBox=f"0 0 {width:.5g} {height:.5g}",
        font_family=_FONT,
    )


def shelves(
    boxes: Iterable[tuple[T, float, float]], width: float, gap: float
) -> Iterator[tuple[list[tuple[T, float]], float]]:
    """Boxes (thing, width, height) in centred rows: each row as (thing, x), and its height."""
    row: list[tuple[T, float]] = []
    x = height = 0.0
    for thing, wide, high in boxes:
        if row and x + wide > width:
            yield _centred(row, width - x + gap), height
            row, x, height = [], 0, 0
        row.append((thing, x))
        x, height = x + wide + gap, max(height, high)
    if row:
        yield _centred(row, width - x + gap), height


def _centred(row: list[tuple[T, float]], spare: float) -> list[tuple[T, float]]:
    return [(thing, x + spare / 2) for thing, x in row]
