"""The rules of handling pieces, one test for each situation."""

from dataclasses import replace

import pytest

from omino.generator.random_puzzle import generate
from omino.protocol.steps import finished
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle
from omino.rules.shape import Moves, Shape
from omino.rules.symmetry import mapped, symmetries
from omino.view.play import hand
from omino.view.play.flow import changing
from tests.drawn import drawn_puzzle, tiling
from tests.view.driver import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, Driver

PICTURE = "AAABBB ACCDDB ECCDDF EEEFFF"
L, SQUARE = 0, 1


@pytest.fixture
def game():
    return Driver(drawn_puzzle(PICTURE))


def bring(game, stack, cell):
    """By the first cell of the piece as it is dealt."""
    game.click(game.tray_point(stack))
    game.click(game.cell(cell))


def place(game, stack, cell):
    bring(game, stack, cell)
    game.click(game.cell(cell))


def empty_tray(game):
    return game.play.layout.tray.slot(SQUARE).centre


@pytest.mark.parametrize("stage", [DESKTOP, PHONE, SMALL_PHONE, SIDEWAYS])
@pytest.mark.parametrize("moves", Moves)
@pytest.mark.parametrize(
    ("way", "kind"),
    [
        ("clicks", "mouse"),
        ("clicks", "touch"),
        ("dragging", "mouse"),
        ("dragging", "touch"),
        ("dragging", "pen"),
        ("keys", "mouse"),
    ],
)
def test_each_way_alone_finishes_a_puzzle(way, kind, moves, stage):
    game = Driver(finished(generate(rectangle(3, 15), 5, moves, 4)), stage=stage, kind=kind)
    game.win(way)
    assert game.play.position.is_won
    assert "Solved!" in game.text("win")


def test_a_piece_that_fits_is_placed_at_once_and_a_second_click_lets_go(game):
    bring(game, SQUARE, (1, 1))
    assert {game.play.hold.cells} == game.play.position.placed == tiling(". .AA .AA")
    assert game.text("placed") == "1 of 6"
    game.click(game.cell((2, 2)))
    assert (game.play.hold, game.play.position.placed) == (None, tiling(". .AA .AA"))


@pytest.mark.parametrize("commands", [("undo", "redo"), ("restart", "undo")])
def test_a_selected_piece_is_undone_and_redone_like_any_other(game, commands):
    bring(game, SQUARE, (1, 1))
    game.command(commands[0])
    assert not game.play.position.placed
    game.command(commands[1])
    assert game.play.position.placed == tiling(". .AA .AA")


def test_all_that_one_selected_piece_does_is_one_step(game):
    place(game, SQUARE, (0, 0))
    game.click(game.cell((0, 0)))
    for name in ("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowDown", "z", "z", "z", "z"):
        game.key(name)
    assert (game.play.position.placed, game.play.game.history.done) == (tiling(". .AA .AA"), 2)
    game.command("undo")
    assert (game.play.hold, game.play.position.placed) == (None, tiling("AA AA"))


def test_a_click_moves_a_loose_piece_onto_another_and_it_stays_when_the_next_is_taken(game):
    place(game, SQUARE, (0, 0))
    bring(game, L, (3, 5))
    game.click(game.cell((0, 0)))
    assert (game.play.hold.stack, game.play.hold.at) == (L, (0, 0))
    game.click(game.tray_point(SQUARE))
    assert (game.play.hold.stack, hand.in_tray(game.play)[L]) == (SQUARE, 3)
    assert set(game.play.position.loose) == tiling("AAA A")


@pytest.mark.parametrize(
    ("moves", "why"), [(Moves.NONE, "only slide"), (Moves.ROTATE, "do not flip")]
)
def test_a_forbidden_move_has_no_button_and_its_key_says_why(moves, why):
    game = Driver(drawn_puzzle("AAAB ABBB", moves), kind="touch")
    game.click(game.tray_point(0))
    names = ["turn-left", "turn-right", "flip-left-right", "flip-top-bottom"]
    allowed = names[:2] if moves is Moves.ROTATE else []
    assert [name for name in names if game.find(name)] == allowed
    assert [name for name in names if game.find(f"handle-{name}")] == allowed
    hold = game.play.hold
    for key in "sx" if allowed else "azsx":
        game.key(key)
        assert game.play.hold == hold
        assert why in game.text("status")


def test_a_piece_held_in_the_tray_is_released_there_as_it_was_turned(game):
    game.click(game.tray_point(L))
    game.command("turn-right")
    game.click(game.tray_point(L))
    assert (game.play.hold, game.play.position.poses[L]) == (None, Shape.drawn("##", ".#", ".#"))


def test_clicking_another_piece_sets_down_one_that_fits(game):
    place(game, SQUARE, (0, 0))
    bring(game, L, (0, 3))
    game.click(game.cell((1, 1)))
    assert game.play.position.placed == tiling("AA.BBB AA.B")
    assert (game.play.hold.stack, game.play.hold.at) == (SQUARE, (1, 1))


