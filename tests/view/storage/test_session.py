"""Every move is saved, and nothing that was saved is lost."""

import random
import re
from dataclasses import replace
from functools import partial

import pytest

from omino.formats.save import replay, saved_of, with_id
from omino.rules.game import Game
from omino.view.core.app import Settings
from omino.view.core.routes import Route
from omino.view.play.saved.games import GAMES, discard, find, resume
from omino.view.play.saved.session import TAB, follow
from omino.view.storage.settings_records import SETTINGS
from tests.saved_games import generated, placed, stepped
from tests.view.tabs import Area, Tab


def started(pieces=2, seed=1, tab=None):
    return (tab or Tab()).begin(Game.start(generated(seed), f"test:{seed}")).place(pieces)


def hidden(app):
    return replace(app, device=replace(app.device, visible=False))


def stored_games(shared):
    return [replay(saved)[0] for saved in Tab(Area(shared)).games]


def test_a_reload_and_a_new_tab_come_back_to_every_step():
    rng, tab = random.Random(1), started(0)
    for _ in range(60):
        game = tab.become(stepped(tab.game, rng)).game
        assert Tab(Area(tab.shared)).game == game
        tab = tab.reloaded()
        assert tab.game == game
        assert len(tab.games) <= 1


def test_time_is_saved_every_few_seconds_and_on_hiding():
    tab = started()
    for ms, saved_ms in [(1000, 0), (3000, 3000), (4500, 3000)]:
        tab.become(replace(tab.game, elapsed_ms=ms))
        assert Tab(Area(tab.shared)).game.elapsed_ms == saved_ms
    assert Tab(tab.run(hidden).shared).game.elapsed_ms == 4500


def test_help_is_saved_without_a_move():
    tab = started()
    assert Tab(tab.become(replace(tab.game, helped=True)).shared).game.helped
    assert len(tab.games) == 1


def test_a_drag_frame_costs_nothing():
    before = started().app
    after = before.with_play(replace(before.play, cursor=(1, 1)))
    assert follow(before, after) is after


def test_starting_another_puzzle_keeps_this_one_with_its_last_second():
    tab = started()
    first = tab.become(replace(tab.game, elapsed_ms=900)).game
    tab = started(1, seed=2, tab=tab).reloaded()

    assert [saved.origin for saved in tab.games] == ["test:2", "test:1"]
    assert tab.run(partial(resume, saved=find(tab.app, "test:1"))).game == first
    assert [saved.placed for saved in tab.place().games] == [3, 1]


def test_untouched_and_won_games_survive_a_reload_but_do_not_pile_up():
    tab = Tab()
    for seed, pieces in enumerate([0, 5, 0, 5]):
        game = started(pieces, seed, tab).game
        assert tab.reloaded().game == Tab(Area(tab.shared)).game == game
        assert set(tab.shared) <= {"last/game", "won/games", "grade/won"}
    assert len(tab.become(replace(game, history=game.history.undone())).games) == 1


@pytest.mark.parametrize("heard", [True, False])
def test_two_tabs_on_one_game_fork(heard):
    one = started()
    other = Tab(one.shared)
    one.place(skip=0)
    (other.catch_up() if heard else other).place(skip=1)

    assert sorted(stored_games(one.shared), key=[one.game, other.game].index) == [
        one.game,
        other.game,
    ]
    assert (one.reloaded().game, other.reloaded().game) == (one.game, other.game)


def test_a_tab_that_only_looks_on_adds_nothing_to_the_list():
    player = started(1)
    onlooker = Tab(player.shared)
    player.catch_up().place(2)
    onlooker.catch_up().become(replace(onlooker.game, elapsed_ms=9000)).run(hidden)

    assert Tab(Area(player.shared)).game == player.game
    assert onlooker.reloaded().game == onlooker.game
    assert stored_games(player.shared) == [player.game]


