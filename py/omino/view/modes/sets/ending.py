"""The end of the Journey: its hundred paintings on one wall, and where to go from there."""

from dataclasses import dataclass

from omino.formats.hand_in import Standing
from omino.view.core.app import App, Screen
from omino.view.core.markup import Child, h
from omino.view.core.routes import Route
from omino.view.modes.sets.course import standing_of
from omino.view.modes.sets.journey import ENTRIES, JOURNEY
from omino.view.modes.sets.pictures import entry_picture, paintings_row
from omino.view.widgets.controls import button
from omino.view.widgets.render_cache import render_cached


@dataclass(frozen=True)
class JourneyEnding(Screen):
    size = "full"

    def title(self, app: App) -> str:
        return app.t("course.journey")

    @render_cached
    def body(self, app: App) -> Child:
        t = app.t
        unaided = sum(standing_of(app, entry) is Standing.SOLVED for entry in ENTRIES)
        words = h(
            "div",
            entry_picture(app, ENTRIES[-1]),
            h("h3", t("ending.title")),
            h("p", t("ending.story")),
            h("p", t("ending.unaided", n=unaided), class_="good") if unaided else None,
            class_="ending-words",
        )
        wall = h(
            "div",
            (paintings_row(app, chapter, row) for row, chapter in enumerate(JOURNEY)),
            class_="ending-wall",
            role="img",
            aria_label=t("ending.wall"),
        )
        return h("div", words, wall, h("p", t("ending.onward"), class_="muted"), class_="ending")

    def footer(self, app: App) -> Child:
        return button(app.t("daily.todays"), Route.TODAY, "primary")


def open_ending(app: App) -> App:
    return app.show(JourneyEnding())
