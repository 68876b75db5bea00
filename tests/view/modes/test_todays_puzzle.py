"""Today's puzzle at home, with more marks, and its result."""

import pytest

from omino.rules.puzzle import in_order
from omino.text import Message
from omino.view.core.routes import Route
from omino.view.modes.daily import days
from omino.view.modes.daily.card import today_card
from omino.view.modes.daily.days import Kind
from omino.view.modes.daily.outcome import compared
from omino.view.modes.daily.records import STREAK_DAYS, Tries
from omino.view.modes.daily.strip import strip_of
from omino.view.play.hints import coach
from omino.view.play.results import RESULTS, Result
from tests.view.driver import Driver, walk
from tests.view.modes.test_daily import (
    MONDAY,
    SATURDAY,
    TUESDAY,
    lay_one,
    reopened,
    shared,
    start,
    win,
    with_streak,
)


def buttons(driver):
    return [node.attrs["id"] for node in walk(today_card(driver.app)) if node.tag == "button"][1:]


def strip(driver):
    return days.outcome(driver.app, driver.app.clock.date)[1].strip


def wrong_place(driver):
    """A piece of the solution that has no equal, and another place where it fits."""
    puzzle = driver.play.puzzle
    for cells in in_order(puzzle.solution):
        stack = puzzle.stack_index(cells)
        for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (2, 0)):
            moved = frozenset((row + down, col + across) for row, col in cells)
            is_clear = all(puzzle.marks.get(cell, stack) == stack for cell in moved)
            if puzzle.stacks[stack].copies == 1 and moved <= puzzle.area and is_clear:
                return cells, moved
    raise AssertionError("no piece can be misplaced")


def test_the_home_card_follows_the_days_game():
    driver = with_streak(MONDAY, "2026-03-14", "2026-03-15")
    assert driver.app.t("daily.in_a_row", n=2) in today_card(driver.app).text
    assert buttons(driver) == ["today-play"]
    lay_one(start(driver, MONDAY))
    assert driver.app.t("daily.continue") in today_card(driver.app).text
    win(driver, 5000)
    assert "0:05" in today_card(driver.app).text
    assert buttons(driver) == ["today-share", "today-play"]


@pytest.mark.parametrize(
    ("won", "first"),
    [
        ("classic:6x10", "today-marks"),
        ("daily:2026-03-12:logic", "today-marks"),
        ("daily:2026-03-08:marks", "today-marks"),
        ("daily:2026-03-08:logic", "today-play"),
        ("journey:100", "today-play"),
        ("marked:heart:4", "today-play"),
    ],
)
def test_more_marks_come_first_until_the_days_grade_has_been_won(won, first):
    driver = with_streak(SATURDAY, results={won: Result(False, 1000)})
    assert buttons(driver)[0] == first
    assert sorted(buttons(driver)) == ["today-marks", "today-play"]


def test_whoever_has_thought_about_the_puzzle_as_it_is_is_offered_that_first():
    driver = start(with_streak(SATURDAY), SATURDAY)
    driver.wait(5000)
    driver.run(Route.HOME)
    assert buttons(driver) == ["today-play", "today-marks"]


def test_discarding_the_days_game_keeps_its_time():
    driver = start(with_streak(MONDAY), MONDAY)
    lay_one(driver)
    driver.wait(90_000)
    spent, t = driver.play.game.elapsed_ms, driver.app.t
    driver.press_id("menu")
    driver.press(t("page.games"))
    driver.press(t("games.discard", title="").strip())
    start(driver, MONDAY)
    assert not driver.play.position.placed
    assert driver.play.game.elapsed_ms == spent >= 90_000


def test_more_marks_count_for_the_streak_and_the_result_says_so():
    driver = with_streak(SATURDAY)
    driver.run(Route.HOME)
    driver.press_id("today-marks")
    driver.answer()
    win(driver, 61_000)
    assert RESULTS.ids(driver.app) == [f"daily:{SATURDAY}:marks"]
    assert STREAK_DAYS.ids(driver.app) == [SATURDAY]
    assert driver.app.t("daily.pace_marks") in driver.text("win")
    assert shared(driver)[1].endswith(driver.app.t("daily.time_with_marks", time="1:01"))


