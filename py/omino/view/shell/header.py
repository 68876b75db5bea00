"""The bar across the top, and the menu of what belongs to no one puzzle."""

from dataclasses import dataclass
from functools import cache

from omino.drawing.outline import outline_path
from omino.text import Catalogue, Message
from omino.view.core.app import Action, App, Screen, bind
from omino.view.core.markup import Child, Node, h
from omino.view.core.mode import Mode, mode_of
from omino.view.core.routes import Route
from omino.view.play.grades import grade_on_screen
from omino.view.widgets.controls import button, duration, icon_button
from omino.view.widgets.grade_choice import grade_name
from omino.view.widgets.icons import icon
from omino.view.widgets.menu import menu_group, menu_item
from omino.view.widgets.notices import notify

LOGO = h(
    "svg",
    h("path", d=outline_path([(0, 1), (0, 2), (1, 0), (1, 1), (2, 1)], 0, 0.16)),
    class_="logo",
    viewBox="0 0 3 3",
    aria_hidden="true",
)
_PLACES = (
    ("page.classics", Route.CLASSICS),
    ("page.random", Route.RANDOM),
    ("page.today", Route.TODAY),
)


def header(app: App) -> Node:
    t, game = app.t, app.play.game
    mode = mode_of(app, game.origin)
    another, grade = mode.another(app), grade_on_screen(app)
    subtitle = mode.subtitle(app) or (grade_name(t, grade) if grade else "")
    timer = h(
        "span", duration(game.elapsed_ms), id="timer", role="timer", aria_label=t("page.time")
    )
    return h(
        "header",
        _way_back(app, mode) or _navigation(t),
        h("h1", mode.title(app, game), id="title"),
        h(
            "p",
            h("span", subtitle, id="subtitle") if subtitle else None,
            h("span", _placed(app)),
            app.settings.timer and mode.has_clock and timer,
            id="score",
        ),
        h(
            "div",
            mode.tools(app),
            icon_button("dice", t(another.label), bind(_swap, another.action), id="another")
            if another
            else None,
            icon_button("menu", t("page.menu"), open_menu, id="menu", aria_haspopup="dialog"),
            id="tools",
        ),
        id="top",
    )


def _way_back(app: App, mode: Mode) -> Node | None:
    """Inside a set, no other game is on offer."""
    if mode.back_label is None:
        return None
    label = app.t(mode.back_label)
    back = button(
        label, bind(mode.go_back, False), "quiet", symbol="left", id="chooser", aria_label=label
    )
    return h("nav", back, class_="way-back")


@cache
def _navigation(t: Catalogue) -> Node:
    home = h(
        "button",
        icon("left"),
        LOGO,
        h("b", "Omino"),
        type="button",
        id="chooser",
        class_="button quiet",
        title=t("page.choose"),
        aria_label=f"Omino: {t('page.choose')}",
        aria_haspopup="dialog",
        on_click=Route.HOME,
    )
    places = (button(t(key), route, "quiet") for key, route in _PLACES)
    return h("nav", home, h("div", places, id="places"))


def _swap(app: App, action: Action) -> App:
    """One stray tap replaces the puzzle, so the player is told that nothing is lost."""
    position = app.play.position
    is_begun = bool(position.placed) and not position.is_won
    return notify(action(app), Message("link.kept")) if is_begun else action(app)


def _placed(app: App) -> Child:
    position, puzzle = app.play.position, app.play.puzzle
    sizes = {stack.shape.size for stack in puzzle.stacks}
    if not puzzle.use_all and len(sizes) != 1:
        return h("span", app.t("page.cells_left", n=len(position.empty)), id="placed")
    needed = puzzle.piece_count if puzzle.use_all else len(puzzle.area) // sizes.pop()
    count = app.t("page.placed", placed=len(position.placed), total=needed)
    return h("span", count, id="placed"), " ", app.t("page.placed_word")


def open_menu(app: App) -> App:
    return app.show(Menu())


@dataclass(frozen=True)
class Menu(Screen):
    def title(self, app: App) -> str:
        return app.t("page.menu")

    def body(self, app: App) -> Child:
        t = app.t
        return menu_group(
            menu_item("list", t("page.games"), Route.GAMES),
            menu_item("help", t("page.help"), Route.HELP),
            menu_item("settings", t("page.settings"), Route.SETTINGS),
            menu_item("download", t("page.data"), Route.BACKUP),
        )
