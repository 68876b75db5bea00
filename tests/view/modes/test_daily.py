"""Making a date's puzzle, the streak, and the calendar."""

import datetime
from dataclasses import replace

import pytest

from omino.protocol.steps import Progress, finished
from omino.puzzles.ladders import Rung
from omino.rules.game import Game
from omino.text import catalogue
from omino.view.core.app import bind
from omino.view.core.routes import Route
from omino.view.modes.daily import days
from omino.view.modes.daily.days import RETIRED, Day, Kind
from omino.view.modes.daily.order import play_day
from omino.view.modes.daily.records import OPENED, STREAK_DAYS
from omino.view.play.flow import begin
from omino.view.play.hints import coach
from omino.view.play.results import RESULTS, Result
from omino.view.play.status import status
from omino.view.sharing.links import Share
from omino.view.shell.poster import draw_posters
from omino.view.widgets.dates import date_words, month_page
from tests.view.driver import Driver, walk

MONDAY, TUESDAY, WEDNESDAY, SATURDAY = "2026-03-16", "2026-03-17", "2026-03-18", "2026-03-14"


def start(driver, date, kind=Kind.PLAIN):
    driver.run(bind(play_day, Day(datetime.date.fromisoformat(date), kind)))
    driver.answer()
    return driver


def with_streak(today, *dates, results=None):
    stored = {f"streak/{date}": STREAK_DAYS.format(True) for date in dates}
    stored |= {f"result/{id}": RESULTS.format(each) for id, each in (results or {}).items()}
    return Driver(today=today, stored=stored, patient=True)


def reopened(driver, today):
    return Driver(today=today, stored=driver.app.stored, patient=True)


def lay_one(driver):
    driver.place_by_clicks(min(driver.play.puzzle.solution, key=sorted))
    driver.wait(2000)


def win(driver, ms=None, helped=False):
    if ms is not None:
        game = replace(driver.play.game, elapsed_ms=ms, helped=helped)
        driver.run(lambda app: app.with_play(replace(app.play, game=game)))
    driver.win(solution=driver.play.puzzle.solution)


def shared(driver):
    driver.press(driver.app.t("daily.share"))
    return [effect for effect in driver.effects if isinstance(effect, Share)][-1].text.splitlines()


def test_making_shows_progress_and_can_be_cancelled():
    driver = with_streak(MONDAY)
    driver.run(Route.DAILY)
    assert driver.asks["daily"].background
    driver.press_id("daily-play")
    ask = driver.asks["daily"]
    driver.run(lambda app: ask.on_progress(app, Progress(0.5)))
    assert [n.attrs["value"] for n in walk(driver.top()) if n.tag == "progress"] == ["0.50"]
    driver.press("Cancel")
    assert "daily" not in driver.asks
    driver.run(lambda app: ask.on_answer(app, Rung(1, 1).board.puzzle))
    assert driver.play.game.origin == "classic:6x10"


def test_a_worker_that_gives_up_leaves_a_way_to_try_again():
    driver = with_streak(MONDAY)
    driver.run(Route.TODAY)
    ask = driver.asks.pop("daily")
    driver.run(lambda app: ask.on_answer(app, None))
    driver.press(driver.app.t("daily.retry"))
    driver.answer()
    assert driver.play.game.origin == f"daily:{MONDAY}:logic"


@pytest.mark.parametrize(
    ("today", "dates", "length"),
    [
        ("2026-03-30", ["2026-03-28", "2026-03-29", "2026-03-30"], 3),
        ("2026-10-26", ["2026-10-24", "2026-10-25"], 2),
        ("2028-03-01", ["2028-02-28", "2028-03-01"], 1),
        ("2027-01-01", ["2026-12-31", "2027-01-01", "2027-01-02"], 2),
        ("2026-03-14", ["2026-03-12", "soon"], 0),
    ],
)
def test_a_streak_counts_calendar_dates_up_to_today_or_yesterday(today, dates, length):
    assert days.streak(with_streak(today, *dates).app) == length


def test_the_best_streak_is_the_longest_run_of_dates():
    dates = "2025-12-30 2025-12-31 2026-01-01 2026-01-03 2026-03-13 2026-03-14 soon"
    assert days.best_streak(with_streak(SATURDAY, *dates.split()).app) == 3


def test_a_past_day_is_recorded_but_mends_no_streak():
    driver = with_streak(SATURDAY)
    driver.run(Route.DAILY)
    driver.press("Previous month")
    driver.press("23 February 2026")
    driver.press_id("daily-play")
    driver.answer()
    win(driver)
    assert RESULTS.ids(driver.app) == ["daily:2026-02-23:logic"]
    assert STREAK_DAYS.ids(driver.app) == []
    assert len(shared(driver)) == 4


@pytest.mark.parametrize("is_begun", [False, True])
def test_yesterdays_still_counts_after_todays_was_opened(is_begun):
    driver = start(with_streak(MONDAY, "2026-03-15"), MONDAY)
    if is_begun:
        lay_one(driver)
    driver.set_today(TUESDAY)
    lay_one(start(driver, TUESDAY))
    driver = start(reopened(driver, TUESDAY), MONDAY)
    win(driver)
    assert STREAK_DAYS.ids(driver.app) == ["2026-03-15", MONDAY]
    assert driver.app.t("daily.streak", n=2) in shared(driver)


