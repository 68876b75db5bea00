"""Texts as people post them. Each is read as it was meant, or refused with its cause."""

import gzip

import pytest

from omino.formats.errors import FormatError
from omino.formats.link import format_link
from omino.formats.picture import format_svg
from omino.formats.readers import read_puzzle_or_set
from omino.formats.reading import Meaning, UnsureReading
from omino.rules.cells import from_drawing, rectangle
from omino.rules.shape import Moves, Shape

SOLID = ["AAABBC", "ADDBBC", "EEDDCC", "EEFFFF"]
HOLED = [".AABBB", ".AA.CB", "DDDDCC", ".EEEEC"]
BOX = "####\n" * 3


def tiling(rows):
    names = set("".join(rows)) - {"."}
    return {from_drawing([row.replace(name, "#") for row in rows]) for name in names}


def each(rows, pattern, joiner="", start=1, hole="."):
    cells = ([hole if c == "." else c for c in row] for row in rows)
    return "\n".join(pattern.format(joiner.join(row), n=n) for n, row in enumerate(cells, start))


def numbered(rows, first=1):
    return [row.translate({ord("A") + i: str(first + i) for i in range(6)}) for row in rows]


def boxed(rows, rule):
    lines = each(rows, "| {} |", " | ", hole=" ").split("\n")
    return f"{rule}\n" + "".join(f"{line}\n{rule}\n" for line in lines)


def walled(rows, width, height, glyphs=None, label=False):
    """In `+-|`, or in the box characters for each set of arms."""

    def at(r, c):
        return rows[r][c] if 0 <= r < len(rows) and 0 <= c < len(rows[0]) else "."

    lines = []
    for r in range(len(rows) + 1):
        top = side = ""
        for c in range(len(rows[0]) + 1):
            right, down = at(r - 1, c) != at(r, c), at(r, c - 1) != at(r, c)
            left, up = at(r - 1, c - 1) != at(r, c - 1), at(r - 1, c - 1) != at(r - 1, c)
            arms = up + 2 * down + 4 * left + 8 * right
            top += glyphs[arms] if glyphs else "+" if arms else " "
            top += ((glyphs[12] if glyphs else "-") if right else " ") * (width - 1)
            inside = "#" if (r, c) == (1, 3) and at(r, c) == "." else at(r, c) if label else " "
            side += (glyphs[3] if glyphs else "|") if down else " "
            side += inside.replace(".", " ").center(width - 1)
        lines += [top, *[side] * (height - 1 if r < len(rows) else 0)]
    return "\n".join(line.rstrip() for line in lines)


