"""Writing SVG, and setting boxes out in rows. People's words go through `text`: it escapes them."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from omino.formats.decoding import excerpt
from omino.rules.cells import Cell

T = TypeVar("T")

_FONT = "Inter, system-ui, Segoe UI, Roboto, Arial, sans-serif"
_LONGEST = 240  # A title of 200 characters, with what a worksheet puts before it.
_LEADING = 1.3
_ESCAPES = {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;", ord('"'): "&quot;"}


def tag(name: str, /, *children: str, **attrs: str | float) -> str:
    shown = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else format(value, ".5g")}"'
        for key, value in attrs.items()
    )
    return f"<{name}{shown}>{''.join(children)}</{name}>" if children else f"<{name}{shown}/>"


def escaped(words: str) -> str:
    return excerpt(words, _LONGEST).translate(_ESCAPES)


def text(words: str, x: float, y: float, size: float, room: float = 0, **attrs: str | float) -> str:
    """`y` is the middle of the line. It shrinks to fit into `room`, if that is given."""
    if room:
        width = text_width(excerpt(words, _LONGEST), "font_weight" in attrs)
        size = min(size, room / max(width, 1))
    return tag("text", escaped(words), x=x, y=y + 0.35 * size, font_size=size, **attrs)


def text_width(words: str, is_bold: bool) -> float:
    """In font sizes. The reader's font is not known, so this allows for a wide one."""
    return sum(map(_letter_width, words)) * (1 if is_bold else 0.88)


@lru_cache(maxsize=1024)
def _letter_width(letter: str) -> float:
    if letter in " ijlI.,'":
        return 0.38
    if letter in "frt:;!-()":
        return 0.5
    if letter in "mwжшщмюыфљњæœMМ%@—…":
        return 1.1
    if letter in "WЖШЩЮЫФЉЊÆŒ":
        return 1.33
    if unicodedata.combining(letter):
        return 0
    if letter > "\u052f":  # Past Latin, Greek and Cyrillic.
        return 1.33
    return 0.71 if letter.islower() or letter.isdigit() else 0.9


class Paragraph(NamedTuple):
    lines: tuple[str, ...]
    size: float
    is_bold: bool

    @staticmethod
    def of(
        words: str, width: float, size: float, height: float = 0, is_bold: bool = False
    ) -> Paragraph:
        """Broken into lines. It shrinks to fit into `height`, if that is given."""
        words = excerpt(words, _LONGEST)
        while True:
            paragraph = Paragraph(tuple(_lines(words, width / size, is_bold)), size, is_bold)
            if not height or paragraph.height <= height:
                return paragraph
            size *= 0.92

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LEADING

    def svg(self, x: float, y: float, anchor: str = "start") -> str:
        """`y` is its top."""
        weight, step = 650 if self.is_bold else 400, self.size * _LEADING
        return "".join(
            text(line, x, y + (n + 0.5) * step, self.size, font_weight=weight, text_anchor=anchor)
            for n, line in enumerate(self.lines)
        )


def _lines(words: str, room: float, is_bold: bool) -> Iterator[str]:
    """A word is broken only if it is longer than a line."""
    line, used, space = "", 0.0, text_width(" ", is_bold)
    for word in words.split():
        whole = text_width(word, is_bold)
        for part in [word] if whole <= room else word:
            width = whole if whole <= room else text_width(part, is_bold)
            if line and used + width > room:
                yield line.rstrip()
                line, used = "", 0
            line, used = line + part, used + width
        line, used = line + " ", used + space
    if line:
        yield line.rstrip()


def dots_path(cells: Iterable[Cell], radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 0 0"
    circle = f"{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"
    return "".join(f"M{col + 0.5 - radius:g} {row + 0.5:g}{circle}" for row, col in sorted(cells))


def moved(x: float, y: float, scale: float, *children: str) -> str:
    return tag("g", *children, transform=f"translate({x:.5g} {y:.5g}) scale({scale:.5g})")


def document(
    title: str, width: float, height: float, unit: str, *children: str, scale: float = 1
) -> str:
    return tag(
        "svg",
        tag("title", escaped(title)),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        width=f"{scale * width:.5g}{unit}",
        height=f"{scale * height:.5g}{unit}",
        viewBox=f"0 0 {width:.5g} {height:.5g}",
        font_family=_FONT,
    )


def shelves(
    boxes: Iterable[tuple[T, float, float]], width: float, gap: float, is_centred: bool = True
) -> Iterator[tuple[list[tuple[T, float]], float]]:
    """Boxes (thing, width, height) in rows: each row as (thing, x), and its height."""
    row: list[tuple[T, float]] = []
    x = height = 0.0
    for thing, wide, high in boxes:
        if row and x + wide > width:
            yield _centred(row, width - x + gap) if is_centred else row, height
            row, x, height = [], 0, 0
        row.append((thing, x))
        x, height = x + wide + gap, max(height, high)
    if row:
        yield _centred(row, width - x + gap) if is_centred else row, height


def _centred(row: list[tuple[T, float]], spare: float) -> list[tuple[T, float]]:
    return [(thing, x + spare / 2) for thing, x in row]
