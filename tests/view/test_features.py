import sys
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from omino.formats.record import checked
from omino.rules.game import Game
from omino.text import Message
from omino.view.core.app import Offer, bind
from omino.view.core.mode import Mode
from omino.view.core.routes import Feature, FeatureTable, Route
from omino.view.play.flow import begin
from omino.view.shell.features import FEATURES
from omino.view.storage.merging import merge_records, records_to_export
from omino.view.storage.store import RecordKind
from omino.view.widgets.cards import HomeCard, card
from tests.drawn import drawn_puzzle
from tests.view.driver import Driver


@pytest.mark.parametrize("feature", FEATURES.features, ids=lambda feature: feature.folder)
def test_every_entry_of_the_table_resolves(feature):
    app = Driver().app
    for name in (
        *feature.routes.values(),
        *feature.watches.values(),
        feature.lead,
        feature.on_home,
        *feature.migrations.values(),
    ):
        assert not name or callable(feature.load(name))
    for kind in feature.origins:
        assert feature.load("mode:from_origin")(f"{kind}:damaged") is None
    if feature.cards:
        assert {type(each) for each in feature.load(feature.cards)(app)} <= {HomeCard}
    if feature.records:
        assert {isinstance(kind, RecordKind) for kind in feature.load(feature.records)} == {True}


def test_every_route_and_every_kind_of_origin_has_one_owner():
    routes = [route for feature in FEATURES for route in feature.routes]
    origins = [kind for feature in FEATURES for kind in feature.origins]
    assert sorted(routes, key=lambda route: route.value) == list(Route)
    assert len(origins) == len(set(origins))


def test_one_entry_gives_a_new_mode_its_card_its_records_and_its_win(monkeypatch):
    wins = RecordKind("toy", lambda data: checked(data, int), merge=max)
    game = Game.start(drawn_puzzle("AAB ABB"), "toy:7")

    @dataclass(frozen=True)
    class ToyMode(Mode):
        number: str

        def won(self, app):
            return wins.put(app, self.number, 1)

        def next(self, app):
            return Offer(Message("page.help"), Route.HELP)

    toy_card = HomeCard("ways", card(None, "Toy", None, bind(begin, game)))
    folder = SimpleNamespace(
        from_origin=lambda origin: ToyMode(origin[4:]), cards=lambda app: [toy_card], KINDS=[wins]
    )
    for module in ("mode", "card", "records"):
        monkeypatch.setitem(sys.modules, f"omino.view.modes.toy.{module}", folder)
    entry = Feature("modes/toy", ("toy",), cards="card:cards", records="records:KINDS")
    monkeypatch.setattr("omino.view.shell.start.FEATURES", FeatureTable((*FEATURES, entry)))

    driver = Driver(seed=99)
    driver.run(Route.HOME)
    driver.press("Toy")
    driver.win()
    assert driver.text("next-puzzle") == "Help"
    elsewhere, _ = merge_records(Driver().app, records_to_export(driver.app))
    assert wins.all(elsewhere) == {"7": 1}
