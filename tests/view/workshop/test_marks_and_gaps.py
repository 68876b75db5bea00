"""Making puzzles with marks or gaps, and storing them."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omino.formats.backup import parse_backup
from omino.formats.save import replay
from omino.protocol.designing import Unmarkable
from omino.protocol.steps import Progress
from omino.rules.cells import rectangle
from omino.rules.check import is_solution
from omino.rules.game import Game
from omino.rules.puzzle import Puzzle, Stack, in_order
from omino.rules.shape import Moves, Shape
from omino.view.core.markup import walk
from omino.view.core.routes import Route
from omino.view.play.hints.helped import helped_with
from omino.view.play.saved.games import in_progress
from omino.view.storage.bin import Removed
from omino.view.storage.merging import merge_records, records_to_export
from omino.view.widgets.worker_failure import STOPPED
from omino.view.workshop import draft as drafts
from omino.view.workshop.draft import Draft
from omino.view.workshop.records import BINNED_DRAFTS, OWN, own_puzzles
from tests.strategies import puzzles
from tests.view.tabs import Tab
from tests.view.workshop.author import Author

SAMPLES = Path(__file__).parents[2] / "fixtures" / "v2"
FOUR = "AAAB\nACBB\nCCDD"
DOMINO = Shape.drawn("##")


def marks(author):
    puzzle = author.draft.puzzle
    return {cell: puzzle.stacks[stack].shape.size for cell, stack in puzzle.marks.items()}


def marking(text=FOUR):
    author = Author(text)
    author.press("Marks")
    return author


def test_a_pointer_places_and_removes_the_chosen_pieces_marks():
    author = marking()
    author.press_id("workshop-stamp-0")
    author.stroke((2, 2), (2, 3))
    author.press_id("workshop-stamp-1")
    author.stroke((0, 0), (0, 2))
    assert marks(author) == {(0, 0): 4, (0, 1): 4, (0, 2): 4, (2, 2): 2, (2, 3): 2}
    assert author.verdict().startswith("1 solution. Grade 1: Gentle.")
    author.stroke((2, 3), (2, 2))
    author.stroke((1, 3))
    author.stroke((2, 0))
    assert author.verdict().startswith("No solution.")
    for _ in range(2):
        author.key("z", "KeyZ", ctrl=True)
    assert marks(author) == {(0, 0): 4, (0, 1): 4, (0, 2): 4}


def test_keys_place_marks_and_say_them():
    author = marking()
    author.keys("N", code="KeyN", shift=True)
    piece = author.spoken
    author.keys("ArrowRight", " ")
    assert marks(author) == {(0, 1): 3}
    assert f"Row 1, column 2: mark of {piece}" in author.spoken
    author.keys("r", code="KeyR")
    assert f"mark of {piece}" in author.spoken
    author.keys(" ")
    assert not marks(author)


def test_a_shown_solution_decides_the_mark_and_stays_on_show():
    author = marking()
    author.verdict()
    author.press("Show solutions")
    author.press("Next solution")
    shown = author.findings.on_board
    author.stroke((0, 0), (0, 3))
    assert (len(marks(author)), author.findings.on_board) == (4, shown)
    assert is_solution(author.draft.puzzle, shown)


def test_the_marks_tool_asks_for_pieces_first():
    author = marking(None)
    author.stroke((0, 0))
    author.keys("n", code="KeyN")
    assert (author.draft, "Add pieces first" in author.spoken) == (Draft(), True)


def test_add_marks_reaches_a_grade_and_then_a_harder_one():
    author = Author()
    author.size(5, 6)
    author.press("Cut it for me")
    author.press("Pentominoes")
    for grade in (1, 2):
        author.press("Add marks")
        author.press(f"Grade {grade}")
        assert author.verdict().startswith(f"1 solution. Grade {grade}")
        assert (bool(marks(author)), author.findings.shown) == (True, None)


def test_a_lower_grade_is_offered_and_not_imposed():
    author = Author("AAB")
    author.press("Add marks")
    author.press("Grade 4")
    assert "No marks for grade 4 were found. The hardest found give grade 1." in author.text()
    assert not marks(author)
    author.press("Use grade 1")
    assert author.verdict().startswith("1 solution. Grade 1")


def test_adding_marks_shows_progress_and_can_be_cancelled_refused_or_fail():
    author = Author(FOUR, patient=True)
    author.press("Add marks")
    author.press("Grade 1")
    ask = author.asks["workshop:marks"]
    author.run(lambda app: ask.on_progress(app, Progress(0.5)))
    assert [n.attrs["value"] for n in walk(author.top()) if n.tag == "progress"] == ["0.50"]
    author.press("Cancel")
    assert "workshop:marks" not in author.asks
    author.run(lambda app: ask.on_answer(app, Unmarkable.AMBIGUOUS))
    assert "marks cannot settle" in author.text()
    author.run(lambda app: ask.on_failure(app, STOPPED))
    assert author.app.t(STOPPED) in author.text()
    assert not marks(author)


def test_gaps_are_offered_for_too_few_cells_and_never_go_with_spares():
    author = Author("AA")
    assert "may stay empty" not in author.text()
    author.size(1, 4)
    author.press("Pieces may be left over")
    author.press("Allow gaps")
    assert author.draft.puzzle.use_all
    assert author.verdict() == "2 solutions. 3 with turned and mirrored repeats."
    assert author.text("workshop-balance") == "2 of 4 cells, 2 stay empty"
    author.press("Show solutions")
    author.press("Next solution")
    assert len(author.findings.on_board) == 1
    author.press("Pieces may be left over")
    assert (author.draft.puzzle.gaps, "2 cells short" in author.verdict()) == (False, True)


@pytest.mark.parametrize(("kind", "gaps"), [("Tetrominoes", True), ("Pentominoes", False)])
def test_a_cut_leaves_gaps_only_where_cells_are_left_over(kind, gaps):
    author = marking("AA")
    author.stroke((0, 0))
    author.size(3, 5)
    for label in ("Allow gaps", "Cut it for me", kind):
        author.press(label)
    puzzle = author.draft.puzzle
    assert (puzzle.gaps, puzzle.piece_count, puzzle.marks) == (gaps, 3, {})
    assert is_solution(puzzle, puzzle.solution)


def test_the_preview_does_not_call_gaps_unbalanced():
    author = Author()
    author.paste("Gaps: yes\nPieces: L\n####\n####")
    assert "cells may stay empty" in author.text()
    assert "the pieces cover" not in author.text()


def test_marks_follow_the_edits_that_leave_them_a_place():
    upright = Shape.of(rectangle(2, 1))
    stacks = Stack(DOMINO, 2, frozenset([(0, 0)])), Stack(upright, 1, frozenset([(1, 2)]))
    draft = Draft.of(Puzzle.of(rectangle(2, 3), stacks, Moves.NONE))
    assert drafts.nudged(draft, (1, 0)).puzzle.marks == {(1, 0): 0, (2, 2): 1}
    assert drafts.cropped(drafts.nudged(draft, (1, 0)).puzzle) == draft.puzzle
    assert drafts.resized(draft, 2, 2).puzzle.marks == {(0, 0): 0}
    assert drafts.with_copies(draft, [DOMINO], 5).puzzle.marks == draft.puzzle.marks
    assert drafts.with_copies(draft, [DOMINO], 0).puzzle.marks == {(1, 2): 0}
    assert drafts.with_moves(draft, Moves.ROTATE).puzzle.marks == {(0, 0): 0, (1, 2): 0}
    assert drafts.locked(draft, rectangle(1, 2)).puzzle.marks == {(1, 2): 1}


def test_a_kept_puzzle_with_marks_and_a_margin_counts_as_kept():
    author = marking()
    author.stroke((0, 0))
    author.press(author.app.t("workshop.move_down"))
    author.press("Keep")
    assert "Kept" in author.text()


def edits(draft):
    puzzle, side = draft.puzzle, st.integers(1, 8)
    cells = st.sampled_from(sorted(puzzle.board | rectangle(draft.rows, draft.cols)))
    pieces = st.sampled_from([DOMINO, *(stack.shape for stack in puzzle.stacks)])
    lockable = [*in_order(puzzle.solution or ()), *(frozenset([c]) for c in sorted(puzzle.area))]
    owners = st.integers(0, max(len(puzzle.stacks) - 1, 0))

    def edit(change, *arguments):
        return st.tuples(*arguments).map(lambda values: change(draft, *values))

    return st.one_of(
        edit(drafts.with_board, st.frozensets(cells).map(puzzle.board.symmetric_difference)),
        edit(drafts.with_board, st.just(frozenset())),
        edit(drafts.resized, side, side),
        edit(drafts.nudged, st.sampled_from([(0, 1), (1, 0), (0, -1), (-1, 0)])),
        edit(drafts.with_copies, st.tuples(pieces), st.integers(0, 3)),
        edit(drafts.with_moves, st.sampled_from(Moves)),
        edit(drafts.with_spares, st.booleans()),
        edit(drafts.with_gaps, st.booleans()),
        edit(drafts.with_marks, st.dictionaries(cells, owners)),
        edit(drafts.locked, st.sampled_from(lockable)) if lockable else st.nothing(),
        edit(drafts.unlocked, st.sampled_from(in_order(puzzle.given)))
        if puzzle.given
        else st.nothing(),
        st.just(Draft.of(puzzle)) if puzzle.board else st.nothing(),
    )


@settings(max_examples=30)
@given(puzzles(marks=True, gaps=True), st.data())
def test_after_any_edits_the_draft_stores_and_reads_back(puzzle, data):
    draft = Draft.of(puzzle)
    for _ in range(6):
        draft = data.draw(edits(draft))
        for kind, value in ((OWN, draft), (BINNED_DRAFTS, Removed(draft, "", 0))):
            text = kind.format(value)
            assert kind.read(text) == value
            assert json.loads(text)["version"] == kind.version


@pytest.mark.parametrize(
    ("name", "title", "marked", "gaps"),
    [("marks", "Метки", [(0, 0), (2, 3)], False), ("gaps", "Gaps", [], True)],
)
def test_the_samples_open_whole(name, title, marked, gaps):
    records = parse_backup((SAMPLES / f"{name}-backup.json").read_bytes())
    app, _ = merge_records(Tab().app, records)
    (own,), (saved,) = own_puzzles(app).values(), in_progress(app)
    game, _ = replay(saved)

    for puzzle in (own.puzzle, game.puzzle):
        assert (puzzle.title, list(puzzle.marks), puzzle.gaps) == (title, marked, gaps)
        assert (puzzle.piece_count, is_solution(puzzle, puzzle.solution)) == (4, True)
    assert len(game.position.placed) == 1
    exported = [json.loads(text)["data"] for text in records_to_export(app).values()]
    assert all(json.loads(text)["data"] in exported for text in records.values())


def test_help_keeps_apart_puzzles_that_differ_in_marks_or_gaps():
    def with_mark(cell):
        return Puzzle.of(rectangle(1, 5), [Stack(DOMINO, 1, frozenset([cell])), Shape.drawn("###")])

    def is_helped_by(played, seen):
        tab = Tab().begin(Game.start(played, "file"))
        return tab.run(lambda app: helped_with(app, seen)).game.helped

    left, plain = with_mark((0, 0)), Puzzle.of(rectangle(1, 5), [DOMINO, Shape.drawn("###")])
    moved = drafts.nudged(Draft.of(left), (2, 1)).puzzle
    assert is_helped_by(left, replace(moved, stacks=moved.stacks[::-1]))
    assert not is_helped_by(left, with_mark((0, 4)))
    assert not is_helped_by(left, plain)
    assert not is_helped_by(replace(plain, gaps=True), plain)


def test_a_mark_placed_in_a_copy_of_the_game_is_help():
    author = marking()
    author.press("Play")
    assert not author.play.game.helped
    author.run(Route.WORKSHOP)
    author.stroke((0, 0))
    assert author.play.game.helped
