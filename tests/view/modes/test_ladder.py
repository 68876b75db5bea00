import pytest

from omino.drawing.palette import colour_of
from omino.puzzles.ladders import LADDERS, RUNGS, Rung
from omino.rules.cells import rectangle
from omino.rules.sets import PENTOMINOES
from omino.view.core.app import bind
from omino.view.core.routes import Route
from omino.view.modes.sets.course import play_entry
from omino.view.modes.sets.ladders import dealt, ladder_courses, origin_of
from omino.view.modes.sets.pictures import entry_picture
from omino.view.play.results import RESULTS, Result
from tests.view.driver import Driver, walk


def on_rung(number, **options):
    driver = Driver(**options)
    driver.run(bind(play_entry, ladder_courses()[0].entries[number - 1]))
    return driver


def won(rungs):
    return {f"result/{origin_of(rung)}": RESULTS.format(Result(False, 1000)) for rung in rungs}


def test_a_newcomer_sees_every_rung_and_plays_the_first_without_the_worker():
    driver = Driver(patient=True)
    driver.run(Route.HOME)
    driver.press("Gallery")
    driver.press("Ladders")
    assert sum(node.tag == "li" for node in walk(driver.top())) == RUNGS * len(LADDERS)
    driver.press("Play: 3 pieces")
    assert (driver.play.puzzle.board, driver.asks) == (rectangle(5, 3), {})


def test_the_next_rung_keeps_the_tray_and_adds_to_it():
    driver = on_rung(1)
    tray = driver.play.puzzle.stacks
    driver.win()
    assert "1 of 10 rungs climbed" in driver.text("win")
    driver.press("Next rung")
    assert driver.play.puzzle.stacks[:-1] == tray
    assert driver.text("status") == "One more column, and a new piece: I."


@pytest.mark.parametrize("rung", [rung for ladder in LADDERS for rung in ladder[::3]], ids=str)
def test_a_rung_is_dealt_with_its_own_pieces(rung):
    assert rung.board.matches(dealt(rung))


def test_an_unsolved_rung_shows_each_of_its_pieces():
    app = Driver().app
    for rung, entry in zip(LADDERS[1], ladder_courses()[1].entries, strict=True):
        fills = [path.attrs["fill"] for path in entry_picture(app, entry).children]
        assert sorted(fills) == sorted(colour_of(PENTOMINOES[name]) for name in rung.letters)


def test_the_screen_offers_the_lowest_rung_left_of_the_ladder_that_is_begun():
    driver = Driver(stored=won([*LADDERS[0], Rung(3, 1), Rung(3, 3)]))
    driver.run(Route.HOME)
    driver.press("Gallery")
    driver.press("Ladders")
    driver.press("Play: 4 pieces")
    assert driver.play.game.origin == "ladder:3:2"


def test_the_top_rung_leads_to_the_next_ladder():
    driver = on_rung(RUNGS, stored=won(LADDERS[0][:-1]))
    driver.win()
    assert "whole ladder" in driver.text("win")
    driver.press("Next: Ladder 2, rung 1")
    assert driver.play.game.origin == "ladder:2:1"
