"""The solver at work in its real worker."""

import time

import pytest

from omino.puzzles.classics import CLASSICS
from omino.view.core.geometry import Rect
from tests.browser.harness import SMALL_PHONE, axe_violations
from tests.browser.player import BrowserPlayer, python
from tests.drawn import drawn_puzzle, tiling
from tests.hard_step import before_widest_step

BOARDS = {board.id: board.puzzle for board in CLASSICS}
SMALL = drawn_puzzle("AAABB ACBBD CCCDD EEEED")


@pytest.fixture
def player(shared_page):
    return BrowserPlayer(shared_page)


def thought(player):
    player.until(lambda play: not play.coach.waiting)
    return "".join(player.page.locator("#status, #hint-caption").all_text_contents())


def test_the_check_counts_the_ways_to_finish(player):
    player.open(BOARDS["3x20"]).command("check")
    assert thought(player) == "Solvable · 2 solutions (8 with turns and mirrors)"


def test_repeated_hints_lead_from_a_dead_end_to_a_win(player):
    player.open(SMALL, tiling(".A AA .A")).key("h")
    assert "Dead end" in thought(player)
    player.press_id("hint-off")
    while not player.play.position.is_won:
        player.key("h")
        thought(player)
        player.key("h")
        player.key("p")
    assert "with help" in player.page.text_content("#win")


def test_a_solution_is_played_out_and_undone(player):
    page = player.open(SMALL).page
    player.command("solution")
    page.get_by_role("button", name="Undo the solution").click()
    assert page.text_content("#placed") == "0 of 5"


def test_play_goes_on_during_a_hard_search_which_can_be_cancelled(player):
    """A search must not freeze the page. The benchmark measures how quickly it answers."""
    player.open(BOARDS["12x18"]).command("check")
    player.click(player.tray_point(0))
    play = player.play
    assert (play.hold.stack, play.coach.waiting) == (0, True)
    player.page.get_by_role("button", name="Cancel").click()
    assert not player.play.coach.task
    player.open(drawn_puzzle("AABB AABB")).command("hint")
    assert "how many ways" in thought(player)


def test_a_worker_that_dies_is_replaced_and_the_question_is_answered(player):
    player.open(SMALL).command("check")
    answer = thought(player)
    python(player.page, "shell._worker._worker.terminate()")
    player.command("check")
    assert thought(player) == answer


def test_eight_ways_fit_a_small_phone_in_russian_and_a_double_tap_places_nothing(site):
    page = site.open(size=SMALL_PHONE, touch=True, locale="ru-RU")
    puzzle, placed = before_widest_step()
    player = BrowserPlayer(page, touch=True).open(puzzle, placed)
    player.command("hint")

    def box(selector):
        return Rect(**page.locator(selector).bounding_box())

    (x, y), start = box("#hint-next").centre, time.time()
    for seconds in (0, 0.15):  # By the events' own clock, however slow the machine.
        for phase, points in (("Start", [{"x": x, "y": y}]), ("End", [])):
            event = {"type": f"touch{phase}", "touchPoints": points, "timestamp": start + seconds}
            player.devtools.send("Input.dispatchTouchEvent", event)
    assert box("#hint-place").holds((x, y))
    card, body, board = box("#hint-card"), box(".hint-body"), player.play.layout.camera.frame
    assert player.play.position.placed == placed
    assert (
        box("#top").bottom - 1 <= board.y < board.bottom <= card.y < card.bottom <= box("#panel").y
    )
    for number in range(1, 9):
        page.click(f"#hint-way-{number}")
        assert box(f"#hint-way-{number} .small-board").width >= 60
        for selector in ("#hint-ways", "#hint-caption"):
            assert body.inset(-1, -1).contains(box(selector))
    assert axe_violations(page) == []
