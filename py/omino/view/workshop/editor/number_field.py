"""A stepper whose typed number counts only once it is entered."""

from collections.abc import Callable
from typing import NamedTuple

from omino.view.core.app import App
from omino.view.core.markup import Node
from omino.view.widgets.stepper import nearest_allowed, stepper, typed_number


class _Typing(NamedTuple):
    """What stands in a field until it is entered: "1" on the way to "12" must crop nothing."""

    id: str = ""
    value: int = 0
    text: str = ""


def number_field(
    app: App, id: str, label: str, value: int, most: int, change: Callable[[App, int], App]
) -> Node:
    """From 1 to `most`. Any other typed number becomes the nearest allowed."""

    def entered(app: App, text: str) -> App:
        app, number = app.with_part(_Typing()), typed_number(text)
        return app if number is None else change(app, nearest_allowed(number, most))

    t, typing = app.t, app.part(_Typing)
    return stepper(
        id,
        (label, t("workshop.less", what=label), t("workshop.more", what=label)),
        value,
        most,
        change,
        value=typing.text if (typing.id, typing.value) == (id, value) else value,
        on_input=lambda app, text: app.with_part(_Typing(id, value, text)),
        on_change=entered,
    )