@pytest.mark.parametrize("seed", range(5))
def test_no_interleaving_of_tabs_loses_the_move_just_made(seed):
    rng, first = random.Random(seed), started(1)
    tabs = [first, Tab(first.shared), Tab(first.shared)]
    for _ in range(60):
        index = rng.randrange(3)
        tab, before = tabs[index], stored_games(first.shared)
        left = tab.game
        if rng.random() < 0.3:
            tab.catch_up()
        if tab.become(stepped(left, rng)).game != left:
            after = stored_games(first.shared)
            is_touched = any(move.placed for move in tab.game.history.moves)
            assert (tab.game in after) == (is_touched and not tab.game.position.is_won)
            assert all(game in after or game == left for game in before)
        if rng.random() < 0.2:
            tabs[index] = tab.reloaded()
            assert tabs[index].game == tab.game


def test_settings_are_kept_and_tabs_change_their_own():
    one = Tab()
    other = Tab(one.shared)
    one.run(lambda app: replace(app, settings=Settings(language="ru")))
    other.run(lambda app: replace(app, settings=Settings(theme="dark", labels=False)))
    assert Tab(one.shared).app.settings == Settings("ru", "dark", labels=False)


def test_settings_that_make_no_sense_are_ignored():
    values = {"settings/theme": "plaid", "settings/labels": "no", "settings/language": 7}
    shared = Area({key: SETTINGS.format(value) for key, value in values.items()})
    assert Tab(shared).app.settings == Settings()


DAMAGE = {
    "cut": lambda text: text[: len(text) // 2],
    "empty": lambda text: "",
    "older": lambda text: re.sub(r"[0-9]+", "0", text, count=1),
    "newer": lambda text: re.sub(r"[0-9]+", "99", text, count=1),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_unreadable_data_is_reported_once_and_never_touched(damage):
    tab = started().run(lambda app: replace(app, settings=Settings(theme="dark")))
    shared, own = (
        Area({k: DAMAGE[damage](v) for k, v in a.items()}) for a in (tab.shared, tab.own)
    )
    damaged = shared | own

    tab = Tab(shared, own)
    assert tab.notices == ["keep.found_newer" if damage == "newer" else "keep.found_damaged"]
    started(3, tab=tab).run(lambda app: replace(app, settings=Settings(theme="light")))
    again = tab.reloaded().reloaded()

    assert (again.game, again.app.settings.theme, again.notices) == (tab.game, "light", [])
    assert damaged.items() <= (shared | own).items()


def test_data_that_changed_behind_an_open_tab_is_not_written_over():
    tab = started()
    for key in tab.shared:
        tab.shared[key] = "from a newer version"
    changed = dict(tab.shared)
    tab.become(replace(tab.game, elapsed_ms=5000)).place()

    assert changed.items() <= tab.shared.items()
    assert Tab(tab.shared).game == tab.game


def test_a_save_that_the_rules_refuse_is_reported_and_kept():
    saved = saved_of(placed(Game.start(generated())), 0)
    saved = with_id(replace(saved, moves=f"{saved.moves} {saved.moves}"))
    key, text = f"game/{saved.id}", GAMES.format(saved)
    tab = Tab(Area({key: text}), Area({"tab/game": TAB.format(saved)})).place()

    assert (tab.game.origin, tab.notices) == ("first", ["keep.cannot_resume"])
    assert tab.shared[key] == text


def test_full_storage_keeps_the_older_save_and_catches_up_when_there_is_room():
    tab = started(1)
    older, tab.shared.room = tab.game, tab.shared.used
    tab.place(2)
    assert tab.notices == ["keep.full"]
    assert stored_games(tab.shared) == [older]
    assert tab.reloaded().game == tab.game

    tab.shared.room *= 10
    tab.place()
    assert tab.notices == ["keep.recovered"]
    assert stored_games(tab.shared) == [tab.game]


def test_deleting_a_game_for_good_makes_room_at_once():
    tab = started(3, seed=2, tab=started(3))
    tab.shared.room = tab.shared.used + 100
    tab.place()
    assert tab.notices == ["keep.full"]
    tab.run(lambda app: discard(app, find(app, "test:1")))
    tab.run(Route.BIN).press("Empty the bin").press("Delete for good")
    assert stored_games(tab.shared) == [tab.game]


def test_with_blocked_storage_games_last_for_the_visit():
    shared, own = Area(), Area()
    shared.blocked = own.blocked = True
    tab = started(1, seed=2, tab=started(tab=Tab(shared, own)))

    assert tab.notices == ["keep.blocked"]
    assert [saved.placed for saved in tab.games] == [1, 2]
