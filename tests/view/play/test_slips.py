"""A stray click or tap takes nothing from the player that one undo does not give back."""

import pytest

from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.shape import Shape
from omino.view.core.geometry import plus
from omino.view.core.reports import Began, Cause, Moved, Won
from omino.view.play import hand, viewing
from omino.view.play.flow import changing
from tests.drawn import drawn_puzzle, tiling
from tests.view.driver import PHONE, Driver

PUZZLE = drawn_puzzle("AAABBB ACCDDB ECCDDF EEEFFF")
L, SQUARE = 0, 1
CORNER = tiling("AAA A..")


def just_placed(kind):
    game = Driver(PUZZLE, stage=PHONE, kind=kind)
    game.click(game.tray_point(L, (0, 0)))
    game.click(game.cell((0, 0)))
    assert game.play.hold
    assert game.play.position.placed == CORNER
    return game


def dragged_off(game):
    game.lift(game.cell((0, 1)))
    game.carry_to((2, 3))
    game.up()


SLIPS = {
    "on an empty cell": lambda game: game.click(game.cell((2, 2))),
    "where it does not fit": lambda game: game.click(game.cell((3, 5))),
    "a drag": dragged_off,
}


@pytest.mark.parametrize("kind", ["mouse", "touch", "pen"])
@pytest.mark.parametrize("slip", SLIPS)
def test_undo_puts_a_piece_back_where_it_fitted(kind, slip):
    game = just_placed(kind)
    SLIPS[slip](game)
    assert game.play.position.placed != CORNER
    game.command("undo")
    assert game.play.position.placed == CORNER
    game.command("undo")
    assert not game.play.game.history.can_undo


def test_taps_that_turn_a_placed_piece_are_one_step_of_their_own():
    game = just_placed("touch")
    for _ in range(3):
        game.click(game.cell(game.play.hold.at))
    game.command("undo")
    assert (game.play.position.placed, game.play.game.history.done) == (CORNER, 1)


def test_arrows_and_turns_stay_one_step_through_places_that_fit():
    game = just_placed("mouse")
    for key in ("ArrowRight", "ArrowDown", "z", "z", "ArrowRight"):
        game.key(key)
    assert game.play.game.history.done == 1


def test_escape_after_several_steps_returns_to_where_the_piece_was_selected_and_can_be_undone():
    game = just_placed("mouse")
    game.click(game.cell((2, 2)))
    game.key("Escape")
    assert not game.play.position.placed
    game.command("undo")
    assert game.play.position.placed == CORNER


@pytest.mark.parametrize("kind", ["mouse", "touch"])
def test_a_near_miss_in_a_slot_selects_its_piece(kind):
    game = just_placed(kind)
    game.click(plus(game.play.layout.tray.slot(SQUARE)[:2], (1, 1)))
    assert (game.play.hold.stack, game.play.position.placed) == (SQUARE, CORNER)


def zoomed_away_from_a_domino():
    puzzle = Puzzle.of(rectangle(30, 30), [Stack(Shape.drawn("##"), 450)])
    game = Driver(puzzle, stage=PHONE, kind="touch")
    game.click(game.tray_point(0, (0, 0)))
    game.click(game.cell((0, 0)))
    game.run(changing(lambda play: viewing.panned(viewing.zoomed(play, 4), (-9999, -9999))))
    assert game.play.hold
    assert not is_shown(game, (0, 0))
    return game


def is_shown(game, cell):
    return game.play.layout.camera.window.holds(game.cell(cell))


def test_a_tap_moves_no_piece_that_is_out_of_sight():
    game = zoomed_away_from_a_domino()
    game.click(game.cell((27, 27)))
    assert (game.play.hold, game.play.position.placed) == (None, tiling("AA"))


def test_undo_and_redo_bring_the_piece_into_view():
    game = zoomed_away_from_a_domino()
    for command in ("undo", "redo"):
        game.run(changing(lambda play: viewing.panned(play, (-9999, -9999))))
        game.command(command)
        assert game.play.layout.camera.is_zoomed
        assert is_shown(game, (0, 0))
        assert is_shown(game, (0, 1))


def test_an_action_reports_what_it_did_and_the_next_starts_afresh():
    game = Driver(drawn_puzzle("AAA A.."))
    seen = []
    game.win()
    for change in (hand.undone, hand.redone, hand.redone):
        play = change(game.wait(0).play)
        game.run(lambda app, play=play: app.with_play(play))
        seen.append([each.cause if isinstance(each, Moved) else each for each in play.reports])
    assert seen == [[Cause.UNDO], [Cause.REDO, Won()], []]
    assert not game.play.reported(Began)
