"""From a press to the next paint, by Event Timing, with the page's thread throttled fourfold."""

import os
import statistics

from omino.puzzles.classics import CLASSICS
from omino.rules.puzzle import in_order
from omino.text import catalogue
from tests.bench import Figure
from tests.browser import harness
from tests.browser.player import BrowserPlayer
from tests.browser.screens import ROUTES, close_dialogs, follow
from tests.hard_step import before_widest_step

ROUNDS = 3
PLACING = "Placing, the slowest"
_METER = """
window.presses = [];
new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) if (entry.interactionId) presses.push(entry.duration);
}).observe({type: "event", durationThreshold: 16});
"""
_SETTLE_MS = 700


def _slowest(page, press, *arguments):
    page.wait_for_timeout(_SETTLE_MS)
    page.evaluate("presses.length = 0")
    press(*arguments)
    page.wait_for_timeout(_SETTLE_MS)
    return page.evaluate("Math.max(16, ...presses)")


def _piece_presses(player):
    """Each tap of a game's first three pieces."""
    tap, times = player.click, []
    player.click = lambda point: times.append(_slowest(player.page, tap, point))
    placing = []
    for cells in in_order(player.solution())[:3]:
        player.place_by_clicks(cells)
        placing.append(times.pop())
    player.click = tap
    return {"Selecting or turning, the slowest": max(times), PLACING: max(placing)}


def hint_presses(player):
    """A grade 4 step with eight ways, and chains of two forced pieces."""
    page = player.page
    close_dialogs(page)
    player.open(*before_widest_step()).key("h")
    player.until(lambda play: play.layout.hint)
    presses = {
        "Opening the ways of a grade 4 step": "#hint-next",
        "Choosing its longest way": "#hint-way-7",
        "Place it": "#hint-place",
    }
    return {name: _slowest(page, page.click, button) for name, button in presses.items()}


def _first_presses(site):
    """In a new page, so that each screen is opened for the first time."""
    t = catalogue()
    page = site.open(size=harness.PHONE, script=_METER, offline=True)
    player = BrowserPlayer(harness.offline_ready(page)).open(CLASSICS[0].puzzle)
    page.wait_for_timeout(3000)
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    found = {"Baseline: a press that does nothing": _slowest(page, page.click, "#title")}
    player.touch = True
    found |= _piece_presses(player)
    for name in ("hint", "undo", "more", "menu", "chooser"):
        found[f"The button #{name}"] = _slowest(page, page.click, f"#{name}")
        close_dialogs(page)
    for *before, last in (route for route in ROUTES if 0 < len(route) <= 2):
        if last == "marker.title":  # It needs the draft that a longer route leaves.
            continue
        found[" > ".join(map(t, (*before, last)))] = _slowest(page, follow, page, *before, last)
    found |= hint_presses(player)
    page.context.close()
    return found


def measure(data):
    with harness.visit(os.environ["OMINO_DIST"]) as site:
        rounds = [_first_presses(site) for _ in range(ROUNDS)]
    for name in rounds[0]:
        median = statistics.median(each[name] for each in rounds)
        yield Figure(name, median, "ms", at_most=100 if name == PLACING else 200)
