"""5,000 random inputs across all screens and 200 new puzzles, in Chromium.

The run is made twice. The first fills imports and bounded caches; the second must leave all level.
"""

import os
import random

from tests.bench import Figure
from tests.browser import harness
from tests.browser.player import BrowserPlayer, python
from tests.browser.screens import close_dialogs

SECONDS = 1500
_INPUTS, _PUZZLES = 5000, 200
_KEYS = [*"azsxthcrdfbp", "Enter", "Enter", "Escape", "Delete", "Tab", "Control+z", "Control+y"]
_KEYS += ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"] * 2

# Printing and the file chooser would wait for a person.
# Chromium's own count of nodes includes its store of SVG images, so Omino's elements are counted.
_SET_UP = """
window.print = () => {};
window.made = [];
const create = document.createElementNS.bind(document);
document.createElementNS = (...names) => {
    const element = create(...names);
    made.push(new WeakRef(element));
    return element;
};
"""
_CONTROL = """(share) => {
    const top = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
    const controls = [...top.querySelectorAll("button, input, summary, [data-on~=point]")]
        .filter((control) => control.checkVisibility({visibilityProperty: true}));
    const control = controls[Math.floor(share * controls.length)];
    control.scrollIntoView({block: "nearest"});
    const box = control.getBoundingClientRect();
    return [box.x, box.y, box.width, box.height, top.id];
}"""
_NEW_PUZZLE = """
from functools import partial
from omino.protocol.designing import Recipe
from omino.rules.shape import Moves
from omino.view.modes.random.making import make
shell.run(partial(make, recipe=Recipe({size}, {rows}, {size} * {blocks}, list(Moves)[{moves}])))
"""
_LOST_PIECES = """
play = shell.app.play
abs(len(play.position.placed) + sum(play.position.left) - play.puzzle.piece_count)
"""
_PYTHON_OBJECTS = """
import gc
gc.collect()
len(gc.get_objects()) + gc.get_freeze_count()
"""


def _random_input(page, chance, screens):
    point = chance.uniform(0, 1280), chance.uniform(100, 720)
    roll = chance.random()
    if roll < (0.85 if page.locator("dialog").count() else 0.15):
        x, y, width, height, screen = page.evaluate(_CONTROL, chance.random())
        screens.add(screen)
        page.mouse.click(
            x + width * chance.uniform(0.2, 0.8), y + height * chance.uniform(0.2, 0.8)
        )
    elif roll < 0.4:
        page.mouse.click(*point)
    elif roll < 0.6:
        page.mouse.move(*point)
        page.mouse.down()
        page.mouse.move(chance.uniform(0, 1280), chance.uniform(0, 800), steps=2)
        page.mouse.up()
    elif roll < 0.65:
        page.mouse.wheel(0, chance.choice([-100, 100]))
    elif (key := chance.choice(_KEYS)) != "Enter" or not page.locator("a:focus").count():
        page.keyboard.press(key)


def _new_puzzle(player, chance):
    close_dialogs(player.page)
    serial = player.play.serial
    settings = {"size": chance.randint(4, 6), "rows": chance.randint(1, 7)}
    python(
        player.page,
        _NEW_PUZZLE.format(**settings, blocks=chance.randint(1, 2), moves=chance.randrange(3)),
    )
    player.until(lambda play: play.serial != serial)


def _levels(player):
    page = player.page
    # A browser holds on to the dialog that last had the focus, so let that be the same one.
    page.click("#menu")
    close_dialogs(page)
    objects = python(page, _PYTHON_OBJECTS)
    for _ in range(3):  # Proxies that JavaScript dropped are freed after a collection.
        player.devtools.send("HeapProfiler.collectGarbage")
        page.evaluate("() => { made = made.filter((each) => each.deref()) }")
        page.wait_for_timeout(200)
    return {
        "Python objects": objects,
        # The memory itself grows by a fifth at a time, however little more is asked for.
        "WebAssembly memory in use at the peak, bytes": page.evaluate(
            "interpreter._module._sbrk(0)"
        ),
        "JavaScript heap, bytes": player.devtools.send("Runtime.getHeapUsage")["usedSize"],
        "JavaScript objects held by Python": page.evaluate(
            "interpreter._module._hiwire_num_refs()"
        ),
        "Python objects held by JavaScript": page.evaluate(
            "interpreter._module.pyproxy_alloc_map.size"
        ),
        "Omino's elements that are alive": page.evaluate("made.length"),
    }


def measure(data):
    chance, screens, levels, lost = random.Random(7), set(), [], 0
    with harness.visit(os.environ["OMINO_DIST"]) as site:
        page = site.open(script=_SET_UP)
        page.on("filechooser", lambda _: None)
        player = BrowserPlayer(page)
        python(page, "0")
        page.evaluate("interpreter._module.enable_pyproxy_allocation_tracing()")
        # One proxy on purpose, which shows that they are being counted.
        python(page, "import js, pyodide.ffi; js.window.sample = pyodide.ffi.create_proxy(len)")
        for number in range(1, 2 * _PUZZLES + 1):
            for _ in range(_INPUTS // _PUZZLES):
                _random_input(page, chance, screens)
            lost += python(page, _LOST_PIECES)
            if number % _PUZZLES == 0:
                _new_puzzle(player, random.Random(0))  # The same size of page both times.
                levels.append(_levels(player))
            else:
                _new_puzzle(player, chance)
        problems, site.problems = site.problems, []
    print(*sorted(set(problems)), sep="\n", end="")
    yield Figure("screens reached", len(screens))
    yield Figure("errors", len(problems), at_most=0)
    yield Figure("pieces lost", lost, at_most=0)
    for name, first in levels[0].items():
        yield Figure(f"{name}: before", first)
        yield Figure(f"{name}: after against before", levels[1][name] / first, "x", at_most=1.15)
