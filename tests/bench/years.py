"""Three years of daily play in storage, beside a storage that holds only the game on screen.

Times are the CPU time of the page's main thread, which a busy machine disturbs least.
"""

import os
import statistics
from itertools import pairwise

from tests.bench import Figure
from tests.browser.harness import Site, chromium, ready
from tests.browser.host import Host
from tests.browser.player import python
from tests.many import last_game, years_of_play

SECONDS = 900
ROUNDS = 7
QUOTA = 5 * 2**20  # Characters, keys included, in Chromium and Firefox. Safari may allow half.

_STORE = """([prefix, records]) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(records)) localStorage.setItem(prefix + key, text);
}"""
_TIMERS = "preload", "storage:audit", "poster"
_IS_IDLE = f"""import sys
"omino.view.shell.preload" in sys.modules and not any(each in shell._timers for each in {_TIMERS})
"""
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def visit(site, context, records):
    """The milliseconds until the page is ready, from then until it is idle, and to open home."""
    page = context.new_page()
    page.goto(f"{site.url}manifest.webmanifest")
    page.evaluate(_STORE, [f"omino:{site.url.removeprefix(site.host.origin)}#", records])
    devtools = context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "ThreadTime") * 1000

    marks = [spent()]
    page.goto(site.url, wait_until="commit")
    ready(page)
    marks.append(spent())
    while not python(page, _IS_IDLE):
        page.wait_for_timeout(500)
    marks.append(spent())
    if not page.evaluate("document.querySelector('dialog')"):
        page.evaluate(f"document.querySelector('#chooser').click(), {_PAINTED}")
    marks.append(spent())
    page.close()
    return [after - before for before, after in pairwise(marks)]


def size(records):
    return sum(len(f"omino:/games/omino/#{key}{text}") for key, text in records.items())


def measure(data):
    years = years_of_play(3, unfinished_every=1)
    yield Figure("Three years, with a game left unfinished each day", size(years) / 1e6, "M")
    with Host(os.environ["OMINO_DIST"]) as host, chromium() as browser, Site(browser, host) as site:
        site.has_solver = False
        site.allow("favicon")  # Of the plain file on which the storage is filled.
        context = site.new_context(reduced_motion="reduce")
        stores = [more | last_game(won) for won in (False, True) for more in ({}, years)]
        rounds = [[visit(site, context, each) for each in stores] for _ in range(1 + ROUNDS)]
    # The first round also pays for compiling.
    game, game_later, home, home_later = (
        [statistics.median(column) for column in zip(*side, strict=True)]
        for side in zip(*rounds[1:], strict=True)
    )
    for label, empty, later in (
        ("Ready, on a game", game[0], game_later[0]),
        ("Ready, on home", home[0], home_later[0]),
        ("From ready to idle", game[1], game_later[1]),
        ("Opening home", game[2], game_later[2]),
    ):
        yield Figure(f"{label}: nothing else stored", empty, "ms")
        yield Figure(f"{label}: three years / nothing else", later / empty, at_most=1.2)
    for label, every in (("all won", None), ("a game left unfinished each week", 7)):
        share = size(years_of_play(10, every)) / QUOTA
        yield Figure(f"Ten years, {label}: share of the storage", share, at_most=0.5)
