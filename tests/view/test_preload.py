"""What the page does while the player is idle."""

from dataclasses import replace

from omino.view.core.routes import FeatureTable, Route
from omino.view.shell.preload import preload
from tests.view.driver import Driver


def test_every_screen_is_loaded_but_never_during_a_drag_and_nothing_else_changes(monkeypatch):
    loaded, real = set(), FeatureTable.action_of
    monkeypatch.setattr(
        FeatureTable, "action_of", lambda table, route: loaded.add(route) or real(table, route)
    )
    driver = Driver(patient=True)
    driver.run(preload)
    driver.down(driver.tray_point(0))
    driver.wait(5000)
    assert not loaded

    driver.up()
    # A running clock is saved, so it is stopped.
    driver.run(lambda app: replace(app, device=replace(app.device, visible=False)))
    driver.reading()
    before, effects = driver.app, len(driver.effects)
    after = driver.wait(4000)
    assert loaded == set(Route)
    assert (after.screens, after.stored, after.parts) == ((), before.stored, before.parts)
    assert (driver.effects[effects:], driver.asks) == ([], {})
