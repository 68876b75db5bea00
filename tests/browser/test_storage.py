"""Saves, links and backups in real Chromium. Faults are made as a browser would make them."""

from dataclasses import replace

import pytest
from playwright.sync_api import Error, expect

from omino.formats.link import format_link, parse_link
from omino.rules.puzzle import in_order
from omino.rules.shape import Moves
from tests.browser.harness import PHONE, axe_violations, reload
from tests.browser.player import BrowserPlayer
from tests.browser.screens import follow
from tests.saved_games import generated

PUZZLE = replace(generated(1, 4, 6, 4, Moves.NONE), title="First")
OTHER = replace(generated(2, 4, 6, 4, Moves.NONE), title="Second")
PIECES = in_order(PUZZLE.solution)
LINK = f"#{format_link(PUZZLE)}"

FILL = """() => {
    for (let size = 1 << 22, n = 0; size; n++)
        try { localStorage.setItem(`neighbour${n}`, "x".repeat(size)) } catch { size >>= 1 }
}"""
BLOCK = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
SPOIL = """() => [localStorage, sessionStorage].map((area) => {
    for (const [key, text] of Object.entries(area)) area.setItem(key, %s);
    return Object.entries(area);
})"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", {value: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def place(page, *numbers):
    player = BrowserPlayer(page)
    for number in numbers:
        player.place_by_clicks(PIECES[number])
        assert PIECES[number] in player.play.position.placed
    return page


def history(page):
    return BrowserPlayer(page).play.game.history


def press(page, name):
    page.get_by_role("button", name=name).last.click()
    return page


def close(page):
    press(page, "Close").wait_for_function("() => !history.state")


def told(page, words):
    expect(page.locator(".notices")).to_contain_text(words, timeout=30_000)


def listed(page, count):
    expect(follow(page, "page.games").locator(".saved-game")).to_have_count(count)
    return page


@pytest.mark.no_solver
def test_reloads_and_a_killed_tab_come_back_to_the_position_history_and_time(site):
    page = place(site.open(LINK), 0, 1, 2)
    page.keyboard.press("Control+z")
    player = BrowserPlayer(page)
    player.until(lambda play: play.game.elapsed_ms > 1000)
    page.evaluate(HIDE)
    game = player.play.game
    assert (game.history.done, len(game.history.moves), page.url) == (2, 3, site.url)

    for _ in range(2):
        again = BrowserPlayer(reload(page)).play.game
        assert again.history == game.history
        assert again.elapsed_ms >= game.elapsed_ms

    before_the_crash = history(place(page, 3))
    with pytest.raises(Error), page.expect_event("crash"):
        page.goto("chrome://crash")
    assert history(site.tab(page.context, "index.html")) == before_the_crash


@pytest.mark.no_solver
def test_two_tabs_fork_one_game_and_each_reloads_its_own(site):
    one = place(site.open(LINK), 0)
    other = site.tab(one.context)
    assert history(other) == history(one)
    place(other, 1)
    one.bring_to_front()
    place(one, 2)

    listed(one, 2)
    assert history(reload(other)).position.placed == {PIECES[0], PIECES[1]}
    assert history(reload(one)).position.placed == {PIECES[0], PIECES[2]}


@pytest.mark.no_solver
def test_two_copies_on_one_origin_leave_each_other_alone(site, dist):
    site.host.sites["/games/omino/copy/"] = dist
    page = place(site.open(LINK), 0)
    assert not history(site.tab(page.context, "copy/")).moves


@pytest.mark.parametrize(
    ("spoiled", "words"),
    [
        ("text.slice(0, text.length / 2)", "damaged"),
        ("text.replace(/[0-9]+/, '99')", "newer version"),
    ],
    ids=["cut", "newer"],
)
@pytest.mark.no_solver
def test_unreadable_storage_is_reported_and_kept_and_play_goes_on(site, spoiled, words):
    page = place(site.open(LINK), 0)
    shared, own = page.evaluate(SPOIL % spoiled)
    told(reload(page), words)

    press(page, "Dismiss")
    BrowserPlayer(page).open(PUZZLE)
    played = history(place(page, 0, 1))
    assert history(reload(page)) == played
    assert dict(shared).items() <= page.evaluate("({...localStorage})").items()
    assert dict(own).items() <= page.evaluate("({...sessionStorage})").items()


def test_full_storage_is_reported_and_saving_resumes_when_there_is_room(site):
    page = place(site.open(LINK), 0)
    page.evaluate(FILL)
    before = page.evaluate("Object.keys(localStorage).sort()")
    played = history(place(page, 1))
    told(page, "Storage is full")
    assert page.evaluate("Object.keys(localStorage).sort()") == before
    assert history(reload(page)) == played
    assert axe_violations(press(page, "Details")) == []

    close(page)
    page.evaluate("localStorage.removeItem('neighbour0')")
    told(place(page, 2), "being saved again")
    assert history(site.tab(page.context)) == history(page)


@pytest.mark.no_solver
def test_with_blocked_storage_a_game_is_played_exported_and_taken_up_elsewhere(site, tmp_path):
    page = site.open(LINK, script=BLOCK)
    told(page, "blocks storage")
    played = history(place(press(page, "Dismiss"), 0, 1))
    with follow(page, "page.data").expect_download() as download:
        press(page, "Export to a file")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)

    phone = follow(site.open(size=PHONE, scheme="dark"), "page.data")
    with phone.expect_file_chooser() as chooser:
        press(phone, "Import a file")
    chooser.value.set_files(file)
    expect(phone.locator("#backup-report")).to_contain_text("Added: 1 game")
    assert axe_violations(phone) == []
    close(phone)
    assert history(press(listed(phone, 1), "Continue")) == played


@pytest.mark.no_solver
def test_links_in_a_running_tab_keep_the_game_and_show_text_as_text(site):
    page = place(site.open(LINK), 0)
    played = history(page)
    page.goto(site.url + LINK[:-1])
    told(page, "cut short")
    assert (history(page), page.url) == (played, site.url)

    title = "<img src=x onerror=alert(1)>"
    follow(page, "page.data")
    page.goto(f"{site.url}#{format_link(replace(OTHER, title=title))}")
    expect(page.locator("#title")).to_have_text(title)
    expect(page.locator("dialog, #app img")).to_have_count(0)

    assert axe_violations(press(listed(page, 1), "Discard: First")) == []
    assert history(press(press(page, "Undo"), "Continue")) == played


@pytest.mark.no_solver
def test_a_link_goes_to_the_share_sheet_or_the_clipboard_or_is_shown(site):
    page = place(site.open(LINK, permissions=["clipboard-read", "clipboard-write"]), 0)
    follow(page, "page.share").get_by_label("My position").check()
    assert axe_violations(page) == []

    page.evaluate("() => { navigator.share = undefined }")
    told(press(page, "Share link"), "Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    address, _, fragment = link.partition("#")
    assert (address, parse_link(fragment).position.placed) == (site.url, {PIECES[0]})

    page.evaluate("""() => {
        const refusal = (name) => Promise.reject(new DOMException("", name));
        navigator.clipboard.writeText = () => refusal("NotAllowedError");
        navigator.share = (data) => { window.sent = data; return refusal(window.answer) };
        window.answer = "AbortError";
    }""")
    assert press(page, "Share link").evaluate("window.sent") == {"url": link}
    assert page.locator("#share-copy").count() == 0

    page.evaluate("window.answer = 'NotAllowedError'")
    expect(press(page, "Share link").locator("#share-copy")).to_have_value(link)


@pytest.mark.no_solver
def test_a_game_that_another_tab_rewinds_is_kept_and_a_discarded_one_waits(site):
    one = place(site.open(LINK), 0, 1, 2)
    one.keyboard.press("Enter")
    shown, other = BrowserPlayer(one).play.position.placed, site.tab(one.context)
    for _ in range(2):
        other.keyboard.press("Control+z")
    close(listed(place(other, 4), 2))
    one.bring_to_front()  # A tab behind another gets few frames, and each click waits for two.
    one.goto(f"{site.url}#{format_link(OTHER)}")
    told(one, "kept")
    press(listed(one, 2), "Discard: First")
    reload(one)
    press(follow(one, "page.data", "bin.title"), "Bring back")
    listed(one, 2).get_by_role("button", name="3 pieces placed").click()
    assert BrowserPlayer(one).play.position.placed == shown


@pytest.mark.no_solver
def test_keep_tells_the_truth_when_storage_is_full_and_asks_for_lasting_storage(site):
    page = site.open(LINK)
    page.evaluate("() => { navigator.storage.persist = async () => window.asked = -~window.asked }")
    page.evaluate(FILL)
    press(follow(page, "page.export"), "Keep")
    told(page, "is not kept")
    page.evaluate("() => localStorage.removeItem('neighbour0')")
    expect(press(page, "Keep").get_by_role("button", name="Kept")).to_be_visible()
    own = page.evaluate("() => Object.keys(localStorage).filter((key) => key.includes('#own/'))")
    assert (len(own), page.evaluate("window.asked")) == (1, 1)
