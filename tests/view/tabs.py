"""Browser tabs that share a storage, without a browser."""

from dataclasses import replace

from omino.browser.safe_storage import SafeStorage, StorageFault
from omino.rules.game import Game
from omino.view.play import hand
from omino.view.play.flow import begin, changing
from omino.view.play.saved.games import in_progress
from omino.view.storage.health import storage_changed
from omino.view.storage.store import TAB_ONLY, Write
from tests.saved_games import generated, placed
from tests.view.driver import Driver


class Area(dict):
    """Web Storage, with room for so many characters."""

    room = 10**9
    blocked = False

    def entries(self):
        self._enter()
        return dict(self)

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


class Tab(Driver):
    """One load of the page. It hears of other tabs' writes only when told to `catch_up`."""

    now = 1_800_000_000_000  # All tabs share a date, which goes on with each action.

    def __init__(self, shared=None, own=None, **options):
        self.shared = Area() if shared is None else shared
        self.own = Area() if own is None else own
        self._storages = [
            SafeStorage(self.shared, "", lambda key: not key.startswith(TAB_ONLY)),
            SafeStorage(self.own, "", lambda key: key.startswith(TAB_ONLY)),
        ]
        first = Game.start(generated(0), "first")
        super().__init__(first=first, stored=self._records(), patient=True, **options)

    def reloaded(self):
        return Tab(self.shared, self.own)

    def run(self, action):
        super().run(action)
        return self

    def catch_up(self):
        self._storages[0].reload()
        return self.run(self._take_news)

    def begin(self, game):
        return self.run(lambda app: begin(app, game))

    def become(self, game):
        """The game on screen has become `game`."""

        def change(play):
            return replace(hand.with_history(play, game.history), game=game)

        return self.run(changing(change))

    def place(self, count=1, skip=0):
        for _ in range(count):
            self.become(placed(self.game, skip=skip))
        return self

    @property
    def game(self):
        return self.app.play.game

    @property
    def games(self):
        return in_progress(self.app)

    @property
    def notices(self):
        return [notice.message.key for notice in self.app.notices]

    def _apply(self, action):
        Tab.now += 1
        self.clock = replace(self.clock, epoch_ms=Tab.now)
        super()._apply(action)
        writes = [effect for effect in self.app.effects if isinstance(effect, Write)]
        for write in writes:
            self._storages[write.key.startswith(TAB_ONLY)].write(write)
        if writes:
            self._apply(self._take_news)

    def _records(self):
        return self._storages[0].records() | self._storages[1].records()

    def _take_news(self, app):
        shared, own = self._storages
        refused = shared.take_refused() | own.take_refused()
        return storage_changed(app, self._records(), shared.health, refused)
