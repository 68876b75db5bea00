"""The bar across the top, and the menu that holds everything which does not fit in it."""

from dataclasses import dataclass
from functools import cache, partial

from omino.formats.outline import outline_path
from omino.text import Catalogue, Message
from omino.view import doors
from omino.view.app import Action, App, Screen
from omino.view.help import open_help
from omino.view.icons import icon
from omino.view.markup import Child, Node, h
from omino.view.notices import notify
from omino.view.play import coach
from omino.view.settings import open_settings
from omino.view.widgets import button, duration, icon_button

_LOGO = h(
    "svg",
    h("path", d=outline_path([(0, 1), (0, 2), (1, 0), (1, 1), (2, 1)], 0, 0.16)),
    class_="logo",
    viewBox="0 0 3 3",
    aria_hidden="true",
)
_PLACES = (
    ("page.random", "dice", doors.open_random),
    ("page.daily", "calendar", doors.open_daily),
    ("page.workshop", "edit", doors.open_workshop),
)
_TOOLS = (
    ("page.share", "share", doors.open_share),
    ("page.help", "help", open_help),
    ("page.settings", "settings", open_settings),
)


def header(app: App) -> Node:
    t, game = app.t, app.play.game
    way = doors.way_of(game.origin)
    another = way.another(app)
    return h(
        "header",
        h("h1", _LOGO, h("span", "Omino")),
        h(
            "button",
            h("span", way.title(app, game)),
            icon("down"),
            type="button",
            id="chooser",
            class_="button",
            title=t("page.choose"),
            aria_haspopup="dialog",
            on_click=doors.open_chooser,
        ),
        icon_button("dice", t(another.label), partial(_swap, another.action), id="another")
        if another
        else None,
        _links(t, _PLACES, "places"),
        h(
            "p",
            h("span", _placed(app), id="placed"),
            h(
                "span",
                duration(game.elapsed_ms),
                id="timer",
                role="timer",
                aria_label=t("page.time"),
            ),
            id="score",
        ),
        _links(t, _TOOLS, "tools"),
        icon_button(
            "menu", t("page.menu"), lambda app: app.show(Menu()), id="menu", aria_haspopup="dialog"
        ),
        id="top",
    )


def _swap(action: Action, app: App) -> App:
    """One stray tap replaces the puzzle, so the player is told that nothing is lost."""
    position = app.play.position
    is_begun = bool(position.placed) and not position.is_won
    return notify(action(app), Message("link.kept")) if is_begun else action(app)


def _placed(app: App) -> str:
    position, puzzle = app.play.position, app.play.puzzle
    sizes = {stack.shape.size for stack in puzzle.stacks}
    if not puzzle.use_all and len(sizes) != 1:
        return app.t("page.cells_left", n=len(position.empty))
    needed = puzzle.piece_count if puzzle.use_all else len(puzzle.area) // sizes.pop()
    return app.t("page.placed", placed=len(position.placed), total=needed)


@cache
def _links(t: Catalogue, links: tuple[tuple[str, str, Action], ...], name: str) -> Node:
    return h("div", (button(t(key), action, "quiet") for key, _, action in links), id=name)


@dataclass(frozen=True)
class Menu(Screen):
    def title(self, app: App) -> str:
        return app.t("page.menu")

    def body(self, app: App) -> Child:
        groups = (
            (
                ("page.choose", "grid", doors.open_chooser),
                ("page.random_puzzle", *_PLACES[0][1:]),
                *_PLACES[1:],
                ("page.games", "list", doors.open_games),
            ),
            (
                ("page.show_solution", "eye", coach.show_solution),
                _TOOLS[0],
                ("page.export", "print", doors.open_export),
            ),
            (*_TOOLS[1:], ("page.data", "download", doors.open_data)),
        )
        return [
            h(
                "div",
                (
                    button(app.t(key), partial(_leave, action), "quiet", symbol=symbol)
                    for key, symbol, action in group
                ),
                class_="menu-group",
            )
            for group in groups
        ]


def _leave(action: Action, app: App) -> App:
    return action(app.close())
