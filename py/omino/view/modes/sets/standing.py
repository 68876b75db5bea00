"""The sign and the words for how far a player got with a puzzle. No sign needs its colour."""

from collections.abc import Iterable
from functools import cache

from omino.formats.hand_in import Standing
from omino.text import Catalogue
from omino.view.core.markup import Node, h
from omino.view.widgets.icons import icon

SYMBOLS = {
    Standing.SOLVED: "check",
    Standing.HELPED: "hint",
    Standing.SHOWN: "eye",
    Standing.UNSOLVED: "minus",
}
STYLES = {
    Standing.SOLVED: "solved",
    Standing.HELPED: "helped",
    Standing.SHOWN: "shown",
    Standing.UNSOLVED: "unsolved",
}
WORDS = {
    Standing.SOLVED: "course.is_solved",
    Standing.HELPED: "course.is_helped",
    Standing.SHOWN: "course.is_shown",
    Standing.UNSOLVED: "course.is_unsolved",
}


@cache
def sign(standing: Standing) -> Node:
    plain = icon(SYMBOLS[standing])
    return plain._replace(attrs=plain.attrs | {"class": f"icon is-{STYLES[standing]}"})


def legend(t: Catalogue, standings: Iterable[Standing] = tuple(WORDS)) -> Node:
    signs = (h("span", sign(each), t(WORDS[each])) for each in standings)
    return h("p", signs, class_="standing-legend", aria_hidden="true")
