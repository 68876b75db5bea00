from dataclasses import replace

import pytest

from omino.formats.set_link import format_set_link
from omino.puzzles.journey import CHAPTERS
from omino.rules.puzzle import in_order
from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import bind
from omino.view.core.mode import mode_of
from omino.view.core.routes import Route
from omino.view.modes.sets.records import TILINGS
from omino.view.storage.merging import merge_records, records_to_export
from tests.drawn import drawn_puzzle
from tests.view.driver import Driver

PUZZLES = tuple(map(drawn_puzzle, ("AAB ABB", "AAA BBA BBC", "AABB ACCB")))
HOMEWORK = PuzzleSet("Class <3b>", (*PUZZLES[:2], replace(PUZZLES[2], title="Boat")))


def on_set(puzzle_set=HOMEWORK, **options):
    driver = Driver(**options)
    driver.run(bind(Route.PLAY_SET, puzzle_set))
    return driver


def test_a_set_leads_from_puzzle_to_puzzle_and_ends_on_its_map():
    driver = on_set()
    for label in ("Next: Puzzle 2", "Next: Boat"):
        driver.win()
        driver.press(label)
    assert (driver.text("title"), driver.text("subtitle")) == ("Boat", "No. 3 · Class <3b>")
    driver.win()
    assert "the whole set" in driver.text("win")
    driver.run(bind(Route.SET_MAP, driver.play.game.origin.split(":")[1]))
    assert "the whole set" in driver.text()


def test_a_chapter_in_a_link_is_dealt_and_taught_as_in_the_journey():
    stops = CHAPTERS[0].stops
    link = format_set_link(PuzzleSet("Class", tuple(stop.puzzle for stop in stops)))
    driver = Driver()
    driver.run(bind(Route.LINK, link))
    for stop in stops[:7]:
        assert {s.shape for s in driver.play.puzzle.stacks} == {s.shape for s in stop.puzzle.stacks}
        tip = mode_of(driver.app, driver.play.game.origin).tip(driver.app)
        assert (tip.key if tip else "") == (stop.lesson or "")
        driver.win(solution=stop.puzzle.solution)
        driver.press("Next")


def test_the_same_set_continues_however_it_is_dealt_and_through_a_backup():
    driver = on_set()
    driver.win()
    origin, tiling = driver.play.game.origin, driver.play.position.placed
    driver.press("Next")
    driver.place_by_clicks(in_order(driver.solution())[0])
    bare = tuple(replace(p, solution=None, stacks=p.stacks[::-1]) for p in HOMEWORK.puzzles)
    restored, _ = merge_records(Driver().app, records_to_export(driver.app))
    for stored in (driver.app.stored, restored.stored):
        again = on_set(replace(HOMEWORK, puzzles=bare), stored=stored)
        assert again.play.position == driver.play.position
        assert TILINGS.get(again.app, origin) == tiling


def test_the_authors_switches_hold_after_a_reload():
    for hints, clock in ((True, False), (False, True)):
        driver = on_set(replace(HOMEWORK, has_hints=hints, has_clock=clock))
        app = Driver(stored=driver.app.stored).app
        mode = mode_of(app, app.play.game.origin)
        assert (mode.has_hints, mode.has_clock) == (hints, clock)


@pytest.mark.parametrize("has_hints", [True, False])
def test_a_puzzle_can_be_copied_from_the_screen_only_where_hints_are_allowed(has_hints):
    driver = on_set(replace(HOMEWORK, has_hints=has_hints))
    driver.run(Route.WORKSHOP)
    driver.press("New")
    assert "Blank" in driver.text()
    assert ("The game on screen" in driver.text()) == has_hints
    driver.run(Route.HOME)
    driver.press("Sets")
    driver.press("Choose puzzles")
    assert "Ladders" in driver.text()
    assert ("The game on screen" in driver.text()) == has_hints


def test_an_opened_set_waits_at_home_and_can_be_removed_and_brought_back():
    first = on_set()
    first.win()
    driver = Driver(stored=first.app.stored, patient=True)
    driver.run(Route.HOME)
    driver.press("Class <3b> 1 of 3 solved")
    driver.press("Remove this set")
    assert "1 of 3 solved" not in driver.text()
    driver.press("Undo")
    driver.press("Class <3b>")
    driver.press("Play: Puzzle 2")
    assert driver.text("subtitle") == "No. 2 · Class <3b>"


def test_a_finished_set_opens_on_its_map_and_moves_one_press_further():
    single = PuzzleSet("", PUZZLES[:1])
    driver = on_set(single)
    driver.win()
    driver.run(bind(Route.PLAY_SET, single))
    assert "the whole set" in driver.text()
    driver.press("Close")
    driver.run(Route.HOME)
    assert "A set of puzzles" not in driver.text()
    driver.press("Sets")
    assert "A set of puzzles 1 of 1 solved" in driver.text()
