import datetime
from dataclasses import replace

import pytest

from omino.paintings import painting_of
from omino.paintings.svg import painting_url
from omino.puzzles.built_in import BOARDS
from omino.puzzles.journey import STOPS
from omino.puzzles.today import day_plan
from omino.rules.cells import IDENTITY
from omino.view.core.app import Device, bind
from omino.view.core.geometry import Rect
from omino.view.core.routes import Route
from omino.view.modes.boards.games import play_board
from omino.view.modes.sets.course import play_entry
from omino.view.modes.sets.journey import ENTRIES
from omino.view.play.draw import backdrop, foreground
from omino.view.play.draw.strokes import Ink
from omino.view.play.draw.svg import svg_nodes
from omino.view.play.motion import CELEBRATION_MS
from omino.view.play.results import RESULTS, Result
from tests.view.driver import DESKTOP, SIDEWAYS, SMALL_PHONE, Driver, walk

PUPPY, BRIDGE, SUMMIT = 3, 58, 100
NARROW = Rect(0, 96, 280, 760)  # Wide boards are turned here.
WON = RESULTS.format(Result(False, 1))


def won(number, **options):
    driver = Driver(**options)
    driver.run(bind(play_entry, ENTRIES[number - 1]))
    driver.win("tracing")
    return driver


def at_rest(driver):
    return list(backdrop.strokes(backdrop.backdrop_of(driver.app)))


def is_painted(driver):
    paths = {each.path for each in at_rest(driver) if isinstance(each, Ink)}
    return all(layer.path in paths for layer in painting_of(driver.play.puzzle.board).layers)


def pieces_in_sight(driver):
    """How opaque each piece's colour is drawn, from the faintest on. Confetti does not count."""
    inks = [e for e in (*at_rest(driver), *foreground.foreground(driver.app)) if isinstance(e, Ink)]
    return sorted(ink.alpha for ink in inks if ink.fill in driver.play.colours and "A" in ink.path)


def pictures(node):
    return [each.attrs["src"] for each in walk(node) if each.tag == "img"]


def test_the_pieces_fade_into_the_painting_and_come_back_when_the_card_is_closed():
    driver = won(PUPPY)
    assert is_painted(driver)
    assert set(pieces_in_sight(driver)) == {1}
    driver.wait(1400)
    assert 0 < pieces_in_sight(driver)[0] < 1
    driver.wait(CELEBRATION_MS - 1400 - 1)
    assert pieces_in_sight(driver) == []
    driver.wait(1)
    driver.press(driver.app.t("win.put_away"))
    assert not is_painted(driver)
    assert set(pieces_in_sight(driver)) == {1}


def test_with_reduced_motion_the_painting_is_there_at_once():
    driver = won(PUPPY, device=Device(reduced_motion=True))
    assert is_painted(driver)
    assert pieces_in_sight(driver) == []


def test_forced_colours_keep_the_plain_pieces():
    assert not is_painted(won(PUPPY, device=Device(forced_colours=True)))


def test_a_solution_that_was_only_watched_is_not_painted():
    driver = Driver()
    driver.run(bind(play_entry, ENTRIES[PUPPY - 1]))
    driver.command("solution")
    driver.wait(10_000)
    assert driver.find("win")
    assert not is_painted(driver)


def test_a_painting_that_is_downloaded_after_the_win_shows_then_and_upright():
    driver = won(BRIDGE, stage=NARROW, device=Device(is_whole=False))
    assert not is_painted(driver)
    assert driver.play.layout.camera.turn != IDENTITY
    driver.run(lambda app: replace(app, device=Device()))
    assert is_painted(driver)
    assert driver.play.layout.camera.turn == IDENTITY
    driver.press(driver.app.t("win.put_away"))
    assert driver.play.layout.camera.turn != IDENTITY


@pytest.mark.parametrize("number", [BRIDGE, 94, SUMMIT])
def test_the_painting_is_upright_and_clear_of_the_card_in_any_window(number):
    driver = won(number)
    for stage in (NARROW, SMALL_PHONE, SIDEWAYS, DESKTOP):
        driver.resize(stage)
        layout = driver.play.layout
        assert is_painted(driver)
        assert layout.camera.turn == IDENTITY
        assert not layout.camera.frame.overlap(layout.card)


def test_the_poster_cuts_the_painting_out_as_the_canvas_does():
    nodes = list(svg_nodes(at_rest(won(PUPPY))))
    (cut,) = (node for node in nodes if node.tag == "clipPath")
    assert cut.children[0].attrs["d"] == painting_of(STOPS[PUPPY - 1].board).edge
    assert [node.attrs["clip-path"] for node in nodes if node.tag == "g"] == ["url(#cut-out)"]


@pytest.mark.parametrize(("origin", "painted"), [("classic:6x10", False), ("gallery:5x8", True)])
def test_a_rectangle_is_painted_in_the_gallery_and_not_among_the_classics(origin, painted):
    driver = Driver()
    driver.run(bind(play_board, BOARDS[origin]))
    driver.win("tracing")
    assert is_painted(driver) == painted


def test_the_calendar_and_home_show_the_paintings_of_days_whose_picture_was_solved():
    origins = "daily:2026-03-02:logic", "daily:2026-03-03:easy", "daily:2026-03-14:logic"
    driver = Driver(stored={f"result/{origin}": WON for origin in origins}, patient=True)
    second, today = (
        painting_url(painting_of(day_plan(datetime.date(2026, 3, day)).board)) for day in (2, 14)
    )
    driver.run(Route.HOME)
    assert pictures(driver.top()) == [today]
    driver.run(Route.DAILY)
    assert pictures(driver.top()) == [today, second, today]


def test_the_gallery_shows_the_paintings_of_boards_won_with_marks_or_without():
    origins = "marked:heart:2", "gallery:duck", "classic:6x10"
    driver = Driver(stored={f"result/{origin}": WON for origin in origins})
    driver.run(Route.CLASSICS)
    assert pictures(driver.top()) == []
    driver.run(Route.GALLERY)
    boards = BOARDS["gallery:heart"], BOARDS["gallery:duck"]
    assert pictures(driver.top()) == [painting_url(painting_of(board.cells)) for board in boards]
