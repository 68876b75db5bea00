import re
import xml.etree.ElementTree as ET
from dataclasses import replace

import pytest

from omino.formats.picture import format_svg
from omino.formats.readers import read_puzzle_or_set
from omino.formats.sheets.cut_out import shared_pieces
from omino.formats.sheets.page import Paper
from omino.formats.sheets.tasks import SheetItem
from omino.formats.svg import text_width
from omino.formats.worksheet import SheetForm, format_set_html, worksheet
from omino.rules.cells import rectangle, shifted
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.puzzle_set import PuzzleSet
from omino.rules.sets import PENTOMINOES, free_shapes
from omino.rules.shape import Moves, Shape
from omino.text import catalogue

t = catalogue()
SOLVED = read_puzzle_or_set("AABBB\nAA.CB\nDDDCC\n.EEEC").puzzle
MARKED = read_puzzle_or_set(
    "l####\n#####\n##p##\n####i\n#####\nPieces: L P I Y V\nMarks: l=L p=P i=I"
).puzzle
CUT_OUT = SheetForm.CUT_OUT
PUZZLES = {
    "6x10": Puzzle.of(rectangle(6, 10), PENTOMINOES.values()),
    "3x20": Puzzle.of(rectangle(3, 20), PENTOMINOES.values()),
    "hexominoes": Puzzle.of(rectangle(14, 15), free_shapes(6)),
    "strip": Puzzle.of(rectangle(10, 100), [Stack(Shape.drawn("#" * 10), 100)], Moves.NONE),
    "far corners": Puzzle.of([(0, 0), (99, 99)], [Stack(Shape.drawn("#"), 2)]),
    "offset": Puzzle.of(shifted(rectangle(2, 6), (70, 90)), [Shape.drawn(*["#"] * 12)]),
}


def placed(element, x=0.0, y=0.0, scale=1.0):
    """Each element, with its origin and scale on the page."""
    if element.tag.endswith("}g") and element.get("transform"):
        dx, dy, by = map(float, re.findall(r"-?[\d.]+", element.get("transform")))
        x, y, scale = x + dx * scale, y + dy * scale, scale * by
    yield element, x, y, scale
    for child in element:
        yield from placed(child, x, y, scale)


def outlines(svg, fill=None):
    """Each filled outline's scale and its box (left, top, right, bottom) on the page."""
    for path, x, y, scale in placed(ET.fromstring(svg)):
        is_filled = path.get("fill") == fill if fill else path.get("fill", "none") != "none"
        if is_filled and path.get("d", "").endswith("Z"):
            points = re.findall(r"[ML](-?[\d.]+) (-?[\d.]+)", path.get("d"))
            xs, ys = ([float(p[axis]) * scale for p in points] for axis in (0, 1))
            yield scale, (x + min(xs), y + min(ys), x + max(xs), y + max(ys))


def words(svg):
    return " ".join(text.text for text in ET.fromstring(svg).iterfind(".//{*}text"))


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


@pytest.mark.parametrize("cell", [0, 10, 20])
@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
def test_the_board_and_every_piece_are_on_paper_at_the_stated_size(puzzle, paper, cell):
    sheet = worksheet([SheetItem(puzzle, "A puzzle")], paper, t, CUT_OUT, cell=cell, answers=False)
    size, drawn = sheet.cell, 0
    width, height = paper.value
    for page in sheet.pages:
        assert f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"' in page
        assert f"One cell is {size} mm" in page
        scales, boxes = zip(*outlines(page), strict=True)
        assert set(scales) == {size}
        assert all(b[0] >= 0 and b[1] >= 18 and b[2] <= width and b[3] <= height - 9 for b in boxes)
        assert not any(overlap(a, b) for n, a in enumerate(boxes) for b in boxes[:n])
        drawn += len(boxes)
    assert drawn == 1 + puzzle.piece_count


