"""Texts that pass for another puzzle: each is read as meant, or refused with its true cause."""

import pytest

from omino.formats.errors import FormatError
from omino.formats.readers import read_puzzle_or_set
from omino.formats.reading import Meaning, UnsureReading
from omino.formats.text import format_text
from omino.rules.cells import from_drawing, rectangle
from omino.rules.shape import Moves

ROWS = ["AAAB", "CABB", "CCCB"]
TILING = read_puzzle_or_set("\n".join(ROWS)).puzzle.solution
BOX = "3x4\nPieces: L4*3\n"


def unsure(text):
    with pytest.raises(UnsureReading) as caught:
        read_puzzle_or_set(text)
    return caught.value


@pytest.mark.parametrize(
    "text",
    [
        "[[1, 1, 1, 2], [3, 1, 2, 2], [3, 3, 3, 2]]",
        "[[ 9  9  9 10]\n [11  9 10 10]\n [11 11 11 10]]",
        "array([[1., 1., 1., 2.],\n  [3., 1., 2., 2.],\n  [3., 3., 3., 2.]], dtype=float32)",
        "Mine:\n```python\ngrid = [\n" + "".join(f"    {[*row]},\n" for row in ROWS) + "]\n```",
        "\n".join(str([*row]) for row in ROWS),
        '["AAAB", "CABB",\n "CCCB"]',
        "[[1,1,1,2,-1],\n[3,1,2,2,None],\n[3,3,3,2,-1]]",
        " _ _ _ _\n|_   _| |\n| |_|_  |\n|_ _ _|_|",
        "Mine\n _______\n|_   _| |\n| |_|_  |\n|_____|_|",
        "   __ __ __ __\n  |__    __|  |\n  |  |__|__   |\n  |__ __ __|__|",
        " _______________\n|           |   |\n|___     ___|   |\n|   |   |       |\n"
        "|   |___|___    |\n|           |   |\n|___________|___|",
    ],
)
def test_arrays_and_walls_of_underscores_are_read(text):
    assert read_puzzle_or_set(text).puzzle.solution == TILING


def test_an_array_of_truths_and_squared_paper_are_boards():
    board = read_puzzle_or_set("[[True, True, False], [True, True, True]]").puzzle.board
    assert board == from_drawing(["##.", "###"])
    for paper in (" _ _ _\n|_|_|_|\n|_|_|_|", "+-+-+-+\n| | | |\n" * 2 + "+-+-+-+"):
        reading = read_puzzle_or_set(paper)
        assert (reading.puzzle.board, reading.lacks_pieces) == (rectangle(2, 3), True)


@pytest.mark.parametrize(
    "text", ["[[0, 0], [0, 1], [1, 1]]", "[[1, 1, 2], [1, 2]]", "[[1 1 ... 2 2]\n [1 1 ... 2 2]]"]
)
def test_lists_that_are_no_whole_grid_are_refused(text):
    with pytest.raises(FormatError):
        read_puzzle_or_set(text)


@pytest.mark.parametrize("bullet", ["-", "*", "•", "1."])
def test_pieces_may_be_listed_with_bullets(bullet):
    listed, board = f"Pieces:\n{bullet} T4 x2\n{bullet} I2 x2\n", "####\n" * 3
    for text in ("3x4\n" + listed, listed + "3x4", board + listed, listed + "\n" + board):
        assert (
            read_puzzle_or_set(text).puzzle == read_puzzle_or_set("3x4\nPieces: T4*2 I2*2").puzzle
        ), text


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        (BOX + "One-sided", "doubt.moves", 3),
        (BOX + "Mirroring: off", "doubt.moves", 3),
        (BOX + "“Have fun”\nYou can't turn them over", "doubt.moves", 4),
        ("Переворачивать нельзя\n" + BOX, "doubt.moves", 1),
        ("\n".join([*ROWS, "", "(no reflections)"]), "doubt.moves", 5),
        (BOX + "Holes: (1,1) (2,3)", "doubt.words", 3),
        (BOX + "Taken: a1, c2", "doubt.words", 3),
        ("Without the four corners\n" + BOX, "doubt.words", 1),
        ("####\n" * 3 + "Pieces: L4*2\nBlocked: the top row", "doubt.words", 5),
        *(
            ("\n".join(gap.join([pad.join(row)] * n) for row in ROWS), "doubt.side_by_side", 1)
            for pad, gap in [("", " "), ("", " | "), (" ", "   "), (" ", "    "), (",", ",,")]
            for n in (2, 3)
        ),
        ("AAAAB\nCCDDB\nCCDDB\nEEEE\nFFFFB", "doubt.crumbs", 1),
    ],
)
def test_a_doubt_names_its_line(text, key, line):
    message = unsure(text).message
    assert (message.key, message.values["line"]) == (key, line)


