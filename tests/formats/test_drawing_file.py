import pytest

from omino.formats.errors import FormatError
from omino.formats.readers import read_puzzle_or_set
from omino.rules.cells import from_drawing, rectangle
from omino.rules.sets import PENTOMINOES, TETROMINOES
from omino.rules.shape import Moves, Shape

# Five tetrominoes around a hole, with a notch on the left.
GRID = [".AABBB", ".AA.CB", "DDDDCC", ".EEEEC"]
TILING = {
    from_drawing([row.replace(name, "#") for row in GRID]) for name in "ABCDE"
}  # fmt: skip
BOARD = [".#########", *["##########"] * 4, "####.#####", "##........"]


def renamed(names, joiner="", hole="."):
    table = dict(zip("ABCDE.", [*names, hole], strict=True))
    return [joiner.join(table[mark] for mark in row) for row in GRID]


def keys(reading):
    return [note.key for note in reading.notes]


def refusal(text):
    with pytest.raises(FormatError) as caught:
        read_puzzle_or_set(text)
    return caught.value.message.key, caught.value.message.values.get("line")


LETTERINGS = {
    "plain": GRID,
    "blank holes": renamed("ABCDE", hole=" "),
    "spaced": renamed("ABCDE", " "),
    "spaced with blank holes": renamed("ABCDE", " ", " "),
    "widely spaced": renamed("ABCDE", "  ", " "),
    "small": renamed("abcde"),
    "both cases are names": renamed("AaBbC"),
    "names that mislead": renamed("XILFO"),
    "one name for two pieces": renamed("ABCBA"),
    "cyrillic": renamed("ЖЁЙЩЯ"),
    "cyrillic spaced": renamed("абвгд", " ", " "),
    "digits": renamed("01234"),
    "three characters": renamed(["A06", "F16", "F26", "X06", "I06"], " ", "   "),
    "numbers flush right": renamed([" 8", " 9", "10", "11", "12"], " ", "  "),
    "numbers flush left": renamed(["8 ", "9 ", "10", "11", "12"], " ", "  "),
    "numbers unaligned": renamed(["8", "9", "10", "11", "12"], " "),
    "dashes for holes": renamed("ABCDE", hole="-"),
    "tabs": renamed("ABCDE", "\t", ""),
    "commas": renamed("ABCDE", ",", ""),
    "commas and spaces": renamed("ABCDE", ", ", ""),
    "quoted semicolons": renamed([f'"{n}"' for n in (1, 2, 10, 11, 12)], ";", '""'),
}
BOARDS = {
    f"{cell!r} {hole!r} {joiner!r}": [
        joiner.join(cell if mark == "#" else hole for mark in row) for row in BOARD
    ]
    for cell in "#XxХ1"
    for hole, joiner in [
        *((".", joiner) for joiner in ("", " ", ";")),
        *((" ", joiner) for joiner in ("", " ")),
        *(("", joiner) for joiner in "\t,;"),
        ("0", ","),
    ]
    if hole != "0" or cell == "1"
}
TITLES = ["Puzzle", "My box", "Пентамино 6x10", "6 x 10", "Zoo", "Task 3: a ring", "# Cat", "No. 7"]
TITLES += ["All moods", "-- cat --", "*** Cat ***", "PENTOMINOS"]
UNTIDY = {
    "clean": lambda rows: "\n".join(rows).encode(),
    "crlf and a mark": lambda rows: ("\r\n".join(rows) + "\r\n").encode("utf-8-sig"),
    "old mac": lambda rows: "\r".join(rows).encode(),
    "crlf twice": lambda rows: "\r\r\n".join(rows).encode(),
    "utf-16": lambda rows: "\r\n".join(rows).encode("utf-16"),
    "utf-16 without a mark": lambda rows: "\n".join(["", *rows]).encode("utf-16-be"),
    "utf-32": lambda rows: "\r\n".join(["Задача", "", *rows]).encode("utf-32"),
    "trailing spaces": lambda rows: "".join(row + "   \n" for row in rows),
    "trimmed": lambda rows: "\n".join(row.rstrip() for row in rows),
    "indented": lambda rows: "\n".join("   " + row for row in rows),
    "indented by a tab": lambda rows: "\n".join("\t" + row for row in rows),
    "blank lines around": lambda rows: "\n \n" + "\n".join(rows) + "\n\n\n",
    "double spaced": lambda rows: "\n\n".join(rows),
    "double spaced below a title": lambda rows: "Ring\n" + "\n\n".join(rows),
    "a stray blank line": lambda rows: "\n".join([*rows[:2], "", *rows[2:]]),
    "no-break spaces": lambda rows: "\n".join(rows).replace(" ", "\xa0"),
    "fenced": lambda rows: "\n".join(["```", *rows, "```"]),
    "underlined title": lambda rows: "\n".join(["Ring", "----", "", *rows]),
    "words below": lambda rows: "\n".join([*rows, "", '"Found in two seconds."']),
}


