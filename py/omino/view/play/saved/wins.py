"""When games were won, so that an older backup does not bring them back as unfinished."""

import json

from omino.formats.record import checked, fingerprint, milliseconds
from omino.formats.save import Saved
from omino.view.core.app import App
from omino.view.core.mode import mode_of
from omino.view.play.results import RESULTS
from omino.view.storage.store import RecordKind

_MOST = 1000  # Some 33,000 characters.
_ID = "games"


def _parse(data: object) -> dict[str, int]:
    return {deal: milliseconds(data, deal) for deal in checked(data, dict)}


def _latest(mine: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    times = {deal: max(mine.get(deal, 0), theirs.get(deal, 0)) for deal in mine | theirs}
    return dict(sorted(times.items(), key=lambda item: (item[1], item[0]))[-_MOST:])


WINS = RecordKind("won", _parse, merge=_latest, read_back=False)  # One record: times by `_deal`.


def note_win(app: App, saved: Saved) -> App:
    return WINS.put(app, _ID, _latest(WINS.get(app, _ID) or {}, {_deal(saved): saved.saved_at}))


def is_won_since(app: App, saved: Saved) -> bool:
    """For a win that is not noted, being too old, the result of a one-off puzzle has to do."""
    won_at = (WINS.get(app, _ID) or {}).get(_deal(saved))
    if won_at is not None:
        return saved.saved_at <= won_at
    return mode_of(app, saved.origin).is_one_off and RESULTS.get(app, saved.origin) is not None


def _deal(saved: Saved) -> str:
    """The same at every stage of a game."""
    return fingerprint(json.dumps([saved.origin, saved.puzzle], sort_keys=True))
