from dataclasses import replace

import pytest

from omino.formats.link import format_link
from omino.puzzles.journey import STOPS
from omino.rules.game import Game
from omino.view.core.app import bind
from omino.view.core.routes import Route
from omino.view.play.flow import begin
from omino.view.play.grades import has_won
from omino.view.play.saved.games import in_progress
from omino.view.play.status import status
from omino.view.widgets.grade_choice import grade_name
from tests.drawn import drawn_puzzle
from tests.view.driver import Driver

MARKED = STOPS[30]


def on_screen(driver, puzzle=MARKED.puzzle):
    driver.run(bind(begin, Game.start(puzzle, "link:1")))
    return driver


def linked(puzzle=MARKED.puzzle):
    driver = Driver()
    driver.run(bind(Route.LINK, format_link(puzzle)))
    driver.wait(1000)
    return driver


def set_visible(driver, visible):
    driver.run(lambda app: replace(app, device=replace(app.device, visible=visible)))


@pytest.mark.parametrize(("puzzle", "ms"), [(MARKED.puzzle, 5000), (drawn_puzzle("AAB ABB"), 0)])
def test_the_clock_starts_at_the_sight_of_marks_and_stops_while_they_are_hidden(puzzle, ms):
    driver = on_screen(Driver(), puzzle)
    driver.wait(5000)
    set_visible(driver, False)
    driver.wait(5000)
    driver.run(Route.HOME)
    set_visible(driver, True)
    driver.wait(5000)
    assert driver.play.game.elapsed_ms == ms


@pytest.mark.parametrize("way", ["another game", "another tab", "a reload"])
def test_looking_leaving_and_coming_back_keeps_the_time(way):
    driver = on_screen(Driver())
    driver.wait(7500)
    if way == "another game":
        on_screen(driver, drawn_puzzle("AAB ABB"))
    else:
        set_visible(driver, False)
        kept = driver.app.stored.items()
        driver = Driver(stored={k: v for k, v in kept if way == "a reload" or k[:4] != "tab/"})
    assert on_screen(driver).play.game.elapsed_ms == 7500
    assert not in_progress(driver.app)


def test_other_marks_and_a_game_after_a_win_start_from_nothing():
    driver = on_screen(Driver())
    driver.wait(7500)
    assert on_screen(driver, STOPS[31].puzzle).play.game.elapsed_ms == 0
    on_screen(driver).win(solution=MARKED.puzzle.solution)
    assert on_screen(driver).play.game.elapsed_ms == 0


def test_a_linked_puzzle_shows_its_grade_and_its_win_counts_as_one_of_that_grade():
    driver = linked()
    assert driver.text("subtitle") == grade_name(driver.app.t, MARKED.grade)
    assert not has_won(driver.app, 1)
    driver.win(solution=MARKED.puzzle.solution)
    assert [has_won(driver.app, grade) for grade in (1, 2, 3)] == [True, True, False]
    assert on_screen(driver, drawn_puzzle("AAB ABB")).find("subtitle") is None


def test_how_to_begin_is_said_only_until_such_a_puzzle_has_been_won():
    driver, plain = Driver(), drawn_puzzle("AAB ABB")
    assert status(on_screen(driver, plain).app).words == driver.app.t("play.start")
    driver.win()
    assert not status(on_screen(driver, plain).app).words
    assert status(on_screen(driver).app).words == driver.app.t("play.start_marks")
    driver.wait(1000)
    driver.win(solution=MARKED.puzzle.solution)
    assert not status(on_screen(driver).app).words
