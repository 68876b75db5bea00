"""The commands for the puzzle on screen that are wanted too seldom for the panel."""

from dataclasses import dataclass, replace

from omino.rules.game import Game
from omino.view.core.app import App, Screen
from omino.view.core.effects import FullScreen
from omino.view.core.markup import Child
from omino.view.core.mode import mode_of
from omino.view.core.routes import Route
from omino.view.play import hand
from omino.view.play.flow import begin, changing
from omino.view.play.hints import coach
from omino.view.widgets.menu import menu_group, menu_item


@dataclass(frozen=True)
class MoreCommands(Screen):
    def title(self, app: App) -> str:
        return app.t("panel.more_title")

    def body(self, app: App) -> Child:
        t, position, is_full = app.t, app.play.position, app.device.full_screen
        is_open, is_begun = (
            not position.is_won,
            bool(position.placed or position.loose or position.notes),
        )
        has_hints = mode_of(app, app.play.game.origin).has_hints
        full_screen = t("panel.leave_full_screen" if is_full else "panel.full_screen")
        return [
            menu_group(
                has_hints
                and menu_item(
                    "check",
                    t("panel.check"),
                    coach.check if is_open else None,
                    t("panel.check_note"),
                ),
                bool(hand.loose(app.play))
                and menu_item("sweep", t("panel.sweep"), changing(hand.swept)),
                menu_item("restart", t("panel.restart"), start_over if is_begun else None),
                has_hints
                and menu_item(
                    "eye", t("page.show_solution"), coach.show_solution if is_open else None
                ),
            ),
            menu_group(
                has_hints and menu_item("share", t("page.share"), Route.SHARE),
                has_hints and menu_item("print", t("page.export"), Route.EXPORT),
                is_full is not None
                and menu_item("fit", full_screen, lambda app: app.do(FullScreen(not is_full))),
            ),
        ]


def start_over(app: App) -> App:
    """A won game is over, so this begins a new one with its own clock. Help still counts."""
    game = app.play.game
    if game.position.is_won:
        return begin(app, replace(Game.start(game.puzzle, game.origin), helped=game.helped))
    return changing(hand.restarted)(app)


def open_more(app: App) -> App:
    return app.show(MoreCommands())