@pytest.mark.parametrize("paper", Paper)
def test_the_classic_takes_one_page_and_a_wished_size_is_kept_where_the_board_fits(paper):
    tasks = [SheetItem(PUZZLES[name], name) for name in ("6x10", "3x20")]
    assert worksheet(tasks[:1], paper, t, CUT_OUT, answers=False).page_count == 1
    sizes = [worksheet([task], paper, t, CUT_OUT, cell=20).cell for task in tasks]
    assert sizes == [20, 12 if paper is Paper.A4 else 11]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("title", ["", "Ж" * 80])
def test_ten_small_puzzles_take_three_pages_and_one_of_answers(title, paper, language):
    sheet = worksheet([SheetItem(MARKED, title)] * 10, paper, catalogue(language), title=title)
    assert (len(sheet.tasks) <= 3, len(sheet.answers)) == (True, 1)
    pages = sheet.pages[:-1]
    cells = [scale for page in pages for scale, _ in outlines(page, "#fff")]
    assert (len(cells), min(cells) >= 10) == (10, True)
    assert sum(len(list(outlines(page, "#444"))) for page in pages) == 10 * 3
    assert sum(len(list(outlines(page, "#eee"))) for page in pages) == 10 * 5
    assert all(catalogue(language)("sheet.name") in words(page) for page in pages)


@pytest.mark.parametrize("form", SheetForm)
@pytest.mark.parametrize("paper", Paper)
def test_boards_of_any_size_and_their_pieces_stay_on_the_page_and_apart(paper, form):
    many = Puzzle.of(rectangle(20, 20), free_shapes(7), use_all=False)
    items = [SheetItem(puzzle, name) for name, puzzle in (PUZZLES | {"many": many}).items()]
    width, height = paper.value
    for page in worksheet(items, paper, t, form, answers=False).pages:
        boxes = [box for _, box in outlines(page)]
        assert all(b[0] >= 0 and b[1] >= 18 and b[2] <= width and b[3] <= height - 8 for b in boxes)
        assert not any(overlap(a, b) for n, a in enumerate(boxes) for b in boxes[:n])


def test_a_set_to_cut_out_has_one_cell_size_and_one_sheet_of_pieces():
    items = [SheetItem(puzzle, "") for puzzle in (MARKED, PUZZLES["6x10"], MARKED)]
    sheet = worksheet(items, Paper.A4, t, CUT_OUT, answers=False)
    assert {scale for page in sheet.pages for scale, _ in outlines(page, "#fff")} == {sheet.cell}
    assert ["Cut out" in page for page in sheet.pages] == [False] * (sheet.page_count - 1) + [True]
    assert len(list(outlines(sheet.pages[-1]))) == 12


def test_shared_pieces_suit_the_strictest_rules_and_the_most_copies():
    left, right = Shape.drawn("#..", "###"), Shape.drawn("..#", "###")
    board, upright = rectangle(4, 4), Shape.drawn("#.", "#.", "##")
    free = Puzzle.of(board, [Stack(left, 2)])
    turning = Puzzle.of(board, [left, right], Moves.ROTATE)
    sliding = Puzzle.of(board, [upright], Moves.NONE)
    assert shared_pieces([free, free]) == [left, left]
    assert shared_pieces([free, turning, sliding]) == [upright, left]


def test_a_long_board_stands_on_end_with_its_marks():
    bar = Stack(Shape.drawn("#" * 10), 10, frozenset({(0, 0)}))
    puzzle = Puzzle.of(rectangle(5, 20), [bar], Moves.NONE)
    page = worksheet([SheetItem(puzzle, "")], Paper.A4, t, CUT_OUT, cell=10).page(0)
    [(_, board)], [(_, mark)] = outlines(page, "#fff"), outlines(page, "#444")
    assert (board[2] - board[0], board[3] - board[1]) == pytest.approx((50, 200), abs=1)
    assert mark[3] - mark[1] > mark[2] - mark[0]
    assert overlap(mark, (board[2] - 10, board[1], board[2], board[1] + 10))


