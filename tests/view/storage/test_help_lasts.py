"""Help belongs to its game and to the forks of that. A one-off puzzle keeps it by origin."""

import datetime
from dataclasses import replace
from time import process_time

import pytest

from omino.formats.record import format_record
from omino.formats.save import saved_of, saved_to_data
from omino.formats.text import format_text
from omino.jobs import timed_steps
from omino.protocol.designing import LogicDaily
from omino.protocol.steps import finished
from omino.puzzles.built_in import BOARDS
from omino.puzzles.journey import STOPS
from omino.puzzles.today import day_plan
from omino.rules.game import Game
from omino.rules.shape import Moves
from omino.view.core.routes import Route
from omino.view.modes.boards.games import new_game
from omino.view.play.hints import coach
from omino.view.play.more import start_over
from omino.view.play.results import RESULTS, Result
from omino.view.play.saved.help_flags import HELP
from tests.saved_games import generated, placed
from tests.view.tabs import Area, Tab

DAILY, PUZZLE = "daily:2026-03-14:logic", replace(generated(1, moves=Moves.NONE), title="Task")


def playing(origin, tab=None):
    tab = (tab or Tab()).begin(Game.start(PUZZLE, origin))
    tab.asks.clear()  # The next daily need not be made.
    return tab


def copied(tab):
    return tab.run(Route.WORKSHOP).press("New").press(tab.app.t("sources.playing"))


def hinted(tab):
    tab.run(coach.hint).answer()
    return tab


def pasted(tab):
    return tab.run(lambda app: Route.IMPORT_FILE(app, "", format_text(PUZZLE, PUZZLE.solution)))


WAYS = {
    "a hint": hinted,
    "the workshop": lambda tab: copied(tab).press("Show solutions"),
    "other rules": lambda tab: copied(tab).press("Turns").press("Show solutions"),
    "a picture": lambda tab: copied(tab).press("Print or").press("Picture").press("Solution"),
    "a worksheet": lambda tab: copied(tab).press("Print or").press("Print"),
    "an import": pasted,
}


@pytest.mark.parametrize("way", WAYS)
def test_help_with_an_untouched_daily_is_in_its_result(way):
    tab = WAYS[way](playing(DAILY)).begin(Game.start(generated(2)))
    tab = playing(DAILY, tab.reloaded()).place(5)
    assert RESULTS.get(tab.app, DAILY).helped


@pytest.mark.parametrize("way", WAYS)
def test_help_reaches_a_game_in_progress(way):
    tab = WAYS[way](playing("test:1").place())
    if tab.game.origin != "test:1":
        tab.run(Route.GAMES).press("1 piece placed")
    assert (tab.game.origin, tab.game.helped) == ("test:1", True)


@pytest.mark.parametrize("origin", [DAILY, "test:1"])
@pytest.mark.parametrize("pieces", [0, 2])
def test_help_reaches_a_fork_in_another_tab(origin, pieces):
    one = playing(origin).place(pieces)
    hinted(Tab(one.shared))
    assert one.catch_up().game.helped
    assert one.reloaded().game.helped


def test_help_leaves_another_game_of_the_same_board_alone():
    board = BOARDS["classic:4x6"]
    one = Tab().begin(new_game(board, 1))
    hinted(Tab(one.shared).begin(new_game(board, 2)))
    assert not one.catch_up().game.helped


def test_a_hint_on_a_puzzle_with_the_same_cut_is_no_help_with_the_daily():
    date = datetime.date(2026, 12, 28)
    plan = day_plan(date)
    daily = finished(timed_steps(LogicDaily(date, plan.board, plan.size, plan.grade), process_time))
    origin, lesson = f"daily:{date}:logic", STOPS[17].puzzle
    assert lesson.solution == daily.solution
    tab = Tab(today=str(date)).begin(Game.start(daily, origin)).place()
    hinted(tab.begin(Game.start(lesson, "journey:18")))
    tab.run(Route.TODAY).place(len(daily.solution))
    assert not RESULTS.get(tab.app, origin).helped


def test_looking_at_the_task_or_at_another_puzzle_is_no_help():
    tab = copied(playing(DAILY)).press("Print or").press("Picture")
    hinted(tab.begin(Game.start(generated(2))))
    assert not playing(DAILY, tab).game.helped


LASTING = pytest.mark.parametrize(
    ("origin", "lasts"), [(DAILY, True), ("journey:18", True), ("test:1", False)]
)


@LASTING
def test_only_a_one_off_puzzle_stays_helped_once_its_game_is_discarded(origin, lasts):
    tab = hinted(playing(origin).place()).run(Route.GAMES).press("Discard")
    assert (tab.game.helped, tab.games) == (lasts, [])


def test_a_win_leaves_the_flag_to_the_result():
    tab = hinted(playing(DAILY))
    assert HELP.ids(tab.app) == [DAILY]
    assert HELP.ids(tab.place(5).app) == []
    assert playing(DAILY, tab).game.helped


def test_after_a_helped_win_the_next_game_starts_clean():
    assert not playing("test:1", hinted(playing("test:1")).place(5)).game.helped


@pytest.mark.parametrize("helped", [False, True])
def test_starting_over_after_a_win_begins_a_new_clock(helped):
    tab = (hinted if helped else lambda tab: tab)(playing("test:1")).place(4)
    tab.wait(9000)
    assert tab.place().game.elapsed_ms >= 9000
    game = tab.run(start_over).game
    assert (game.elapsed_ms, game.history.moves, game.helped) == (0, (), helped)


def notes(*origins):
    """As the second release kept them."""
    return {"helped/0123456789abcdef": format_record(1, origins)}


def test_an_old_note_becomes_the_flag_of_a_daily_that_is_not_won_yet():
    won = "daily:2026-03-13:logic"
    stored = notes(DAILY, won, "test:1") | {f"result/{won}": RESULTS.format(Result(False, 1))}
    tab = Tab(Area(stored))
    assert [key for key in tab.shared if key.startswith("help")] == [f"help/{DAILY}"]
    assert playing(DAILY, tab).game.helped


def test_an_old_note_does_not_overrule_a_saved_game():
    shared = playing(DAILY).place().shared
    shared.update(notes(DAILY))
    assert not Tab(shared).game.helped


def test_a_helped_daily_that_was_discarded_with_an_earlier_release_stays_helped():
    saved = saved_of(replace(placed(Game.start(PUZZLE, DAILY)), helped=True), 0)
    tab = Tab(Area(notes() | {f"discarded/{saved.id}": format_record(2, saved_to_data(saved))}))
    assert playing(DAILY, tab).game.helped
