"""Pieces that lie where they do not fit."""

import json

import pytest

from omino.formats.link import format_link
from omino.formats.save import VERSION
from omino.rules.cells import shifted
from omino.view.core.routes import Route
from omino.view.play import hand
from omino.view.play.saved.games import in_progress
from tests.drawn import drawn_puzzle, tiling
from tests.view.driver import PHONE, Driver

PUZZLE = drawn_puzzle("AAABBB ACCDDB ECCDDF EEEFFF")
L, SQUARE = 0, 1
(ELL,), (BLOCK,) = tiling("AAA A"), tiling("AA AA")


@pytest.fixture
def game():
    return Driver(PUZZLE)


def drop(game, stack, corner):
    game.lift(game.tray_point(stack, (0, 0)))
    game.carry_to(corner)
    game.up()


def drag(game, cell, to):
    game.lift(game.cell(cell))
    game.carry_to(to)
    game.up()


def test_a_piece_dropped_on_another_stays_and_settles_when_that_is_pulled_away(game):
    drop(game, L, (0, 0))
    drop(game, SQUARE, (0, 0))
    assert (game.play.position.placed, game.play.position.loose) == ({ELL}, (BLOCK,))
    assert "lies loose over row 1" in game.text("speech")
    drag(game, (0, 2), (2, 5))
    assert (game.play.position.placed, game.play.position.loose) == (
        tiling("AA AA ...BBB ...B"),
        (),
    )
    game.command("undo")
    assert (game.play.position.placed, game.play.position.loose) == ({ELL}, (BLOCK,))


def test_of_two_that_want_the_same_cells_the_one_dropped_first_settles(game):
    drop(game, L, (0, 1))
    drop(game, SQUARE, (0, 0))
    drop(game, L, (0, 0))
    game.click(game.cell((0, 3)))
    game.key("Delete")
    assert (game.play.position.placed, game.play.position.loose) == ({BLOCK}, (ELL,))


@pytest.mark.parametrize("way", ["clicks", "keys"])
def test_a_piece_that_is_wholly_hidden_is_reached_by_taking_that_cell_again(game, way):
    drop(game, SQUARE, (0, 0))
    drop(game, L, (0, 0))
    drop(game, SQUARE, (1, 1))
    drop(game, L, (3, 0))
    game.walk_to((0, 0))
    taken = []
    for _ in range(6):
        game.click(game.cell((0, 0))) if way == "clicks" else game.key("Enter")
        taken.append(game.play.hold and game.play.hold.cells)
    assert taken == [ELL, None, BLOCK, None, ELL, None]


def test_pieces_on_the_table_come_back_after_a_reload_and_one_command_sweeps_them(game):
    drop(game, L, (0, -4))
    drop(game, SQUARE, (1, -3))
    loose = shifted(ELL, (0, -4)), shifted(BLOCK, (1, -3))
    assert (game.play.position.loose, game.text("placed")) == (loose, "0 of 6")
    assert "lies on the table" in game.reading()
    later = Driver(stored=game.app.stored)
    assert hand.loose(later.play) == loose
    later.command("sweep")
    assert (later.play.position.loose, hand.in_tray(later.play)) == ((), [4, 2])
    later.command("undo")
    assert later.play.position.loose == loose


def test_a_piece_that_a_smaller_window_would_hide_is_in_the_tray(game):
    drop(game, L, (0, -4))
    game.resize(PHONE)
    assert (hand.loose(game.play), hand.in_tray(game.play)) == ((), [4, 2])
    game.win()
    assert (game.play.position.is_won, game.play.position.loose) == (True, ())


def test_links_and_the_solver_see_a_loose_piece_as_in_the_tray():
    game = Driver(PUZZLE, patient=True)
    drop(game, L, (0, 0))
    drop(game, SQUARE, (0, 0))
    game.command("check")
    assert game.asks["coach"].request.placed == {ELL}
    game.run(Route.SHARE)
    game.press("My position")
    assert game.app.screens[-1].link.endswith(format_link(PUZZLE, frozenset([ELL])))


def test_hints_take_a_piece_from_the_table_when_the_tray_has_none():
    game = Driver(drawn_puzzle("AAA A.."))
    drop(game, 0, (0, -4))
    for key in "hhp":
        game.key(key)
    assert (game.play.position.is_won, game.play.position.loose) == (True, ())


def test_every_save_is_of_the_current_version(game):
    def version():
        (saved,) = in_progress(game.app)
        return json.loads(game.app.stored[f"game/{saved.id}"])["version"]

    drop(game, L, (0, 0))
    assert version() == VERSION
    drop(game, SQUARE, (0, 0))
    assert version() == VERSION


def test_keys_carry_a_piece_to_the_table_and_find_it_there(game):
    for name in ("t", "Enter", *["ArrowLeft"] * 3):
        game.key(name)
    assert "on the table" in game.text("speech")
    game.key("Enter")
    (cells,) = game.play.position.loose
    game.key("t")
    game.key("l")
    assert game.play.hold.cells == cells
