"""The one palette of all paintings. A capital is the darker tone of its letter."""

from typing import NamedTuple


class Paint(NamedTuple):
    colour: str
    alpha: float = 1


PAINTS = {
    "r": Paint("#e8503f"),  # red
    "R": Paint("#b5342c"),
    "o": Paint("#f8962b"),  # orange
    "O": Paint("#d96c1c"),
    "y": Paint("#f8d543"),  # yellow
    "Y": Paint("#e2a928"),
    "l": Paint("#a9d44e"),  # lime
    "L": Paint("#7fb23a"),
    "g": Paint("#4cb262"),  # green
    "G": Paint("#28804b"),
    "t": Paint("#35c4c0"),  # teal
    "T": Paint("#1a8f96"),
    "s": Paint("#bfe8fb"),  # sky
    "S": Paint("#82c8f3"),
    "b": Paint("#4a9de8"),  # blue
    "B": Paint("#2f6cc0"),
    "n": Paint("#2e4486"),  # navy
    "v": Paint("#ad80e4"),  # violet
    "V": Paint("#7650b8"),
    "p": Paint("#f9b4ba"),  # pink
    "P": Paint("#ee7499"),
    "f": Paint("#f7c79f"),  # fawn
    "F": Paint("#dd9a6e"),
    "d": Paint("#ebc180"),  # dune
    "D": Paint("#cf9850"),
    "u": Paint("#ab6f3e"),  # umber
    "U": Paint("#74462a"),
    "c": Paint("#fcf0d2"),  # cream
    "C": Paint("#e6d3a8"),
    "w": Paint("#fffefa"),  # white
    "W": Paint("#d9e1ea"),
    "a": Paint("#aab3be"),  # ash
    "A": Paint("#7a8492"),
    "K": Paint("#505664"),  # charcoal, the lighter one: black alone is lost on a dark page
    "k": Paint("#26222a"),
    "+": Paint("#ffffff", 0.35),  # a light on what is under it
    "-": Paint("#2a1430", 0.17),  # a shadow
}
