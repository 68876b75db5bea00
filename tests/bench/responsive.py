"""Whether the page keeps answering while it generates, and while the worker searches."""

import os

from omino.puzzles.classics import CLASSICS
from tests.bench import Figure
from tests.browser import harness
from tests.browser.player import BrowserPlayer, python
from tests.browser.screens import SMALL

_LONGEST_PAUSE = """() => {
    let last = performance.now();
    window.longestPause = 0;
    clearInterval(window.pulse);
    window.pulse = setInterval(() => {
        longestPause = Math.max(longestPause, performance.now() - last);
        last = performance.now();
    }, 4);
}"""
_KEY_TO_FRAME = """async () => {
    const start = performance.now();
    board.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true}));
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
# The client is idle again once the worker has returned from the cancelled job.
_CANCEL = """async () => {
    const start = performance.now();
    document.querySelector("#status button").click();
    while (!interpreter.runPython("shell._worker._task.done()")) await new Promise(setTimeout);
    return performance.now() - start;
}"""
_LARGEST = """
from functools import partial
from omino.protocol.designing import Recipe
from omino.rules.shape import Moves
from omino.view.modes.random.making import make
shell.run(partial(make, recipe=Recipe(5, 25, 40, Moves.ROTATE_FLIP)))
"""


def measure(data):
    with harness.visit(os.environ["OMINO_DIST"]) as site:
        page = site.open()
        player = BrowserPlayer(page).open(SMALL)
        player.command("check")
        player.until(lambda play: not play.coach.waiting)

        page.evaluate(_LONGEST_PAUSE)
        python(page, _LARGEST)
        page.wait_for_selector("#placed:text('0 of 200')")
        pause = page.evaluate("longestPause")
        yield Figure("longest pause while 1,000 cells are cut and shown", pause, "ms", at_most=100)

        player.open(next(board.puzzle for board in CLASSICS if board.id == "12x18"))
        keys, cancels = [], []
        for round_ in range(10):
            player.command("check")
            page.wait_for_timeout(200 + 60 * round_)
            keys.append(page.evaluate(_KEY_TO_FRAME))
            cancels.append(page.evaluate(_CANCEL))
        yield Figure(
            "key to frame during a hexomino search, worst of 10", max(keys), "ms", at_most=100
        )
        yield Figure(
            "cancel until the worker is free, worst of 10", max(cancels), "ms", at_most=200
        )
