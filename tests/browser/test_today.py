import datetime

from playwright.sync_api import expect

from tests.browser.harness import axe_violations, reload
from tests.browser.player import BrowserPlayer, python

_CARD_FITS = """() => {
    const words = document.querySelector(".win-words"), card = win.getBoundingClientRect();
    return words.scrollHeight <= words.clientHeight && card.top >= 0
        && card.bottom <= innerHeight && card.right <= innerWidth;
}"""


def test_the_day_changes_under_an_open_win_card(site):
    context = site.new_context(timezone_id="UTC")
    context.clock.set_system_time(datetime.datetime.fromisoformat("2026-03-16T23:50Z"))
    page = site.tab(context)
    player = BrowserPlayer(page)
    python(page, "from omino.view.core.routes import Route; shell.run(Route.DAILY)")
    page.wait_for_selector("#daily-play")
    assert axe_violations(page) == []
    page.click("#daily-play")
    player.until(lambda play: play.game.origin == "daily:2026-03-16:logic")
    player.win()
    expect(page.locator("#win")).to_contain_text("1 day in a row")
    assert axe_violations(page) == []
    for width, height in ((568, 270), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(_CARD_FITS)

    context.clock.set_system_time(datetime.datetime.fromisoformat("2026-03-17T08:00Z"))
    reload(page).click("#today-play")
    player = BrowserPlayer(page)
    player.until(lambda play: play.game.origin == "daily:2026-03-17:logic")
    expect(page.locator("#subtitle")).to_have_text("Steady")