@pytest.mark.parametrize(
    "text",
    [
        "Flips and turns are allowed\n" + BOX,
        "Do not overlap. You can flip.\n" + BOX,
        BOX + '"Holes: none"',
        "Flip flop\n" + BOX,
        "“No flips”\n" + BOX,
        "The missing piece\n" + "####\n" * 3 + "Pieces: L4*3",
    ],
)
def test_words_that_change_nothing_are_no_doubt(text):
    assert read_puzzle_or_set(text).puzzle.stacks == read_puzzle_or_set(BOX).puzzle.stacks


def test_the_ways_out_work():
    assert read_puzzle_or_set("No flips\n" + BOX + "Moves: rotate").puzzle.moves is Moves.ROTATE
    assert read_puzzle_or_set("\n".join(f"{row}.{row}" for row in ROWS)).puzzle.piece_count == 6
    titled = read_puzzle_or_set("“No flips”\n" + BOX).puzzle
    assert read_puzzle_or_set(format_text(titled)).puzzle == titled


@pytest.mark.parametrize("names", ["   ", "ABC"])
def test_a_date_that_shows_between_walls_is_no_piece_name(names):
    text = """
+---+---+---+---+
|May| {}         |
+---+---+---+---+
| {}     | 7 | {} |
+---+---+---+   +
|               |
+---+---+---+---+""".format(*names)
    meant = read_puzzle_or_set(".AAA\nBB.C\nCCCC\nHoles: .").puzzle
    doubt = unsure(text)
    assert (doubt.message.key, doubt.best.puzzle) == ("doubt.enclosed", meant)
    assert read_puzzle_or_set(text, {doubt.symbol: Meaning.HOLE}).puzzle == meant


def test_a_white_patch_like_the_other_pieces_is_asked_about():
    text = "\n".join(ROWS).translate(dict(zip(b"ABC", "🟦⬜🟧", strict=True)))
    doubt = unsure(text)
    assert (doubt.symbol, doubt.best.puzzle.solution) == ("⬜", TILING)
    assert read_puzzle_or_set(text, {"⬜": Meaning.HOLE}).puzzle.piece_count == 2
    assert unsure(text + "\nPieces: T4*2 L4").symbol == "⬜"  # A piece, or the cells left to fill.
    assert read_puzzle_or_set("🟦🟦⬜\n🟦🟧🟧\n⬜⬜🟧").puzzle.piece_count == 2


@pytest.mark.parametrize(("cell", "hole"), [".#", "01", "-X", "⬜⬛"])
def test_the_symbol_with_sixty_cells_is_offered_as_the_board(cell, hole):
    rows = ["#" * 9] * 3 + ["###...###"] + ["#" * 9] * 3
    text = "\n".join(rows).translate({ord("#"): cell, ord("."): hole})
    doubt = unsure(text)
    assert (doubt.symbol, doubt.best.puzzle.board) == (cell, from_drawing(rows))
    assert read_puzzle_or_set(text, {cell: Meaning.CELL}).puzzle == doubt.best.puzzle


def test_with_gaps_a_few_marks_in_a_field_of_dots_are_asked_about():
    text = ".....\n.###.\n.....\nPieces: I2\nGaps: yes"
    assert (unsure(text).symbol, len(unsure(text).best.puzzle.board)) == (".", 12)
    assert len(read_puzzle_or_set(text, {".": Meaning.HOLE}).puzzle.board) == 3
    with pytest.raises(UnsureReading, match="#"):
        read_puzzle_or_set(text, {".": Meaning.CELL})
    assert len(read_puzzle_or_set(text, {".": Meaning.CELL, "#": Meaning.HOLE}).puzzle.board) == 12


def test_a_top_row_that_counts_but_has_a_hole_is_no_header():
    assert len(read_puzzle_or_set(",1,,2,3,4\n1,1,2,2,3,3\n,5,5,5,6,6").puzzle.board) == 15


def test_a_frame_or_an_underline_is_no_part_of_the_drawing():
    for joiner in ("", " "):
        rows = [f"|{joiner.join(row)}|" for row in ROWS]
        floor = "_" * (len(rows[0]) - 2)
        puzzle = read_puzzle_or_set("\n".join([" " + floor, *rows, f"|{floor}|"])).puzzle
        assert puzzle.solution == TILING
        assert (
            read_puzzle_or_set("\n".join([*map(joiner.join, ROWS), "-" * 9])).puzzle.solution
            == TILING
        )


def test_an_array_is_never_read_from_its_second_row():
    with pytest.raises(FormatError):
        read_puzzle_or_set("I got [[1, 1, 1, 2],\n[3, 1, 2, 2],\n[3, 3, 3, 2]]")