def test_the_two_forms_of_a_day_share_their_time_their_help_and_their_result():
    driver = start(with_streak(TUESDAY), TUESDAY)
    driver.wait(20_000)
    driver.run(coach.hint)
    driver.answer()
    driver.run(coach.stop)
    start(driver, TUESDAY, Kind.MORE_MARKS).wait(10_000)
    win(start(driver, TUESDAY))
    ((origin, result),) = RESULTS.all(driver.app).items()
    assert (origin, result.helped, result.ms // 1000) == (f"daily:{TUESDAY}:marks", True, 30)


def test_the_win_card_and_the_shared_text():
    results = {f"daily:2026-03-0{n}:easy": Result(False, 1) for n in (1, 2, 3)}
    dates = "2026-03-01", "2026-03-02", "2026-03-03", "2026-03-15"
    driver = start(with_streak(MONDAY, *dates, results=results), MONDAY)
    win(driver, 61_000)
    t = driver.app.t
    assert [node.text for node in walk(driver.find("win")) if node.tag == "b"] == ["4", "2", "3"]
    assert driver.text("win-last") == t("daily.tomorrow", day="Tuesday · Steady")
    assert driver.text("next-puzzle") == t("daily.share")
    assert shared(driver) == [
        "Omino · 16 March 2026",
        f"{driver.text('title')} · Gentle · 1:01",
        "🟩" * driver.play.puzzle.piece_count,
        "Streak: 2 days",
        "http://localhost/",
    ]
    driver.press_id("win-second")
    assert driver.play.game.origin == "journey:1"


def test_a_solved_day_leaves_only_its_result_and_its_streak_behind():
    driver = start(start(with_streak(TUESDAY), TUESDAY), TUESDAY, Kind.MORE_MARKS)
    driver.wait(5000)
    win(driver)
    kept = {key.partition("/")[0] for key in driver.app.stored if TUESDAY in key}
    assert kept == {"opened", "result", "streak"}


@pytest.mark.parametrize("way_back", ["undo", "move", "reload"])
def test_a_piece_that_was_in_a_wrong_place_is_shown_as_moved_again(way_back):
    driver = start(with_streak(SATURDAY), SATURDAY)
    right, wrong = wrong_place(driver)
    driver.place_by_clicks(wrong)
    if way_back == "move":
        driver.let_go()
        driver.click(driver.cell(min(wrong)))
        driver.key("Delete")
    else:
        driver.command("undo")
    if way_back == "reload":
        driver = reopened(driver, SATURDAY)
    others = in_order(driver.play.puzzle.solution - {right})
    for cells in (*others[:2], right, *others[2:]):
        driver.place_by_clicks(cells)
    assert strip(driver) == "ffm".ljust(12, "f")


def test_the_places_that_a_piece_passes_on_its_way_and_an_undone_right_move_cost_nothing():
    driver = start(with_streak(SATURDAY), SATURDAY)
    lay_one(driver)
    driver.command("undo")
    driver.win("keys", driver.play.puzzle.solution)
    assert strip(driver) == "f" * 12


def test_a_piece_that_a_hint_gave_stays_so_through_undo_and_a_reload():
    driver = start(with_streak(MONDAY), MONDAY)
    driver.patient = False
    for key in "hhp":
        driver.key(key)
    (given,) = driver.play.position.placed
    driver.command("undo")
    driver = reopened(driver, MONDAY)
    for cells in (*in_order(driver.play.puzzle.solution - {given}), given):
        driver.place_by_clicks(cells)
    assert strip(driver) == "h".rjust(driver.play.puzzle.piece_count, "f")
    assert shared(driver)[2].endswith("🟩💡")


def test_a_piece_that_undo_brought_back_from_a_wrong_place_was_moved_again():
    driver = start(with_streak(MONDAY), MONDAY)
    win(driver)
    assert strip_of(Tries(astray=(0,)), driver.play.game.history).count("m") == 1


def test_a_game_whose_first_moves_are_unknown_gets_no_strip():
    driver = start(with_streak(MONDAY), MONDAY)
    lay_one(driver)
    stored = {key: text for key, text in driver.app.stored.items() if not key.startswith("tries/")}
    driver = Driver(today=MONDAY, stored=stored, patient=True)
    win(driver)
    assert strip(driver) == ""


@pytest.mark.parametrize(
    ("seconds", "helped", "key", "gap"),
    [
        (30, False, "daily.pace_best", "1:30"),
        (100, False, "daily.pace_faster", "0:20"),
        (120, False, "daily.pace_usual", "0:00"),
        (185, False, "daily.pace_slower", "1:05"),
        (30, True, "daily.pace_helped", "1:30"),
    ],
)
def test_the_time_is_compared_with_unhelped_ones_of_the_same_grade(seconds, helped, key, gap):
    earlier = {
        "daily:2026-03-03:logic": Result(False, 60_000),
        "daily:2026-03-04:logic": Result(False, 120_000),
        "daily:2026-03-10:logic": Result(False, 900_000),
        "daily:2026-03-11:logic": Result(True, 1000),
        "daily:2026-03-12:marks": Result(False, 1000),
        "daily:2026-03-16:logic": Result(False, 1000),  # A Monday.
        "daily:2026-03-10:easy": Result(False, 1000),
    }
    driver = start(with_streak(TUESDAY, results=earlier), TUESDAY)
    win(driver, 1000 * seconds, helped)
    t, said = driver.app.t, compared(driver.app, *days.outcome(driver.app, driver.app.clock.date))
    assert t(said) == t(key, gap=gap, usual="2:00", grade=Message("grades.name.2"))
    assert t(said) in driver.text("win")


def test_a_replay_names_the_time_that_is_shared():
    driver = with_streak(MONDAY)
    for ms in (83_000, 9000):
        win(start(driver, MONDAY), ms)
        assert (driver.app.t("daily.first_stands", time="1:23") in driver.text("win")) == (
            ms == 9000
        )
        assert shared(driver)[1].endswith("1:23")


@pytest.mark.parametrize("knows_the_grade", [True, False])
def test_after_midnight_the_win_card_leads_to_the_new_day(knows_the_grade):
    results = {"journey:100": Result(False, 1000)} if knows_the_grade else {}
    driver = start(with_streak(MONDAY, results=results), MONDAY)
    win(driver)
    driver.set_today(TUESDAY)
    driver.wait(1)
    driver.press_id("win-second")
    if not knows_the_grade:
        assert driver.find("today-marks")
        driver.press_id("today-play")
    driver.answer()
    assert driver.play.game.origin == f"daily:{TUESDAY}:logic"
