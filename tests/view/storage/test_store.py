from functools import partial

import pytest

from omino.formats.record import checked
from omino.view.storage import kinds
from omino.view.storage.audit import delete_unreadable, unreadable
from omino.view.storage.merging import merge_records
from omino.view.storage.store import Outcome, RecordKind
from tests.view.tabs import Area, Tab

LEAST = RecordKind("least", lambda data: checked(data, int), merge=min)
NOTE = RecordKind("note", lambda data: checked(data, str))


@pytest.fixture(autouse=True)
def _known_kinds(monkeypatch):
    for kind in (LEAST, NOTE):
        monkeypatch.setitem(kinds.kinds(Tab().app), kind.name, kind)


def put(kind, id, value):
    return partial(kind.put, id=id, value=value)


def test_records_are_put_listed_and_dropped():
    tab = Tab().run(put(NOTE, "b", "two")).run(put(NOTE, "a/1", "one")).run(put(LEAST, "a", 0))
    assert NOTE.all(tab.reloaded().app) == {"a/1": "one", "b": "two"}
    assert NOTE.all(tab.run(partial(NOTE.drop, id="b")).reloaded().app) == {"a/1": "one"}


def test_an_unreadable_record_is_absent_and_cannot_be_replaced_or_dropped():
    tab = Tab(Area({"note/a": "{"}))
    assert NOTE.all(tab.app) == {}
    assert NOTE.all(tab.run(put(NOTE, "a", "new")).app) == {"a": "new"}
    assert tab.run(partial(NOTE.drop, id="a")).shared["note/a"] == "{"


def test_one_unreadable_record_among_many_is_reported():
    records = {f"note/{number:03}": NOTE.format("fine") for number in range(200)}
    assert Tab(Area(records)).notices == []
    assert Tab(Area(records | {"note/199": "{"})).notices == ["keep.found_damaged"]


def test_deleting_unreadable_records_keeps_their_stand_ins():
    tab = Tab(Area({"note/a": "{", "note/a~": "[", "later/1": NOTE.format("")}))
    app = tab.run(put(NOTE, "a", "new")).run(delete_unreadable).reloaded().app
    assert (NOTE.all(app), unreadable(app)) == ({"a": "new"}, [])


def test_a_stand_in_joins_its_record_once_that_can_be_read():
    values = {"least/a": 5, "least/a~": 3, "note/a": "old", "note/a~": "new"}
    app = Tab(Area({key: NOTE.format(value) for key, value in values.items()})).reloaded().app
    assert (LEAST.all(app), list(NOTE.all(app).values())) == ({"a": 3}, ["old", "new"])


def test_tabs_that_write_one_record_unawares_are_merged():
    one = Tab()
    other = Tab(one.shared)
    one.run(put(LEAST, "a", 3)).run(put(NOTE, "a", "mine"))
    other.run(put(LEAST, "a", 5)).run(put(NOTE, "a", "theirs"))

    app = Tab(one.shared).app
    assert LEAST.all(app) == {"a": 3}
    assert list(NOTE.all(app).values()) == ["mine", "theirs"]


def test_a_merge_loses_nothing_and_a_second_one_changes_nothing():
    tab = Tab().run(put(LEAST, "a", 3)).run(put(LEAST, "b", 3)).run(put(NOTE, "a", "mine"))
    records = {"least/a": LEAST.format(5), "least/b~": LEAST.format(1), "note/a": NOTE.format("x")}
    app, _ = merge_records(tab.app, records)
    again, tally = merge_records(app, records)

    assert LEAST.all(app) == {"a": 3, "b": 1}
    assert list(NOTE.all(app).values()) == ["mine", "x"]
    assert again.stored == app.stored
    assert {each.outcome for each in tally} == {Outcome.PRESENT}
