"""The games in progress: listing, finding and continuing them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from omino.formats.errors import FormatError
from omino.formats.save import (
    VERSION,
    Saved,
    WrittenHistory,
    preview,
    replay,
    saved_from_data,
    saved_to_data,
    shape_count,
    without_tray,
)
from omino.formats.shape_limit import PAGE_LIMIT
from omino.rules.game import Game
from omino.text import Message
from omino.view.core.app import Action, App, bind
from omino.view.core.mode import mode_of
from omino.view.play.flow import begin
from omino.view.play.saved.contents import Contents
from omino.view.play.saved.game_cards import game_picture
from omino.view.play.saved.help_flags import flagged
from omino.view.play.saved.wins import is_won_since
from omino.view.storage.bin import BinKind, Description, Removed, bin_kind, to_bin
from omino.view.storage.merging import merge_value
from omino.view.storage.store import Outcome, RecordKind, safely
from omino.view.widgets.controls import duration
from omino.view.widgets.notices import refuse


def _longer_played(mine: Saved, theirs: Saved) -> Saved:
    return max(mine, theirs, key=lambda saved: saved.elapsed_ms)


@dataclass(frozen=True)
class LastSave:
    """The game on screen, as it was last saved."""

    game: Game | None = None
    saved: Saved | None = None
    written: WrittenHistory | None = None
    is_in_progress: bool = False
    is_discarded: bool = False  # In another tab. It stays so if the bin is emptied.


def game_family(saved: Saved) -> tuple[str, str]:
    """What a game's stages and forks have in common: the origin and the first move."""
    return saved.origin, saved.moves.partition(" ")[0]


def in_progress(app: App, most: int | None = None) -> list[Saved]:
    """The last played comes first. No game past the first `most` is parsed."""
    return list(islice(_games(app, (each.id for each in _CONTENTS.latest_first(app))), most))


def count_in_progress(app: App) -> int:
    return len(_CONTENTS.latest_first(app))


def games_of(app: App, origin: str) -> list[Saved]:
    """The last played comes first."""
    return list(_games(app, (each.id for each in _CONTENTS.of_origin(app, origin))))


def _games(app: App, ids: Iterable[str]) -> Iterator[Saved]:
    return (saved for id in ids if (saved := GAMES.get(app, id)) and saved.id == id)


def find(app: App, origin: str) -> Saved | None:
    return next(iter(games_of(app, origin)), None)


def shown_game(app: App, origin: str) -> Game | None:
    """For the card of a puzzle that is under way."""
    saved = find(app, origin)
    return load(saved) if saved else None


def is_continued(app: App, saved: Saved) -> bool:
    """Whether undo leads back to it from some game in progress."""
    return any(game.continues(saved) for game in games_of(app, saved.origin))


def is_on_screen(app: App, saved: Saved) -> bool:
    current = app.part(LastSave).saved
    return current is not None and current.id == saved.id


def is_screen_listed(app: App) -> bool:
    """Whether the game on screen is among the games in progress."""
    current = app.part(LastSave).saved
    return current is not None and GAMES.get(app, current.id) is not None


@lru_cache(maxsize=32)
def load(saved: Saved) -> Game | None:
    """For a title or a thumbnail: it has the position but not the moves. `resume` is for play."""
    try:
        return preview(without_tray(saved) if shape_count(saved) > PAGE_LIMIT.in_puzzle else saved)
    except FormatError:
        return None


def resume(app: App, saved: Saved) -> App:
    """Puts the game on screen, or says why it cannot."""
    if is_on_screen(app, saved):
        return begin(app, app.play.game)
    try:
        game, written = replay(saved)
    except FormatError as error:
        return refuse(app, Message("keep.cannot_resume", why=error.message))
    last_save = app.part(LastSave)
    return begin(app.with_part(replace(last_save, written=written)), game)


