import pytest

from omino.paintings import painting_of
from omino.paintings.svg import painting_url
from omino.puzzles.journey import STOPS
from omino.view.core.app import Device, bind
from omino.view.core.routes import Route
from omino.view.modes.sets.course import play_entry
from omino.view.modes.sets.journey import ENTRIES
from omino.view.play.results import RESULTS, Result
from tests.view.driver import Driver, walk


def solved(numbers):
    return {f"result/journey:{number}": RESULTS.format(Result(False, 1)) for number in numbers}


def on_stop(number, **options):
    driver = Driver(patient=True, **options)
    driver.run(bind(play_entry, ENTRIES[number - 1]))
    return driver


def tiles(driver):
    return [
        node for node in walk(driver.top()) if "course-tile" in node.attrs.get("class", "").split()
    ]


def paintings(node):
    return [each.attrs["src"] for each in walk(node) if each.tag == "img"]


def urls(stops):
    return [painting_url(painting_of(stop.board)) for stop in stops]


def test_a_stop_has_its_name_and_place_and_neither_clock_nor_worker():
    driver = on_stop(41)
    assert driver.text("title") == driver.app.t(STOPS[40].name_key)
    assert (driver.text("subtitle"), driver.find("timer"), driver.asks) == (
        "Journey, puzzle 41",
        None,
        {},
    )


@pytest.mark.parametrize("touch", [False, True])
def test_every_lesson_is_shown_in_the_form_for_the_device(touch):
    for stop in (stop for stop in STOPS if stop.lesson):
        driver = on_stop(stop.number, device=Device(touch=touch))
        key = stop.lesson + ("_touch" if touch and stop.lesson_by_input else "")
        assert driver.app.t(key) in driver.text("status")


def test_the_map_locks_nothing_and_paints_what_is_solved():
    driver = on_stop(1)
    driver.win(solution=STOPS[0].puzzle.solution)
    driver.run(Route.JOURNEY)
    driver.wait(1000)
    shown = tiles(driver)
    assert [paintings(tile) for tile in shown] == [urls(STOPS[:1])] + [[]] * 99
    assert all(any(node.tag == "path" for node in walk(tile)) for tile in shown[1:])
    assert not any(key.startswith("tiling/") for key in driver.app.stored)
    driver.run(shown[-1].attrs["on-click"])
    assert driver.play.game.origin == "journey:100"


@pytest.mark.parametrize(
    ("number", "earlier", "note", "label", "origin"),
    [
        (2, [1], "2 of 10", "Next", "journey:3"),
        (10, range(1, 10), "all 10 solved", "Next: Chapter 2", "journey:11"),
        (100, [1], "1 of 10", "Next", "journey:2"),
        (3, {*range(1, 101)} - {3}, "the whole Journey", "See all 100 paintings", "journey:3"),
    ],
)
def test_the_win_card_leads_on(number, earlier, note, label, origin):
    driver = on_stop(number, stored=solved(earlier))
    driver.win(solution=driver.play.puzzle.solution)
    assert note in driver.text("win")
    driver.press(label)
    assert driver.play.game.origin == origin


@pytest.mark.parametrize(
    ("earlier", "current"), [([], "1"), ([1, 2, 40], "41"), ([*range(2, 101)], "1")]
)
def test_home_points_beyond_the_furthest_solved(earlier, current):
    driver = Driver(stored=solved(earlier), patient=True)
    driver.run(Route.HOME)
    driver.press_id("journey-play")
    assert driver.play.game.origin == f"journey:{current}"


def test_a_stored_result_alone_earns_the_painting_and_each_chapter_has_its_colour():
    driver = Driver(stored=solved([23, 35, 100]), patient=True)
    driver.run(Route.JOURNEY)
    driver.wait(1000)
    assert paintings(driver.top()) == urls([STOPS[22], STOPS[34], STOPS[99]])
    assert len({driver.find(f"course-{n}").attrs["style"]["--chapter"] for n in range(10)}) == 10


@pytest.mark.parametrize(("earlier", "shown"), [(range(12, 21), STOPS[10:20]), (range(13, 21), [])])
def test_a_chapters_tenth_win_shows_its_paintings_whichever_puzzle_that_is(earlier, shown):
    driver = on_stop(11, stored=solved(earlier))
    driver.win()
    assert paintings(driver.find("win")) == urls(shown)


def test_the_hundredth_win_leads_to_the_ending_and_home_leads_back_to_it():
    stored = solved(range(3, 101)) | {"result/journey:2": RESULTS.format(Result(True, 1))}
    driver = on_stop(1, stored=stored)
    driver.win()
    driver.press_id("next-puzzle")
    assert paintings(driver.top())[1:] == urls(STOPS)
    assert driver.app.t("ending.unaided", n=99) in driver.text()
    later = Driver(stored=driver.app.stored, patient=True)
    later.run(Route.HOME)
    later.press_id("journey-play")
    assert later.app.screens[-1] == driver.app.screens[-1]
