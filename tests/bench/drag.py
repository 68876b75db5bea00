"""The script time of a frame of dragging or tracing, in Chromium, with 12 pieces and 150."""

import math
import os
import statistics

from omino.generator.random_puzzle import generate
from omino.protocol.steps import finished
from omino.rules.cells import rectangle
from omino.rules.puzzle import in_order
from omino.rules.shape import Moves
from tests.bench import Figure
from tests.browser import harness
from tests.browser.player import BrowserPlayer, python
from tests.view import thumbs

_MOVES = 300

# A frame's cost is its pointer handlers plus its animation callback.
_METER = """
window.costs = [];
let spent = 0;
const timed = (handler, after) => function (...args) {
    const start = performance.now();
    handler(...args);
    spent += performance.now() - start;
    after?.();
};
const listen = EventTarget.prototype.addEventListener, frame = requestAnimationFrame;
EventTarget.prototype.addEventListener = function (name, handler, options) {
    listen.call(this, name, name == "pointermove" ? timed(handler) : handler, options);
};
window.requestAnimationFrame = (handler) =>
    frame(timed(handler, () => { costs.push(spent); spent = 0; }));
"""


_LOOSEN = """
from omino.rules.cells import shifted
from omino.view.play import hand
play = shell.app.play
placed = sorted(play.position.placed, key=min)
pile = tuple(shifted(cells, (0, -min(cells)[1] - 1)) for cells in placed)  # Over the left edge.
position = play.game.history.restarted().position.with_loose(pile)
shell.run(lambda app: app.with_play(hand.with_history(play, play.game.history.reaching(position))))
"""


def _frame_costs(player, rows, cols, size, loose=False):
    puzzle = finished(generate(rectangle(rows, cols), size, Moves.ROTATE_FLIP, 1))
    last, *placed = in_order(puzzle.solution)
    player.open(puzzle, frozenset(placed))
    if loose:
        python(player.page, _LOOSEN)
    player.lift(player.tray_point(player.play.puzzle.stack_of(last)))
    player.still()
    camera = player.play.layout.camera
    (x, y), radius = camera.centre, rows * camera.size * 0.4
    player.page.evaluate("costs.length = 0")
    for step in range(_MOVES):
        player.move((x + radius * math.cos(step / 15), y + radius * math.sin(step / 11)))
    costs = player.page.evaluate("costs")
    player.key("Escape")
    player.up()
    player.still()
    return costs


def _stroke_costs(player, rows, cols, size):
    """Six moves a cell, so that the frames that gain a cell are well within the percentile."""
    puzzle = finished(generate(rectangle(rows, cols), size, Moves.ROTATE_FLIP, 1))
    pieces, costs = in_order(puzzle.solution), []
    player.open(puzzle, frozenset(pieces[10:]))
    for cells in pieces[:10]:
        first, *rest = map(player.play.layout.camera.point, thumbs.dense(thumbs.walk(cells), 1 / 6))
        player.down(first)
        player.still()
        player.page.evaluate("costs.length = 0")
        for point in rest:
            player.move(point)
        costs += player.page.evaluate("costs")
        player.up()
        assert cells in player.play.position.placed
        player.still()
    return costs


def measure(data):
    with harness.visit(os.environ["OMINO_DIST"]) as site:
        player = BrowserPlayer(site.open(script=_METER, offline=True))
        harness.offline_ready(player.page)
        player.command("check")  # Once it has answered, the worker no longer competes for a core.
        player.until(lambda play: not play.coach.waiting)
        worst = {}
        for pieces, shape in (
            (12, (6, 10, 5)),
            (150, (30, 30, 6)),
            ("150 loose", (30, 30, 6, True)),
        ):
            costs = _frame_costs(player, *shape)
            worst[pieces] = statistics.quantiles(costs, n=20)[-1]
            yield Figure(f"drag frame, {pieces} pieces: median", statistics.median(costs), "ms")
            yield Figure(
                f"drag frame, {pieces} pieces: 95th percentile", worst[pieces], "ms", at_most=4
            )
        yield Figure("150 pieces against 12", worst[150] / worst[12], "x", at_most=2)
        for pieces, shape in ((12, (6, 10, 5)), (150, (30, 30, 6))):
            costs = _stroke_costs(player, *shape)
            high = statistics.quantiles(costs, n=20)[-1]
            yield Figure(f"stroke frame, {pieces} pieces: median", statistics.median(costs), "ms")
            yield Figure(f"stroke frame, {pieces} pieces: 95th percentile", high, "ms", at_most=4)
        player.page.wait_for_timeout(3000)  # The celebration of the win.
        player.page.evaluate("costs.length = 0")
        player.page.wait_for_timeout(3000)
        yield Figure("frames in 3 idle seconds", player.page.evaluate("costs.length"), at_most=0)