def _take_in(app: App, _id: str, theirs: Saved) -> tuple[App, Outcome]:
    """Of two stages of one game only the later is kept, since undo leads back to the earlier."""
    if GAMES.get(app, theirs.id):
        return merge_value(app, GAMES, theirs.id, theirs)
    games = list(_games(app, GAMES.kin(app, theirs)))
    binned = (each.thing for each in BINNED_GAMES.kin(app, Removed(theirs, "", 0)).values())
    if any(mine.continues(theirs) for mine in (*games, *binned)):
        return app, Outcome.PRESENT
    for mine in games:
        if theirs.continues(mine) and not is_on_screen(app, mine):
            later = replace(theirs, elapsed_ms=max(mine.elapsed_ms, theirs.elapsed_ms))
            return GAMES.put(app, theirs.id, later, replaces=mine.id), Outcome.UPDATED
    if is_won_since(app, theirs):
        return app, Outcome.WON
    return listed(app, theirs), Outcome.ADDED


def continued(app: App, origin: str) -> App | None:
    """Choosing a puzzle continues its game, if there is one."""
    game = app.play.game
    if game.origin == origin and not game.position.is_won:
        return begin(app, game)
    saved = find(app, origin)
    if saved is None or load(saved) is None:
        return None
    return resume(app, saved)


# A game is filed under its checksum, so each move files a new record and retires the one before.
# Two tabs can therefore never write different games to one key: they fork.
GAMES: RecordKind[Saved] = RecordKind(
    "game",
    saved_from_data,
    saved_to_data,
    _longer_played,
    VERSION,
    read_back=False,
    take_in=_take_in,
    counted_as="data.games",
    family=game_family,
)


_CONTENTS = Contents(GAMES)


def listed(app: App, saved: Saved, replaces: str | None = None) -> App:
    """With `saved` among the games in progress. If it was there, the longer time stands."""
    if found := GAMES.get(app, saved.id):
        saved = replace(saved, elapsed_ms=max(saved.elapsed_ms, found.elapsed_ms))
    keep = bind(GAMES.put, saved.id, saved, replaces=replaces)
    return safely(app, keep, bind(BINNED_GAMES.drop, saved.id))


def describe(app: App, saved: Saved) -> Description:
    t, game = app.t, load(saved)
    facts = t("bin.game"), t("games.placed", n=saved.placed), duration(saved.elapsed_ms)
    if game is None:
        return Description(t("games.unreadable"), facts)
    return Description(mode_of(app, saved.origin).title(app, game), facts, game_picture(game))


def discard(app: App, saved: Saved) -> App:
    if saved.helped:
        app = flagged(app, saved.origin)
    if is_on_screen(app, saved):  # Left there, it would be saved again.
        app = _behind_dialogs(app, bind(begin, Game.start(app.play.puzzle, saved.origin)))
    return to_bin(app, BINNED_GAMES, saved, bind(GAMES.drop, saved.id))


def _put_back(app: App, removed: Removed[Saved]) -> App:
    """On screen too, if the empty board that it left there is still untouched."""
    saved, shown = removed.thing, app.part(LastSave).saved
    app = listed(app, saved)
    if shown and not shown.moves and (shown.origin, shown.puzzle) == (saved.origin, saved.puzzle):
        return _behind_dialogs(app, bind(resume, saved))
    return app


def _behind_dialogs(app: App, action: Action) -> App:
    """Beginning a game would close them."""
    after = action(replace(app, screens=()))
    return replace(after, screens=app.screens + after.screens)


def _take_in_binned(app: App, _id: str, theirs: Removed[Saved]) -> tuple[App, Outcome]:
    if GAMES.get(app, theirs.thing.id):
        return app, Outcome.PRESENT
    return merge_value(app, BINNED_GAMES, theirs.thing.id, theirs)


# One of these also tells a tab that still shows the game not to list it again.
BINNED_GAMES: BinKind[Saved] = bin_kind(
    "game",
    saved_from_data,
    saved_to_data,
    describe,
    _put_back,
    id_of=lambda saved, _place: saved.id,
    version=VERSION,
    take_in=_take_in_binned,
    family=lambda removed: game_family(removed.thing),
)
