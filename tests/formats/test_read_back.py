"""Whatever Omino writes, it reads back."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omino.formats.decoding import excerpt
from omino.formats.errors import FormatError
from omino.formats.link import format_link
from omino.formats.picture import format_svg
from omino.formats.puzzle_file import format_puzzle, format_puzzle_tidily
from omino.formats.readers import read_puzzle_or_set
from omino.formats.text import format_text
from omino.rules.cells import bounds, rectangle, shifted
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.sets import all_shapes
from omino.rules.shape import Moves
from omino.view.workshop.outputs import file_name
from tests.strategies import puzzles

TITLES = ['"board": 1', "6x10", "Code: Select all", "a | b | c", "> hi", "x [code] y", "1 2 3"]
TITLES += [
    "see http://a.example/#1abcdefghijklm",
    "Jan Feb Mar",
    "<svg>",
    "```",
    "D:xDim=1",
    "a·a·b",
]


@st.composite
def titled_puzzles(draw):
    puzzle = draw(puzzles(marks=True, gaps=True))
    return replace(puzzle, title=draw(st.sampled_from([puzzle.title, *TITLES])))


def meaning(puzzle):
    """All that text keeps: not the place on the grid, nor the side on which a piece is dealt."""
    top, left, _, _ = bounds(puzzle.board)

    def moved(cells):
        return shifted(cells, (-top, -left))

    return {
        "board": moved(puzzle.board),
        "given": {*map(moved, puzzle.given)},
        "placed": {*map(moved, (puzzle.solution or puzzle.given) | puzzle.given)},
        "stacks": {s.shape.canonical(puzzle.moves): s.copies for s in puzzle.stacks},
        "marks": {
            s.shape.canonical(puzzle.moves): moved(s.marks) for s in puzzle.stacks if s.marks
        },
        "rules": (puzzle.moves, puzzle.use_all),
        "gaps": puzzle.gaps,
        "title": excerpt(puzzle.title, 200),
    }


def assert_same(text, puzzle, *aspects):
    back, meant = meaning(read_puzzle_or_set(text).puzzle), meaning(puzzle)
    assert [back[name] for name in aspects] == [meant[name] for name in aspects], text


@settings(max_examples=60)
@given(titled_puzzles())
def test_every_form_comes_back(puzzle):
    for write in (format_puzzle, format_puzzle_tidily):
        assert read_puzzle_or_set(write(puzzle).encode()).puzzle == puzzle
    everything = "board", "given", "stacks", "marks", "rules", "gaps", "title"
    assert_same("https://example.org/#" + format_link(puzzle), puzzle, *everything)
    assert_same(format_text(puzzle), puzzle, *everything)
    solved = format_text(puzzle, puzzle.solution)
    assert_same(solved, puzzle, "board", "placed", "marks", "gaps", "title")
    with pytest.raises(FormatError, match="picture"):
        read_puzzle_or_set(format_svg(puzzle))


def test_marks_are_small_letters():
    text = "u # # # #\n# # a # #\n# # # # u\n\nPieces: U*2 ##/#. ##\nMarks: u=U a=##/#.\n"
    puzzle = read_puzzle_or_set(text).puzzle
    assert puzzle.marks == {(0, 0): 0, (1, 2): 1, (2, 4): 0}
    assert format_text(puzzle) == text


def test_hundreds_of_shapes_marks_and_copies_come_back():
    shapes, cells = all_shapes(7, Moves.NONE), sorted(rectangle(30, 30))
    stacks = [Stack(s, 2 * 10**18, frozenset([c])) for s, c in zip(shapes, cells, strict=False)]
    puzzle = Puzzle.of(cells, stacks, Moves.NONE, use_all=False)
    assert read_puzzle_or_set(format_text(puzzle)).puzzle == puzzle


def test_a_file_name_keeps_combining_marks():
    assert file_name("बिल्ली e\u0301te\u0301 ❤\ufe0f/..", "txt") == "बिल्ली-été.txt"
