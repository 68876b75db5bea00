"""One bin: everything that is removed has Undo at once and a way back later."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from omino.formats.backup import parse_backup
from omino.formats.set_id import with_id
from omino.rules.game import Game
from omino.rules.puzzle_set import MAX_SET_PUZZLES, PuzzleSet
from omino.view.core.app import App, bind
from omino.view.core.routes import Route
from omino.view.modes.sets.records import OPENED
from omino.view.shell.backup_screen import import_file
from omino.view.shell.bin_screen import waiting
from omino.view.storage.audit import unreadable
from omino.view.workshop.draft import Draft
from omino.view.workshop.records import OWN
from omino.view.workshop.sets.records import OWN_SETS
from omino.view.workshop.sets.set_editor import edit_set
from tests.saved_games import generated
from tests.view.tabs import Area, Tab

PUZZLES = tuple(replace(generated(n), title=name) for n, name in enumerate(["Ant", "Bee", "Cat"]))
SET = with_id(PuzzleSet("Monday", PUZZLES))
FIXTURES = Path(__file__).parents[2] / "fixtures"

REMOVALS = {
    "game": lambda tab: tab.run(Route.GAMES).press("Discard"),
    "puzzle": lambda tab: tab.run(Route.MY_PUZZLES).press("Delete Bee"),
    "set": lambda tab: tab.run(Route.MY_SETS).press("Delete Monday"),
    "set-puzzle": lambda tab: tab.run(bind(edit_set, "1")).press("Take out: Bee"),
    "opened-set": lambda tab: tab.run(bind(Route.SET_MAP, SET.id)).press("Remove this set"),
}
each_removal = pytest.mark.parametrize("sort", REMOVALS)


def stocked():
    tab = Tab().run(bind(Route.PLAY_SET, SET)).begin(Game.start(PUZZLES[0])).place(2)
    return tab.run(bind(OWN.put, "1", Draft.of(PUZZLES[1]))).run(bind(OWN_SETS.put, "1", SET))


def things(tab):
    """What a new visit finds."""
    again = Tab(Area(tab.shared))
    return [game.id for game in again.games], *(k.all(again.app) for k in (OWN, OWN_SETS, OPENED))


def binned(tab):
    return [each.kind.name for each in waiting(Tab(Area(tab.shared)).app)]


@each_removal
def test_undo_brings_it_back_at_once(sort):
    tab = stocked()
    before = things(tab)
    assert things(REMOVALS[sort](tab)) != before
    assert (things(tab.run(tab.app.notices[-1].offer.action)), binned(tab)) == (before, [])


@each_removal
def test_the_bin_brings_it_back_on_a_later_visit(sort):
    tab = stocked()
    before = things(tab)
    assert binned(REMOVALS[sort](tab)) == [f"bin-{sort}"]
    later = Tab(tab.shared).run(Route.BACKUP).press("Bin").press("Bring back")
    assert (things(later), binned(later)) == (before, [])


@each_removal
def test_a_full_storage_loses_it_neither_on_the_way_in_nor_on_the_way_out(sort):
    tab = stocked()
    before, tab.shared.room = things(tab), 0
    assert things(REMOVALS[sort](tab)) == before

    tab = REMOVALS[sort](stocked())
    tab.shared.room = 0
    assert binned(tab.run(Route.BIN).press("Bring back")) == [f"bin-{sort}"]


def test_emptying_asks_first_and_spares_what_another_tab_has_added_meanwhile():
    one = REMOVALS["puzzle"](stocked()).run(Route.BIN).press("Empty the bin").press("Keep")
    assert binned(one.press("Empty the bin")) == ["bin-puzzle"]
    REMOVALS["set"](Tab(one.shared))
    assert binned(one.catch_up().press("Delete for good")) == ["bin-set"]


def test_two_tabs_bring_one_thing_back_once():
    one = REMOVALS["set"](stocked()).run(Route.BIN)
    Tab(one.shared).run(Route.BIN).press("Bring back")
    assert OWN_SETS.all(one.press("Bring back").catch_up().app) == {"1": SET}


def test_a_puzzle_brings_its_set_back_with_it():
    tab = REMOVALS["set"](REMOVALS["set-puzzle"](stocked()).run(App.close_all))
    tab.run(Route.BIN).press("Bring back: Bee")
    assert (OWN_SETS.all(tab.app), binned(tab)) == ({"1": SET}, [])


def test_a_puzzle_whose_set_is_gone_begins_it_anew():
    tab = REMOVALS["set-puzzle"](stocked()).run(bind(OWN_SETS.drop, "1"))
    own = OWN_SETS.get(tab.run(Route.BIN).press("Bring back").reloaded().app, "1")
    assert (own.title, own.puzzles) == ("Monday", PUZZLES[1:2])


def test_a_puzzle_stays_in_the_bin_while_its_set_is_full():
    full = replace(SET, puzzles=PUZZLES[:1] * MAX_SET_PUZZLES)
    tab = REMOVALS["set-puzzle"](stocked()).run(bind(OWN_SETS.put, "1", full))
    tab.run(Route.BIN).press("Bring back")
    assert (tab.notices, binned(tab)) == (["set_file.count"], ["bin-set-puzzle"])


def earlier_lists():
    names = ("deleted-and-helped-backup.json", "sets-backup.json")
    records = {
        k: v for n in names for k, v in parse_backup((FIXTURES / "v2" / n).read_bytes()).items()
    }
    draft = json.loads(next(text for key, text in records.items() if key.startswith("deleted/")))
    draft["data"]["own_id"] = ""
    return records | {"deleted/draft": json.dumps(draft)}


EARLIER = ["bin-draft", "bin-game", "bin-puzzle", "bin-set"]


def test_what_waited_in_the_earlier_lists_moves_into_the_bin():
    tab = Tab(Area(earlier_lists()))
    assert (sorted(binned(tab)), unreadable(tab.app), tab.notices) == (EARLIER, [], [])
    assert not [key for key in tab.shared if key.startswith(("deleted", "discarded", "helped"))]
    for _ in EARLIER:
        tab.run(Route.BIN).press("Bring back")
    assert (binned(tab), len(tab.games), len(OWN_SETS.all(tab.app))) == ([], 1, 2)


def test_a_full_storage_keeps_the_earlier_lists_until_there_is_room():
    shared = Area(earlier_lists())
    shared.room = 0
    assert sorted(each.kind.name for each in waiting(Tab(shared).app)) == EARLIER
    assert sorted(binned(Tab(shared))) == EARLIER


def test_a_damaged_entry_of_an_earlier_list_is_left_as_it_is():
    tab = Tab(Area({"discarded/1": "{"}))
    assert (tab.shared["discarded/1"], tab.notices) == ("{", ["keep.found_damaged"])


def test_an_old_backup_fills_the_bin_once():
    file = (FIXTURES / "v2/deleted-and-helped-backup.json").read_bytes()
    tab = Tab().run(bind(import_file, "", file))
    assert tab.app.t("data.nothing_new") in tab.run(bind(import_file, "", file)).text()
    assert sorted(binned(tab)) == ["bin-game", "bin-puzzle"]
