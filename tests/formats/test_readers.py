"""Seeded properties of all readers and writers together."""

import random
import xml.etree.ElementTree as ET

import pytest

from omino.formats.errors import FormatError
from omino.formats.picture import format_svg
from omino.formats.puzzle_file import format_puzzle, format_puzzle_tidily
from omino.formats.readers import read_puzzle_or_set
from omino.formats.sheets.page import Paper
from omino.formats.sheets.tasks import SheetItem
from omino.formats.text import format_text
from omino.formats.text.writer import format_grid
from omino.formats.worksheet import worksheet
from omino.rules.cells import bounds, neighbours, rectangle, shifted
from omino.rules.check import is_solution, with_solution
from omino.rules.puzzle import Puzzle
from omino.rules.shape import Moves, Shape
from omino.text import catalogue
from tests.formats.test_drawing_file import BOARDS, LETTERINGS, LISTING
from tests.formats.test_iqpuzzle import CONF

TITLES = ["", "Ёлка", "A A", "X", "###", "Use: it", "[Board]", '{"', "a,b;c", "<b>&amp;</b>", "1"]
SCRAPS = [*'#.X \t\n\r,;|"[]{}:=-*/0a', "\x00", "é", "\u2028", "²", "9" * 30, "null", "Pieces:"]


def random_puzzle(rng):
    """Pieces of any size, grown at random on a board with holes, somewhere off the corner."""
    free = set(
        shifted(rectangle(rng.randint(1, 9), rng.randint(1, 12)), divmod(rng.randrange(9), 3))
    )
    largest, pieces = rng.choice([1, 2, 5, 5, 12]), []
    while free:
        piece = {rng.choice(sorted(free))}
        while len(piece) < largest and (near := {n for c in piece for n in neighbours(c)} & free):
            free -= piece
            piece.add(rng.choice(sorted(near)))
        free -= piece
        if not pieces or rng.random() < 0.85:
            pieces.append(frozenset(piece))
    given = rng.randrange(len(pieces)) // 3
    puzzle = Puzzle.of(
        frozenset().union(*pieces),
        [Shape.of(cells) for cells in pieces[given:]],
        rng.choice(list(Moves)),
        use_all=rng.random() < 0.5,
        given=pieces[:given],
        title=rng.choice(TITLES),
    )
    return with_solution(puzzle, pieces[given:])


PUZZLES = [random_puzzle(random.Random(seed)) for seed in range(300)]


def at_the_corner(puzzle, pieces):
    top, left, _, _ = bounds(puzzle.board)
    return {shifted(cells, (-top, -left)) for cells in pieces}


@pytest.mark.parametrize("write", [format_puzzle, format_puzzle_tidily])
def test_a_puzzle_file_comes_back_equal(write):
    for puzzle in PUZZLES:
        assert read_puzzle_or_set(write(puzzle).encode()).puzzle == puzzle


def test_a_letter_grid_keeps_its_tiling_and_its_title():
    for puzzle in PUZZLES:
        text = format_text(puzzle, puzzle.solution)
        back = read_puzzle_or_set(text).puzzle
        assert back.solution == at_the_corner(puzzle, puzzle.solution | puzzle.given), text
        assert back.title == puzzle.title, text


def test_touching_pieces_are_lettered_differently():
    for puzzle in PUZZLES:
        rows = [row.split() for row in format_grid(puzzle, puzzle.solution).split("\n")]
        pieces = at_the_corner(puzzle, puzzle.solution | puzzle.given)
        owner = {cell: cells for cells in pieces for cell in cells}
        for (r, c), cells in owner.items():
            for nr, nc in set(neighbours((r, c))) & owner.keys():
                assert (rows[r][c] == rows[nr][nc]) == (owner[nr, nc] == cells)


def test_an_unsolved_puzzle_comes_back_from_text_with_its_pieces_and_rules():
    for puzzle in PUZZLES:
        back = read_puzzle_or_set(format_text(puzzle)).puzzle
        assert (back.moves, back.use_all) == (puzzle.moves, puzzle.use_all)
        assert back.given == at_the_corner(puzzle, puzzle.given)
        assert back.piece_count == puzzle.piece_count
        assert is_solution(back, at_the_corner(puzzle, puzzle.solution))


def test_pictures_and_worksheets_are_well_formed_and_titles_stay_text():
    for puzzle in PUZZLES[:40]:
        sheet = worksheet([SheetItem(puzzle, puzzle.title)], Paper.A4, catalogue("ru"))
        for svg in (format_svg(puzzle), *sheet.pages):
            elements = list(ET.fromstring(svg).iter())
            names = {element.tag.partition("}")[2] for element in elements}
            assert names <= {"svg", "title", "rect", "g", "path", "text"}
            assert not puzzle.title or puzzle.title in [element.text for element in elements]


def mutated(text, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 1, 1, 5, 40])
        text = text[:start] + rng.choice(["", *SCRAPS, text[start:end] * 2]) + text[end:]
    data = text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "cp1251"]), "replace")
    return data[: rng.randrange(len(data) + 1)] if rng.random() < 0.1 else data


SEEDS = {
    "grids": ["\n".join(rows) for rows in LETTERINGS.values()],
    "boards": ["\n".join(rows) for rows in BOARDS.values()],
    "listings": [LISTING * 2, *(format_text(puzzle) for puzzle in PUZZLES[:20])],
    "puzzle files": [format_puzzle_tidily(puzzle) for puzzle in PUZZLES[:20]],
    "iqpuzzle": [CONF],
    "nothing": ["", "#", "A"],
}


@pytest.mark.parametrize("kind", SEEDS)
def test_damaged_input_gives_a_valid_puzzle_or_the_one_error(kind):
    rng = random.Random(kind)
    outcomes = set()
    for _ in range(500):
        data = mutated(rng.choice(SEEDS[kind]), rng)
        try:
            reading = read_puzzle_or_set(data)
        except FormatError as error:
            messages = [error.message]
            outcomes.add("refused")
        else:
            messages = reading.notes
            outcomes.add("read")
            assert read_puzzle_or_set(format_puzzle(reading.puzzle)).puzzle == reading.puzzle, data
        for language in ("en", "ru"):
            assert all("\n" not in catalogue(language)(message) for message in messages)
    assert outcomes == {"read", "refused"}
