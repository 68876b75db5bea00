from dataclasses import replace

import pytest

from omino import solver
from omino.protocol.solving import ListSolutions, Solve
from omino.protocol.steps import finished
from omino.puzzles.built_in import BOARDS
from omino.rules.game import Game
from omino.rules.position import Move
from omino.rules.symmetry import mapped, symmetries
from omino.view.core.app import bind
from omino.view.modes.boards import finds
from omino.view.modes.boards.collection import PAGE, BoardSolutions, Collection
from omino.view.modes.boards.games import play_afresh
from omino.view.modes.boards.records import FINDS, Find
from omino.view.play import hand
from omino.view.play.flow import begin
from omino.view.play.results import RESULTS, Result
from omino.view.storage.merging import merge_records, records_to_export
from tests.view.driver import Driver, walk

SMALL = BOARDS["classic:4x6"]


def solutions(board, limit=100):
    return finished(solver.steps(ListSolutions(board.puzzle, limit=limit)))


def win(driver, board, solution, *, ms=60_000, helped=False):
    def finish(app):
        play = hand.played(app.play, Move(placed=solution))
        return app.with_play(replace(play, game=replace(play.game, elapsed_ms=ms, helped=helped)))

    driver.run(bind(play_afresh, board))
    driver.run(finish)
    return driver.text("win")


def shelf(driver, board):
    driver.run(lambda app: app.show(BoardSolutions(board)))
    return [node.text.strip() for node in walk(driver.top()) if node.tag == "li"]


def test_all_eight_symmetries_of_a_find_give_one_entry():
    driver, board = Driver(), BOARDS["gallery:8x8-window"]
    solution = finished(solver.steps(Solve(board.puzzle))).solution
    repeats = {mapped(solution, symmetry) for symmetry in symmetries(board.puzzle)}
    first, *others = (win(driver, board, repeat) for repeat in repeats)
    assert "A new solution" in first
    assert len(others) == 7
    assert all("before, turned or mirrored" in card and "1 of 65" in card for card in others)
    assert shelf(driver, board) == ["No. 1"]


def test_the_narrow_classic_counts_two_and_says_when_both_are_found():
    driver, board = Driver(), BOARDS["classic:3x20"]
    one, other = solutions(board)
    assert "Found: 1 of 2" in win(driver, board, one)
    assert "You have found this solution before." in win(driver, board, one)
    card = win(driver, board, other)
    assert "every solution!" in card
    assert "2 of 2" in card
    assert "Find another" not in card


def test_a_solution_is_shown_the_way_round_that_it_was_built():
    for symmetry in symmetries(SMALL.puzzle):
        driver, built = Driver(), mapped(solutions(SMALL)[0], symmetry)
        win(driver, SMALL, built)
        ((find, code),) = finds.in_finding_order(driver.app, SMALL)
        assert finds.picture(SMALL, code, find.view) == built


def test_the_stored_code_never_changes():
    driver = Driver()
    win(driver, SMALL, finds.tiling_of(SMALL, "abbbccaabddcaeeddceeffff"))
    assert FINDS.ids(driver.app) == ["4x6:aaaabbcddbbecddfeeccfffe"]


def test_undo_and_redo_of_the_last_move_is_no_repeat():
    driver = Driver()
    win(driver, SMALL, solutions(SMALL)[0])
    driver.command("undo")
    driver.command("redo")
    assert "A new solution" in driver.text("win")


def test_help_never_beats_a_time_without_it():
    driver, solution = Driver(), solutions(SMALL)[0]
    best = lambda: RESULTS.get(driver.app, "classic:4x6")  # noqa: E731
    assert "A new solution" in win(driver, SMALL, solution, ms=5000, helped=True)
    assert "Best time 0:05, with help" in win(driver, SMALL, solution, ms=6000, helped=True)
    assert shelf(driver, SMALL) == ["No. 1 With help"]
    assert "all yours" in win(driver, SMALL, solution, ms=90_000)
    assert shelf(driver, SMALL) == ["No. 1"]
    assert "Best time 1:30" in win(driver, SMALL, solution, ms=1000, helped=True)
    assert best() == Result(False, 90_000)
    assert "best time yet" in win(driver, SMALL, solution, ms=80_000)
    assert best() == Result(False, 80_000)


def test_a_shown_solution_is_a_helped_win():
    driver = Driver()
    driver.run(bind(play_afresh, SMALL))
    driver.press_id("more")
    driver.press("Show a solution")
    driver.wait(30_000)
    assert RESULTS.get(driver.app, "classic:4x6").helped
    assert shelf(driver, SMALL) == ["No. 1 With help"]


def test_another_puzzle_under_a_boards_origin_earns_nothing():
    driver, other = Driver(), BOARDS["gallery:ramp"]
    driver.run(lambda app: begin(app, Game.start(other.puzzle, "classic:6x10")))
    driver.win()
    assert driver.play.position.is_won
    assert RESULTS.ids(driver.app) == FINDS.ids(driver.app) == []


def test_an_import_joins_two_collections():
    here, there, (a, b, c, _) = Driver(), Driver(), solutions(SMALL)
    win(here, SMALL, a, ms=9000, helped=True)
    win(here, SMALL, b, ms=9000, helped=True)
    there.wait(10)
    win(there, SMALL, mapped(b, symmetries(SMALL.puzzle)[1]), ms=70_000)
    win(there, SMALL, c)
    for _ in range(2):
        here.run(lambda app: merge_records(app, records_to_export(there.app))[0])
    assert sorted(find.helped for find in FINDS.all(here.app).values()) == [False, False, True]
    assert RESULTS.get(here.app, "classic:4x6") == Result(False, 60_000)


def test_a_large_collection_is_shown_a_page_at_a_time():
    board = BOARDS["gallery:5x8"]
    stored = {
        f"find/5x8:{finds.code_of(solution)}": FINDS.format(Find(at, 0, False))
        for at, solution in enumerate(solutions(board, PAGE + 2))
    }
    driver = Driver(stored=stored)
    assert shelf(driver, board) == [f"No. {n}" for n in range(PAGE + 2, 2, -1)]
    driver.press("Older solutions")
    assert [node.text.strip() for node in walk(driver.top()) if node.tag == "li"] == [
        "No. 2",
        "No. 1",
    ]


@pytest.mark.parametrize(
    "data",
    [
        "null",
        "[]",
        '{"at":-1,"view":0,"helped":false,"ms":-1}',
        '{"at":1,"view":8,"helped":0,"ms":1}',
    ],
)
def test_bad_records_break_no_screen(data):
    good = FINDS.format(Find(1, 7, False))
    stored = {f"find/{id}": good for id in ("", "4x6", "4x6:", "4x6:abc", "nowhere:abc")}
    stored[f"find/4x6:{'a' * 24}"] = stored["result/classic:4x6"] = f'{{"version":1,"data":{data}}}'
    driver = Driver(stored=stored)
    driver.run(lambda app: app.show(Collection()))
    assert "Best time" not in driver.text()
    assert shelf(driver, SMALL) == ["No. 1 Damaged"]


@pytest.mark.parametrize("reloads", ["won", "undone"])
def test_undo_and_redo_after_a_reload_find_nothing_again(reloads):
    driver = Driver()
    win(driver, SMALL, solutions(SMALL)[0])
    if reloads == "undone":
        driver.key("z", ctrl=True)
    driver = Driver(stored=driver.app.stored)
    driver.key("z", ctrl=True)
    driver.key("y", ctrl=True)
    assert driver.play.position.is_won
    assert driver.app.t("collection.repeat") not in driver.text("win")
