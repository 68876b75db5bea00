import pytest

from omino.puzzles.first_steps import FIRST_STEPS
from omino.rules.puzzle import in_order
from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import bind
from omino.view.core.camera import RIM
from omino.view.core.routes import Route
from omino.view.workshop.sets.set_editor import keep_and_edit
from tests.drawn import drawn_puzzle
from tests.view.driver import DESKTOP, Driver

PUZZLES = tuple(map(drawn_puzzle, ("AAB ABB", "AAA BBA BBC", "AABB ACCB")))
STRICT = PuzzleSet("Monday", PUZZLES, has_hints=False)


def test_any_puzzle_is_shown_with_hints_and_no_clock_and_nothing_is_recorded():
    driver = Driver()
    driver.place_by_clicks(in_order(driver.solution())[0])
    before = driver.play.position
    driver.run(bind(keep_and_edit, STRICT))
    driver.press("Show on the board")
    driver.press("2 Puzzle 2")
    stored = driver.app.stored
    assert (driver.play.puzzle.board, driver.find("timer")) == (PUZZLES[1].board, None)
    driver.command("hint")
    assert driver.play.game.helped
    driver.win()
    driver.press("Next: Puzzle 3")
    driver.command("solution")
    driver.wait(10_000)
    assert "on-click" not in driver.find("projector-right").attrs
    driver.press_id("projector-left")
    assert (driver.play.puzzle.board, driver.play.position.placed) == (PUZZLES[1].board, set())
    assert driver.app.stored == stored
    assert Driver(stored=stored).play.position == before


def test_the_board_and_the_hints_are_larger_than_in_play_and_stay_so():
    def sizes(action):
        driver = Driver()
        driver.run(action)
        driver.resize(DESKTOP._replace(width=1366))
        cell = driver.play.layout.camera.size
        driver.command("hint")
        em = float(driver.find("hint-room").attrs["style"]["font-size"].removesuffix("rem"))
        driver.press_id("hint-close")
        assert driver.play.layout.camera.size == cell
        return cell, em

    lesson = PuzzleSet("", (FIRST_STEPS[-1].puzzle,))
    cell, em = sizes(bind(Route.PLAY_SET, lesson))
    large_cell, large_em = sizes(bind(Route.SHOW_ON_BOARD, lesson, 1))
    assert large_cell > 1.2 * cell
    assert large_cell * (4 + 2 * RIM) > 0.9 * DESKTOP.height
    assert large_em > 1.5 * em


def test_a_game_begun_after_the_projector_is_saved_again():
    driver = Driver()
    driver.run(bind(Route.SHOW_ON_BOARD, STRICT, 1))
    driver.run(bind(Route.PLAY_SET, STRICT))
    driver.place_by_clicks(in_order(driver.solution())[0])
    assert Driver(stored=driver.app.stored).play.position == driver.play.position


@pytest.mark.parametrize(("width", "height"), [(0, 0), (1024, 20)])
def test_a_hint_outlasts_a_stage_that_is_hidden_for_printing(width, height):
    driver = Driver()
    driver.run(bind(Route.SHOW_ON_BOARD, PuzzleSet("", (FIRST_STEPS[-1].puzzle,)), 1))
    driver.command("hint")
    layout = driver.play.layout
    driver.resize(DESKTOP._replace(width=width, height=height))
    driver.resize(DESKTOP)
    assert layout.hint
    assert driver.play.layout == layout