def test_a_turn_with_nothing_held_picks_up_the_piece_last_touched(game):
    game.command("turn-left")
    assert game.text("status") == "Pick up a piece first."
    place(game, L, (1, 1))
    game.command("turn-right")
    assert game.play.hold.cells == next(iter(tiling(". AA .A .A")))


def test_the_cursor_crosses_into_the_tray_and_brings_a_piece_to_its_last_cell(game):
    game.walk_to((3, 2))
    game.key("ArrowDown")
    assert game.play.tray_cursor is not None
    game.key("Enter")
    assert game.play.hold.at == (3, 2)
    game.key("Enter")
    game.key("Enter")
    assert game.play.hold.at == (3, 2)


def test_escape_puts_back_and_delete_or_the_empty_tray_sends_to_the_tray(game):
    for end, placed in (
        (lambda: game.key("Escape"), 1),
        (lambda: game.key("Delete"), 0),
        (lambda: game.click(empty_tray(game)), 0),
    ):
        game.run(changing(hand.restarted))
        place(game, SQUARE, (0, 4))
        other = game.play.position.placed
        place(game, SQUARE, (0, 0))
        game.click(game.cell((0, 0)))
        game.click(game.cell((2, 2)))
        end()
        assert game.play.hold is None
        assert game.play.position.placed == other | tiling("AA AA" * placed)


def test_the_last_piece_wins_on_fitting_unless_it_is_being_dragged():
    clicked, dragged = Driver(drawn_puzzle("AAA A..")), Driver(drawn_puzzle("AAA A.."))
    bring(clicked, 0, (0, 0))
    dragged.lift(dragged.tray_point(0))
    dragged.carry_to((0, 0))
    assert (clicked.play.position.is_won, dragged.play.position.is_won) == (True, False)
    dragged.up()
    assert dragged.play.position.is_won


def test_a_click_from_habit_leaves_a_win_alone_until_its_card_is_put_away(game):
    game.win()
    game.click(game.cell((0, 0)))
    assert game.play.hold is None
    game.press("Stay on this board")
    game.click(game.cell((0, 0)))
    assert game.play.hold is not None


def test_any_tiling_wins_not_only_the_stored_one():
    """A mirror image, with its equal pieces taken in another order."""
    puzzle = drawn_puzzle("AAABBB ACCDDB ECCDDF EEEEFF")
    mirror = mapped(puzzle.solution, symmetries(puzzle)[2])
    game = Driver(puzzle)
    for cells in sorted(mirror, key=min, reverse=True):
        game.place_by_clicks(cells)
    assert game.play.position.is_won
    assert game.play.position.placed == mirror != puzzle.solution


def test_on_a_turned_board_arrows_and_flips_follow_the_screen():
    game = Driver(Puzzle.of(rectangle(3, 20), [Shape.drawn("####", "#...")]), stage=PHONE)
    assert game.play.layout.camera.grid == (20, 3)
    bring(game, 0, (1, 8))

    def on_screen():
        return {game.play.layout.camera.seen(cell) for cell in game.play.hold.cells}

    before = on_screen()
    game.key("ArrowDown")
    assert on_screen() == {(row + 1, col) for row, col in before}
    game.key("s")
    assert on_screen() == {(row + 1, 2 - col) for row, col in before}


def test_a_given_piece_stays_and_says_so():
    game = Driver(Puzzle.of(rectangle(2, 2), [Shape.drawn("##")], given=tiling("AA")))
    game.click(game.cell((0, 0)))
    assert game.play.hold is None
    assert "given" in game.text("status")


def test_the_timer_starts_with_the_first_piece_and_pauses_out_of_sight(game):
    def visible(is_visible):
        game.run(lambda app: replace(app, device=replace(app.device, visible=is_visible)))

    game.wait(5000)
    place(game, SQUARE, (0, 0))
    game.wait(3000)
    visible(False)
    game.wait(60_000)
    visible(True)
    game.key("?")
    game.wait(9000)
    game.press("Close")
    game.wait(2000)
    assert game.text("timer") == "0:05"


def test_a_selected_piece_that_fits_is_saved_as_placed_and_escape_takes_that_back(game):
    bring(game, SQUARE, (1, 1))
    assert Driver(stored=game.app.stored).play.position.placed == tiling(". .AA .AA")
    game.key("Escape")
    assert Driver(stored=game.app.stored).play.position.placed == frozenset()


def test_a_board_too_long_to_play_whole_opens_zoomed_at_its_start():
    game = Driver(Puzzle.of(rectangle(10, 100), [Shape.drawn("##")]), stage=SMALL_PHONE)
    camera = game.play.layout.camera
    assert camera.size == pytest.approx(18)
    assert camera.window.holds(camera.point((0, 0)))


def test_old_announcements_do_not_follow_into_a_dialog_and_new_ones_are_repeated(game):
    place(game, SQUARE, (0, 0))
    assert "placed on" in game.text("speech")
    game.press("Choose a puzzle")
    assert game.text("speech") == ""
    game.press("Classics")
    number, words = game.press("Pentominoes 5 × 12").speech
    assert game.wait(300).speech > (number, words)
    assert game.text("speech") == words != ""
