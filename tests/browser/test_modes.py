import datetime

import pytest

from omino import designer
from omino.protocol.designing import LogicDaily
from omino.protocol.steps import finished
from omino.puzzles.today import day_plan
from omino.rules.symmetry import mapped, symmetries
from tests.browser.harness import SMALL_PHONE, axe_violations, offline_ready, reload
from tests.browser.player import BrowserPlayer
from tests.browser.screens import follow


def press(page, *names):
    for name in names:
        top = page.locator("dialog").last if page.locator("dialog").count() else page
        top.get_by_role("button", name=name).first.click()


def choose(page, *names):
    page.click("#chooser")
    page.wait_for_selector("#dialog-Home")
    press(page, *names)


@pytest.mark.no_solver
def test_a_first_visit_wins_five_puzzles_by_touch_and_the_next_opens_at_home(site):
    page = site.open("", size=(360, 640), touch=True)
    player = BrowserPlayer(page, touch=True)
    assert page.get_by_role("button", name="I know pentominoes").is_visible()
    for number in range(1, 6):
        player.until(lambda play, number=number: play.game.origin == f"journey:{number}")
        assert (page.text_content("#subtitle"), page.locator("#timer").count()) == (
            f"Journey, puzzle {number}",
            0,
        )
        player.win("dragging")
        player.press_id("next-puzzle")
    later = site.tab(page.context)
    assert later.evaluate("document.activeElement.closest('dialog').id") == "dialog-Home"
    reload(later).locator("#journey-play").tap()
    assert later.text_content("#subtitle") == "Journey, puzzle 6"
    assert later.locator("dialog").count() == 0


@pytest.mark.no_solver
def test_two_rungs_are_climbed_and_remembered(page):
    player = BrowserPlayer(page)
    choose(page, "Gallery", "Ladders", "Play: 3")
    player.win("dragging")
    press(page, "Next rung")
    player.win()
    assert "2 of 10 rungs climbed" in page.text_content("#win")
    choose(reload(page), "Gallery", "Ladders", "Play: 5")
    assert BrowserPlayer(page).play.game.origin == "ladder:1:3"


@pytest.mark.no_solver
def test_a_solution_collected_twice_is_kept_once(page):
    player = BrowserPlayer(page)
    choose(page, "Classics", "Tetrominoes 4 × 6")
    solution = player.solution()
    player.win(solution=solution)
    assert "A new solution" in page.text_content("#win")
    press(page, "Find another")
    player.win(solution=mapped(solution, symmetries(player.play.puzzle)[-1]))
    assert "before, turned or mirrored" in page.text_content("#win")
    choose(reload(page), "Gallery", "Collection", "1 of 4")
    assert page.locator("#dialog-BoardSolutions li").count() == 1
    assert axe_violations(page) == []


def test_a_daily_is_played_offline_and_its_result_shared(site):
    page = offline_ready(site.open(offline=True, permissions=["clipboard-read", "clipboard-write"]))
    page.context.set_offline(True)
    player = BrowserPlayer(reload(page))
    follow(page).click("#today-play")
    player.until(lambda play: play.game.origin.startswith("daily:"))
    player.win()
    assert "1 day in a row" in page.text_content("#win")
    page.click("#next-puzzle")
    page.get_by_text("Copied").wait_for()
    assert "🟩" * 4 in page.evaluate("navigator.clipboard.readText()")


# The first and the last minutes of a local date, given in UTC.
MOMENTS = {
    "Pacific/Kiritimati": {"2026-03-28T10:01Z": "2026-03-29", "2026-03-29T10:01Z": "2026-03-30"},
    "Pacific/Pago_Pago": {"2026-03-30T10:55Z": "2026-03-29", "2026-03-30T11:01Z": "2026-03-30"},
    "Europe/Berlin": {
        "2026-03-28T23:01Z": "2026-03-29",  # The clocks go forward: 23 hours.
        "2026-03-29T21:55Z": "2026-03-29",
        "2026-03-29T22:01Z": "2026-03-30",
        "2026-10-24T22:01Z": "2026-10-25",  # They go back: 25 hours.
        "2026-10-25T22:55Z": "2026-10-25",
        "2026-10-25T23:01Z": "2026-10-26",
    },
}


@pytest.mark.parametrize("zone", MOMENTS)
def test_one_local_date_gives_one_puzzle_everywhere(site, zone):
    context = site.new_context(timezone_id=zone)
    context.clock.set_system_time(datetime.datetime(2026, 1, 1))
    page = site.tab(context)
    player = BrowserPlayer(page)
    for moment, date in MOMENTS[zone].items():
        context.clock.set_system_time(datetime.datetime.fromisoformat(moment))
        serial = player.play.serial
        follow(page).click("#today-play")
        play = player.until(lambda play, serial=serial: play.serial != serial)
        day = datetime.date.fromisoformat(date)
        expected = finished(designer.steps(LogicDaily(day, *day_plan(day)[1:])))
        assert (play.game.origin, play.puzzle) == (f"daily:{date}:logic", expected), moment


def test_the_screens_are_accessible_and_fit_the_smallest_phone(site):
    page = site.open("", size=SMALL_PHONE, locale="ru-RU", scheme="dark")
    BrowserPlayer(page).win()
    more = (("gallery.title", key) for key in ("ladder.title", "collection.title"))
    for route in ((), ("course.map",), ("daily.other_days",), ("gallery.title",), *more):
        top = follow(page, *route).locator("dialog").last
        assert axe_violations(page) == []
        assert top.locator(".dialog-body").evaluate("(e) => e.scrollWidth <= e.clientWidth")
        sizes = top.locator("button, input").evaluate_all(
            "(all) => all.map((e) => Math.min(e.offsetWidth, e.offsetHeight))"
        )
        assert min(sizes) >= 44, route