LIGHT, HEAVY, DOUBLE = " ╵╷│╴┘┐┤╶└┌├─┴┬┼", " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋", " ║║║═╝╗╣═╚╔╠═╩╦╬"
WRAPPED = {
    "code tags": lambda r: f"[code]{each(r, '{}')}[/code]",
    "code tags in a sentence": lambda r: f"Found it: [CODE=text]{each(r, '{}', ' ')}[/CODE] Nice?",
    "a space after the tag": lambda r: f"[code] {each(r, '{}')} [/code]",
    "quoted code": lambda r: f'[quote="Ann"][font=Courier]{each(r, "{}")}[/font][/quote]',
    "select all": lambda r: f"Code: Select all\n{each(r, '{}')}",
    "pre and code": lambda r: f'<pre class="a"><code>{each(r, "{}", " ")}</code></pre>',
    "line breaks": lambda r: "<tt>" + each(r, "{}", "&nbsp;").replace("\n", "<br>") + "</tt>",
    "paragraphs": lambda r: each(r, "<p>{}</p>"),
    "fence": lambda r: f"```{each(r, '{}')}```",
    "fence of small letters": lambda r: f"```{each(r, '{}').lower()}\n```",
    "fence with a language": lambda r: f"Try this:\n```python\n{each(r, '{}')}```",
    "tildes": lambda r: f"~~~text\n{each(r, '{}')}\n~~~",
    "ticks": lambda r: each(r, "`{}`  "),
    "reply": lambda r: f"On Monday, Ann wrote:\n{each(r, '> > {}', ' ')}\n>\n\nThanks a lot!",
    "tight reply": lambda r: each(r, ">>{}"),
    "quoted fence": lambda r: f"> ```\n{each(r, '> {}')}\n> ```",
    "table": lambda r: "| | | | | | |\n" + "|:-:" * 6 + "|\n" + each(r, "|{}|", "|", hole=" "),
    "table from its top row": lambda r: each(r, "| {} |", " | ", hole=" ").replace(
        "\n", "\n" + "| --- " * 6 + "|\n", 1
    ),
    "table without edges": lambda r: each(r, "{}", " | ").replace(
        "\n", "\n" + "---|" * 5 + "---\n", 1
    ),
    "table with named columns": lambda r: (
        "|c1|c2|c3|c4|c5|c6|\n" + "|-" * 6 + "|\n" + each(r, "|{}|", "|")
    ),
    "numbered table": lambda r: (
        "| |1|2|3|4|5|6|\n" + "|---" * 7 + "|\n" + each(r, "|**{n}**|{}|", "|", hole=" ")
    ),
    "boxed cells": lambda r: boxed(r, "+---" * 6 + "+"),
    "bars": lambda r: each(r, "{}", "|"),
    "frame": lambda r: "+------+\n" + each(r, "|{}|") + "\n+------+",
    "box frame": lambda r: f"┌{'─' * 13}┐\n{each(r, '│ {} │', ' ')}\n└{'─' * 13}┘",
    "middle dots": lambda r: each(r, "{}", "·"),
    "middle dots all round": lambda r: f"{'·' * 13}\n{each(r, '·{}·', '·', hole='·')}\n{'·' * 13}",
    "middle dots between rows": lambda r: each(r, "·" * 13 + "\n·{}·", "·", hole=" "),
    "spaced middle dots": lambda r: each(r, "{}", " · "),
    "dashes": lambda r: each(r, "{}", "-"),
    "numbers": lambda r: "Ring\n   0 1 2 3 4 5\n" + each(r, "{n}: {}", " ", 0),
    "numbers unspaced": lambda r: "  123456\n" + each(r, "{n} {}"),
    "numbers with rules": lambda r: "  | 1 2 3 4 5 6\n--+------------\n" + each(r, "{n} | {}", " "),
    "numbers over a frame": lambda r: (
        "    1   2   3   4   5   6\n  " + "+---" * 6 + "+\n" + each(r, "{n} | {} |", " | ")
    ),
    "numbers of rows": lambda r: each(r, "{n} {}", " "),
    "numbers of a list": lambda r: each(r, "{n}. {}"),
    "numbers of columns": lambda r: "1 2 3 4 5 6\n" + each(r, "{}", " "),
    "numbered numbers": lambda r: "  1 2 3 4 5 6\n" + each(numbered(r), "{n} {}", " "),
    "letters of columns": lambda r: "  a b c d e f\n" + each(r, "{n} {}", " "),
    "letters of rows": lambda r: "  1 2 3 4 5 6\n" + each(r, "{n:c} {}", " ", ord("a")),
    "chessboard": lambda r: (
        "\n".join(each(r[::-1], "{n} {}", " ").split("\n")[::-1]) + "\n  a b c d e f"
    ),
    "data frame": lambda r: ",0,1,2,3,4,5\n" + each(numbered(r), "{n},{}", ",", 0, ""),
    "data frame with empty rows": lambda r: (
        ",0,1,2,3,4,5\n" + each(r, ",,,,,,\n{n},{}", ",", 0, "")
    ),
    "data frame of floats": lambda r: "\n".join(
        ",".join(f"{c}.0" * (c != ".") for c in row) for row in numbered(r)
    ),
    "data frame with tabs": lambda r: "\t0\t1\t2\t3\t4\t5\n" + each(r, "{n}\t{}", "\t", 0, ""),
    "data frame without an index": lambda r: "0,1,2,3,4,5\n" + each(r, "{}", ",", hole=""),
    "data frame of R": lambda r: (
        '"","V1","V2","V3","V4","V5","V6"\n' + each(r, '"{n}",{}', ",", hole="NA")
    ),
    "printed data frame": lambda r: (
        "     0    1    2    3    4    5\n" + each(r, "{n}    {}", "    ", 0)
    ).replace("  .", "NaN"),
    "from zero": lambda r: each(numbered(r, 0), "{}", " "),
    "walls": lambda r: walled(r, 2, 2),
    "wide walls": lambda r: "My answer\n\n" + walled(r, 3, 2),
    "walls with letters": lambda r: walled(r, 4, 2, label=True),
    "light walls": lambda r: walled(r, 4, 2, LIGHT),
    "heavy walls": lambda r: f"```\n{walled(r, 3, 2, HEAVY)}\n```",
    "double walls": lambda r: walled(r, 2, 2, DOUBLE),
}


