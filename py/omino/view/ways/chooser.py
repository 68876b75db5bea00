"""The one place where a puzzle is chosen."""

from dataclasses import dataclass
from functools import partial

from omino.protocol.designing import Tier
from omino.puzzles.classics import CLASSICS
from omino.puzzles.gallery import GALLERY
from omino.puzzles.ladders import RUNGS
from omino.view import doors
from omino.view.app import App, Screen
from omino.view.keep import saves
from omino.view.markup import Child, Node, h
from omino.view.ways import cards, climbing, days, finds
from omino.view.ways.art import scene, silhouette
from omino.view.ways.boards import BOARDS, origin_of
from omino.view.ways.cards import Standing, card, note
from omino.view.ways.collection import Collection
from omino.view.ways.gallery import Gallery
from omino.view.ways.ladder import open_ladder
from omino.view.ways.memo import remembered
from omino.view.ways.records import RESULTS
from omino.view.widgets import button

_MOST_GAMES = 3


@dataclass(frozen=True)
class Chooser(Screen):
    size = "wide"

    def title(self, app: App) -> str:
        return app.t("chooser.title")

    @remembered
    def body(self, app: App) -> Child:
        t, standing = app.t, Standing.of(app)
        classics = (cards.board_card(app, standing, b, n) for n, b in enumerate(CLASSICS))
        return h(
            "div",
            cards.grid([_ladder(app), _daily(app), _random(app)], "ways-lead"),
            cards.section(t("chooser.classics"), classics, "ways-six"),
            _games(app),
            cards.section(t("chooser.more"), _more(app, standing), "ways-four"),
            class_="stack ways",
        )


def open_chooser(app: App) -> App:
    return app.show(Chooser())


def _ladder(app: App) -> Node:
    t, ladder = app.t, climbing.current_ladder(app)
    art, name, about = scene("ladder"), t("ladder.title"), note(t("chooser.ladder"))
    if not RESULTS.ids(app):
        # A newcomer is spared the second screen, and goes straight to three pieces.
        notes = [about, h("em", t("chooser.start_here"))]
        return card(art, name, notes, partial(climbing.play_rung, ladder[0]), "ways-invite")
    done = climbing.climbed(app, ladder)
    count = note(t("ladder.climbed", done=done, total=RUNGS))
    return card(art, name, [count if done else about, climbing.steps(app, ladder)], open_ladder)


def _daily(app: App) -> Node:
    t, today = app.t, days.today(app)
    solved, streak = len(days.results(app, today)), days.streak(app)
    month = t("date.months_short").split()[today.month - 1]
    leaf = h("span", h("i", month), h("b", str(today.day)), class_="ways-leaf", aria_hidden="true")
    count = t("daily.solved_count", done=solved, total=len(Tier))
    notes = [
        note(count, "check") if solved else note(t("chooser.daily")),
        note(t("daily.streak", n=streak), "star") if streak else None,
    ]
    return card(leaf, t("daily.title"), notes, doors.open_daily)


def _random(app: App) -> Node:
    t = app.t
    return card(
        scene("random"), t("chooser.random"), note(t("chooser.random_note")), doors.open_random
    )


def _games(app: App) -> Node | None:
    games = saves.in_progress(app)
    others = [saved for saved in games if not saves.is_on_screen(app, saved)]
    shown = [
        card(
            cards.game_picture(game),
            doors.way_of(game.origin).title(app, game),
            cards.progress_note(app, game),
            partial(saves.resume, saved=saved),
        )
        for saved in others[:_MOST_GAMES]
        if (game := saves.load(saved))
    ]
    if not others:
        return None
    every = button(app.t("chooser.all_games", n=len(games)), doors.open_games, "quiet")
    return cards.section(app.t("chooser.games"), shown, "ways-games", every)


def _more(app: App, standing: Standing) -> list[Node]:
    t = app.t
    solved = sum(RESULTS.get(app, origin_of(board)) is not None for board in GALLERY)
    found = sum(len(finds.codes_on(board, standing.codes)) for board in BOARDS.values())
    gallery = (
        note(t("daily.solved_count", done=solved, total=len(GALLERY)), "check")
        if solved
        else note(t("chooser.gallery", n=len(GALLERY)))
    )
    heart = BOARDS["gallery:heart"]
    collection = note(t("ways.solutions", n=found) if found else t("chooser.collection"))
    return [
        card(
            silhouette(heart.cells, heart.id, 0),
            t("gallery.title"),
            gallery,
            lambda app: app.show(Gallery()),
        ),
        card(
            scene("collection"),
            t("collection.title"),
            collection,
            lambda app: app.show(Collection()),
        ),
        card(scene("mine"), t("chooser.mine"), note(t("chooser.mine_note")), doors.open_my_puzzles),
        card(scene("watch"), t("chooser.watch"), note(t("chooser.watch_note")), doors.open_watch),
    ]
