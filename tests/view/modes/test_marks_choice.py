"""Marks in the random dialog, the gallery and the classics, and cautions before Play."""

import pytest

from omino.designer.likeness import likeness
from omino.protocol.designing import MarkedPuzzle, Recipe, Unmarkable
from omino.puzzles.classics import CLASSICS
from omino.puzzles.gallery import ROOMS
from omino.view.core.app import bind
from omino.view.core.events import Key
from omino.view.core.routes import Route
from omino.view.modes.boards.marked import parse_marked, takes_marks
from omino.view.modes.boards.records import FINDS
from omino.view.modes.random.making import make
from omino.view.modes.random.records import origin_of, recipe_of
from omino.view.play.results import RESULTS
from tests.view.driver import Driver
from tests.view.modes.test_random import dialog


def test_a_grade_sets_the_one_solution_aside_and_is_remembered():
    driver = dialog(rows=5, cols=6)
    for label in ("Exactly one solution", "Steady"):
        driver.press(label)
    assert driver.app.t("random.unique") not in driver.text()
    driver.press("Play")
    assert driver.play.game.origin == "random:5,5,6,rotate+flip,,,,2"
    assert driver.play.puzzle.marks
    assert driver.text("subtitle") == "Steady"
    assert dialog(stored=driver.app.stored).app.screens[-1].recipe == Recipe(5, 5, 6, logic=2)


@pytest.mark.parametrize("end", [",,,", ",,,0", ",,,5", ",,3,2", ",unique,,2", ",,,2,2"])
def test_an_origin_with_a_damaged_grade_is_no_recipe(end):
    assert recipe_of(f"random:5,6,10,none,{end}") is None


@pytest.mark.parametrize(
    ("size", "option", "caution", "label", "made"),
    [
        ((20, 20), "Exactly one", "up to 100 cells", "Play an ordinary one", Recipe(5, 20, 20)),
        ((20, 15), "Gentle", "up to 250 cells", "Play without marks", Recipe(5, 20, 15)),
        ((3, 5), "Tough", "too small", "Play at grade 3", Recipe(5, 3, 5, logic=3)),
    ],
)
def test_the_dialog_tells_of_a_limit_before_play(size, option, caution, label, made):
    driver = dialog(*size, patient=True)
    assert driver.find("random-caution") is None
    driver.press(option)
    assert caution in driver.text("random-caution")
    assert driver.text("random-play") == label
    driver.press_id("random-play")
    if made.is_designed:
        assert driver.asks["random"].request.recipe == made
    else:
        assert driver.play.game.origin == origin_of(made)


def test_arrow_keys_step_a_side():
    driver = dialog(rows=1)
    for key, value in (("ArrowDown", "1"), ("ArrowUp", "2")):
        on_key = driver.find("random-rows").attrs["on-key"]
        driver.run(lambda app, on_key=on_key, key=key: on_key(app, Key(key)))
        assert driver.find("random-rows").attrs["value"] == value


def test_another_like_this_is_a_different_puzzle_or_says_that_there_is_none():
    driver, seen = Driver(), []
    driver.run(bind(make, Recipe(5, 4, 5, unique=True)))
    while not driver.app.screens and len(seen) < 6:
        seen.append(likeness(driver.play.puzzle))
        driver.command("another")
    assert len(set(seen)) == len(seen) > 1
    assert "No other puzzle" in driver.text()


def test_every_picture_and_pentomino_classic_takes_marks():
    assert all(map(takes_marks, ROOMS[0].boards))
    assert [b.id for b in CLASSICS if takes_marks(b)] == ["6x10", "5x12", "4x15", "3x20"]
    assert [parse_marked(o) for o in ("marked:4x6:1", "marked:cat:5", "marked:cat")] == [None] * 3


def test_a_marked_board_is_continued_and_keeps_its_own_record():
    driver = Driver()

    def choose(*labels):
        driver.run(Route.GALLERY)
        for label in labels:
            driver.press(label)
        return driver.play.game

    game = choose("Gentle", "Mug")
    assert (game.origin, driver.text("subtitle")) == ("marked:mug:1", "Gentle")
    assert game.puzzle.marks
    driver.place_by_clicks(min(driver.solution(), key=sorted))
    assert not choose("Mug").puzzle.marks
    assert len(choose("Gentle", "Mug").position.placed) == 1
    driver.win()
    assert (RESULTS.ids(driver.app), FINDS.ids(driver.app)) == (["marked:mug:1"], [])
    driver.press("Next: Heart")
    assert driver.play.game.origin == "marked:heart:1"


def test_marks_that_fall_short_are_offered_under_their_true_grade():
    driver = Driver(patient=True)
    driver.run(Route.CLASSICS)
    driver.press("Tough")
    driver.press("20")
    ask = driver.asks.pop("marked")
    driver.run(lambda app: ask.on_answer(app, Unmarkable.UNKNOWN))
    driver.press("Try again")
    ask = driver.asks.pop("marked")
    driver.run(lambda app: ask.on_answer(app, MarkedPuzzle(ask.request.puzzle, 3)))
    driver.press("Play at grade 3")
    assert driver.play.game.origin == "marked:3x20:3"