@pytest.mark.parametrize("wrap", WRAPPED.values(), ids=WRAPPED)
def test_the_wrapping_comes_off(wrap):
    for rows in (SOLID, HOLED, [".AABBC", "DAABCC", "DDABBC"], ["AABBCC", "AABBCC", "DDDBC."]):
        puzzle = read_puzzle_or_set(wrap(rows)).puzzle
        assert puzzle.solution == tiling(rows), wrap(rows)
        assert "Select" not in puzzle.title


@pytest.mark.parametrize(
    "text", ["1 1 2 3\n1 1 2 3\n2 2 2 3", "1 2 3\n1 2 3\n1 2 3", "1 1 1\n2 2 2\n3 3 3"]
)
def test_numbered_pieces_are_not_taken_for_numbering(text):
    assert read_puzzle_or_set(text).puzzle.solution == tiling(text.replace(" ", "").split())


def test_walls_may_have_one_line_a_row():
    assert read_puzzle_or_set(walled(SOLID, 2, 1, LIGHT)).puzzle.solution == tiling(SOLID)


def dealt(puzzle):
    return {s.shape.canonical(puzzle.moves): s.copies for s in puzzle.stacks}


def shapes(words, moves=Moves.ROTATE_FLIP):
    drawn = [Shape.drawn(*word.split("/")).canonical(moves) for word in words.split()]
    return {shape: drawn.count(shape) for shape in drawn}


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        (BOX + "Pieces: L3 * 2, I3 x 2", "##/#. ##/#. ### ###"),
        (BOX + "Pieces: 2 × V3, 2xI3", "##/#. ##/#. ### ###"),
        (BOX + "Pieces: 2 dominoes, trominoes and domino", "## ## ## ### ##/#."),
        (BOX + "Pieces: J O Z", "###/#.. ##/## ##./.##"),
        (BOX + "Pieces: P5 (2), I2.", "###/##. ###/##. ##"),
        (BOX + "Pieces: L-tromino*4", "##/#. " * 4),
        (BOX + "Pieces:\n###\n#..\n\n##\n##\n\n####", "###/#.. ##/## ####"),
        (BOX + "Pieces:\nAAA\n  A\nBB\nBB\nCCCC", "###/#.. ##/## ####"),
        (
            BOX + "\nPieces:\n\nX X X\nX\n\nX X\nX X\nx2\n\nMoves: rotate+flip",
            "###/#.. ##/## ##/##",
        ),
        (BOX + "Pieces:\nL:\n###\n#\nO:\n##\n##\nI:\n####", "###/#.. ##/## ####"),
        (BOX + "Pieces:\n###  ##  ####\n#    ##", "###/#.. ##/## ####"),
        (BOX + "Pieces:\nIIII\n\nIIII\n\nIIII", "#### " * 3),
        ("Pieces:\n###\n.#.\n\n####\n\n####\n\n" + BOX, "###/.#. #### ####"),
        ("Pieces:\nTTT\n T\n\nII\nII x2\n\nBoard:\n" + BOX, "###/.#. ##/## ##/##"),
        ("3 × 4\nPieces:\n##\n##\n\n####\n\n####", "##/## #### ####"),
        ("A small box\nBoard: 3x4\nPieces: I4*3", "#### " * 3),
        ("Pieces: I4*3\n3 by 4", "#### " * 3),
        ("3х4\nФигуры: домино * 6", "## " * 6),
        ("OOOO\n" * 3 + "Pieces: I4*3", "#### " * 3),
        ("o o o o\n" * 3 + "Pieces: I4*3", "#### " * 3),
        ("0000\n" * 3 + "Pieces: I4*3", "#### " * 3),
        ("....\n" * 3 + "Pieces: I4*3", "#### " * 3),
        ("⬜⬜⬜⬜\n" * 3 + "Pieces: I4*3", "#### " * 3),
    ],
)
def test_boards_and_pieces_in_the_words_that_people_use(text, pieces):
    puzzle = read_puzzle_or_set(text).puzzle
    assert (puzzle.board, dealt(puzzle)) == (rectangle(3, 4), shapes(pieces))


def test_mirror_forms_have_their_own_names():
    puzzle = read_puzzle_or_set("4x4\nPieces: J4 L4 S4 Z4\nMoves: rotate").puzzle
    assert dealt(puzzle) == shapes("###/..# ###/#.. .##/##. ##./.##", Moves.ROTATE)


