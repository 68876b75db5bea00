"""Posters: what the next visit opens on. static/poster.js shows one before Python runs.

A poster is markup as JSON, with the conditions under which it is the right picture. The script only
compares those, and shows the first poster that meets them all:

    needs     for each record's key, text that it must hold, or null if there must be none
    window    [width, height]; left out for one that suits any window
    day       the local date; null for any later one, on which home hides what a date decides
    after, until    milliseconds since 1970
    language, dark, touch, forced    as the page will find them
"""

import datetime
import json
import math
from collections.abc import Generator
from dataclasses import fields, replace
from typing import NamedTuple

from omino.view.core.app import App, Settings
from omino.view.core.effects import BOARD
from omino.view.core.markup import Node, h
from omino.view.core.play_state import Play
from omino.view.core.routes import Route
from omino.view.play import win
from omino.view.play.draw import backdrop
from omino.view.play.draw.svg import svg_nodes
from omino.view.play.draw.theme import is_dark
from omino.view.play.saved.games import LastSave
from omino.view.play.saved.session import last_id
from omino.view.shell import arrival
from omino.view.shell.page import dialog, page

Poster = dict[str, object]
_UNSEEN = ("reading", "messages", "board-keys")
_MOST_PIECES = 200  # A larger picture would take too long, and too much of the storage.
_SETTINGS = [field.name for field in fields(Settings)]


class Posters(NamedTuple):
    reload: list[Poster]
    new_tab: list[Poster] | None  # None: another tab's game will open, and that tab sees to it.


def poster_inputs(app: App) -> tuple[object, ...]:
    """New posters are due when this changes. Time alone, which is saved often, does not count."""
    saved = app.part(LastSave).saved
    return saved and saved.id, len(app.stored), app.settings, app.device, app.play.layout.stage


def draw_posters(app: App, window: tuple[int, int]) -> Generator[None, None, Posters]:
    """One picture a step."""
    saved = app.part(LastSave).saved
    if saved is None:
        return Posters([], None)
    is_small = len(app.play.puzzle.stacks) + saved.placed <= _MOST_PIECES
    app = replace(_as_opened(app) if is_small else app, screens=(), notices=())
    until, days = arrival.game_opens_until(app), _days(app)
    shown: list[Poster] = []
    home: list[Poster] = []
    if until and is_small:
        board = _board(app)
        for day, then in days.items():
            yield
            tree = tree_of(with_element(page(then), BOARD, board))
            shown.append({**conditions(app), "window": window, "day": day, "tree": tree})
    if until < math.inf:
        for day, then in days.items():
            yield
            tree = _home(then) if day else home[-1]["tree"]
            home.append({**conditions(app), "day": day, "tree": tree})
    needs = {f"settings/{name}": app.stored.get(f"settings/{name}") for name in _SETTINGS}
    own = {**needs, "tab/game": saved.id}
    shared = {**needs, "tab/game": None, "last/game": saved.id}
    if until == math.inf:
        shared[f"game/{saved.id}"] = saved.id
        reload, new_tab = shown, shown
    else:
        own["tab/covered"] = None if until else ""
        reload = [{**each, "until": until} for each in shown] + [
            {**each, "after": until} for each in home
        ]
        new_tab = home
    return Posters(
        [{**each, "needs": own} for each in reload],
        [{**each, "needs": shared} for each in new_tab] if last_id(app) == saved.id else None,
    )


def _as_opened(app: App) -> App:
    """With no selection, hint or zoom."""
    play = app.play
    return win.with_room(app.with_play(Play.of(play.game, play.layout.stage, play.serial)))


def conditions(app: App) -> Poster:
    device = app.device
    return {
        "language": app.t.language,
        "dark": is_dark(app),
        "touch": device.touch,
        "forced": device.forced_colours,
    }


def tree_of(node: Node | str) -> object:
    """`[tag, attributes, children]`, without handlers or what only a screen reader is told."""
    if isinstance(node, str):
        return node
    attrs = {
        k: v
        for k, v in node.attrs.items()
        if not k.startswith(("on-", "key", "autofocus", "title", "aria-label"))
    }
    children = (c for c in node.children if isinstance(c, str) or c.attrs.get("id") not in _UNSEEN)
    return [node.tag, attrs, [tree_of(child) for child in children]]


def format_posters(build: str, posters: list[Poster]) -> str:
    """Posters that differ only in their conditions share one tree."""
    every = [each["tree"] for each in posters]
    trees = [tree for at, tree in enumerate(every) if every.index(tree) == at]
    listed = [{**each, "tree": trees.index(each["tree"])} for each in posters]
    data = {"build": build, "posters": listed, "trees": trees}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def with_element(node: Node, id: str, new: Node) -> Node:
    if node.attrs.get("id") == id:
        return new
    children = (c if isinstance(c, str) else with_element(c, id, new) for c in node.children)
    return node._replace(children=tuple(children))


def _days(app: App) -> dict[str | None, App]:
    """A daily's title and its worth for the streak change on the next two days, and then stay."""
    today = app.clock.date
    dates = [(today + datetime.timedelta(days=later)).isoformat() for later in range(3)]
    apps = (replace(app, clock=replace(app.clock, today=date)) for date in dates)
    return dict(zip((*dates[:2], None), apps, strict=True))


def _board(app: App) -> Node:
    picture = svg_nodes(backdrop.strokes(backdrop.backdrop_of(app)))
    return h("svg", picture, id=BOARD, class_="drawn")


def _home(app: App) -> object:
    app = Route.HOME(app, True)
    return tree_of(dialog(app, app.screens[0]))
