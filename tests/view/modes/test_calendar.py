"""The calendar puzzle: choosing a date, its labels, its finds, its marks and its sheet."""

import datetime
from dataclasses import replace

import pytest

from omino import solver
from omino.formats.link import format_link
from omino.protocol.solving import ListSolutions
from omino.protocol.steps import finished
from omino.puzzles.built_in import date_board_of
from omino.puzzles.calendar import MONTH_AND_DAY, WITH_WEEKDAY
from omino.rules.puzzle import Puzzle
from omino.text import catalogue
from omino.view.core.app import Device, bind
from omino.view.core.file_effects import PutOnPaper
from omino.view.core.mode import Mode, mode_of
from omino.view.core.routes import Route
from omino.view.modes.boards.calendar.screen import Calendar
from omino.view.play.draw import backdrop
from omino.view.play.draw.strokes import Label
from omino.view.play.speech.words import row_words
from omino.view.storage.merging import merge_records, records_to_export
from tests.view.driver import Driver, walk

t = catalogue()
TODAY = "2026-10-06"  # A Tuesday, and the date with the fewest solutions.
BOARD = MONTH_AND_DAY.on(datetime.date.fromisoformat(TODAY))


def at_calendar(*presses, **options):
    driver = Driver(today=TODAY, **options)
    driver.run(Route.HOME)
    for key in ("calendar.title", *presses):
        driver.press(driver.app.t(key))
    return driver


def solutions(board):
    return finished(solver.steps(ListSolutions(board.puzzle, limit=10)))


def days(driver):
    """The small figure of each day of the month on show, and whether the day is ticked."""
    (month,) = (node for node in walk(driver.top()) if node.attrs.get("class") == "month")
    buttons = (node for node in month.children if node.tag == "button")
    return {
        number: (day.children[1].text, any(node.tag == "svg" for node in walk(day)))
        for number, day in enumerate(buttons, 1)
    }


def type_date(driver, text):
    (field,) = (node for node in walk(driver.top()) if node.attrs.get("type") == "date")
    driver.run(bind(field.attrs["on-change"], text))


def written(driver):
    strokes = backdrop.strokes(backdrop.backdrop_of(driver.app))
    camera = driver.play.layout.camera
    return {camera.cell(each.point): each.text for each in strokes if isinstance(each, Label)}


def showing(driver):
    return [text for cell, text in written(driver).items() if cell not in driver.play.puzzle.board]


def test_today_is_two_presses_from_home_plain_and_labelled():
    driver = at_calendar("workshop.play")
    assert BOARD.matches(driver.play.puzzle)
    assert not driver.play.puzzle.marks
    assert (len(written(driver)), showing(driver)) == (43, ["Oct", "6"])


def test_the_labels_are_written_and_spoken_in_the_players_language():
    driver = at_calendar("calendar.weekday", "workshop.play", device=Device(languages=("ru",)))
    ru = driver.app.t
    assert (len(written(driver)), showing(driver)) == (50, ["Окт", "6", "Вт"])
    row = row_words(ru, driver.play, 1)
    assert ru("say.labelled", label="Октябрь", what=ru("say.showing")) in row
    assert ru("say.labelled", label="Июль", what=ru("say.empty")) in row


def test_the_collection_counts_the_calendars_finds_and_leads_to_them():
    driver = at_calendar("workshop.play")
    driver.win("tracing", solutions(BOARD)[0])
    driver.run(Route.HOME)
    driver.press(t("gallery.title"))
    driver.press(f"{t('collection.title')} {t('modes.solutions', n=1)}")
    driver.press(f"{t('calendar.title')} {t('modes.solutions', n=1)}")
    assert days(driver)[6] == ("1/7", True)


@pytest.mark.parametrize("way", ["tracing", "keys"])
def test_finds_are_counted_for_their_date_in_every_year_and_travel_in_a_backup(way):
    driver = at_calendar()
    assert days(driver)[6] == ("7", False)
    driver.press(t("workshop.play"))
    first, second, *_ = solutions(BOARD)
    for solution, verdict in ((first, "new"), (first, "repeat"), (second, "new")):
        driver.win(way, solution)
        assert t(f"collection.{verdict}") in driver.text("win")
        driver.press(t("collection.another"))

    other = Driver(today="2031-10-06")
    other.run(lambda app: merge_records(app, records_to_export(driver.app))[0])
    other.run(Route.HOME)
    assert t("calendar.today_solved") in other.text()
    other.run(Route.CALENDAR)
    assert {day: state for day, state in days(other).items() if state[1]} == {6: ("2/7", True)}
    other.press(t("collection.found", count=t("collection.count_of", found=2, total=7)))
    assert sum(node.tag == "li" for node in walk(other.top())) == 2
    other.run(lambda app: app.close())
    other.press(t("calendar.weekday"))
    assert not any(is_ticked for _, is_ticked in days(other).values())