def test_sets():
    assert read_puzzle_or_set("6x10").puzzle.piece_count == 12
    assert read_puzzle_or_set("6x10\nPieces: all 12 pentominoes").puzzle.piece_count == 12
    seven = read_puzzle_or_set("4x7\nPieces: one-sided tetrominoes").puzzle
    assert (len(seven.stacks), seven.moves) == (7, Moves.ROTATE)
    assert (
        len(read_puzzle_or_set("9x10\nPieces: One-sided pentominoes\nMoves: rotate").puzzle.stacks)
        == 18
    )
    five = read_puzzle_or_set("4x5\nPieces: tetrominoes\nMoves: rotate")
    assert (five.puzzle.piece_count, five.notes[0].key) == (5, "note.five_of_seven")


@pytest.mark.parametrize(
    "text",
    [
        "....\nAA..\nAA..\nPieces: I4 O4",
        "Challenge 7\n\n- - - -\nA A - -\nA A - -\n\nPieces: I4 O4",
        "____\nOO__\nOO__\nPieces: I4 O4*2",
        "oooo\nAAoo\nAAoo\nPieces: I4 O4",
        "0 0 0 0\n1 1 0 0\n1 1 0 0\nPieces: I4 O4".replace("1", "7"),
        ".,.,.,.\nA,A,.,.\nA,A,.,.\nPieces: I4, O4",
    ],
)
def test_on_a_challenge_card_the_dots_are_cells_and_the_letters_are_given(text):
    puzzle = read_puzzle_or_set(text).puzzle
    assert (puzzle.board, dealt(puzzle)) == (rectangle(3, 4), shapes("#### ##/##"))
    assert puzzle.given == {from_drawing(["", "##", "##"])}


@pytest.mark.parametrize(
    ("cell", "hole"), ["o*", ".*", "O.", "ox", "o#", ".#", ".X", "01", "⬜⬛", "🟩⬛", "O ", "@."]
)
def test_other_symbols_for_cells_are_read_by_the_pieces_named_or_asked_about(cell, hole):
    rows = [".####", "#####", "##.##", "####."]
    text = "\n".join(rows).translate({ord("#"): cell, ord("."): hole}) + "\nPieces: P U L4 L3"
    try:
        reading = read_puzzle_or_set(text)
    except UnsureReading as unsure:
        assert hole in "#X⬛", "only the usual signs for a cell are not overruled"
        reading = unsure.best
    assert (reading.puzzle.board, reading.puzzle.given) == (from_drawing(rows), frozenset())


BLOCKED = [
    HOLED,
    ["AAAB.", "ACCBB", "DCCEB", "DDDEE", "...E."],
    ["AAAAB", "C..BB", "C..DB", "CCDDD"],
    ["..AAA", "BBBBA", "CCDDD", "CCDEE", "FFFEE"],
]


@pytest.mark.parametrize("symbol", ["X", "x", "0", "#", "*", "⬛", "@", "?"])
def test_a_symbol_that_may_mark_holes_is_asked_about(symbol):
    for rows in BLOCKED:
        if symbol == "0" and rows in (BLOCKED[2], BLOCKED[3]):
            continue  # It could well be the first piece.
        text = each(numbered(rows), "{}", " ", hole=symbol)
        if symbol == "⬛":
            text = each(rows, "{}", hole=symbol).translate(
                dict(zip(b"ABCDEF", "🟥🟧🟨🟩🟦🟪", strict=True))
            )
        with pytest.raises(UnsureReading) as caught:
            read_puzzle_or_set(text)
        assert caught.value.symbol == symbol
        assert caught.value.best.puzzle.solution == tiling(rows)
        assert read_puzzle_or_set(text, {symbol: Meaning.HOLE}).puzzle.solution == tiling(rows)


