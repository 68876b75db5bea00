"""Games to save, ways to damage them, and browser tabs that run without a browser."""

from dataclasses import replace
from functools import cache

from omino.browser.vault import StorageFault, Vault
from omino.generator.making import generate
from omino.protocol.steps import finished
from omino.rules.cells import neighbours, rectangle
from omino.rules.check import with_solution
from omino.rules.game import Game
from omino.rules.position import Move
from omino.rules.puzzle import Puzzle, Stack, in_order
from omino.rules.shape import Moves, Shape
from omino.view.app import App, Clock
from omino.view.effects import Later
from omino.view.keep.health import storage_changed
from omino.view.keep.saves import in_progress
from omino.view.keep.session import follow, restore
from omino.view.keep.store import TAB_ONLY, Write
from omino.view.markup import Node, h
from omino.view.play.flow import begin
from omino.view.play.state import Play


@cache
def generated(seed=1, rows=4, cols=5, size=4, moves=Moves.ROTATE_FLIP):
    return finished(generate(rectangle(rows, cols), size, moves, seed))


def odd_puzzle(rng):
    """Holes, separate parts, given and spare pieces, shapes of any size, and any title."""
    top, left = rng.choice([0, 0, 3, 88]), rng.choice([0, 0, 1, 88])
    free = {(top + r, left + c) for r, c in rectangle(rng.randint(1, 12), rng.randint(1, 12))}
    pieces = []
    while free:
        piece = [free.pop()]
        for _ in range(rng.randrange(12)):
            if near := sorted({n for cell in piece for n in neighbours(cell)} & free):
                piece.append(rng.choice(near))
                free.remove(piece[-1])
        pieces.append(frozenset(piece))
    pieces = pieces[:1] + [piece for piece in pieces[1:] if rng.random() < 0.8]
    given = [piece for piece in pieces[1:] if rng.random() < 0.2]
    solution = [piece for piece in pieces if piece not in given]
    spare = [Stack(Shape.drawn("###", "#.#", "###"), rng.choice([1, 10**6]))] * rng.randrange(2)
    puzzle = Puzzle.of(
        frozenset().union(*pieces),
        [*map(Shape.of, solution), *spare],
        rng.choice(list(Moves)),
        use_all=not spare,
        given=given,
        title=rng.choice(["", "Кот 🐈", '<img src=x onerror="alert(1)">', "a\nb {n}"]),
    )
    return with_solution(puzzle, solution)


def placed(game, count=1, skip=0):
    """After `count` more pieces of the stored solution."""
    history = game.history
    left = in_order(game.puzzle.solution - game.position.placed)
    for cells in left[skip : skip + count]:
        history = history.after(Move(placed=frozenset([cells])))
    return replace(game, history=history)


def stepped(game, rng):
    """After one random step: a piece placed, lifted or turned in the tray, undo, redo, restart."""
    history, position, puzzle = game.history, game.position, game.puzzle
    roll = rng.random()
    if roll < 0.4 and (left := in_order(puzzle.solution - position.placed)):
        history = history.after(Move(placed=frozenset([rng.choice(left)])))
    elif roll < 0.6 and position.placed:
        history = history.after(Move(lifted=frozenset([rng.choice(in_order(position.placed))])))
    elif roll < 0.75:
        pose = rng.choice(position.poses)
        history = history.after(Move(posed=(pose, rng.choice(pose.orientations(puzzle.moves)))))
    elif roll < 0.99:
        history = history.undone() if roll < 0.9 else history.redone()
    else:
        history = history.restarted()
    return replace(game, history=history)


def played(game, rng, steps):
    for _ in range(steps):
        game = stepped(game, rng)
    return game


def mutated(text, rng, alphabet):
    """With a few characters changed, added or taken out."""
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        added = "".join(rng.choices(alphabet, k=rng.choice([0, 1, 1, 1, 5])))
        text = text[:at] + added + text[at + rng.choice([0, len(added), len(added), 1]) :]
    return text


class Area(dict):
    """Web Storage, with room for so many characters."""

    room = 10**9
    blocked = False

    def names(self):
        self._enter()
        return list(self)

    def get(self, name):
        self._enter()
        return super().get(name)

    def set(self, name, text):
        self._enter()
        growth = len(text or "") - len(super().get(name, ""))
        if growth > 0 and self.used + growth > self.room:
            raise StorageFault(full=True)
        if text is None:
            self.pop(name, None)
        else:
            self[name] = text

    @property
    def used(self):
        return sum(map(len, self.values()))

    def _enter(self):
        if self.blocked:
            raise StorageFault(full=False)


class Tab:
    """One load of the page. It hears of other tabs' writes only when told to `catch_up`."""

    now = 1_800_000_000_000

    def __init__(self, shared=None, own=None):
        self.shared = Area() if shared is None else shared
        self.own = Area() if own is None else own
        self._vaults = [
            Vault(self.shared, "", lambda key: not key.startswith(TAB_ONLY)),
            Vault(self.own, "", lambda key: key.startswith(TAB_ONLY)),
        ]
        self.effects = []
        self.app = App(Play.of(Game.start(generated(0), "first")), stored=self._records())
        self.run(restore)

    def reloaded(self):
        return Tab(self.shared, self.own)

    def run(self, action):
        Tab.now += 1
        before = replace(self.app, clock=Clock(Tab.now, Tab.now))
        after = follow(before, action(before))
        self.app = replace(after, effects=())
        self.effects += after.effects
        for write in (effect for effect in after.effects if isinstance(effect, Write)):
            self._vaults[write.key.startswith(TAB_ONLY)].write(write)
        if any(isinstance(effect, Write) for effect in after.effects):
            self._take_news()
        for effect in after.effects:
            if isinstance(effect, Later) and effect.channel.startswith("keep:"):
                self.run(effect.action)
        return self

    def catch_up(self):
        self._vaults[0].reload()
        self._take_news()
        return self

    def begin(self, game):
        return self.run(lambda app: begin(app, game))

    def play(self, game):
        """The game on screen has become `game`."""
        return self.run(lambda app: app.with_play(replace(app.play, game=game)))

    def place(self, count=1, skip=0):
        for _ in range(count):
            self.play(placed(self.game, skip=skip))
        return self

    def press(self, label):
        """The first button of the top dialog whose name begins with `label`."""
        buttons = (node for node in self.nodes() if node.tag == "button")
        found = next(b for b in buttons if b.attrs.get("aria-label", b.text).startswith(label))
        return self.run(found.attrs["on-click"])

    def nodes(self):
        screen = self.app.screens[-1]
        nodes = [h("div", screen.body(self.app), screen.footer(self.app))]
        for node in nodes:
            nodes += [child for child in node.children if isinstance(child, Node)]
        return nodes

    @property
    def text(self):
        return self.nodes()[0].text

    @property
    def game(self):
        return self.app.play.game

    @property
    def games(self):
        return in_progress(self.app)

    @property
    def notices(self):
        return [notice.message.key for notice in self.app.notices]

    def _records(self):
        return self._vaults[0].records() | self._vaults[1].records()

    def _take_news(self):
        shared, own = self._vaults
        refused = shared.take_refused() | own.take_refused()
        self.run(lambda app: storage_changed(self._records(), shared.trouble, refused, app))
