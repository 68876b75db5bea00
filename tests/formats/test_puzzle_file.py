import json

import pytest
from hypothesis import given

from omino.formats.decoding import decoded, load_json
from omino.formats.errors import FormatError
from omino.formats.puzzle_file import (
    format_puzzle,
    format_puzzle_tidily,
    puzzle_from_data,
    puzzle_to_data,
)
from omino.formats.readers import read_puzzle_or_set
from omino.rules.cells import from_drawing
from omino.rules.puzzle import MAX_COPIES
from omino.rules.shape import Moves, Shape
from tests.strategies import puzzles

DOMINO = {"shape": ["##"]}
MARKED = DOMINO | {"marks": [[0, 0]]}
PLAIN = {"board": ["##", "##"], "pieces": [DOMINO, {"shape": ["#", "#"]}]}


def changed(**fields):
    return json.dumps(PLAIN | fields)


def test_the_defaults_and_equal_entries():
    puzzle = puzzle_from_data(load_json(decoded(changed(board=["###", "#"]))))
    assert puzzle.board == from_drawing(["###", "#.."])
    assert [(s.shape, s.copies) for s in puzzle.stacks] == [(Shape.drawn("##"), 2)]
    assert (puzzle.moves, puzzle.use_all, puzzle.solution) == (Moves.ROTATE_FLIP, True, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32-be"])
def test_a_title_survives_any_encoding(encoding):
    text = json.dumps(PLAIN | {"title": "Ёлка № 2"}, ensure_ascii=False, indent=2)
    assert (
        read_puzzle_or_set(text.replace("\n", "\r\n").encode(encoding)).puzzle.title == "Ёлка № 2"
    )


@pytest.mark.parametrize(("title", "encoding"), [("À vous", "cp1252"), ("Ёлка", "cp1251")])
def test_a_legacy_encoding_is_refused_and_never_guessed(title, encoding):
    with pytest.raises(FormatError, match="UTF-8") as caught:
        read_puzzle_or_set(f"3x4\n{title}".encode(encoding))
    assert caught.value.message.values == {"line": 2}


@pytest.mark.parametrize(
    ("text", "line", "shown"),
    [
        ('{\n"board": ["#"]\n"pieces": []}', 3, '"pieces"'),
        ('{"title": "«Кот»", "board": ["#"]\n"pieces": []}', 2, '"pieces"'),
        ('{"board": [##]}', 1, "##"),
        ('{\n"board": ["#"],}', 2, ",}"),
        ('{"board": ["#", ], "pieces": []}', 1, ", ]"),
        ("// Mine\n" + changed(), 1, "//"),
        ('{"board": ["#"], /* x */ "pieces": []}', 1, "/*"),
        ('{"board": ["#"] # mine\n}', 1, "# mine"),
        ('{"board": ["#"], “pieces”: []}', 1, "“"),
        ('{"board”: ["#"], "pieces": []}', 1, "”"),
        ('{"board": ["#”,\n"#"], "pieces": []}', 1, "”"),
        ('{"board": ["#"], "title": "Cat”}', 1, "”"),
    ],
)
def test_broken_json_is_shown_where_it_breaks(text, line, shown):
    with pytest.raises(FormatError) as caught:
        read_puzzle_or_set(text)
    message = caught.value.message
    assert (message.key, message.values["line"]) == ("file.json", line)
    assert shown in message.values["text"]


def test_a_file_copied_with_its_markdown_fence_is_read():
    assert read_puzzle_or_set(f"```json\n{changed()}\n```\n").puzzle == puzzle_from_data(
        load_json(decoded(changed()))
    )


def test_another_programs_field_is_never_skipped_in_silence():
    (note,) = read_puzzle_or_set(changed(author="A. N. Other")).notes
    assert note.values == {"fields": "author"}
    with pytest.raises(FormatError, match="author"):
        puzzle_from_data(PLAIN | {"author": ""})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (changed(move="none"), 'Did you mean "moves"'),
        (changed(Use="some"), 'Did you mean "use"'),
        (changed(pieces=[DOMINO | {"copy": 2}]), 'Did you mean "copies"'),
        ('{"board": ["#"], "board": ["##"]}', '"board" appears twice'),
        ('{"pieces": []}', '"board" is missing'),
        ('{"board": ["#"]}', '"pieces" is missing'),
        ("[1, 2]", "one JSON object"),
        (changed(version=3), "newer Omino"),
        (changed(version=True), "is true, but must be a whole number"),
        (changed(version=0), "is 0, but must be a whole number"),
        (changed(gaps="yes"), "true or false"),
        (changed(gap=True), 'Did you mean "gaps"'),
        (changed(gaps=True, use="some"), "both leave gaps and have spare"),
        (changed(pieces=[DOMINO | {"mark": [[0, 0]]}]), 'Did you mean "marks"'),
        (changed(pieces=[DOMINO | {"marks": [0, 0]}]), '"marks" of piece 1'),
        (changed(pieces=[DOMINO | {"marks": [[0, 2]]}]), "[0, 2] is not on a cell"),
        (changed(pieces=[MARKED], given=[[[0, 0]]]), "[0, 0] is not on a cell"),
        (changed(pieces=[MARKED, MARKED | {"shape": ["#"]}]), "two different pieces"),
        (changed(pieces=[DOMINO | {"copies": MAX_COPIES}] * 2), "piece 2 is too large"),
        (changed(board=["##", "#x"]), '"x" in row 2'),
        (changed(board="####"), "list of rows"),
        (changed(board=[".."]), "no cells"),
        (changed(board=["#" * 101]), "100 cells a side"),
        (changed(board=["#" * 77] * 13), "1,001"),
        (changed(moves="flip"), "rotate"),
        (changed(use=["all"]), "all, some"),
        (changed(title="\ud800"), "plain text"),
        (changed(pieces=[DOMINO, ["##"]]), "Piece 2"),
        (changed(pieces=[{"shape": ["#.#"]}]), "not connected"),
        (changed(pieces=[{"shape": ["#" * 13]}]), "13 cells"),
        (changed(pieces=[DOMINO | {"copies": 0}]), "at least one copy"),
        (changed(pieces=[DOMINO | {"copies": True}]), "whole number"),
        (changed(pieces=[DOMINO | {"copies": 10**400}]), "too large"),
        (changed(given=[[[0, 0], [0, 0]]]), "a cell twice"),
        (changed(given=[[[0, 0.0]]]), "whole numbers"),
        (changed(given=[[[5, 5]]]), "off the board"),
        (changed(solution=[[[0, 0], [0, 1]]]), "2 cells empty"),
        ('{"version": ' + "9" * 5000 + "}", "too large"),
        ("[" * 500_000, "nested too deeply"),
        ('{"a":' * 100_000, "nested too deeply"),
        (changed(title="x" * 1_000_000), "1 MB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture"),
        (b"PK\x03\x04", "CSV"),
        (b" \r\n", "empty"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_bad_input_names_its_cause(text, words):
    with pytest.raises(FormatError) as caught:
        read_puzzle_or_set(text)
    assert words in str(caught.value)


def test_brackets_in_a_title_are_not_nesting():
    assert puzzle_from_data(load_json(decoded(changed(title='\\"' + "[" * 99)))).title.endswith(
        "[" * 99
    )


@given(puzzles(marks=True, gaps=True))
def test_marks_and_gaps_are_read_back_and_alone_raise_the_version(puzzle):
    data = puzzle_to_data(puzzle)
    uses_new = "gaps" in data or any("marks" in piece for piece in data["pieces"])
    assert data["version"] == (2 if uses_new else 1)
    assert read_puzzle_or_set(format_puzzle(puzzle)).puzzle == puzzle
    assert puzzle_from_data(json.loads(format_puzzle_tidily(puzzle))) == puzzle


@pytest.mark.parametrize("version", [{}, {"version": 1}, {"version": 2}])
def test_equal_entries_join_their_marks_whatever_version_is_named(version):
    pieces = [MARKED, {"shape": ["#", "#"], "marks": [[0, 0], [1, 1]]}]
    puzzle = puzzle_from_data(PLAIN | version | {"pieces": pieces, "gaps": True})
    assert (puzzle.marks, puzzle.gaps) == ({(0, 0): 0, (1, 1): 0}, True)


def test_fields_that_only_look_like_known_ones_are_still_skipped():
    (note,) = read_puzzle_or_set(
        changed(tags=[], user="ann", solver="dlx", page=3, pieces=[DOMINO | {"mask": 3}])
    ).notes
    assert note.values == {"fields": "tags, user, solver, page, mask"}


def test_copies_that_were_added_up_are_read_back():
    puzzle = puzzle_from_data(PLAIN | {"pieces": [DOMINO | {"copies": 10**18}] * 2})
    assert read_puzzle_or_set(format_puzzle(puzzle)).puzzle.piece_count == 2 * 10**18
