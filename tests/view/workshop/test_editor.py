import random
from contextlib import suppress

from omino.drawing.outline import squares_path
from omino.formats.decoding import decoded, load_json
from omino.formats.puzzle_file import format_puzzle, puzzle_from_data
from omino.rules.cells import from_drawing, rectangle, shifted
from omino.rules.check import is_solution
from omino.rules.sets import TETROMINOES
from omino.rules.shape import Moves, Shape
from omino.rules.symmetry import canonical_solution
from omino.view.core.routes import Route
from omino.view.workshop.records import DRAFT, OWN
from tests.view.workshop.author import SHAPE, Author

SIX_TETROMINOES = "######\n" * 4 + "Pieces: tetrominoes T4"


def test_a_stroke_paints_or_erases_all_that_it_passes_and_is_one_step_of_undo():
    author = Author()
    author.stroke((1, 1), (1, 8))
    assert rectangle(6, 10) - author.draft.puzzle.board == shifted(rectangle(1, 8), (1, 1))
    author.stroke((1, 2), (3, 2))
    assert len(author.draft.puzzle.board) == 53
    author.stroke((5, 0), (5, 9), end="cancel")
    author.key("z", ctrl=True)
    assert len(author.draft.puzzle.board) == 52
    author.press("Undo")
    assert author.draft.puzzle.board == rectangle(6, 10)
    author.key("я", "KeyZ", ctrl=True, shift=True)
    assert len(author.draft.puzzle.board) == 52


def test_a_board_is_drawn_by_keys_and_every_step_is_spoken():
    author = Author()
    author.press("Clear")
    author.keys("ArrowDown")
    assert author.spoken == "Row 2, column 1: no cell."
    author.keys(" ")
    author.keys("ArrowRight", "ArrowRight", "ArrowUp", shift=True)
    assert author.draft.puzzle.board == from_drawing(["..#", "###"])
    assert author.spoken == "Row 1, column 3: cell."
    author.keys("r")
    assert "row 1, column 3: cell" in author.spoken


def test_the_five_tetrominoes_in_4x5_show_the_chessboard_argument():
    author = Author()
    author.size(4, 5)
    author.add_set("Tetrominoes")
    assert "No solution" in author.verdict()
    assert "10 dark, 10 light" in author.verdict()
    dark = [(r, c) for r, c in rectangle(4, 5) if (r + c) % 2 == 0]
    assert author.drawn("workshop-dark") == squares_path(dark)
    assert author.text().count("2 + 2") == 4
    assert "3 + 1" in author.text()


def test_a_cell_that_cannot_be_filled_is_marked_on_the_board_and_spoken():
    author = Author("#.###\n..###\n..###\n..##.\nPieces: L4*3")
    assert "No solution" in author.verdict()
    assert "M0.35 0.35" in author.drawn("workshop-trouble")
    author.keys("Home")
    assert "cannot be filled" in author.spoken


def test_stepping_meets_each_distinct_solution_once():
    author = Author(
        "AABBCCDDEE\nAABBCCDDEE\nFFGGHHIIJJ\nFFGGHHIIJJ\nPieces: O4*10 I4*10\nUse: some"
    )
    author.verdict()
    total, seen = author.findings.answer.distinct, []
    assert total > 30  # More than come in one batch.
    author.press("Show solutions")
    for number in range(1, total + 1):
        assert f"{number} of {total}" in author.text()
        seen.append(canonical_solution(author.draft.puzzle, author.findings.on_board))
        if number < total:
            author.press("Next solution")
    assert len(set(seen)) == len(author.findings.solutions) == total


def test_an_edit_drops_the_search_for_the_draft_before_it():
    author = Author(SIX_TETROMINOES, patient=True)
    assert "Looking" in author.verdict()
    author.stroke((0, 0))
    assert not author.asks
    assert "1 cell too many" in author.verdict()


def test_a_count_that_was_cut_short_is_never_shown_as_a_number():
    author = Author("AABB\nAABB", patient=True)
    author.wait(200)
    ask = author.asks.popitem()[1]
    author.run(lambda app: ask.on_answer(app, ask.request.out_of_time()))
    assert author.verdict() == "It can be solved. The count was not finished."
    author.press("Search longer")
    author.answer()
    assert author.verdict().startswith("1 solution. Grade 1")


def test_an_offset_region_on_a_shrunk_grid_keeps_its_pieces_inside():
    author = Author(SIX_TETROMINOES)
    author.press("Move right")
    author.size(9, 12)
    for label in ("Move right", "Move down", "Move down"):
        author.press(label)
    author.size(6, 8)
    board = shifted(rectangle(4, 6), (2, 2))
    assert author.draft.puzzle.board == board
    assert author.verdict().startswith("4 solutions.")
    author.press("Show solutions")
    assert frozenset().union(*author.findings.on_board) == board

    author.press("Given pieces")
    author.stroke((5, 7))
    author.size(5, 8)  # This cuts through the given piece.
    assert (author.draft.puzzle.given, author.draft.puzzle.piece_count) == (frozenset(), 6)
    assert not author.findings.on_board


def test_an_empty_board_and_a_wrong_area_have_messages_of_their_own():
    author = Author(SIX_TETROMINOES)
    author.size(4, 7)
    assert "4 cells short" in author.verdict()
    author.size(4, 5)
    assert "4 cells too many" in author.verdict()
    author.press("Pieces may be left over")
    assert "solution" in author.verdict()
    author.press("Clear")
    assert author.verdict().startswith("The board is empty.")


