"""`read` and `write`."""

import json
import os
import warnings
from dataclasses import replace
from typing import Any, Literal

from omino.api.errors import InputError, UnsureSymbol, check_choice, refusal, wrong_argument
from omino.api.running import OnProgress, time_limit
from omino.api.solving import solve
from omino.api.values import Puzzle, PuzzleSet, Solution, solved_by
from omino.formats.decoding import MAX_FILE_BYTES, excerpt
from omino.formats.errors import FormatError
from omino.formats.picture import format_svg
from omino.formats.puzzle_file import format_puzzle, format_puzzle_tidily
from omino.formats.readers import read_puzzle_or_set
from omino.formats.reading import Legend, Meaning, Reading, SetReading, UnsureReading
from omino.formats.set_file import format_set, format_set_tidily
from omino.formats.text import format_text
from omino.formats.worksheet import format_set_html
from omino.rules import puzzle_set
from omino.text import Message, catalogue

Form = Literal["file", "json", "text", "svg", "html"]


def read(
    source: str | bytes | os.PathLike[str], *, cell: str = "", hole: str = "", piece: str = ""
) -> Puzzle | Any:  # Or a PuzzleSet. As a union, it would make every caller test for one.
    """A puzzle from text, bytes or a Path, in any form that Omino reads; from a set, a PuzzleSet.

    `cell`, `hole` and `piece` say which symbols of a drawing mean that. Raises InputError, or
    OSError for a Path that cannot be opened.
    """
    t, legend = catalogue(), _legend(cell=cell, hole=hole, piece=piece)
    reading = _reading(source, legend)
    drawn = "".join(symbol for symbol, _ in reading.legend) if isinstance(reading, Reading) else ""
    unused = (Message("cli.no_symbol", mark=excerpt(w)) for w in legend if set(w).isdisjoint(drawn))
    notes = tuple(map(t, (*reading.notes, *unused)))
    if isinstance(reading, SetReading):
        return PuzzleSet(reading.puzzle_set, notes)
    if reading.lacks_pieces:
        raise refusal("cli.no_pieces", n=len(reading.puzzle.board))
    return Puzzle(reading.puzzle, notes)


def write(
    what: Puzzle | Solution | PuzzleSet,
    form: Form = "file",
    *,
    seconds: float | None = 30,
    progress: OnProgress = None,
) -> str:
    """The content of a puzzle or set file, the same on one line, text, a picture or a worksheet.

    Each shows the stored solution. For a worksheet, a missing one is sought for `seconds`.
    """
    check_choice("form", form, ("file", "json", "text", "svg", "html"))
    seconds, what = time_limit(seconds), solved_by(what) if isinstance(what, Solution) else what
    if isinstance(what, Puzzle):
        if form in ("file", "json"):
            tidy = form == "file"
            return _harmless((format_puzzle_tidily if tidy else format_puzzle)(what._core))
        whole = puzzle_set.PuzzleSet(what.title, (what._core,))
    elif isinstance(what, PuzzleSet):
        whole = what._core
    else:
        raise wrong_argument("python.puzzle", "what", what)
    match form:
        case "file" | "json":
            return _harmless((format_set_tidily if form == "file" else format_set)(whole))
        case "text":
            return "\n".join(format_text(each, each.solution or ()) for each in whole.puzzles)
        case "svg" if len(whole.puzzles) > 1:
            raise refusal("python.set_picture")
        case "svg":
            return format_svg(whole.puzzles[0], whole.puzzles[0].solution or ()) + "\n"
    return format_set_html(_with_answers(whole, seconds, progress), catalogue())


def _legend(**symbols: str) -> Legend:
    legend: dict[str, Meaning] = {}
    for name, said in symbols.items():
        if not isinstance(said, str):
            raise wrong_argument("python.text", name, said)
        for word in said.replace(",", " ").split():
            if legend.setdefault(word, Meaning(name)) is not Meaning(name):
                raise refusal("cli.two_meanings", mark=excerpt(word))
    return legend


def _reading(source: object, legend: Legend) -> Reading | SetReading:
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:  # One byte past the limit is enough to refuse any size.
            source = file.read(MAX_FILE_BYTES + 1)
    if not isinstance(source, str | bytes):
        raise wrong_argument("python.source", "source", source)
    try:
        return read_puzzle_or_set(source, legend)
    except FormatError as error:
        if isinstance(source, str) and os.path.isfile(source):
            raise refusal("python.file_name", name=repr(source)) from None
        if isinstance(error, UnsureReading) and error.symbol:
            raise UnsureSymbol(str(error), excerpt(error.symbol)) from None
        raise InputError(str(error)) from None


def _with_answers(
    whole: puzzle_set.PuzzleSet, seconds: float, progress: OnProgress
) -> puzzle_set.PuzzleSet:
    """Where no answer is found, a warning says why."""
    t, puzzles = catalogue(), list(whole.puzzles)
    for index, puzzle in enumerate(puzzles):
        if puzzle.solution is not None:
            continue
        answer = solve(Puzzle(puzzle), seconds=seconds, progress=progress)
        if answer.solution is not None:
            puzzles[index] = solved_by(answer.solution)._core
            continue
        why = t("export.impossible" if answer.verdict == "impossible" else "export.unknown")
        warnings.warn(t("cli.no_answer", number=index + 1, why=why), stacklevel=3)
    return replace(whole, puzzles=tuple(puzzles))


def _harmless(content: str) -> str:
    """With escapes for the control and direction characters that JSON allows in a title."""
    escaped = (c if c.isprintable() or c == "\n" else json.dumps(c)[1:-1] for c in content)
    return "".join(escaped).removesuffix("\n") + "\n"
