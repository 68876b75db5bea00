"""The ladders' screen."""

from dataclasses import dataclass
from functools import partial

from omino.puzzles.ladders import LADDERS, RUNGS, Rung
from omino.rules.sets import PENTOMINOES
from omino.view.app import App, Screen
from omino.view.markup import Child, Node, h
from omino.view.thumbnail import board_thumbnail, piece_thumbnail
from omino.view.ways import cards, climbing
from omino.view.ways.memo import remembered
from omino.view.widgets import button, choice


@dataclass(frozen=True)
class Ladders(Screen):
    ladder: tuple[Rung, ...]

    size = "wide"

    def title(self, app: App) -> str:
        return app.t("ladder.title")

    @remembered
    def body(self, app: App) -> Child:
        t, standing = app.t, cards.Standing.of(app)
        options = ((ladder, _tab(app, ladder)) for ladder in LADDERS)
        tabs = choice("ladder", t("ladder.which"), options, self.ladder, _chosen)
        onward = climbing.next_rung(app, self.ladder)
        rungs = (_rung_card(app, standing, rung, rung == onward) for rung in self.ladder)
        about = h("p", t("ladder.about"), class_="muted")
        return h("div", about, tabs, cards.grid(rungs, "ways-rungs"), class_="stack ways")

    def footer(self, app: App) -> Child:
        rung = climbing.next_rung(app, self.ladder)
        if rung is None:
            return None
        label = app.t("ladder.play", rung=rung.number)
        return button(label, partial(climbing.play_rung, rung), "primary")


def open_ladder(app: App) -> App:
    return app.show(Ladders(climbing.current_ladder(app)))


def _chosen(app: App, ladder: tuple[Rung, ...]) -> App:
    return app.show(Ladders(ladder))


def _tab(app: App, ladder: tuple[Rung, ...]) -> Child:
    done = climbing.climbed(app, ladder)
    return [
        h("b", str(ladder[0].ladder)),
        h("small", f"{done}/{RUNGS}", aria_hidden="true"),
        h("span", " " + app.t("ladder.climbed", done=done, total=RUNGS), class_="unseen"),
    ]


def _rung_card(app: App, standing: cards.Standing, rung: Rung, is_next: bool) -> Node:
    game, result = standing.game(climbing.origin_of(rung)), climbing.result_of(app, rung)
    gained = rung.letters if rung.number == 1 else rung.letters[-1]
    pieces = (piece_thumbnail(PENTOMINOES[letter], 5) for letter in gained)
    board = cards.game_picture(game) if game else board_thumbnail(rung.board.cells)
    notes = [
        cards.note(app.t("ladder.pieces", n=len(rung.letters))),
        cards.progress_note(app, game) if game else result and cards.result_note(app, result),
    ]
    return cards.card(
        [board, h("span", pieces, class_="ways-gained")],
        app.t("ladder.rung", rung=rung.number),
        notes,
        partial(climbing.play_rung, rung),
        aria_current="step" if is_next else None,
    )
