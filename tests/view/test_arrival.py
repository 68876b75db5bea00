import os
import subprocess
import sys
from dataclasses import replace

import pytest

from omino.formats.link import format_link
from omino.rules.puzzle import in_order
from omino.view.core.app import App, bind
from omino.view.core.routes import Route
from omino.view.play.saved.session import TAB
from omino.view.shell import back
from omino.view.shell.home import Home
from tests.drawn import drawn_puzzle
from tests.view.driver import Driver
from tools.project import ROOT


def visit(stored=None, today="2026-03-14"):
    return Driver(stored=stored, today=today, arriving=True, patient=True)


def new_tab(driver):
    return visit({k: v for k, v in driver.app.stored.items() if not k.startswith("tab/")})


def played(pieces):
    driver = visit()
    for cells in in_order(driver.play.puzzle.solution)[:pieces]:
        driver.place_by_clicks(cells)
    return driver


def test_a_first_visit_is_the_first_puzzle_with_a_way_out():
    driver = visit()
    assert (driver.play.game.origin, driver.app.screens) == ("journey:1", ())
    driver.press("I know pentominoes")
    driver.press("6 × 10")
    assert driver.play.game.origin == "classic:6x10"


@pytest.mark.parametrize(("pieces", "is_home"), [(0, True), (1, False), (2, True)])
def test_a_later_visit_continues_only_an_unfinished_game(pieces, is_home):
    later = new_tab(played(pieces))
    assert bool(later.app.screen(Home)) == is_home
    assert len(later.play.position.placed) == pieces


@pytest.mark.parametrize("pieces", [0, 2])
def test_a_reload_keeps_what_was_on_screen_unless_the_tab_has_slept(pieces):
    driver = played(pieces)
    assert not visit(driver.app.stored).app.screens
    shown = TAB.get(driver.app, "game")
    slept = TAB.put(driver.app, "game", replace(shown, saved_at=shown.saved_at - 3_600_000))
    assert visit(slept.stored).app.screen(Home)
    driver.run(Route.HOME)
    again = visit(visit(driver.app.stored).app.stored)
    assert again.app.screen(Home)
    again.run(App.close)
    assert not visit(again.app.stored).app.screens


def test_a_link_replaces_the_first_puzzle_and_home():
    puzzle = drawn_puzzle("AAB ABB CCC")
    for driver in (visit(), new_tab(visit())):
        driver.run(bind(Route.LINK, format_link(puzzle)))
        assert (driver.play.puzzle.board, driver.app.screens) == (puzzle.board, ())


def test_home_is_drawn_without_the_screens_behind_it():
    code = """
import sys
from tests.view.driver import Driver
from omino.view.core.routes import Route
driver = Driver(arriving=True, patient=True)
driver.run(Route.HOME)
assert "Classics" in driver.text()
print(*sys.modules)
"""
    run = subprocess.run(
        [sys.executable, "-c", code],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": "py"},
        capture_output=True,
        check=True,
    )
    loaded = [name for name in run.stdout.decode().split() if name.startswith("omino.view.")]
    screens = [name for name in loaded if name.endswith(("screen", "collection", "my_sets"))]
    assert screens == ["omino.view.play.screen"]


def test_back_leads_from_a_chosen_puzzle_to_home_and_only_from_there_off_the_site():
    driver = visit()
    assert back.steps_on_site(driver.app) == 0
    driver.run(Route.HOME)
    driver.press("Classics")
    assert back.steps_on_site(driver.app) == 2
    assert driver.run(back.go_back).screens == (Home(),)
    driver.press("Classics")
    driver.press("6 × 10")
    assert back.steps_on_site(driver.app) == 1
    assert driver.run(back.go_back).screens == (Home(is_arrival=True),)
    assert back.steps_on_site(driver.app) == 0


def test_back_from_a_link_leaves_the_site_on_a_later_visit_too():
    driver = new_tab(played(2))
    assert driver.app.screens == (Home(is_arrival=True),)
    driver.run(bind(back.open_address, format_link(drawn_puzzle("AAB ABB"))))
    assert (driver.app.screens, back.steps_on_site(driver.app)) == ((), 0)


def is_told_of_today(driver):
    return [notice.message.key for notice in driver.app.notices] == ["daily.ready"]


def test_a_later_days_visit_to_an_unfinished_game_is_told_once_of_todays_puzzle():
    stored = played(1).app.stored
    assert not is_told_of_today(visit(stored))
    later = visit(stored, "2026-03-16")
    assert (is_told_of_today(later), later.app.screens) == (True, ())
    assert not is_told_of_today(visit(later.app.stored, "2026-03-16"))
    later.press(later.app.t("daily.open"))
    later.answer()
    assert (later.play.game.origin, later.app.notices) == ("daily:2026-03-16:logic", ())


def test_the_word_of_todays_puzzle_hides_no_warning():
    driver = visit({**played(1).app.stored, "result/journey:2": "{"}, "2026-03-16")
    driver.wait(1000)
    assert driver.app.notices[-1].message.key == "keep.found_damaged"


def test_a_tab_left_open_overnight_on_a_win_reloads_at_home():
    driver = played(2)
    driver.set_today("2026-03-15")
    driver.run(lambda app: replace(app, device=replace(app.device, visible=False)))
    assert visit(driver.app.stored, "2026-03-15").app.screen(Home)
    driver.run(lambda app: replace(app, device=replace(app.device, visible=True)))
    assert is_told_of_today(driver)
    driver.press_id("next-puzzle")
    assert not visit(driver.app.stored, "2026-03-15").app.screens


def test_a_home_left_open_overnight_has_the_new_days_puzzle_made():
    driver = new_tab(played(2))
    driver.wait(500)
    driver.set_today("2026-03-16")
    driver.wait(1)
    assert driver.asks["daily"].request.date.isoformat() == "2026-03-16"
    assert not driver.app.notices
