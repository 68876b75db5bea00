"""The cards that home and its screens are made of."""

import re
from typing import Literal, NamedTuple

from omino.view.core.app import Action
from omino.view.core.markup import Child, Node, h
from omino.view.widgets.icons import icon

Section = Literal["ways", "unfinished"]


class HomeCard(NamedTuple):
    """What a feature offers. Within a section, lower ranks come first."""

    section: Section
    node: Node
    rank: int = 0


_SIZE = re.compile(r"\d+\s×\s\d+$")


def card(art: Child, name: str, notes: Child, action: Action, **attrs: object) -> Node:
    press = h(
        "button",
        h("span", art, class_="choice-art"),
        h("span", h("b", unbroken_size(name)), " ", notes, class_="choice-words"),
        type="button",
        class_="card choice-card",
        on_click=action,
        **attrs,
    )
    return h("li", press)


def unbroken_size(name: str) -> Child:
    """A size such as "6 × 10" at its end stays on one line."""
    size = _SIZE.search(name)
    return [name[: size.start()], h("span", size[0], class_="unbroken")] if size else name


def note(words: str, symbol: str = "") -> Node:
    mark = icon(symbol) if symbol else None
    style = "choice-note good" if symbol == "check" else "choice-note"
    return h("small", mark, h("span", words), " ", class_=style)


def section(title: str, cards: Child, style: str = "", aside: Child = None) -> Node:
    head = h("div", h("h3", title), aside, class_="choice-head")
    return h("section", head, grid(cards, style), key=title)


def grid(cards: Child, style: str = "") -> Node:
    return h("ul", cards, class_=f"cards choice-grid {style}".strip())
