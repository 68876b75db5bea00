from dataclasses import replace

import pytest

from omino.formats.readers import read_puzzle_or_set
from omino.formats.sheets.page import Page
from omino.rules.cells import rectangle, shifted
from omino.rules.puzzle import in_order
from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import App, Device, bind
from omino.view.core.file_effects import Print, PutOnPaper, before_print
from omino.view.core.routes import Route
from omino.view.widgets.worker_failure import STOPPED
from omino.view.workshop import outputs
from omino.view.workshop.export_screen import Export, export_set
from omino.view.workshop.export_state import export_of
from tests.view.workshop.author import Author

GRID = "Ring\n\nAABBB\nAA.CB\nDDDCC\n.EEEC"
RING = read_puzzle_or_set(GRID).puzzle


def test_exported_files_come_back_and_hold_the_solution_only_when_asked():
    author = Author(GRID)
    for label in ("Print or export", "File", "Puzzle file"):
        author.press(label)
    assert author.download.name == "ring.json"
    assert read_puzzle_or_set(author.download.content).puzzle.solution is None
    author.press("Solution")
    for label in ("Puzzle file", "Letter grid"):
        author.press(label)
        assert read_puzzle_or_set(author.download.content).puzzle == RING
    assert author.download.name == "ring-solution.txt"


def test_the_game_exports_its_position_and_seeing_its_answer_counts_as_help():
    author = Author(GRID)
    author.press("Play")
    first = in_order(RING.solution)[0]
    author.place_by_clicks(first)
    author.run(Route.EXPORT)
    for label in ("File", "My position"):
        author.press(label)
    for label in ("Puzzle file", "Letter grid"):
        author.press(label)
        puzzle = read_puzzle_or_set(author.download.content).puzzle
        assert (puzzle.given, puzzle.piece_count) == ({first}, 4)
    assert not author.play.game.helped
    author.press("Solution")
    assert author.play.game.helped


def exporting(*puzzles, **options):
    author = Author(**options)
    author.answer()
    author.run(bind(export_set, PuzzleSet("Class 4B", puzzles)))
    return author


def on_paper(author):
    return [effect for effect in author.effects if isinstance(effect, PutOnPaper)][-1]


def test_one_press_prints_a_set_as_soon_as_its_answers_are_in():
    hopeless = read_puzzle_or_set("#####\n" * 4 + "Pieces: tetrominoes").puzzle
    device = Device(languages=("en-US",))
    author = exporting(hopeless, replace(RING, solution=None), device=device, patient=True)
    author.press("Print")
    assert "Looking for the answers" in author.text()
    assert Print() not in author.effects
    author.answer()
    job = on_paper(author)
    assert (job.paper, len(job.pages), author.effects.count(Print())) == ("letter", 2, 1)
    assert "Class 4B" in job.pages[0]
    assert "This puzzle has no solution." in job.pages[1]
    assert "not known" not in job.pages[1]


def test_a_failed_worker_is_named_and_asked_again():
    author = exporting(replace(RING, solution=None), patient=True)
    (ask,) = author.asks.values()
    author.asks.clear()
    author.run(lambda app: ask.on_failure(app, STOPPED))
    assert "Some answers are missing" in author.text()
    author.press(author.app.t("loading.retry"))
    author.answer()
    author.press("Print")
    assert (Print() in author.effects, author.app.notices) == (True, ())


def test_the_browsers_own_print_gets_what_the_dialog_shows():
    def printed():
        author.run(before_print)
        return on_paper(author)

    author = exporting(RING)
    assert len(printed().pages) == 2
    author.press("Answers on")
    assert len(printed().pages) == 1
    author.press("Picture")
    assert printed().pages == (outputs.picture(RING, frozenset()),)
    author.press("File")
    assert printed().text == outputs.text(RING, frozenset())
    author.run(App.close)
    assert printed() == PutOnPaper()


def test_turning_to_the_answers_counts_as_help():
    author = Author(GRID)
    author.press("Play")
    author.run(Route.EXPORT)
    assert not author.play.game.helped
    author.press("Next page")
    assert author.play.game.helped


def test_a_large_set_opens_with_one_page_drawn(monkeypatch):
    drawn, draw = [], Page.svg
    monkeypatch.setattr(Page, "svg", lambda page, *rest: drawn.append(page) or draw(page, *rest))
    app = export_set(Author().app, PuzzleSet("Many", (RING,) * 200))
    app.screen(Export).body(app)
    assert (len(drawn), export_of(app).sheet.page_count > 30) == (1, True)


BARS = "i###\n####\n###o\n####\nPieces: I4*2 O4*2\nMarks: i=I4 o=O4"


@pytest.mark.parametrize("write", [outputs.puzzle_file, outputs.text])
@pytest.mark.parametrize(
    ("rows", "given", "marks"),
    [([0], 1, {(2, 3)}), ([1], 1, {(0, 0), (2, 3)}), ([1, 3], 1, {(0, 0), (2, 3)})],
    ids=["on its mark", "one is left for the mark", "none is left for the mark"],
)
def test_a_position_in_a_file_keeps_every_bare_mark(write, rows, given, marks):
    placed = frozenset(shifted(rectangle(1, 4), (row, 0)) for row in rows)
    back = read_puzzle_or_set(write(read_puzzle_or_set(BARS).puzzle, placed)).puzzle
    assert (len(back.given), back.piece_count, set(back.marks)) == (given, 4 - given, marks)


@pytest.mark.parametrize("write", [outputs.puzzle_file, outputs.text])
def test_a_solution_with_gaps_is_saved_as_a_solution(write):
    puzzle, placed = read_puzzle_or_set("###\n###\nPieces: O4\nGaps: yes").puzzle, {rectangle(2, 2)}
    back = read_puzzle_or_set(write(puzzle, frozenset(placed))).puzzle
    assert (back.gaps, back.board, back.solution) == (True, puzzle.board, placed)