def test_the_date_that_an_earlier_release_noted_as_opened_counts_and_is_later_forgotten():
    driver = Driver(today=TUESDAY, stored={"opened/logic": OPENED.format(MONDAY)}, patient=True)
    win(start(start(driver, TUESDAY), MONDAY))
    assert STREAK_DAYS.ids(driver.app) == [MONDAY]
    assert OPENED.ids(start(reopened(driver, WEDNESDAY), WEDNESDAY).app) == [TUESDAY, WEDNESDAY]


@pytest.mark.parametrize(("today", "counts"), [(TUESDAY, True), (WEDNESDAY, False)])
def test_a_daily_that_reopens_on_a_later_day_says_whether_it_counts(today, counts):
    driver = start(with_streak(MONDAY), MONDAY)
    lay_one(driver)
    driver = Driver(today=today, stored=driver.app.stored, patient=True, arriving=True)
    t, (notice,) = driver.app.t, driver.app.notices
    assert notice.message.key == ("daily.still_counts_ready" if counts else "daily.ready")
    assert status(driver.app).words == t("daily.still_counts" if counts else "daily.past")
    assert (driver.text("subtitle") == t("daily.not_counted")) != counts
    win(driver)
    assert STREAK_DAYS.ids(driver.app) == [MONDAY] * counts
    driver.run(notice.offer.action)
    assert driver.find("today-marks")


def test_the_poster_of_a_daily_has_the_title_of_the_day_on_which_it_is_shown():
    driver = start(with_streak(MONDAY), MONDAY)
    lay_one(driver)
    posters = finished(draw_posters(driver.app, (1280, 800))).new_tab
    trees = {poster["day"]: str(poster["tree"]) for poster in posters}
    assert ["['Today’s puzzle']], ['p'" in tree for tree in trees.values()] == [True, False, False]
    assert [day for day, tree in trees.items() if "Not for the streak" in tree] == [None]


def test_the_calendar_offers_no_day_to_come():
    driver = with_streak("2026-03-14")
    driver.run(Route.DAILY)
    labels = [n.attrs.get("aria-label", "") for n in walk(driver.top()) if "on-click" in n.attrs]
    assert sum("March 2026" in label for label in labels) == 14
    assert "Next month" not in labels


@pytest.mark.parametrize("kind", RETIRED)
def test_a_game_of_a_retired_daily_is_won_and_shows_on_the_calendar(kind):
    origin, stored = f"daily:{MONDAY}:{kind.value}", {f"opened/{kind.value}": OPENED.format(MONDAY)}
    driver = Driver(today=MONDAY, stored=stored)
    driver.run(bind(begin, Game.start(Rung(1, 1).board.puzzle, origin)))
    driver.place_by_clicks(min(driver.solution(), key=sorted))
    driver = Driver(today=TUESDAY, stored=driver.app.stored)
    driver.win()
    assert (RESULTS.ids(driver.app), days.streak(driver.app)) == ([origin], 1)
    driver.run(Route.DAILY)
    driver.press("16 March 2026, solved")
    assert f"{driver.app.t(f'daily.{kind.value}')}: 0:00" in driver.text()


def test_a_retired_dailys_result_leaves_todays_puzzle_to_be_solved():
    driver = with_streak(MONDAY, MONDAY, results={f"daily:{MONDAY}:easy": Result(False, 1000)})
    win(start(driver, MONDAY), 5000)
    assert RESULTS.get(driver.app, f"daily:{MONDAY}:logic").ms == 5000


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ("1 May 2026", "31 Dec", "May 2026")),
        ("ru", ("1 мая 2026 г.", "31 дек.", "Май 2026")),
    ],
)
def test_dates_are_named_in_each_language(language, words):
    t, may, december = catalogue(language), datetime.date(2026, 5, 1), datetime.date(2026, 12, 31)
    (month,) = (node.text for node in walk(month_page(t, may, str, None)) if node.tag == "h3")
    found = date_words(t, may), days.short_date_words(t, december), month
    assert found == words
    lists = ("date.months", "date.months_in_dates", "date.months_short", "date.weekdays")
    assert [len(t(key).split()) for key in lists] == [12, 12, 12, 7]


def test_a_daily_warns_before_a_shown_solution_becomes_its_result():
    driver = Driver(today="2026-03-14")
    start(driver, SATURDAY)
    driver.run(coach.show_solution)
    driver.wait(20_000)
    assert (driver.play.position.placed, driver.play.game.helped) == (frozenset(), False)
    assert "keeps its first result" in driver.text()
    driver.press("Show a solution")
    driver.wait(20_000)
    assert RESULTS.get(driver.app, "daily:2026-03-14:logic").helped


def test_sharing_a_daily_says_that_its_link_counts_for_no_streak():
    driver = with_streak("2026-03-14")
    start(driver, SATURDAY)
    driver.run(Route.SHARE)
    assert "opens as an ordinary puzzle" in driver.text()
