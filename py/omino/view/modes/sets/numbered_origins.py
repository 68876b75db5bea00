"""Release a279859 kept progress by a set's checksum, a puzzle's number and the two switches."""

from dataclasses import replace
from typing import Any

from omino.formats.save import Saved, with_id
from omino.view.core.app import App, bind
from omino.view.modes.sets.opened import SetPlace
from omino.view.modes.sets.records import OPENED, TILINGS, OpenedSet
from omino.view.play.results import RESULTS
from omino.view.play.saved.games import BINNED_GAMES, GAMES, LastSave, games_of
from omino.view.play.saved.help_flags import HELP
from omino.view.play.saved.session import LAST, TAB
from omino.view.storage.merging import merge_value
from omino.view.storage.store import RecordKind, erase, safely


def move_opened(app: App, keys: list[str]) -> App:
    for key in keys:
        if opened := OPENED.at(app, key):
            keep = bind(_keep, OPENED, opened.puzzle_set.id, opened)
            app = safely(carry_over(app, opened), keep, bind(erase, [key]))
    return app


def carry_over(app: App, opened: OpenedSet) -> App:
    """`opened` must be the very version whose checksum is its id."""
    old = opened.puzzle_set
    switches = ":no-hints" * (not old.has_hints) + ":no-clock" * (not old.has_clock)
    origins = {
        f"set:{old.id}:{number}{switches}": SetPlace(old.id, rules).origin
        for number, rules in enumerate(opened.rules, 1)
    }
    kinds: tuple[RecordKind[Any], ...] = (RESULTS, TILINGS, HELP)
    for kind in kinds:
        for before, after in origins.items():
            if value := kind.get(app, before):
                app = safely(app, bind(_keep, kind, after, value), bind(kind.drop, before))
    return _games_moved(app, origins)


def _keep(app: App, kind: RecordKind[Any], id: str, value: object) -> App:
    return merge_value(app, kind, id, value)[0]


def _games_moved(app: App, origins: dict[str, str]) -> App:
    def moved(saved: Saved) -> Saved:
        return with_id(replace(saved, origin=origins[saved.origin]))

    for origin in origins:
        for saved in games_of(app, origin):
            app = GAMES.put(app, moved(saved).id, moved(saved), replaces=saved.id)
            if LAST.get(app, "game") == saved.id:
                app = LAST.put(app, "game", moved(saved).id)
    for id, removed in BINNED_GAMES.all(app).items():
        if removed.thing.origin in origins:
            thing = moved(removed.thing)
            app = BINNED_GAMES.put(app, thing.id, removed._replace(thing=thing), replaces=id)
    for bookmark in (TAB, LAST):
        if isinstance(shown := bookmark.get(app, "game"), Saved) and shown.origin in origins:
            app = bookmark.put(app, "game", moved(shown))
    game = app.play.game
    if game.origin in origins:  # Its last save would be listed again.
        play = replace(app.play, game=replace(game, origin=origins[game.origin]))
        return app.with_play(play).with_part(LastSave())
    return app
