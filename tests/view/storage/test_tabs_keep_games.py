"""Whatever a tab shows is kept, unless another game continues it or the player discarded it."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omino.formats.save import saved_of
from omino.rules.game import Game
from omino.view.core.app import bind
from omino.view.core.routes import Route
from omino.view.play.hints import coach
from omino.view.play.saved.games import resume
from omino.view.shell.bin_screen import waiting
from omino.view.storage.store import Persist
from tests.saved_games import generated, stepped
from tests.view.tabs import Area, Tab

ACTIONS = ["place", "step", "undo", "branch", "win", "leave", "resume", "discard", "reload"]


def started(pieces=3, seed=1):
    return Tab().begin(Game.start(generated(seed), f"test:{seed}")).place(pieces)


def undone(tab, count=1):
    for _ in range(count):
        tab.become(replace(tab.game, history=tab.game.history.undone()))
    return tab


def is_safe(game, shared, discarded=()):
    saved = saved_of(game, 0)
    if "+" not in saved.moves or game.position.is_won or saved.id in discarded:
        return True
    return any(listed.continues(saved) for listed in Tab(Area(shared)).games)


def act(tab, action, number, discarded):
    chosen = tab.games[number % len(tab.games)] if tab.games else None
    match action:
        case "place" | "win":
            tab.place(1 if action == "place" else 5)
        case "step":
            tab.become(stepped(tab.game, random.Random(number)))
        case "undo":
            undone(tab)
        case "branch":
            undone(tab, 2).place(skip=1)
        case "leave":
            tab.begin(Game.start(generated(1 + number % 2), f"test:{1 + number % 2}"))
        case "resume" if chosen:
            tab.run(bind(resume, chosen))
        case "discard" if chosen:
            discarded.add(chosen.id)
            tab.run(Route.GAMES).command(f"saved-{chosen.id}")
            tab.run(lambda app: app.close_all())
        case "reload":
            return tab.reloaded()
    return tab


@pytest.mark.parametrize("count", [2, 3])
@settings(max_examples=40, deadline=None)
@given(
    st.lists(
        st.tuples(st.integers(0, 5), st.sampled_from(ACTIONS), st.integers(0, 9), st.booleans()),
        min_size=4,
        max_size=14,
    )
)
def test_no_actions_in_any_tabs_lose_a_game_that_is_shown(count, steps):
    first, discarded = started(), set()
    tabs = [first, *(Tab(first.shared) for _ in range(count - 1))]
    for who, action, number, others_hear in [*steps, (0, "reload", 0, True)]:
        tab = tabs[who % count]
        is_leaving = action in ("leave", "resume")
        left = (tab.catch_up() if is_leaving else tab).game
        tabs[who % count] = act(tab, action, number, discarded)
        assert not is_leaving or is_safe(left, first.shared, discarded)
        if others_hear:
            for each in tabs:
                each.catch_up()
            assert all(is_safe(each.game, first.shared, discarded) for each in tabs)


@pytest.mark.parametrize("hears", [True, False])
@pytest.mark.parametrize("how", ["rewinds", "is shown a solution"])
def test_a_game_outlasts_what_another_tab_does_with_it(how, hears):
    one = started(4)
    other = Tab(one.shared)
    if how == "rewinds":
        undone(other, 3).place(skip=2)
    else:
        other.run(coach.show_solution).answer()
        other.wait(5000)
        assert other.game.position.is_won
    shown = (one.catch_up() if hears else one).game.position.placed
    one.begin(Game.start(generated(2)))
    assert len(shown) in [saved.placed for saved in Tab(one.shared).games]


def test_a_discarded_game_waits_through_a_reload_and_no_other_tab_lists_it_again():
    one = started()
    game, other = one.game, Tab(one.shared)
    one.catch_up().run(Route.GAMES).press("Discard")
    assert other.catch_up().games == other.reloaded().games == []

    again = Tab(Area(one.shared)).run(Route.BIN).press("Bring back")
    assert again.run(Route.GAMES).press("Continue").game == game
    assert waiting(again.app) == []

    one.run(Route.BIN).press("Empty the bin").press("Delete for good")
    other.catch_up().begin(Game.start(generated(2)))
    assert "No games yet" in Tab(one.shared).run(Route.GAMES).text()


def test_a_win_asks_for_lasting_storage():
    tab = started(4)
    assert Persist() not in tab.effects
    assert Persist() in tab.place().effects
