"""A whole number that can be typed, or stepped with two buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from omino.view.app import App
from omino.view.markup import Node, h
from omino.view.widgets import icon_button


class _Typing(NamedTuple):
    """What stands in a field until it is entered: "1" on the way to "12" must crop nothing."""

    id: str = ""
    value: int = 0
    text: str = ""


def stepper(
    app: App, id: str, label: str, value: int, most: int, change: Callable[[int, App], App]
) -> Node:
    """From 1 to `most`. A typed number past those becomes the nearest allowed."""

    def entered(app: App, text: str) -> App:
        app, digits = app.with_part(_Typing()), text.strip()[:20]
        return change(min(max(int(digits), 1), most), app) if digits.isdecimal() else app

    t, typing = app.t, app.part(_Typing)
    box = h(
        "input",
        id=id,
        inputmode="numeric",
        autocomplete="off",
        value=typing.text if (typing.id, typing.value) == (id, value) else value,
        on_input=lambda app, text: app.with_part(_Typing(id, value, text)),
        on_change=entered,
    )
    less = partial(change, value - 1) if value > 1 else None
    more = partial(change, value + 1) if value < most else None
    return h(
        "div",
        h("label", label, for_=id, class_="label"),
        h(
            "div",
            icon_button("minus", t("workshop.less", what=label), less),
            box,
            icon_button("plus", t("workshop.more", what=label), more),
            class_="workshop-stepper",
        ),
        class_="field",
    )