def test_marks_and_gaps_are_explained_only_where_there_are_any():
    roomy = replace(PUZZLES["6x10"], board=rectangle(7, 10), gaps=True)
    pages = [worksheet([SheetItem(p, "")], Paper.A4, t).page(0) for p in (MARKED, roomy, SOLVED)]
    assert ["is a mark" in words(page) for page in pages] == [True, False, False]
    assert ["may stay empty" in words(page) for page in pages] == [False, True, False]
    mixed = worksheet([SheetItem(MARKED, "A"), SheetItem(roomy, "B")], Paper.A4, t)
    assert re.search(r"1\. A Fill the board.* 2\. B Fit all", " ".join(map(words, mixed.pages)))


@pytest.mark.parametrize("form", SheetForm)
@pytest.mark.parametrize("title", ["Щ" * 80, "WIDE WORM " * 20, "жёлтые мыши " * 7])
def test_a_long_title_is_whole_and_within_the_page(title, form):
    sheet = worksheet([SheetItem(SOLVED, title)] * 3, Paper.A4, t, form, title=title)
    for page in (*sheet.pages, format_svg(replace(SOLVED, title=title))):
        assert title.replace(" ", "") in words(page).replace(" ", "")
    for page in sheet.pages:
        for text, x, _, scale in placed(ET.fromstring(page)):
            if text.get("font-weight") == "650" and scale == 1:
                width = text_width(text.text, is_bold=True) * float(text.get("font-size"))
                assert x + width <= Paper.A4.value[0]


def test_answers_have_a_page_of_their_own_and_all_is_black_grey_and_white():
    tasks = [SheetItem(SOLVED, "Ring"), SheetItem(MARKED, "Hard", "No solution.")]
    first, answers = worksheet(tasks, Paper.A4, t).pages
    unsolved = [replace(tasks[0], puzzle=replace(SOLVED, solution=None)), tasks[1]]
    assert first == worksheet(unsolved, Paper.A4, t).page(0)
    assert all(words in answers for words in ("Answers", "1. Ring", "2. Hard", "No solution."))
    assert len(list(outlines(answers, "#eee"))) == 5
    colours = set(re.findall(r'(?:fill|stroke)="([^"]+)"', first + answers))
    assert colours <= {"none", "#000", "#444", "#888", "#bbb", "#eee", "#fff"}


def test_a_title_stays_text_in_the_page_too():
    title = "</title><script>alert(1)</script>\x07"
    page = format_set_html(PuzzleSet(title, (replace(SOLVED, title=title),) * 2), t)
    assert "<script" not in page
    assert "&lt;/title&gt;&lt;script&gt;alert(1)&lt;/script&gt;<" in page


def test_a_picture_shows_a_bare_mark_as_its_piece_and_a_covered_one_as_a_dot():
    def marks(svg):
        return sum(scale < 20 for scale, _ in outlines(svg)), svg.count("a0.1 0.1 0 0 0 0.2 0")

    assert marks(format_svg(MARKED)) == (3, 0)
    assert marks(format_svg(MARKED, [shifted(rectangle(5, 1), (0, 4))])) == (2, 1)


def test_a_picture_of_an_offset_board_is_neither_shifted_nor_clipped():
    pieces = [shifted(cells, (40, 70)) for cells in SOLVED.solution]
    moved = Puzzle.of(shifted(SOLVED.board, (40, 70)), SOLVED.stacks)
    here, there = format_svg(SOLVED, SOLVED.solution), format_svg(moved, pieces)
    assert ET.fromstring(here).attrib == ET.fromstring(there).attrib
    boxes = [[box for _, box in outlines(svg)] for svg in (here, there)]
    assert len(boxes[0]) == 2 + 5 * 3  # The frame and its lip, and each piece's layers.
    assert all(a == pytest.approx(b, abs=0.1) for a, b in zip(*boxes, strict=True))
