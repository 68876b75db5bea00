import json
from dataclasses import replace
from pathlib import Path

import pytest

from omino.formats.backup import format_backup
from omino.formats.hand_in import Standing
from omino.formats.set_link import format_set_link, parse_set_link
from omino.puzzles.journey import CHAPTERS
from omino.rules.puzzle import in_order
from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import App, bind
from omino.view.core.markup import walk
from omino.view.core.mode import mode_of
from omino.view.core.routes import Route
from omino.view.modes.sets.records import OPENED, TILINGS
from omino.view.modes.sets.set_map import SetMap
from omino.view.modes.sets.standing import WORDS
from omino.view.play.results import RESULTS
from omino.view.shell import back
from omino.view.shell.backup_screen import import_file
from omino.view.storage.merging import merge_records, records_to_export
from tests.drawn import drawn_puzzle
from tests.view.driver import Driver

PUZZLES = tuple(map(drawn_puzzle, ("AAB ABB", "AAA BBA BBC", "AABB ACCB")))
HOMEWORK = PuzzleSet("Class <3b>", (*PUZZLES[:2], replace(PUZZLES[2], title="Boat")))


def on_set(puzzle_set=HOMEWORK, **options):
    driver = Driver(**options)
    driver.run(bind(Route.PLAY_SET, puzzle_set))
    return driver


def standings(driver):
    """As the open map's tiles tell a screen reader."""
    tiles = (n for n in walk(driver.top()) if "course-tile " in f"{n.attrs.get('class')} ")
    by_words = {driver.app.t(key): standing for standing, key in WORDS.items()}
    said = (tile.attrs["aria-label"].partition(", ")[2] for tile in tiles)
    return [by_words.get(words, Standing.UNSOLVED) for words in said]


def test_a_set_leads_from_puzzle_to_puzzle_and_ends_on_handing_in():
    driver = on_set()
    for label in ("Next: Puzzle 2", "Next: Boat"):
        driver.win()
        driver.press(label)
    assert (driver.text("title"), driver.text("subtitle")) == ("Boat", "No. 3 · Class <3b>")
    driver.win()
    assert "the whole set" in driver.text("win")
    assert driver.text("next-puzzle") == "Hand in"
    driver.press_id("chooser")
    assert standings(driver) == [Standing.SOLVED] * 3


def test_a_chapter_in_a_link_is_dealt_and_taught_as_in_the_journey():
    stops = CHAPTERS[0].stops
    link = format_set_link(PuzzleSet("Class", tuple(stop.puzzle for stop in stops)))
    driver = Driver()
    driver.run(bind(Route.LINK, link))
    for stop in stops[:7]:
        assert {s.shape for s in driver.play.puzzle.stacks} == {s.shape for s in stop.puzzle.stacks}
        tip = mode_of(driver.app, driver.play.game.origin).tip(driver.app)
        assert (tip.key if tip else "") == ("lesson.trace" if stop.number == 5 else stop.lesson)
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


def test_an_edited_set_keeps_the_progress_on_every_puzzle_that_is_still_there():
    first, new = replace(HOMEWORK, id="class"), drawn_puzzle("AAAA BBBB")
    driver = on_set(first)
    driver.win()
    driver.press("Next")
    driver.place_by_clicks(in_order(driver.solution())[0])
    position = driver.play.position
    edited = PuzzleSet("New", (PUZZLES[1], new, PUZZLES[0]), False, False, "class")
    driver = Driver(stored=driver.app.stored)
    driver.run(bind(Route.LINK, format_set_link(edited)))
    assert driver.play.position == position
    assert (driver.find("hint"), driver.find("timer")) == (None, None)
    driver.press_id("chooser")
    assert standings(driver) == [Standing.UNSOLVED, Standing.UNSOLVED, Standing.SOLVED]
    assert OPENED.ids(driver.app) == ["class"]


@pytest.mark.parametrize("way", ["in place", "from a backup", "removed"])
def test_progress_that_went_by_numbers_is_carried_over(way):
    sample = json.loads((Path(__file__).parents[2] / "fixtures/v3/numbered-set.json").read_bytes())
    old, stored = parse_set_link(sample["link"]), sample["stored"]
    if way == "removed":
        driver = on_set(old, stored={k: v for k, v in stored.items() if "opened-set/" not in k})
    elif way == "from a backup":
        driver = Driver()
        driver.run(bind(import_file, "", format_backup(stored).encode()))
    else:
        driver = Driver(stored=stored)
        assert driver.text("subtitle") == "No. 3 · Monday"
    edited = replace(old, title="Tuesday", puzzles=old.puzzles[2::-1], has_clock=True)
    driver = Driver(stored=driver.app.stored)
    driver.run(bind(Route.LINK, format_set_link(edited)))
    game = driver.play.game
    assert (game.puzzle.board, len(game.position.placed), game.helped) == (
        old.puzzles[2].board,
        1,
        True,
    )
    driver.press_id("chooser")
    assert standings(driver) == [Standing.UNSOLVED, Standing.HELPED, Standing.SOLVED]
    assert sorted(result.ms for result in RESULTS.all(driver.app).values()) == [0, 7000]
    assert (len(OPENED.ids(driver.app)), len(TILINGS.ids(driver.app))) == (1, 2)
    assert not [text for item in driver.app.stored.items() for text in item if "no-clock" in text]


def test_a_shown_solution_stays_shown_when_it_is_taken_back_and_copied():
    driver = on_set()
    driver.command("solution")
    driver.wait(10_000)
    driver.command("restart")
    driver.win()
    driver.press("Next")
    driver.command("hint")
    driver.win()
    driver.press("Next")
    driver.win()
    driver.command("restart")
    driver.command("solution")  # After a win of one's own it changes nothing.
    driver.wait(10_000)
    driver.press_id("chooser")
    assert standings(driver) == [Standing.SHOWN, Standing.HELPED, Standing.SOLVED]
    assert driver.app.t("course.count", done=2, total=3) in driver.text()


def test_with_hints_off_a_puzzle_cannot_be_taken_elsewhere_nor_freed_by_removing_the_set():
    driver = on_set(replace(HOMEWORK, has_hints=False))
    driver.press_id("chooser")
    driver.press("Remove this set")
    driver.run(App.close_all)
    driver.press_id("more")
    assert [driver.find(id) for id in ("hint", "menu-share", "menu-print")] == [None] * 3


def test_back_leads_to_the_map_and_from_there_off_the_site():
    driver = Driver()
    driver.run(bind(back.open_address, format_set_link(HOMEWORK)))
    assert (back.steps_on_site(driver.app), driver.find("places")) == (1, None)
    assert [type(screen) for screen in driver.run(back.go_back).screens] == [SetMap]
    assert back.steps_on_site(driver.app) == 0
    driver.press_id("set-home")
    assert driver.app.screens[-1].is_home
