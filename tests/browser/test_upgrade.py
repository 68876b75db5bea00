"""What each release left in a browser opens whole.

A sample holds the records that the release wrote as its own interface was played on 12 to 14 March
2026, and the games in progress as that release read them back. Samples are never rewritten.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from omino.text import catalogue
from tests.browser.player import BrowserPlayer, python
from tests.browser.screens import follow

SAMPLES = Path(__file__).parents[1] / "fixtures" / "storage"
t = catalogue("en")

_LEAVE = """if (!localStorage.length) {
    const folder = new URL(".", location).pathname;
    for (const [key, text] of Object.entries(%s))
        localStorage.setItem(`omino:${folder}#${key}`, text);
    const today = Date.parse("2026-03-14T15:30"), Real = Date, shift = today - Real.now();
    window.Date = class extends Real {
        constructor(...given) { given.length ? super(...given) : super(Real.now() + shift) }
        static now() { return Real.now() + shift }
    };
}"""
_RESULTS = """
import json
from omino.view.play.results import RESULTS
json.dumps({origin: [r.helped, r.ms] for origin, r in RESULTS.all(shell.app).items()})
"""


def top(page):
    return page.locator("dialog").last


def check_results(page, records):
    """A set's results move to new origins."""
    found = json.loads(python(page, _RESULTS))
    results = {k[7:]: json.loads(v)["data"] for k, v in records.items() if k.startswith("result/")}
    assert len(found) == len(results)
    for origin, result in results.items():
        assert origin.startswith("set:") or found[origin] == [result["helped"], result["ms"]]


def check_games(page, games):
    """Each one that is continued goes to the top of the list, so the last is always a new one."""
    opened = []
    for _ in games:
        rows = follow(page, "page.games").locator("button.saved-game")
        expect(rows).to_have_count(len(games))
        rows.last.click()
        game = BrowserPlayer(page).play.game
        cells = sorted(game.puzzle.area - game.position.empty)
        opened.append((" ".join(f"{r},{c}" for r, c in cells), game.helped, game.elapsed_ms))
    for (covered, helped, ms), game in zip(reversed(opened), games, strict=True):
        assert (covered, helped, ms >= game["ms"]) == (game["covered"], game["helped"], True)


@pytest.mark.no_solver
@pytest.mark.parametrize("release", [1, 2])
def test_storage_left_by_a_release_opens_whole(site, release):
    sample = json.loads((SAMPLES / f"release-{release}.json").read_text())
    page = site.open("", script=_LEAVE % json.dumps(sample["records"]), reduced_motion="reduce")
    player = BrowserPlayer(page)

    assert player.play.game.origin == "daily:2026-03-14:hard"
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    check_results(page, sample["records"])
    expect(top(follow(page))).to_contain_text(t("daily.in_a_row", n=2))
    follow(page, "gallery.title", "collection.title", "random.tetrominoes")
    expect(top(page).get_by_role("listitem")).to_have_count(1)
    expect(top(follow(page, "page.workshop", "mine.title")).locator("h3")).to_have_text(["Ring"])
    expect(follow(page, "page.workshop").locator("#workshop-title")).to_have_value("Bench")
    expect(
        top(follow(page, "chooser.random")).get_by_label(t("random.rows"), exact=True)
    ).to_have_value("5")
    expect(top(follow(page, "page.data"))).not_to_contain_text(t("data.unreadable"))
    if release == 2:
        sets = top(follow(page, "home.class_sets"))
        expect(sets).to_contain_text(f"Monday {t('my_sets.count', n=3)}")
        expect(sets).to_contain_text(t("course.count", done=1, total=3))
        binned = top(follow(page, "page.data", "bin.title")).get_by_role("listitem")
        expect(binned).to_have_count(5)
        assert python(page, "'help/daily:2026-03-14:logic' in shell.app.stored")

    check_games(page, sample["games"])
    player.win()
    assert player.play.position.is_won
    assert "daily:2026-03-14:hard" in json.loads(python(page, _RESULTS))
    expect(top(follow(page))).to_contain_text(t("daily.in_a_row", n=3))
