"""Writing a puzzle or a position as text that `reader` reads back."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from string import ascii_lowercase

from omino.formats.decoding import excerpt
from omino.formats.errors import FormatError
from omino.formats.text.grid import lettered
from omino.formats.text.markup import without_markup
from omino.formats.text.piece_list import piece_word
from omino.formats.text.reader import read_drawing
from omino.formats.text.walls import spare_letters
from omino.rules.cells import Cell, bounds
from omino.rules.check import is_solution
from omino.rules.puzzle import Placement, Puzzle, Stack
from omino.rules.sets import name_of
from omino.rules.shape import Moves

_MARK_LETTERS = ascii_lowercase.replace("x", "") + "бгдзилпфцчшщэюя"


def format_grid(puzzle: Puzzle, placed: Iterable[Placement] = ()) -> str:
    """The board alone: a letter for each piece, `#` for an empty cell, `.` for none."""
    return _grid(puzzle, lettered([*puzzle.given, *placed]))


def format_text(puzzle: Puzzle, placed: Iterable[Placement] = ()) -> str:
    """The title, the grid with its marks and, until it is solved, the pieces that are left."""
    pieces = list(placed)
    letters = lettered([*puzzle.given, *pieces])
    is_solved = not puzzle.area.difference(*pieces) or (puzzle.gaps and is_solution(puzzle, pieces))
    marks, settings = _solved(puzzle, letters) if is_solved else _unsolved(puzzle, pieces)
    grid = _grid(puzzle, letters | marks)
    text = _joined(grid, settings)
    if _read(text) != _read(_joined(grid, [*settings, "Holes: ."])):
        text = _joined(grid, [*settings, "Holes: ."])
    if title := excerpt(puzzle.title, 200):
        # In quotes where it could be taken for a row, a setting or the start of another format.
        is_plain = title[0].isalnum() and without_markup(title) == title and not {*title} & {*":,;"}
        back = _read(f"{title}\n\n{text}") if is_plain else None
        text = (title if back and back.title == title else f"“{title}”") + f"\n\n{text}"
    return text + "\n"


def _grid(puzzle: Puzzle, letters: Mapping[Cell, str]) -> str:
    top, left, rows, cols = bounds(puzzle.board)
    return "\n".join(
        " ".join(
            letters.get((r, c), "#" if (r, c) in puzzle.board else ".")
            for c in range(left, left + cols)
        )
        for r in range(top, top + rows)
    )


def _joined(grid: str, settings: list[str]) -> str:
    return "\n".join([grid, "", *settings]) if settings else grid


def _solved(puzzle: Puzzle, letters: dict[Cell, str]) -> tuple[dict[Cell, str], list[str]]:
    """A marked cell has the small letter of the piece that covers it."""
    marks = {cell: letters[cell].lower() for cell in puzzle.marks}
    settings = [" ".join(("Marks:", *sorted(set(marks.values()))))] if marks else []
    return marks, settings + _rules(replace(puzzle, use_all=True)) if marks or puzzle.gaps else []


def _unsolved(puzzle: Puzzle, pieces: list[Placement]) -> tuple[dict[Cell, str], list[str]]:
    """A mark is a small letter: that of its piece's name, where that is free."""
    used = Counter(puzzle.stack_of(cells) for cells in pieces)
    left = [
        Stack(stack.shape, stack.copies - used[index], stack.marks.difference(*pieces))
        for index, stack in enumerate(puzzle.stacks)
        if stack.copies > used[index]
    ]
    marked = [stack for stack in left if stack.marks]
    named = {(name_of(stack.shape) or "").lower(): stack for stack in reversed(marked)}
    own = {stack: letter for letter, stack in named.items() if letter.isalpha()}
    spare = (c for c in chain(_MARK_LETTERS, spare_letters()) if c not in named)
    letters = {stack: own.get(stack) or next(spare) for stack in marked}
    keys = [f"{letter}={piece_word(s.shape, puzzle.moves)}" for s, letter in letters.items()]
    settings = [_pieces(left, puzzle), *([" ".join(("Marks:", *keys))] if keys else [])]
    marks = {cell: letter for stack, letter in letters.items() for cell in stack.marks}
    return marks, settings + _rules(puzzle)


def _pieces(stacks: list[Stack], puzzle: Puzzle) -> str:
    """One shape with no count would be read as many as fill the board."""
    is_few = len(stacks) == 1 and 2 * stacks[0].shape.size <= len(puzzle.area) and not puzzle.gaps
    words = (
        piece_word(s.shape, puzzle.moves) + f"*{s.copies}" * (s.copies > 1 or is_few)
        for s in stacks
    )
    return " ".join(("Pieces:", *words))


def _rules(puzzle: Puzzle) -> list[str]:
    lines = {
        f"Moves: {puzzle.moves.value}": puzzle.moves is not Moves.ROTATE_FLIP,
        "Use: some": not puzzle.use_all,
        "Gaps: yes": puzzle.gaps,
    }
    return [line for line, is_needed in lines.items() if is_needed]


def _read(text: str) -> Puzzle | None:
    try:
        return read_drawing(text, {}).puzzle
    except FormatError:
        return None
