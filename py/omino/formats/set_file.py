"""The set file: JSON, as docs/formats.md describes it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from omino.formats.decoding import load_json
from omino.formats.errors import FormatError
from omino.formats.puzzle_file import (
    Fields,
    check_version,
    checked_title,
    format_puzzle_tidily,
    notes_on_unknown,
    puzzle_and_unknown_fields,
    puzzle_to_data,
    refuse_unknown,
    unknown_fields,
)
from omino.formats.reading import SetReading
from omino.formats.set_id import SET_ID, with_id
from omino.rules.puzzle_set import MAX_REVISION, MAX_SET_PUZZLES, PuzzleSet
from omino.text import Message

FORMAT = "omino-set"
VERSION = 1
_FIELDS: Fields = {
    **dict.fromkeys(("format", "version", "title")),
    **dict.fromkeys(("hints", "clock"), bool),
    "puzzles": list,
}


def set_to_data(puzzle_set: PuzzleSet) -> dict[str, object]:
    return _heading(puzzle_set) | {"puzzles": [puzzle_to_data(p) for p in puzzle_set.puzzles]}


def set_from_data(data: object) -> PuzzleSet:
    """For callers that have nowhere to show a note: any unknown field is an error."""
    puzzle_set, unknown = _read(data)
    refuse_unknown(unknown)
    return puzzle_set


def read_set(text: str) -> SetReading:
    """Another program's own fields are skipped, with a note."""
    data = load_json(text)
    puzzle_set, unknown = _read(data)
    if isinstance(data, dict) and data.get("id", puzzle_set.id) != puzzle_set.id:
        unknown.remove("id")
        return SetReading(puzzle_set, (Message("note.set_id"), *notes_on_unknown(unknown)))
    return SetReading(puzzle_set, notes_on_unknown(unknown))


def format_set(puzzle_set: PuzzleSet) -> str:
    """On one line and in ASCII, so that it passes through any pipe or console unharmed."""
    return json.dumps(set_to_data(puzzle_set))


def format_set_tidily(puzzle_set: PuzzleSet) -> str:
    """For people: a line for each row of a board and for each piece."""
    heading = json.dumps(_heading(puzzle_set), indent=2, ensure_ascii=False).removesuffix("\n}")
    puzzles = (format_puzzle_tidily(puzzle).rstrip() for puzzle in puzzle_set.puzzles)
    listed = ",\n".join("    " + puzzle.replace("\n", "\n    ") for puzzle in puzzles)
    return f'{heading},\n  "puzzles": [\n{listed}\n  ]\n}}\n'


def _heading(puzzle_set: PuzzleSet) -> dict[str, object]:
    switches = {"hints": puzzle_set.has_hints, "clock": puzzle_set.has_clock}
    off = {name: False for name, is_on in switches.items() if not is_on}
    revision = {"revision": puzzle_set.revision} if puzzle_set.revision else {}
    names = {"id": with_id(puzzle_set).id, "title": puzzle_set.title}
    return {"format": FORMAT, "version": VERSION, **names, **revision, **off}


def _read(data: object) -> tuple[PuzzleSet, list[str]]:
    """The set, and the names of the fields that mean nothing here."""
    if not (isinstance(data, dict) and data.get("format") == FORMAT):
        raise FormatError("set_file.not_set")
    check_version(data.get("version", VERSION), VERSION)
    # Files are older than these fields, so in any other form they are another program's own.
    id = found if isinstance(found := data.get("id"), str) and SET_ID.fullmatch(found) else ""
    revision = data.get("revision")
    has_revision = type(revision) is int and 0 <= revision <= MAX_REVISION
    known = (name for name, is_ours in (("id", id), ("revision", has_revision)) if is_ours)
    unknown = unknown_fields(data, {**_FIELDS, **dict.fromkeys(known)})
    puzzles = []
    for number, entry in enumerate(_entries(data), 1):
        with _in_puzzle(number):
            puzzle, skipped = puzzle_and_unknown_fields(entry)
        puzzles.append(puzzle)
        unknown += skipped
    title = checked_title(data.get("title"))
    switches = _switch(data, "hints"), _switch(data, "clock")
    return with_id(
        PuzzleSet(title, tuple(puzzles), *switches, id, data["revision"] if has_revision else 0)
    ), unknown


def _entries(data: dict[str, object]) -> list[object]:
    if "puzzles" not in data:
        raise FormatError("file.field_missing", field="puzzles")
    entries = data["puzzles"]
    if not isinstance(entries, list):
        raise FormatError("file.field_list", field="puzzles")
    if not 1 <= len(entries) <= MAX_SET_PUZZLES:
        raise FormatError("set_file.count", count=len(entries), limit=MAX_SET_PUZZLES)
    return entries


def _switch(data: dict[str, object], field: str) -> bool:
    value = data.get(field)
    if not isinstance(value, bool | None):
        raise FormatError("set_file.switch", field=field)
    return value is not False


@contextmanager
def _in_puzzle(number: int) -> Iterator[None]:
    try:
        yield
    except FormatError as error:
        raise type(error)("set_file.puzzle", number=number, why=error.message) from error