def test_a_doubted_symbol_may_be_a_piece_after_all():
    text = each(HOLED, "{}", hole="X")
    assert read_puzzle_or_set(text, {"X": Meaning.PIECE}).puzzle.board == rectangle(4, 6)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Jan Feb Mar Apr\nMay Jun Jul Aug\n1 2 3 4\n5 6 7 8", "foreign.calendar"),
        ("янв,фев,мар,\n1,2,3,4\n5,6,7,8\nФигуры: P L", "foreign.calendar"),
        ("JAN FEB MAR ###\n 01  02  03  04\n 05 ### ### ###", "foreign.calendar"),
        (" 1  2  3  4\n 5  6  7  8\n 9 10 11 12", "doubt.labels"),
        ("A: 1, 2, 3\nB: 4, 5, 6", "foreign.cell_numbers"),
        ("0 1 2 5\n3 4 6 7\n8 9 10 11", "doubt.labels"),
        ("AAAA....\n........\n......BB\n......BB", "doubt.dots"),
        ("１,1,2,2\n3,1,1,2\n3,3,3,2", "doubt.case"),
        ("AABB\nAABB\nPieces: I4*2", "doubt.other_pieces"),
        ("AAABBC <- here: look\n" + "\n".join(SOLID[1:]), "doubt.dropped"),
        ("⬛🟥🟥⬛\n🟦🟥🟥🟩\n🟦🟦🟩🟩", "doubt.crumbs"),
        ("XAAX\nBAAC\nBBCC", "doubt.crumbs"),
        ("#####\nand then\n#####\n#####\n#####", "grid.not_a_row"),
        ("1 A A B B\n2 A A B B\n4 C C C C", "doubt.crumbs"),
        ("|A|A|B|first row|\n|-|-|-|-|\n|A|B|B||", "grid.not_a_name"),
        ("Solution: " + "\n".join(SOLID), "doubt.dropped"),
        ("{code}" + "\n".join(SOLID) + "{code}", "doubt.dropped"),
        ("...#\n...#\n...#\n...#\n\n....\n.##.\n.##.\n....", "doubt.second"),
        ("##..\n##..\n....\n....\n\n" * 15, "doubt.second"),
        ("AAA\nA\nBB\nBB\nCCC\n  C", "doubt.loose_pieces"),
        ("AAA\nA\n\nBB\nBB\n\nCCCC", "doubt.second"),
        ("2 4 2\nCUSTOM\nXXXX\nXXXX\nAAAA\nBBBB", "foreign.course"),
        ("0:\n##\n#.\n\n1:\n##\n\n4x4: 1 2\n12x5: 0 3", "foreign.presents"),
        ("# Box\nD:xDim=2:yDim=2:zDim=1\nC:name=O:layout=0 0 0\n~D", "foreign.polycube"),
        ('<?xml version="1.0"?>\n<puzzle version="2"></puzzle>', "foreign.burrtools"),
        (gzip.compress(b"<puzzle/>", mtime=0), "foreign.burrtools"),
        (gzip.compress(b"####", mtime=0), "file.document"),
        ('{"name": "Set", "puzzled": "1", "puzzles": [{"board": "2x2"}]}', "foreign.puzzled"),
        ('{"width": 2, "height": 2, "shapes": [[[1, 1]]]}', "foreign.program"),
        ('[Board]\nPolygon="0,0"\n[Month]\nPolygon="0,0"', "conf.calendar"),
        (BOX + "Pieces:\n" + "#####\n" * 3, "grid.listed_large"),
        (BOX + "Pieces:\n#.#\n.#.", "grid.listed_apart"),
        (BOX + "Pieces: 3 pentominoes", "grid.piece_name"),
        ("AAAAA\nAAAAA\nAAAAA\nBBBBB", "grid.piece_large"),
        (walled(SOLID, 2, 2).replace("-", " ", 1), "grid.walls"),
        ("+-+\n|\n+-+", "grid.walls"),
        ("a # #\nPieces: I3\nMarks: a=P", "grid.mark_piece"),
        ("a # #\nPieces: I3\nMarks: a=I3 b=I3", "grid.mark_unused"),
        (format_svg(read_puzzle_or_set("AAB").puzzle), "foreign.picture"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_refusal_names_its_cause(text, key):
    with pytest.raises(FormatError) as caught:
        read_puzzle_or_set(text)
    assert caught.value.message.key == key


@pytest.mark.parametrize(
    "message",
    [
        "Hi!\nTry this: {}.\nIt took me 5 minutes",
        "[10:02] Ann: ({}) #fun",
        "[url={}]here[/url]\nOK",
    ],
)
def test_a_link_inside_a_message_opens(message):
    puzzle = read_puzzle_or_set(BOX + "Pieces: I4*3").puzzle
    link = "https://example.org/omino/#" + format_link(puzzle)
    assert read_puzzle_or_set(message.format(link)).puzzle == puzzle
    with pytest.raises(FormatError, match="cut short"):
        read_puzzle_or_set(message.format(link[:-1]))
