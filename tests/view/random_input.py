"""Input that no player would plan, on the board and in the dialogs."""

from dataclasses import replace

from omino.protocol.reasoning import Guide
from omino.protocol.solving import Count
from omino.rules.cells import neighbours
from omino.view.core.events import Wheel
from omino.view.core.markup import walk
from omino.view.play import hand
from omino.view.play.flow import changing
from omino.view.play.input import keys, turning
from tests.view.driver import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE

STAGES = [DESKTOP, PHONE, SMALL_PHONE, SIDEWAYS]
KEYS = [
    *"azsxtrdlffb+-",
    "Enter",
    "Enter",
    "Escape",
    "Delete",
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
]


def wheel(game, point, dy, **more):
    game.run(lambda app: turning.on_wheel(app, Wheel(*point, 0, dy, **more)) or app)


def random_input(game, chance):
    layout = game.play.layout
    area = chance.choice(
        [layout.camera.window, layout.camera.window, layout.tray.area, layout.stage.inset(-50, -50)]
    )
    point = area.x + chance.random() * area.width, area.y + chance.random() * area.height
    match chance.choices(range(10), [40, 20, 25, 5, 4, 2, 1, 12, 6, 5])[0]:
        case 0:
            phase = chance.choice(["down", "down", "move", "move", "move", "up", "up", "cancel"])
            game.pointer(
                phase, point, chance.choice([1, 1, 1, 2]), chance.choice(["mouse", "touch"])
            )
        case 1:
            game.kind = chance.choice(["mouse", "touch"])
            game.click(point)
        case 2:
            game.key(chance.choice(KEYS))
        case 3:
            commands = [hand.undone] * 3 + [hand.redone] * 3 + [hand.restarted, hand.swept]
            game.run(changing(chance.choice(commands)))
        case 4:
            wheel(game, point, chance.choice([-100, 100, 7]), ctrl=chance.random() < 0.2)
        case 5:
            game.run(lambda app: turning.on_right_click(app, point))
        case 6:
            game.resize(chance.choice(STAGES))
        case 7:
            _scribble(game, chance)
        case 8:
            for _ in range(chance.randint(1, 4)):
                game.key(chance.choice(KEYS[-4:]), shift=True)
            if chance.random() < 0.8:
                game.run(keys.on_shift_up)
        case _:
            game.wait(chance.choice([30, 300]))


def _scribble(game, chance):
    """From an empty cell, and not always to the end."""
    row, col = chance.choice(sorted(game.play.position.empty or game.play.puzzle.board))
    game.down(game.cell((row, col)))
    for _ in range(chance.randint(1, 6)):
        row, col = chance.choice(neighbours((row, col)))
        game.move(game.cell((row + chance.gauss(0, 0.15), col + chance.gauss(0, 0.15))))
    if chance.random() < 0.9:
        game.up()


def random_visit(game, chance):
    """Any button on show, the board, the device or the date. The game must be `patient`."""
    roll = chance.random()
    if roll < 0.02:
        game.set_today(f"2026-03-{chance.randint(12, 16)}")
        game.wait(1000)
    elif roll < 0.04:
        name = chance.choice(["dark", "touch", "reduced_motion", "forced_colours", "visible"])
        device = replace(game.app.device, **{name: not getattr(game.app.device, name)})
        game.run(lambda app: replace(app, device=device))
    elif roll < 0.14:
        _answer_quick_questions(game)
    elif game.app.screens and roll < 0.3:
        game.run(lambda app: app.close())
    elif game.app.screens or roll < 0.4:
        _press_anything(game, chance)
    else:
        random_input(game, chance)


def _answer_quick_questions(game):
    game.asks = {
        channel: ask
        for channel, ask in game.asks.items()
        if isinstance(ask.request, Guide | Count) and len(ask.request.puzzle.area) <= 30
    }
    if game.asks:
        game.answer_one()


def _press_anything(game, chance):
    controls = [n.attrs for n in walk(game.top()) if {"on-click", "type"} & n.attrs.keys()]
    control = chance.choice(controls)
    if "on-click" in control:
        game.run(control["on-click"])
    elif control["type"] in ("radio", "checkbox"):
        game.run(lambda app: control["on-change"](app, "" if "checked" in control else "on"))
