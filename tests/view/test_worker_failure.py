"""What a waiting player meets when the worker cannot be had."""

from omino.protocol.designing import Recipe
from omino.text import catalogue
from omino.view.core.app import bind
from omino.view.core.routes import Route
from omino.view.modes.random.making import RandomOrder
from omino.view.play.preparing import play_order, prepare
from omino.view.widgets.worker_failure import NOT_DOWNLOADED
from omino.view.workshop.editor.verdict import Findings
from tests.view.driver import Driver
from tests.view.workshop.author import Author

WHY = catalogue()(NOT_DOWNLOADED)
ORDER = RandomOrder(Recipe(rows=4, cols=5, size=4, unique=True))


def fail(driver):
    (ask,) = driver.asks.values()
    driver.asks.clear()
    driver.run(lambda app: ask.on_failure(app, NOT_DOWNLOADED))


def test_a_puzzle_that_is_awaited_names_the_download_and_is_made_on_the_next_try():
    driver = Driver(patient=True)
    serial = driver.play.serial
    driver.run(bind(prepare, ORDER))
    driver.run(bind(play_order, ORDER))
    fail(driver)
    assert not driver.app.screens
    assert WHY in driver.text("messages")
    driver.press("Try again")
    driver.answer_one()
    assert driver.play.serial != serial
    assert WHY not in driver.text("messages")


def test_a_puzzle_that_nobody_awaits_fails_quietly_and_is_asked_for_anew():
    driver = Driver(patient=True)
    driver.run(bind(prepare, ORDER))
    fail(driver)
    assert not driver.app.notices
    driver.run(bind(play_order, ORDER))
    assert list(driver.asks) == [ORDER.channel]


def test_the_workshop_blames_the_download_and_not_the_search():
    driver = Author("####\n####\nPieces: L4 L4", patient=True)
    driver.wait(200)
    fail(driver)
    assert WHY in driver.text("messages")
    assert "time" not in driver.text("workshop-verdict")
    assert not driver.app.part(Findings).seconds
    driver.press("Try again")
    driver.answer()
    assert driver.app.part(Findings).answer.distinct
    assert not driver.app.notices


def test_work_done_ahead_never_displaces_the_puzzle_that_a_player_is_waiting_for():
    driver = Driver(today="2026-10-25", patient=True)  # Home would make it with more marks.
    driver.run(Route.HOME)
    driver.press_id("today-play")
    driver.wait(1000)
    driver.answer()
    assert (driver.play.game.origin, driver.app.screens) == ("daily:2026-10-25:logic", ())
