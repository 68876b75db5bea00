"""The random puzzle dialog and "Watch it being made", on the built site."""

import pytest
from playwright.sync_api import expect

from omino.rules.cells import rectangle
from tests.browser.harness import ACTION_MS, SMALL_PHONE, axe_violations
from tests.browser.player import BrowserPlayer
from tests.browser.screens import follow


def open_dialog(page):
    follow(page, "chooser.random")


def set_size(page, rows, cols):
    page.fill("#random-rows", str(rows))
    page.fill("#random-cols", str(cols))


def test_a_plain_puzzle_is_chosen_won_and_followed_by_another(shared_page):
    page, player = shared_page, BrowserPlayer(shared_page)
    open_dialog(page)
    page.get_by_label("Tetrominoes").check()
    page.get_by_label("Turns", exact=True).check()
    set_size(page, 3, 5)
    assert axe_violations(page) == []
    page.get_by_role("button", name="3 × 4").click()
    expect(page.locator("#random-summary")).to_have_text("3 pieces")
    page.keyboard.press("Enter")
    serial = player.until(lambda play: play.game.puzzle.board == rectangle(3, 4)).serial
    player.win("clicks")
    page.click("#next-puzzle")
    assert player.until(lambda play: play.serial > serial).game.puzzle.board == rectangle(3, 4)


def test_the_page_draws_frames_while_a_thousand_cells_are_cut(shared_page):
    page = shared_page
    open_dialog(page)
    set_size(page, 25, 40)
    frames = page.evaluate(
        """async () => {
            let frames = 0;
            document.querySelector("#random-play").click();
            while (document.querySelector("dialog[open]")) {
                await new Promise(requestAnimationFrame);
                frames += 1;
            }
            return frames;
        }"""
    )
    assert frames >= 3
    assert BrowserPlayer(page).play.game.puzzle.board == rectangle(25, 40)


def test_designing_is_cancelled_then_refused_with_an_offer_that_is_taken(shared_page):
    page, player = shared_page, BrowserPlayer(shared_page)
    open_dialog(page)
    page.get_by_label("Tetrominoes").check()
    page.get_by_label("Turns and flips").check()
    set_size(page, 10, 10)
    page.get_by_text("More options").click()
    page.get_by_label("Exactly one solution").check()
    page.click("#random-play")
    page.wait_for_selector("#dialog-Waiting progress[value]")
    page.get_by_role("button", name="Cancel").click()

    page.get_by_label("Pentominoes").check()
    page.get_by_label("Slide only").check()
    set_size(page, 20, 20)
    expect(page.locator("#random-caution")).to_contain_text("up to 100 cells")
    page.get_by_label("Exactly one solution").uncheck()
    page.get_by_label("All pieces different").check()
    page.get_by_label("Turns and flips").check()
    page.get_by_label("Tetrominoes").check()
    set_size(page, 6, 10)
    page.click("#random-play")
    expect(page.locator("#random-offer")).to_be_focused(timeout=ACTION_MS)
    expect(page.locator("#dialog-Refused")).to_contain_text("15 pieces, but only 5")
    assert axe_violations(page) == []
    page.keyboard.press("Enter")
    first = player.until(lambda play: play.game.origin == "random:4,6,10,rotate+flip,,,")
    page.click("#another")
    second = player.until(lambda play: play.serial > first.serial)
    assert second.game.origin == first.game.origin
    assert second.game.puzzle != first.game.puzzle


@pytest.mark.no_solver
def test_watching_on_a_small_phone(site):
    page = site.open(size=SMALL_PHONE, touch=True, scheme="dark", reduced_motion="reduce")
    page.tap("#chooser")
    page.locator("dialog").get_by_role("button", name="Random").tap()
    page.get_by_role("button", name="Watch it being made").tap()
    sentence = page.locator("#watch-sentence")
    page.get_by_role("button", name="Step forward").tap()
    expect(sentence).to_contain_text("seed")
    expect(page.locator(".watch-board text")).to_have_count(12)
    page.tap("#watch-toggle")
    expect(sentence).to_contain_text("grow", timeout=ACTION_MS)
    page.get_by_role("button", name="Pause").tap()
    assert axe_violations(page) == []
    page.get_by_role("slider").press("End")
    expect(sentence).to_contain_text("Done")
    page.get_by_role("button", name="Solve this one").tap()
    BrowserPlayer(page).until(lambda play: play.game.origin.startswith("random:"))
