"""The dialog that shows while a puzzle is being made."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from omino.text import Catalogue
from omino.view.core.app import Action, App, Screen
from omino.view.core.markup import Child, h
from omino.view.widgets.controls import button, progress


@dataclass(frozen=True)
class Waiting(Screen):
    heading: Callable[[Catalogue], str]
    words: Callable[[Catalogue], str]
    stop: Action  # Ends the work, when the dialog closes.
    fraction: float | None = None

    def title(self, app: App) -> str:
        return self.heading(app.t)

    def body(self, app: App) -> Child:
        bar = progress(self.heading(app.t), self.fraction)
        return h("div", h("p", self.words(app.t)), bar, class_="stack")

    def footer(self, app: App) -> Child:
        return button(app.t("page.cancel"), App.close)

    def on_close(self, app: App) -> App:
        return self.stop(app)


def without_waiting(app: App) -> App:
    """The work has ended by itself, so `stop` does not run."""
    return replace(app, screens=tuple(s for s in app.screens if not isinstance(s, Waiting)))