def test_a_given_piece_comes_out_of_the_pieces_and_goes_back():
    author = Author(SIX_TETROMINOES)
    author.press("Given pieces")
    author.stroke((0, 0), (0, 2))
    author.stroke((1, 1))
    author.press("Lock")
    puzzle = author.draft.puzzle
    assert (puzzle.given, puzzle.piece_count) == ({TETROMINOES["T"].at((0, 0))}, 5)
    author.keys("Enter")
    assert (author.draft.puzzle.given, author.draft.puzzle.piece_count) == (frozenset(), 6)


def test_a_drawn_piece_must_be_connected_and_small_enough_and_takes_copies():
    author = Author()
    for label in ("Add pieces", "Draw one", "Larger grid"):
        author.press(label)
    author.stroke((0, 0), (11, 0), pad=SHAPE)
    author.stroke((5, 1), pad=SHAPE)
    assert "at most 12 cells" in author.text()
    author.stroke((8, 0), pad=SHAPE)
    assert "must join" in author.text()
    author.stroke((8, 0), pad=SHAPE)
    author.stroke((5, 1), pad=SHAPE)
    for label in ("Add this piece", "Done", "1: row 1"):
        author.press(label)
    author.enter("workshop-copies", 5)
    (stack,) = author.draft.puzzle.stacks
    assert (stack.shape, stack.copies) == (Shape.drawn(*"#" * 12), 5)


def test_the_moves_decide_the_verdict():
    author = Author("#.\n#.\n##\nPieces: .#/.#/##")
    assert author.verdict().startswith("1 solution")
    author.press("Turns")
    assert author.draft.puzzle.moves is Moves.ROTATE
    assert author.verdict().startswith("No solution")


def test_cut_it_for_me_fills_the_outline_around_given_pieces():
    author = Author("A A # # #\n# # # # #\n# # . # #\n# # # # .\nPieces: I")
    author.press("Cut it for me")
    assert "16 is not a multiple of 5" in author.text()
    author.press("Tetrominoes")
    puzzle = author.draft.puzzle
    assert (puzzle.piece_count, puzzle.given) == (4, {rectangle(1, 2)})
    assert is_solution(puzzle, author.findings.on_board)


def test_an_outline_that_cannot_be_cut_says_why_and_changes_nothing():
    author = Author("###.#####\nPieces: I")
    before = author.draft
    author.press("Cut it for me")
    author.press("Tetrominoes")
    assert "separate part" in author.text()
    assert author.draft == before


def test_the_limits_hold_whatever_is_typed():
    author = Author()
    for text, rows in [("many", 6), ("-3", 6), ("7 ", 7), ("8,2", 8), ("0", 1), ("9" * 5000, 100)]:
        author.enter("workshop-rows", text)
        assert author.find("workshop-rows").attrs["value"] == author.draft.rows == rows
    author.enter("workshop-cols", 11)
    author.press("Fill the grid")
    assert len(author.draft.puzzle.board) == 1000
    assert "at most 1,000 cells" in author.text()


def test_a_title_is_one_step_of_undo_and_the_draft_outlives_the_page():
    author = Author(SIX_TETROMINOES)
    for title in ("Ё", "Ёж", "Ёжик"):
        author.enter("workshop-title", title)
    assert Author(stored=author.app.stored).draft == author.draft
    author.press("Undo")
    assert (author.draft.puzzle.title, author.draft.puzzle.piece_count) == ("", 6)


def test_any_puzzle_in_the_game_can_be_the_start():
    author = Author(patient=True)
    author.press("New")
    author.press("The game on screen")
    assert author.draft.puzzle.stacks == author.play.puzzle.stacks
    author.press("New")
    author.press("Tetrominoes")
    assert author.draft.puzzle.board == rectangle(4, 6)
    author.press("New")
    author.press("Blank grid")
    assert not author.draft.puzzle.board


def test_any_sequence_of_edits_leaves_a_valid_draft_that_is_stored_and_can_be_undone():
    labels = ["Undo", "Redo", "Given pieces", "Cells", "Lock", "Clear", "Fill the grid", "Turns"]
    labels += ["Slide only", "Turns and flips", "Move left", "Move down", "left over", "Show sol"]
    labels += ["Rows: one less", "Columns: one less", "Rows: one more", "Remove all", "Keep"]
    for seed in range(6):
        rng, author = random.Random(seed), Author("AABBB\nAACCB\nDDDCC\nD.EEE", patient=True)
        start = author.draft.puzzle
        for _ in range(70):
            if rng.random() < 0.4:
                author.stroke(*((rng.randint(-1, 5), rng.randint(-1, 5)) for _ in range(2)))
            else:
                with suppress(AssertionError):  # That button is not on offer now.
                    author.press(rng.choice(labels))
            author.run(Route.WORKSHOP)
            draft = author.draft
            assert OWN.get(author.app, DRAFT) == draft
            assert (
                not draft.puzzle.board
                or puzzle_from_data(load_json(decoded(format_puzzle(draft.puzzle)))) == draft.puzzle
            )
        for _ in range(70):
            if author.draft.puzzle != start:
                author.key("z", ctrl=True)
        assert author.draft.puzzle == start
