"""The player's own sets in the store. docs/storage.md describes the records."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from omino.formats.errors import FormatError
from omino.formats.puzzle_file import puzzle_from_data, puzzle_to_data
from omino.formats.record import fingerprint, member, milliseconds, require
from omino.formats.set_file import set_from_data, set_to_data
from omino.formats.set_id import set_checksum
from omino.formats.shape_limit import PAGE_LIMIT
from omino.rules.puzzle import Puzzle
from omino.rules.puzzle_set import MAX_REVISION, MAX_SET_PUZZLES, PuzzleSet
from omino.text import Message
from omino.view.core.app import App
from omino.view.storage.bin import Description, Refused, Removed, bin_kind, bring_back
from omino.view.storage.health import Health
from omino.view.storage.store import RecordKind, fresh_id
from omino.view.widgets.names import set_title
from omino.view.widgets.thumbnail import puzzle_thumbnail
from omino.view.workshop.play_and_share import title_of


class TakenOut(NamedTuple):
    """A puzzle that was taken out of a set."""

    puzzle: Puzzle
    number: int  # Its place there, from 1.
    set_title: str


def _taken_out_from_data(data: object) -> TakenOut:
    puzzle, number = puzzle_from_data(member(data, "puzzle", dict)), member(data, "number", int)
    require(number >= 1)
    return TakenOut(puzzle, number, member(data, "set_title", str))


def _taken_out_to_data(taken: TakenOut) -> object:
    return taken._asdict() | {"puzzle": puzzle_to_data(taken.puzzle)}


def _describe_set(app: App, own: PuzzleSet) -> Description:
    facts = app.t("bin.set"), app.t("my_sets.count", n=len(own.puzzles))
    return Description(set_title(app.t, own), facts, puzzle_thumbnail(own.puzzles[0]))


def _describe_taken_out(app: App, taken: TakenOut) -> Description:
    t, puzzle = app.t, taken.puzzle
    title = title_of(t, puzzle) if puzzle.title else t("course.puzzle", number=taken.number)
    source = t("bin.taken_out", title=set_title(t, PuzzleSet(taken.set_title, ())))
    return Description(title, (source,), puzzle_thumbnail(puzzle))


def _put_set_back(app: App, removed: Removed[PuzzleSet]) -> App:
    """To its old place, unless another has taken it."""
    own, id = removed.thing, removed.place
    if own in OWN_SETS.all(app).values():
        return app
    if OWN_SETS.get(app, id):
        app, id = fresh_id(app)
    return OWN_SETS.put(app, id, own)


def _put_puzzle_back(app: App, removed: Removed[TakenOut]) -> App:
    """If its set is in the bin, that comes back too. If it is gone, the puzzle begins it anew."""
    (puzzle, number, title), id = removed.thing, removed.place
    if OWN_SETS.get(app, id) is None:
        binned = (key for key, each in BINNED_SETS.all(app).items() if each.place == id)
        app = bring_back(app, BINNED_SETS, *islice(binned, 1))
    own = OWN_SETS.get(app, id) or PuzzleSet(title, (), id=fingerprint(id))
    if puzzle in own.puzzles:
        return app
    puzzles = (*own.puzzles[: number - 1], puzzle, *own.puzzles[number - 1 :])
    if why := why_too_large(puzzles):
        raise Refused(why)
    return keep_edited(app, id, replace(own, puzzles=puzzles))


# Each letter of a new title writes the record again.
OWN_SETS = RecordKind(
    "own-set", set_from_data, set_to_data, read_back=False, counted_as="data.sets"
)
BINNED_SETS = bin_kind("set", set_from_data, set_to_data, _describe_set, _put_set_back)
BINNED_SET_PUZZLES = bin_kind(
    "set-puzzle", _taken_out_from_data, _taken_out_to_data, _describe_taken_out, _put_puzzle_back
)
KINDS: tuple[RecordKind[Any], ...] = (OWN_SETS, BINNED_SETS, BINNED_SET_PUZZLES)


def move_deleted(app: App, keys: list[str]) -> App:
    def parse(data: object) -> Removed[PuzzleSet]:
        own = set_from_data(member(data, "set", dict))
        return Removed(own, member(data, "own_id", str), milliseconds(data, "at"))

    return BINNED_SETS.take_over(app, keys, parse)


def keep_edited(app: App, id: str, edited: PuzzleSet) -> App:
    """The revision goes by the clock, so that it rises even in a set from an old backup."""
    revision = min(max(edited.revision + 1, app.clock.epoch_ms // 60_000), MAX_REVISION)
    return OWN_SETS.put(app, id, replace(edited, revision=revision))


def why_too_large(puzzles: Sequence[Puzzle]) -> Message | None:
    """Past these limits a set's link would not open."""
    if len(puzzles) > MAX_SET_PUZZLES:
        return Message("set_file.count", count=len(puzzles), limit=MAX_SET_PUZZLES)
    try:
        PAGE_LIMIT.check([len(puzzle.stacks) for puzzle in puzzles])
    except FormatError as error:
        return error.message
    return None


def own_sets(app: App) -> dict[str, PuzzleSet]:
    """The newest first."""
    return dict(reversed(OWN_SETS.all(app).items()))


def is_set_stored(app: App, id: str) -> bool:
    """False while the browser refuses the set, which then lasts only for this visit."""
    return OWN_SETS.key(app, id) not in app.part(Health).unsaved


def keep_copy(app: App, puzzle_set: PuzzleSet) -> tuple[App, str]:
    """With a set's id of its own, unless it is there already in any deal. Gives the record's id."""
    checksum = set_checksum(puzzle_set)
    alike = (each for each in own_sets(app).items() if each[1].title == puzzle_set.title)
    if same := next((id for id, own in alike if set_checksum(own) == checksum), None):
        return app, same
    app, id = fresh_id(app)
    return OWN_SETS.put(app, id, replace(puzzle_set, id=fingerprint(id + checksum))), id


def own_set_with(app: App, set_id: str) -> PuzzleSet | None:
    return next((own for own in own_sets(app).values() if own.id == set_id), None)