@pytest.mark.parametrize("rows", LETTERINGS.values(), ids=LETTERINGS)
def test_a_grid_reads_the_same_in_any_lettering_however_it_was_saved(rows):
    for name, saved in UNTIDY.items():
        assert read_puzzle_or_set(saved(rows)).puzzle.solution == TILING, name
    assert (
        read_puzzle_or_set("\n".join([*rows, "", "Found in two seconds."])).puzzle.solution
        == TILING
    )


@pytest.mark.parametrize("rows", BOARDS.values(), ids=BOARDS)
def test_a_board_of_60_cells_gets_the_pentominoes_however_it_was_saved(rows):
    for name, saved in UNTIDY.items():
        puzzle = read_puzzle_or_set(saved(rows)).puzzle
        assert puzzle.board == from_drawing(BOARD), name
        assert [stack.shape for stack in puzzle.stacks] == list(PENTOMINOES.values())


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("title", TITLES)
def test_a_title_above_the_drawing_is_kept_as_the_title(title, gap):
    for name, rows in (LETTERINGS | BOARDS).items():
        clean, titled = (read_puzzle_or_set(top + "\n".join(rows)) for top in ("", title + gap))
        assert titled.puzzle.board == clean.puzzle.board, name
        assert titled.puzzle.solution == clean.puzzle.solution, name
        assert titled.puzzle.title == title.removeprefix("# "), name
        assert "note.title" in keys(titled)


def test_lines_of_words_that_resemble_each_other_are_not_rows():
    reading = read_puzzle_or_set("\n".join(["Line one", "Line two", *GRID]))
    assert (reading.puzzle.solution, keys(reading)) == (TILING, ["note.title", "note.skipped"])


def test_pieces_are_recognised_by_shape_and_dealt_without_giving_the_answer_away():
    stacks = read_puzzle_or_set("\n".join(GRID)).puzzle.stacks
    assert {(s.shape, s.copies) for s in stacks} == {
        (TETROMINOES[name].canonical(), 2 if name == "I" else 1) for name in "OLSI"
    }


def test_a_board_of_another_size_lacks_pieces():
    reading = read_puzzle_or_set("XXXXX\n" * 4)
    assert (reading.puzzle.board, reading.lacks_pieces) == (rectangle(4, 5), True)


def test_a_board_may_name_its_pieces_and_rules():
    puzzle = read_puzzle_or_set(
        "A A #\n# # #\nPieces: T*2, l4 #./##\nMoves: rotate\nUse: some"
    ).puzzle
    assert [(s.shape, s.copies) for s in puzzle.stacks] == [
        (PENTOMINOES["T"], 2),
        (TETROMINOES["L"], 1),
        (Shape.drawn("#.", "##"), 1),
    ]
    assert (puzzle.moves, puzzle.use_all) == (Moves.ROTATE, False)
    assert puzzle.given == {rectangle(1, 2)}
    assert read_puzzle_or_set("Фигуры: гексамино\n###").puzzle.piece_count == 35


@pytest.mark.parametrize("text", ["##\n..\n##", "#;#\n;\n#;#", "#\t#\n\t\n#\t#"])
def test_an_empty_row_parts_a_board_when_it_is_drawn(text):
    assert read_puzzle_or_set(text).puzzle.board == from_drawing(["##", "..", "##"])


def test_a_skipped_blank_line_is_reported():
    assert read_puzzle_or_set("##\n##\n\n##\nPieces: I2*3").notes[0].values == {"line": 3}


@pytest.mark.parametrize("between", ["\n\n", "\n\nSolution 2:\n", "\nРешение 2\n", "\n#2\n"])
def test_of_a_listing_the_first_is_taken_and_that_is_said(between):
    reading = read_puzzle_or_set(between.join(["AABB\nAABB", "AAAA\nBBBB", "ABBB\nAAAB"]))
    assert reading.puzzle.solution == read_puzzle_or_set("AABB\nAABB").puzzle.solution
    assert [(note.key, note.values) for note in reading.notes] == [("note.first_of", {"n": 3})]


LISTING = """solving OneSidedPairs:

solution 1:
0,0 0,1 0,2 1,0 L
2,0 3,0 3,1 3,2 l

L     L
L     L
L L L L
"""


def test_coordinates_part_mirror_forms_that_share_a_name():
    puzzle = read_puzzle_or_set(LISTING).puzzle
    assert puzzle.solution == {
        from_drawing(["#", "#", "##"]),
        from_drawing(["...#", "...#", "..##"]),
    }
    assert (puzzle.moves, len(puzzle.stacks)) == (Moves.ROTATE, 2)