@pytest.mark.parametrize("weekday", [(), ("calendar.weekday",)])
def test_with_marks_a_win_ticks_the_date_and_finds_nothing(weekday):
    driver = at_calendar(*weekday, "grades.name.2", "workshop.play")
    puzzle = driver.play.puzzle
    assert puzzle.marks
    assert written(driver).keys() == (WITH_WEEKDAY if weekday else MONTH_AND_DAY).cells - {
        *puzzle.marks
    }
    driver.win()
    driver.press(t("calendar.other_dates"))
    assert driver.app.screen(Calendar).grade == 2
    assert days(driver)[6] == (str(date_board_of(puzzle).total), True)


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("2028-02-29", ["Feb", "29", "Tue"]),
        ("0001-01-01", ["Jan", "1", "Mon"]),
        ("9999-12-31", ["Dec", "31", "Fri"]),
        ("", ["Oct", "6", "Tue"]),
        ("20260-01-01", ["Oct", "6", "Tue"]),
    ],
)
def test_any_date_can_be_typed(typed, labels):
    driver = at_calendar("calendar.weekday")
    type_date(driver, typed)
    driver.press(t("workshop.play"))
    assert showing(driver) == labels


def test_a_game_waits_under_its_date_and_the_board_that_was_chosen_is_remembered():
    driver = at_calendar("calendar.weekday", "date.later")
    driver.press("13 November")
    driver.press(t("workshop.play"))
    driver.place_by_clicks(piece := min(driver.solution(), key=sorted))
    later = Driver(today="2026-11-13", stored=driver.app.stored)
    assert showing(later) == ["Nov", "13", "Fri"]
    later.run(Route.CALENDAR)
    later.press(t("keep.continue"))
    assert later.play.position.placed == {piece}


def test_a_link_is_its_date_and_with_marks_or_a_head_start_keeps_only_the_labels():
    marked = at_calendar("grades.name.1", "workshop.play").play.puzzle
    start = frozenset([min(solutions(BOARD)[0], key=sorted)])
    links = {
        format_link(BOARD.puzzle): "calendar",
        format_link(BOARD.puzzle, start): "link",
        format_link(marked): "link",
    }
    for link, kind in links.items():
        friend = Driver()
        friend.run(bind(Route.LINK, link))
        assert (friend.play.game.origin.split(":")[0], showing(friend)) == (kind, ["Oct", "6"])


def test_a_board_that_only_looks_like_a_date_has_no_labels():
    no_such_day = MONTH_AND_DAY.cells - {(0, 1), (6, 2)}
    two_months = MONTH_AND_DAY.cells - {(0, 1), (0, 2)}
    puzzles = [replace(BOARD.puzzle, board=cells) for cells in (no_such_day, two_months)]
    puzzles.append(Puzzle.of(BOARD.cells, WITH_WEEKDAY.pieces, BOARD.moves))
    assert [date_board_of(puzzle) for puzzle in puzzles] == [None] * 3


@pytest.mark.parametrize("id", ["", "02-30", "13-01", "10-06-7", "10-06:", "10-06:9", "١٠-٠٦"])
def test_an_origin_that_names_no_date_is_an_ordinary_puzzle(id):
    assert type(mode_of(Driver().app, f"calendar:{id}")) is Mode


def printed(driver):
    driver.press(t("export.print"))
    return [each for each in driver.effects if isinstance(each, PutOnPaper)][-1].pages


@pytest.mark.parametrize(("weekday", "pieces"), [((), 8), (("calendar.weekday",), 10)])
def test_the_sheet_is_one_page_with_every_label_and_the_pieces(weekday, pieces):
    driver = at_calendar(*weekday, "export.print", patient=True)
    (page,) = printed(driver)
    labels = [*t("date.months_on_board").split(), *range(1, 32)]
    labels += t("date.weekdays_on_board").split() if weekday else []
    assert [label for label in labels if f">{label}</text>" not in page] == []
    assert page.count('text-anchor="middle"') == len(labels)
    assert page.count('stroke="#888"') == 1 + pieces  # The seams of the board, and of each piece.
    assert "workshop:answers" not in driver.asks


def test_one_date_prints_with_its_labels_and_its_answer_with_the_date():
    driver = at_calendar("workshop.play")
    driver.run(Route.EXPORT)
    task, answer = printed(driver)
    assert [">Oct<" in task, ">Nov<" in task, ">Oct<" in answer, ">Nov<" in answer] == [1, 1, 1, 0]
