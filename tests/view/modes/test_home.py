from dataclasses import replace

import pytest

from omino.puzzles.built_in import BOARDS
from omino.puzzles.classics import CLASSICS
from omino.puzzles.gallery import GALLERY
from omino.puzzles.ladders import Rung
from omino.rules.game import Game
from omino.rules.puzzle import in_order
from omino.view.core.app import Device, Settings, bind
from omino.view.core.routes import Route
from omino.view.modes.boards.games import play_board
from omino.view.play.flow import begin
from omino.view.play.results import RESULTS, Result
from omino.view.play.saved.games import in_progress
from tests.view.driver import Driver, walk


def choose(driver, *labels):
    driver.run(Route.HOME)
    for label in labels:
        driver.press(label)


@pytest.mark.parametrize("board", CLASSICS, ids=lambda board: board.id)
def test_every_classic_is_behind_one_card(board):
    driver = Driver()
    choose(driver, "Classics", driver.app.t(f"board.{board.id}"))
    assert board.matches(driver.play.puzzle)
    assert not driver.app.screens


def test_choosing_a_puzzle_continues_its_game_after_a_reload_too():
    driver = Driver()
    choose(driver, "Gallery", "Playground slide")
    driver.place_by_clicks(in_order(driver.solution())[0])
    position = driver.play.position
    choose(driver, "Classics", "Tetrominoes 4 × 6")
    for visit in (driver, Driver(stored=driver.app.stored)):
        choose(visit, "Gallery")
        assert "Playground slide 20% filled" in visit.text()
        visit.press("Playground slide")
        assert visit.play.position == position
        choose(visit, "Gallery", "Playground slide")
        assert visit.play.position == position
        assert len(in_progress(visit.app)) == 1


def test_a_game_left_behind_is_listed_at_home():
    driver = Driver()
    choose(driver, "Gallery", "Ladders", "Play")
    driver.place_by_clicks(in_order(driver.solution())[0])
    choose(driver, "Classics", "Pentominoes 5 × 12")
    choose(driver, "Ladder 1, rung 1 33% filled")
    assert len(driver.play.position.placed) == 1


def test_a_win_offers_the_next_unsolved_board():
    driver = Driver(stored={"result/gallery:dinghy": RESULTS.format(Result(False, 1))})
    driver.run(bind(play_board, BOARDS["gallery:ramp"]))
    driver.win()
    driver.press("Next: Circus tent")
    assert driver.play.game.origin == "gallery:yurt"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_card_opens_something(language):
    driver = Driver(device=Device(languages=(language,)), patient=True)
    choose(driver)
    before = driver.app
    for node in walk(driver.top()):
        if "on-click" in node.attrs:
            driver.app = before
            driver.run(node.attrs["on-click"])
            assert driver.app.screens != before.screens
            assert driver.text()


def test_the_gallery_shows_every_board():
    driver = Driver()
    choose(driver, "Gallery")
    assert sum(node.tag == "li" for node in walk(driver.top())) == len(GALLERY) + 2


@pytest.mark.parametrize(
    ("keys", "screen"),
    [
        (("gallery.title", "ladder.title"), "CourseMap"),
        (("gallery.title", "collection.title"), "Collection"),
        (("chooser.random", "chooser.watch"), "Watch"),
        (("page.workshop", "mine.title"), "MyPuzzles"),
    ],
)
def test_what_has_no_card_at_home_is_one_press_further(keys, screen):
    driver = Driver(patient=True)
    choose(driver, *map(driver.app.t, keys))
    assert type(driver.app.screens[-1]).__name__ == screen


@pytest.mark.parametrize(
    "origin",
    [
        *("classic", "classic:", "classic:heart", "gallery:<b>", "ladder", "ladder:0:1"),
        *("ladder:1:11", "ladder:1:x", "daily", "daily:2026-02-30:easy", "daily:20260314:easy"),
        *("daily:2026-03-14:easier", "journey:0", "journey:101", "journey:01", "set:x:1"),
    ],
)
def test_a_game_with_a_bad_origin_is_an_ordinary_puzzle(origin):
    driver = Driver()
    driver.run(lambda app: begin(app, Game.start(Rung(1, 1).board.puzzle, origin)))
    assert driver.text("title") == driver.app.t("play.untitled", rows=5, cols=3)
    driver.win()
    assert "Next puzzle" in driver.text("win")
    assert RESULTS.ids(driver.app) == []


def test_home_is_drawn_again_only_when_what_it_shows_has_changed():
    driver = Driver(patient=True)
    choose(driver)
    driver.wait(200)
    body = lambda: driver.app.screens[0].body(driver.app)  # noqa: E731
    first = body()
    driver.wait(2000)
    assert body() is first
    driver.run(lambda app: RESULTS.put(app, "journey:1", Result(False, 1)))
    assert "1\xa0of\xa010" in body().text
    driver.run(lambda app: replace(app, settings=Settings(language="ru")))
    assert "1\xa0из\xa010" in body().text
    driver.set_today("2026-04-01")
    driver.wait(1)
    assert "среда" in body().text.lower()