def test_a_piece_of_an_odd_size_is_pointed_out():
    (note,) = read_puzzle_or_set("AAAA\nBBBB\nCCCC\nCCCC").notes
    assert (note.key, note.values["name"], note.values["line"]) == ("note.odd_size", "C", 3)


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        ("#####\n##o##\n#####", "grid.stray", 2),
        ("##o##\n#####\n#####", "grid.stray", 1),
        ("#####\n#####\nXX###", "grid.stray", 3),
        ("AABB\nA#BB\nACCC", "grid.not_a_name", 2),
        ("AABB\nAABB\nCCC?C\nDDDD", "grid.not_a_name", 3),
        ("AA:B\nAABB\nCCCB", "grid.not_a_name", 1),
        ("AABB\nAABB\nCCC(C", "grid.not_a_name", 3),
        ("AABB\nAABB\nand then\nCCCC", "grid.not_a_row", 3),
        ("A A B B\nA A B B\n C C C", "grid.columns", 3),
        ("AABB\nAABB\n\nAAB\nAAB", "doubt.second", 4),
        ("##\n##\n\n##", "doubt.second", 4),
        ("Aabb\naabb\ncccc", "doubt.case", 1),
        ("\nBBBBBBB\nAAAAAAA\nAAAAAAA", "grid.piece_large", 3),
        ("A,A,B,B,remark\nA,A,B,B,other", "grid.not_a_name", 1),
        ("###\nPieces: Q", "grid.piece_name", 2),
        ("###\nPieces: #.#", "grid.listed_apart", 2),
        ("###\nMoves: jump", "grid.choice", 2),
        (LISTING.replace("3,2 l", "2,2 l"), "grid.coordinates", 5),
        ("#" * 101, "grid.too_long", 1),
        ("#\n" * 101, "grid.too_long", 101),
        (("#" * 40 + "\n") * 26, "grid.too_many", 1),
        ("\n" + "#" * 900_000, "grid.line_long", 2),
        ("Note: words\n" * 80_000 + "###", "grid.buried", 2500),
        ("###\nPieces:\n" + "L\n" * 5000, "grid.many_pieces", 2003),
        ("###\n" + "Pieces: hexominoes\n" * 50_000, "grid.many_pieces", 59),
        ("Dear reader, there is no puzzle here.", "grid.none", None),
        ("....\n....", "rule.board_empty", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_line(text, key, line):
    assert refusal(text) == (key, line)


def test_the_limits_themselves_are_allowed():
    assert read_puzzle_or_set(("#" * 100 + "\n") * 10).puzzle.board == rectangle(10, 100)
    assert read_puzzle_or_set(("# " * 10 + "\n") * 100).puzzle.board == rectangle(100, 10)


SQUARES = ["AABBCC", "AABBCC", "DDEEFF", "DDEEFF"]


@pytest.mark.parametrize("title", ["ZOO", "BOOK", "a, b", "Ann's", "КЛАСС", "7 Б"])
def test_a_title_that_looks_like_a_row_is_a_title_if_it_stands_apart(title):
    for rows in (SQUARES, [" ".join(row) for row in SQUARES], BOARD):
        clean, titled = (
            read_puzzle_or_set(top + "\n".join(rows)).puzzle for top in ("", title + "\n\n")
        )
        assert (titled.board, titled.solution, titled.title) == (clean.board, clean.solution, title)


@pytest.mark.parametrize("top", ["I", "ZOO", "BOOK", "К О Т", "A B C", "7 Б"])
def test_a_top_line_that_may_be_a_row_or_a_title_is_asked_about(top):
    assert refusal("\n".join([top, *SQUARES])) == ("doubt.top_row", 1)
    assert read_puzzle_or_set("\n".join([f'"{top}"', *SQUARES])).puzzle.title == top


@pytest.mark.parametrize("top", ["OOO", "OOOIII"])
def test_a_top_row_of_whole_pieces_is_a_row(top):
    reading = read_puzzle_or_set("\n".join([top, *SQUARES]))
    assert (len(reading.puzzle.board), keys(reading)) == (24 + len(top), ["note.odd_size"])


@pytest.mark.parametrize(
    "text", ["F495\nF095\n22D8", "0112\n3452\n6758", "ABBB\nCCDD\nCCDD", "0123\n4553\n46AB"]
)
def test_a_row_with_one_cell_pieces_is_not_taken_for_words(text):
    assert read_puzzle_or_set(text + "\nHoles: .").puzzle.board == rectangle(3, 4)


def test_a_top_row_that_lost_its_indentation_gets_it_back():
    reading = read_puzzle_or_set("\n    ".join(SQUARES))
    assert reading.puzzle == read_puzzle_or_set("\n".join(SQUARES)).puzzle
    assert keys(reading) == ["note.indented"]


@pytest.mark.parametrize("text", ["## \n   \n###", "X\tX\n\nX\tX\tX", "A;A\n\nB;B;B"])
def test_a_blank_line_is_an_empty_row_where_the_other_rows_show_that_it_is_one(text):
    reading = read_puzzle_or_set(text + "\n" + text.rpartition("\n")[2])
    assert reading.puzzle.board == from_drawing(["##", "", "###", "###"])
    assert (keys(reading)[0], reading.notes[0].values) == ("note.empty_row", {"line": 2})


def test_a_name_that_has_fallen_apart_is_pointed_out():
    (note,) = read_puzzle_or_set("AAABAA\nCCBBBE\nCCDDEE").notes
    assert (note.key, note.values["name"], note.values["line"]) == ("note.apart", "A", 1)


@pytest.mark.parametrize(("joiner", "between"), [(";", ";;;"), ("\t", "\t\t\t"), ("", "    ")])
def test_an_empty_row_between_solutions_parts_a_listing_and_between_other_pieces_a_board(
    joiner, between
):
    def read(*rows):
        return read_puzzle_or_set("\n".join(joiner.join(row) or between for row in rows))

    listing = read("AABB", "AABB", "", "BBBB", "AAAA")
    assert (listing.puzzle.board, keys(listing)) == (rectangle(2, 4), ["note.first_of"])
    assert read("AABB", "AABB", "", "CCCC", "DDDD").puzzle.piece_count == 4


def test_trailing_spaces_on_every_line_make_no_blank_line_a_row():
    text = "\n".join(row.ljust(20) for row in ["###", "###", "", "###"])
    assert read_puzzle_or_set(text + "\nPieces: I3*3").puzzle.board == rectangle(3, 3)


ROWS = "#####\n" * 3


@pytest.mark.parametrize(
    "text",
    [
        ROWS + "Pieces: L P\nV",
        ROWS + "Pieces:\nL P V",
        ROWS + "\nPieces:\n\nL\nP\n\nV\nMoves: turns and flips",
        ROWS + "Pieces: L, P,\n  V,",
        ROWS + "Фигуры: L\nР V\nХоды: повороты и отражения",
        ROWS + "Pieces: L\n##/##/#. V\n“Good luck, everyone”",
        "Pieces: L\nP V\n" + ROWS,
        "Pieces:\nL\nP, V\nUse: all\n\n" + ROWS,
        "#,#,#,#,#\n" * 3 + "Pieces:,L,,,\nP,V,,,",
    ],
)
def test_a_list_of_pieces_may_run_over_lines(text):
    reading = read_puzzle_or_set(text)
    dealt = [(stack.shape.canonical(), stack.copies) for stack in reading.puzzle.stacks]
    assert dealt == [(PENTOMINOES[name].canonical(), 1) for name in "LPV"]
    assert (reading.puzzle.board, reading.puzzle.given) == (rectangle(3, 5), frozenset())
    assert "note.more_pieces" in keys(reading)


@pytest.mark.parametrize("top", ["I I I I I", "IIIII", "P # # # #", "XXXXX"])
def test_the_top_row_under_a_list_of_pieces_is_still_a_row(top):
    row = "XXXXX" if "X" in top else "# # # # #" if " " in top else "#####"
    pieces = "L V" if "I" in top else "L V P"
    puzzle = read_puzzle_or_set(f"Pieces: {pieces}\n{top}\n{row}\n{row}").puzzle
    assert (puzzle.board, puzzle.piece_count) == (rectangle(3, 5), len(pieces.split()))


@pytest.mark.parametrize("stray", ["U V Q", "#####", "A A B\nA B B"])
def test_a_row_under_the_settings_that_end_a_drawing_is_refused(stray):
    assert refusal(f"{ROWS}Pieces: L\n{stray}") == ("grid.second", 5)


def test_a_letter_that_was_meant_for_a_tetromino_is_told_how_to_write_it():
    assert refusal(ROWS + "Pieces: I L T S O") == ("grid.tetromino_name", 4)
    assert keys(read_puzzle_or_set("####\n" * 4 + "Pieces: T*4")) == ["note.tetrominoes"]
    assert keys(read_puzzle_or_set("####\n" * 4 + "Pieces: T4*4")) == []


def test_moves_may_be_named_as_the_game_names_them():
    assert read_puzzle_or_set(ROWS + "Фигуры: L P V\nХоды: Повороты").puzzle.moves is Moves.ROTATE
    assert read_puzzle_or_set(ROWS + "Pieces: L P V\nMoves: Slide only").puzzle.moves is Moves.NONE
