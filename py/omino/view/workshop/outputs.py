"""What the export dialog has been asked for, and the pages, pictures and files that follow."""

import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache

from omino.formats.picture import format_svg
from omino.formats.puzzle_file import format_puzzle_tidily
from omino.formats.sheets.page import Paper
from omino.formats.text import format_text
from omino.formats.worksheet import Worksheet
from omino.rules.check import is_solution
from omino.rules.puzzle import Placement, Puzzle, Stack, Tiling, in_order
from omino.view.core.app import App
from omino.view.storage.settings_records import SETTINGS

PAPER, CELL, ANSWERS = "print-paper", "print-cell", "print-answers"  # Names of settings.
CELL_SIZES = (10, 15, 20)
_LETTER_LANDS = ("-us", "-ca", "-mx", "-ph")


@dataclass(frozen=True)
class Printing:
    """Kept with the settings: a teacher's paper does not change from one worksheet to the next."""

    paper: Paper
    cell: int  # In millimetres. 0 is the best fit.
    answers: bool


def printing_of(app: App) -> Printing:
    paper, cell, answers = (SETTINGS.get(app, name) for name in (PAPER, CELL, ANSWERS))
    is_letter = "".join(app.device.languages[:1]).lower().endswith(_LETTER_LANDS)
    return Printing(
        Paper.__members__.get(str(paper), Paper.LETTER if is_letter else Paper.A4),
        next((size for size in CELL_SIZES if size == cell), 0),
        answers is not False,
    )


@lru_cache(maxsize=2)
def page(sheet: Worksheet, index: int) -> str:
    return sheet.page(index)


@lru_cache(maxsize=2)
def picture(puzzle: Puzzle, placed: Tiling) -> str:
    return format_svg(puzzle, placed)


@lru_cache(maxsize=2)
def text(puzzle: Puzzle, placed: Tiling) -> str:
    return format_text(puzzle, sound_part(puzzle, placed))


def puzzle_file(puzzle: Puzzle, placed: Tiling) -> str:
    """A whole solution is stored as that. The pieces of an unfinished position become given."""
    if is_solution(puzzle, placed):
        return format_puzzle_tidily(replace(puzzle, solution=placed))
    given = sound_part(puzzle, placed)
    used = Counter(map(puzzle.stack_index, given))
    stacks = tuple(
        Stack(stack.shape, stack.copies - used[index], stack.marks.difference(*given))
        for index, stack in enumerate(puzzle.stacks)
        if stack.copies > used[index]
    )
    rest = replace(puzzle, stacks=stacks, given=puzzle.given | given, solution=None)
    return format_puzzle_tidily(rest)


def sound_part(puzzle: Puzzle, placed: Tiling) -> Tiling:
    """The pieces that a file can hold as given.

    A mark belongs to a piece that is still to be placed. If a stack is used up and one of its
    marks lies bare, a piece goes back, or the file would lose that mark and be another puzzle.
    """
    by_stack: dict[int, list[Placement]] = {}
    for cells in in_order(placed):
        by_stack.setdefault(puzzle.stack_index(cells), []).append(cells)
    for index, pieces in by_stack.items():
        stack = puzzle.stacks[index]
        if len(pieces) == stack.copies and stack.marks.difference(*pieces):
            placed -= {min(pieces, key=lambda cells: len(cells & stack.marks))}
    return placed


def file_name(title: str, extension: str, suffix: str = "") -> str:
    """Combining marks stay: they are the vowels of Hindi, and the accents of many keyboards."""
    plain = unicodedata.normalize("NFC", title.replace(" × ", "x").lower())
    kept = (
        c if c.isalnum() or c == "_" or unicodedata.category(c)[0] == "M" else " " for c in plain
    )
    words = [word for word in "".join(kept).split() if any(map(str.isalnum, word))]
    stem = "-".join(words)[:60] or "omino"
    return f"{stem}-{suffix.lower()}.{extension}" if suffix else f"{stem}.{extension}"
