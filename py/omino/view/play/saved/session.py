"""Saving as the player goes, and coming back to where they were."""

import re
from dataclasses import replace

from omino.formats.save import (
    VERSION,
    Saved,
    saved_from_data,
    saved_of,
    saved_to_data,
    written_history,
)
from omino.rules.game import Game
from omino.view.core.app import App
from omino.view.core.effects import Later
from omino.view.core.mode import mode_of
from omino.view.core.reports import Began, Won
from omino.view.play.clock import is_timed
from omino.view.play.saved import help_flags
from omino.view.play.saved.games import (
    BINNED_GAMES,
    GAMES,
    LastSave,
    game_family,
    games_of,
    in_progress,
    is_continued,
    listed,
    resume,
)
from omino.view.play.saved.wins import note_win
from omino.view.storage.audit import audit
from omino.view.storage.migrations import migrate
from omino.view.storage.settings_records import restore_settings, save_settings
from omino.view.storage.store import Persist, RecordKind, keep_mine

_TIME, _TIME_STEP_MS = "elapsed_ms", 3000
_TRAY_TURN = re.compile(r"=[0-9]+>[0-9]+")


def _last_from_data(data: object) -> Saved | str:
    return data if isinstance(data, str) else saved_from_data(data)


def _last_to_data(last: Saved | str) -> object:
    return last if isinstance(last, str) else saved_to_data(last)


# What a reload comes back to, whatever other tabs have done since.
TAB = RecordKind(
    "tab",
    saved_from_data,
    saved_to_data,
    keep_mine,
    VERSION,
    read_back=False,
    is_bookmark=True,
)
# What a new tab opens on: the id of a game in progress, or the whole of an untouched or won game.
LAST = RecordKind(
    "last",
    _last_from_data,
    _last_to_data,
    keep_mine,
    VERSION,
    read_back=False,
    is_bookmark=True,
)


def restore(app: App) -> App:
    app = restore_settings(migrate(app))
    if app.stored:
        app = app.do(Later("storage:audit", audit))
    if saved := TAB.get(app, "game") or _last_played(app):
        app = resume(app, saved)
    return _with_known_help(_save(app, is_reload=True))


def follow(before: App, after: App) -> App:
    """Runs after every action, a drag's frames too."""
    has_news = after.stored is not before.stored
    if after.settings is not before.settings:
        after = save_settings(after, before.settings)
    after = _follow_game(before, after)
    if after.play.reported(Won) and (saved := after.part(LastSave).saved):
        after = help_flags.settled(note_win(after, saved), saved.origin).do(Persist())
    elif has_news or after.play.reported(Began):
        after = _with_known_help(after)
    return after if after.stored is before.stored else _kept(after)


def _follow_game(before: App, after: App) -> App:
    game, last = after.play.game, after.part(LastSave)
    if last.saved is None or last.game is None:
        return _save(after)
    if after.play.reported(Began) and before.part(LastSave).saved:  # Or else `restore` saved it.
        return _save(_save_time(_kept(after), last.saved, before.play.game))
    if _has_changed(game, last.game):
        return _save(after, earlier=last.saved)
    shown_or_hidden = after.device.visible != before.device.visible
    unsaved_ms = abs(game.elapsed_ms - last.saved.elapsed_ms)
    if shown_or_hidden or unsaved_ms >= (_TIME_STEP_MS if is_timed(after) else 1):
        return _save_time(after, last.saved, game)
    return after


def _has_changed(game: Game, saved: Game) -> bool:
    """In anything but its time."""
    return any(vars(game)[name] is not old for name, old in vars(saved).items() if name != _TIME)


def _with_known_help(app: App) -> App:
    """Help that was had with the game's origin, or with a fork of it in another tab."""
    saved = app.part(LastSave).saved
    if saved is None or app.play.position.is_won:
        return app
    if saved.helped:
        return help_flags.flagged(app, saved.origin)
    if help_flags.is_flagged(app, saved.origin) or _has_helped_fork(app, saved):
        return _save(help_flags.with_help(app), earlier=saved)
    return app


def _has_helped_fork(app: App, saved: Saved) -> bool:
    games = [*games_of(app, saved.origin), LAST.get(app, "game")]
    helped = (game for game in games if isinstance(game, Saved) and game.helped)
    return any((game_family(g), g.puzzle) == (game_family(saved), saved.puzzle) for g in helped)


def last_id(app: App) -> str | None:
    """Of the game that a new tab opens on."""
    last = LAST.get(app, "game")
    return last.id if isinstance(last, Saved) else last


def _last_played(app: App) -> Saved | None:
    last = LAST.get(app, "game")
    if isinstance(last, Saved):
        return last
    return (GAMES.get(app, last) if last else None) or next(iter(in_progress(app, 1)), None)


def _save(app: App, *, earlier: Saved | None = None, is_reload: bool = False) -> App:
    """`earlier` is the save of this same game that the new one replaces."""
    game, last_save = app.play.game, app.part(LastSave)
    if mode_of(app, game.origin).is_projected:
        return app.with_part(LastSave()) if last_save.saved else app
    written = written_history(game.history, last_save.written)
    saved = saved_of(game, app.clock.epoch_ms, written)
    is_in_progress = _is_in_progress(game, saved)
    if earlier:
        app = listed(app, saved, earlier.id) if is_in_progress else GAMES.drop(app, earlier.id)
    elif is_in_progress and not _is_outrun(app, saved):
        app = app if is_reload and BINNED_GAMES.get(app, saved.id) else listed(app, saved)
    app = app.with_part(LastSave(game, saved, written, is_in_progress))
    return _remember(app, saved, game)


def _kept(app: App) -> App:
    """Another tab may have taken the game on screen out of the list, by undoing or by winning."""
    last_save = app.part(LastSave)
    saved = last_save.saved
    if saved is None or not last_save.is_in_progress:
        return app
    is_listed = GAMES.get(app, saved.id) is not None
    is_discarded = not is_listed and (
        last_save.is_discarded or bool(BINNED_GAMES.get(app, saved.id))
    )
    if is_discarded != last_save.is_discarded:
        app = app.with_part(replace(last_save, is_discarded=is_discarded))
    return app if is_listed or is_discarded or _is_outrun(app, saved) else listed(app, saved)


def _save_time(app: App, saved: Saved, game: Game) -> App:
    """Time alone never brings back a game that another tab has moved on, or that was discarded."""
    saved = replace(saved, elapsed_ms=int(game.elapsed_ms), saved_at=app.clock.epoch_ms)
    if GAMES.get(app, saved.id):
        app = listed(app, saved)
    return _remember(app.with_part(replace(app.part(LastSave), saved=saved)), saved, game)


def _remember(app: App, saved: Saved, game: Game) -> App:
    if not _is_in_progress(game, saved):
        app = LAST.put(app, "game", saved)
    elif GAMES.get(app, saved.id):
        app = LAST.put(app, "game", saved.id)
    return TAB.put(app, "game", saved)


def _is_in_progress(game: Game, saved: Saved) -> bool:
    """Turning pieces in the tray is no progress."""
    return bool(_TRAY_TURN.sub("", saved.moves).strip()) and not game.position.is_won


def _is_outrun(app: App, saved: Saved) -> bool:
    """Another tab has played on from here, so a second entry in the list would add nothing."""
    return not GAMES.get(app, saved.id) and is_continued(app, saved)
