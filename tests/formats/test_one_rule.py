"""A reading is sure only if all is accounted for and no other reading agrees as well."""

from dataclasses import replace

import pytest

from omino.formats.readers import read_puzzle_or_set
from omino.formats.reading import Meaning, UnsureReading
from omino.formats.text import format_text
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle
from omino.rules.sets import PENTOMINOES
from tests.formats.test_drawing_file import keys, refusal

CLUES = "P####\n#####\n#U##F\nPieces: P U F"


@pytest.mark.parametrize(
    "text",
    [CLUES, CLUES.replace("#", "."), CLUES.lower(), "P,#,#,#,#\n#,#,#,#,#\n#,U,#,#,F\nPieces: PUF"],
)
def test_single_letters_that_name_listed_pieces_are_marks(text):
    reading = read_puzzle_or_set(text)
    assert (reading.puzzle.board, reading.puzzle.given) == (rectangle(3, 5), frozenset())
    assert reading.puzzle.marks == {(0, 0): 0, (2, 1): 1, (2, 4): 2}
    assert "note.marks" in keys(reading)
    assert read_puzzle_or_set(text, dict(reading.legend)).puzzle == reading.puzzle


def test_the_area_tells_a_mark_from_a_given_cell_and_from_a_hole():
    assert read_puzzle_or_set("L###\n####\nPieces: L4*2").puzzle.marks == {(0, 0): 0}
    assert read_puzzle_or_set("L##\n###\nPieces: L4 I1").puzzle.given == {rectangle(1, 1)}
    assert len(read_puzzle_or_set("X#X\n###\nX#X\nPieces: X").puzzle.board) == 5


def test_with_spare_pieces_both_readings_agree_so_it_asks():
    with pytest.raises(UnsureReading) as caught:
        read_puzzle_or_set(CLUES + " T\nUse: some")
    assert (caught.value.message.key, caught.value.symbol) == ("doubt.two_readings", "P")
    assert len(caught.value.best.puzzle.marks) == 3
    assert len(read_puzzle_or_set(CLUES + " T\nUse: some", {"PUF": Meaning.CELL}).puzzle.marks) == 3


@pytest.mark.parametrize(
    ("text", "copies"),
    [("2x6\nPieces: L-tromino", 4), ("....\n....\nФигуры: домино", 4), ("3x3\nPieces:\n##", 4)],
)
def test_one_shape_with_no_count_is_as_many_as_fill_the_board(text, copies):
    reading = read_puzzle_or_set(text)
    assert (reading.puzzle.piece_count, keys(reading)[-1]) == (copies, "note.copies")


@pytest.mark.parametrize("pieces", ["domino*1", "1 domino", "domino\nGaps: yes"])
def test_a_stated_count_and_gaps_keep_one_piece(pieces):
    assert read_puzzle_or_set(f"2x6\nPieces: {pieces}").puzzle.piece_count == 1


def test_one_piece_on_a_large_board_is_written_with_its_count():
    puzzle = Puzzle.of(rectangle(4, 5), [PENTOMINOES["T"]], use_all=False)
    assert read_puzzle_or_set(format_text(puzzle)).puzzle == puzzle


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        ("5x12\nPeices: L*12", "doubt.words", 2),
        ("Tiles: L*12\n5x12", "doubt.words", 1),
        ("Use dominoes\n5x12", "doubt.words", 1),
        ("12 I pentominoes\n5x12", "doubt.words", 1),
        ("Tile it with 30 dominoes\n5x12", "doubt.words", 1),
        ("ZOO\n####\n####\nPieces: L4*2", "doubt.top_row", 1),
        ("5x12\nL*12", "doubt.words", 2),
        ("3x4\nPieces: L4*3\nMove: none", "doubt.words", 3),
        ("AAB\nABB\nMove: none", "doubt.words", 3),
        ("5x12\nMoves: none\nMoves: rotate", "conf.twice", 3),
        ("5x12\n\nThe X goes in the middle", "doubt.words", 3),
        ("AAAB\nABBB\n\nCCDD\nCCDD", "doubt.second", 4),
        ("# # # #\n# ## #\nPieces: O4*2", "doubt.side_by_side", 1),
        ("+-+-+-+\n|     |\n+ +-+ +\n|     |\n+-+-+-+\nPieces: L3*2", "grid.given_walls", 2),
        ("Try puzz.link/p?statuepark/4/4/abc", "foreign.puzzlink", None),
        ("Mo\nMon Tue Wed\n1 2 3", "foreign.calendar", None),
    ],
)
def test_what_is_not_accounted_for_is_named(text, key, line):
    assert refusal(text) == (key, line)


@pytest.mark.parametrize("title", ["a·a·b", "a·b·c", "Title: Cat", "Задача: кот", "Omino 5"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("text", ["6x10", "AAB\nABB", "A A B\nA B B", "###\n###\nPieces: L3*2"])
def test_a_title_is_kept_as_it_was_typed(title, between, text):
    assert read_puzzle_or_set(title + between + text).puzzle == replace(
        read_puzzle_or_set(text).puzzle, title=title
    )


def test_the_pieces_named_account_for_a_blank_line_that_no_piece_crosses():
    reading = read_puzzle_or_set("AAAB\nABBB\n\nCCDD\nCCDD\nPieces: L4*2 O4*2")
    assert (reading.puzzle.board, keys(reading)) == (rectangle(4, 4), ["note.blank_line"])


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("###\n##.\nPieces: P", []),
        ("AAB\nABB", []),
        ("XXX\nXX.\nPieces: P", ["note.as_cell"]),
        ("ooo\noo*\nPieces: L3 I2", ["note.as_cell", "note.as_hole"]),
        ("[[1, 1, 2, -1], [1, 2, 2, -1]]", ["note.as_hole"]),
        ("A-A-B\nA-B-B", ["note.separator"]),
        ("  1 2 3\n1 A A B\n2 A B B", ["note.numbering"]),
        ("Cat\nby Ann Lee\nAAB\nABB\n\nSee you", ["note.title", "note.skipped", "note.skipped"]),
        ("3x20", ["note.pentominoes"]),
        ("4x7\nPieces: one-sided tetrominoes", ["note.one_sided"]),
    ],
)
def test_each_choice_gets_a_note(text, notes):
    assert keys(read_puzzle_or_set(text)) == notes
