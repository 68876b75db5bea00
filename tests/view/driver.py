"""Runs the whole interface without a browser, on a clock of its own."""

import time
from dataclasses import replace

from omino.jobs import timed_steps
from omino.protocol.steps import finished
from omino.puzzles.classics import CLASSICS
from omino.rules.game import Game
from omino.view.core.app import Clock, Device
from omino.view.core.effects import Ask, Cancel, Later
from omino.view.core.events import Key, Pointer
from omino.view.core.geometry import Rect
from omino.view.core.markup import walk
from omino.view.core.play_state import Play
from omino.view.modes.boards.games import new_game
from omino.view.play import viewing
from omino.view.play.flow import begin
from omino.view.play.input import gestures, keys
from omino.view.shell.page import page
from omino.view.shell.start import first_game, new_app
from omino.view.shell.update import arrived, opened, update
from tests.player import Player

DESKTOP = Rect(0, 102, 1280, 622)
PHONE = Rect(0, 96, 390, 682)
CHEAP_PHONE = Rect(0, 96, 360, 478)
SMALL_PHONE = Rect(0, 96, 320, 406)
SIDEWAYS = Rect(0, 90, 488, 176)


class Driver(Player):
    """The worker answers at once, unless `patient`: then `answer()` runs what waits in `asks`.

    Timers with a delay run in `wait(ms)`. All other effects are listed in `effects`.
    It starts on the saved game or the 6 x 10, unless `arriving`: then as the page does.
    """

    def __init__(
        self,
        puzzle=None,
        *,
        first=None,
        stage=DESKTOP,
        kind="mouse",
        stored=None,
        device=None,
        today="2026-03-14",
        seed=1,
        patient=False,
        arriving=False,
    ):
        self.clock = Clock(0, 1_773_500_000_000, today)
        self.app = new_app(
            Play.of(first_game() if arriving else first or new_game(CLASSICS[0], seed), stage),
            device or Device(),
            self.clock,
            entropy=seed,
            stored=stored or {},
        )
        self.kind, self.patient = kind, patient
        self.asks, self.timers, self.effects = {}, {}, []
        self._point = (0, 0)
        self.run(arrived if arriving else opened)
        if puzzle:
            self.run(lambda app: begin(app, Game.start(puzzle)))

    @property
    def play(self):
        return self.app.play

    @property
    def touch(self):
        return self.kind != "mouse"

    def run(self, action):
        self._apply(action)
        while True:
            if due := [c for c, (at, _) in self.timers.items() if at <= self.clock.now]:
                self._apply(self.timers.pop(due[0])[1])
            elif self.asks and not self.patient:
                self.answer_one()
            else:
                return self.app

    def answer(self):
        while self.asks:
            self.answer_one()
        return self.wait(0)

    def wait(self, ms):
        """In steps of a second at most, as the page's clock ticks."""
        end = self.clock.now + ms
        while True:
            now = min([end, self.clock.now + 1000, *(at for at, _ in self.timers.values())])
            passed = max(now - self.clock.now, 0)
            self.clock = Clock(
                self.clock.now + passed, self.clock.epoch_ms + int(passed), self.clock.today
            )
            self.run(lambda app: app)
            if self.clock.now >= end:
                return self.app

    def set_today(self, today):
        self.clock = replace(self.clock, today=today)

    def _apply(self, action):
        self.app = update(self.app, action, self.clock)
        for effect in self.app.effects:
            if isinstance(effect, Ask):
                self.asks[effect.channel] = effect
            elif isinstance(effect, Later):
                self.timers[effect.channel] = self.clock.now + effect.ms, effect.action
            elif isinstance(effect, Cancel):
                self.asks.pop(effect.channel, None)
                self.timers.pop(effect.channel, None)
            else:
                self.effects.append(effect)

    def answer_one(self):
        ask = self.asks.pop(next(iter(self.asks)))
        reply = finished(timed_steps(ask.request, time.process_time))
        self._apply(lambda app: ask.on_answer(app, reply))

    # The page

    def page(self):
        return page(self.app)

    def top(self):
        """The top dialog, or else the page: what the player can reach."""
        whole = self.page()
        return whole.children[-1] if self.app.screens else whole

    def find(self, element_id):
        return next((n for n in walk(self.page()) if n.attrs.get("id") == element_id), None)

    def text(self, element_id=None):
        return (self.find(element_id) if element_id else self.top()).text

    def reading(self):
        """The board in words, which follows each move by a moment."""
        self.wait(400)
        return self.text("reading")

    def press(self, label):
        """A button, radio or checkbox: by its whole name if there is one, else by a part."""
        named = [
            (n.attrs.get("aria-label") or n.text, n)
            for n in walk(self.top())
            if "on-click" in n.attrs or (n.tag == "label" and self._box(n))
        ]
        found = [n for name, n in named if name == label] or [
            n for name, n in named if label in name
        ]
        assert found, f"no {label!r} among {[name for name, _ in named]}"
        if "on-click" in found[0].attrs:
            return self.run(found[0].attrs["on-click"])
        box = self._box(found[0]).attrs
        return self.run(lambda app: box["on-change"](app, "" if "checked" in box else "on"))

    @staticmethod
    def _box(label):
        return next((n for n in walk(label) if n.attrs.get("type") in ("radio", "checkbox")), None)

    # Input to the board

    def pointer(self, phase, point, number=1, kind=None):
        event = Pointer(phase, *point, number, kind or self.kind)
        self.run(lambda app: gestures.on_pointer(app, event))

    def down(self, point):
        self._point = point
        self.pointer("down", point)

    def move(self, point):
        self._point = point
        self.pointer("move", point)

    def up(self):
        self.pointer("up", self._point)

    def key(self, name, code="", **modifiers):
        key = Key(name, code, **modifiers)
        handle = self.app.screens[-1].on_key if self.app.screens else keys.on_key
        self.run(lambda app: handle(app, key) or app)

    def press_id(self, element_id):
        self.run(self.find(element_id).attrs["on-click"])

    def page_tray(self, forwards):
        self.press(self.app.t("play.tray_on" if forwards else "play.tray_back"))

    def resize(self, stage):
        self.run(lambda app: app.with_play(viewing.resized(app.play, stage)))
