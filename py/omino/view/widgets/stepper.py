"""A whole number that can be typed, or stepped with two buttons."""

import re
from collections.abc import Callable

from omino.view.core.app import App, bind
from omino.view.core.markup import Node, h
from omino.view.widgets.controls import icon_button

_NUMBER = re.compile(r"\+?([0-9]+(?:[.,][0-9]*)?)")


def typed_number(text: str) -> float | None:
    """Spaces do not count, and a comma is a decimal point. It has no sign and no exponent."""
    found = _NUMBER.fullmatch(text.strip())
    return float(found[1].replace(",", ".")) if found else None


def nearest_allowed(number: float, most: int) -> int:
    return round(min(max(number, 1), most))


def stepper(
    id: str,
    labels: tuple[str, str, str],
    number: int,
    most: int,
    change: Callable[[App, int], App],
    **box: object,
) -> Node:
    """From 1 to `most`. The labels are the field's, then those of the minus and plus buttons.

    `box` holds the input's attributes: what typing does is up to the screen.
    """
    name, fewer, more = labels
    down = bind(change, min(number - 1, most)) if number > 1 else None
    up = bind(change, number + 1) if number < most else None
    controls = (
        icon_button("minus", fewer, down),
        h("input", id=id, inputmode="numeric", autocomplete="off", **box),
        icon_button("plus", more, up),
    )
    return h(
        "div",
        h("label", name, for_=id, class_="label"),
        h("div", controls, class_="stepper"),
        class_="field",
    )
