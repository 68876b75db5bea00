"""One journey in Firefox and one in WebKit. Playwright drives only its own builds of those."""

import os
import subprocess
from contextlib import contextmanager
from dataclasses import replace

import pytest
from selenium import webdriver
from selenium.common.exceptions import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from omino.formats.link import format_link
from omino.protocol import wire
from omino.rules.puzzle import in_order
from omino.rules.shape import Moves
from tests.browser.harness import DESKTOP
from tests.needs import needed
from tests.player import Player
from tests.saved_games import generated

# WebKit needs several times as long as Chromium to start Python.
PATIENCE_SECONDS = 240

_STATE = """const done = arguments[0];
import(document.querySelector("script[src$='/core.js']").src)
    .then(({whenDefined}) => whenDefined("py"))
    .then(({interpreter}) => interpreter.runPython(
        "from omino.protocol import wire; wire.encode(shell.app.play)"))
    .then(done)"""
_WATCH = """window.problems = [];
console.error = (...parts) => problems.push(parts.join(" "));
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => problems.push(event.effectiveDirective));"""


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    with webdriver.Firefox(options, webdriver.FirefoxService(needed("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(folder):
    program = needed("WebKitWebDriver")
    with display() as name:
        homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("DATA", "CACHE", "CONFIG")}
        screen = {"DISPLAY": name, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        variables = os.environ | homes | screen
        service = webdriver.WebKitGTKService(program, env=variables)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def display():
    """WebKitGTK has no headless mode."""
    command = [needed("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class WebDriverPlayer(Player):
    touch = False

    def __init__(self, driver):
        self.driver = driver

    @property
    def play(self):
        return wire.decode(self.driver.execute_async_script(_STATE))

    def until(self, condition):
        # A script that runs just as the page is replaced fails, and is tried again.
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.5, [JavascriptException])
        return wait.until(lambda _: condition())

    def mark(self, name):
        return self.driver.execute_script(f"return document.documentElement.dataset.{name}")

    def wait_until_ready(self):
        self.until(lambda: self.mark("state") in ("ready", "failed"))
        assert self.mark("state") == "ready", self.driver.find_element(By.ID, "loading").text
        self.driver.execute_script(_WATCH)

    def reload(self):
        """WebDriver's own reload is a forced one in Firefox, which bypasses service workers."""
        self.driver.execute_script(
            "delete document.documentElement.dataset.state; location.reload()"
        )
        self.wait_until_ready()

    def _pointer(self, act):
        builder = ActionBuilder(self.driver, duration=0)
        act(builder.pointer_action)
        builder.perform()

    def click(self, point):
        self._pointer(lambda mouse: mouse.move_to_location(*map(round, point)).click())

    def press_id(self, element_id):
        self.driver.find_element(By.ID, element_id).click()

    def get_hint(self):
        self.command("hint")
        self.until(lambda: self.play.coach.advice)

    def problems(self):
        return self.driver.execute_script("return problems")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own call.
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_load_get_a_hint_win_and_reload_with_the_server_stopped(
    engine, host, tmp_path, monkeypatch
):
    monkeypatch.setenv("SE_OFFLINE", "true")
    won, begun = (generated(seed, 4, 6, 4, Moves.ROTATE_FLIP) for seed in (1, 2))
    with engine(tmp_path) as driver:
        driver.set_window_size(DESKTOP[0], DESKTOP[1] + 100)
        driver.set_script_timeout(PATIENCE_SECONDS)
        player = WebDriverPlayer(driver)
        driver.get(f"{host.url}#{format_link(replace(won, title='Journey'))}")
        player.wait_until_ready()
        player.get_hint()
        player.win(solution=won.solution)
        player.until(lambda: any(e.is_displayed() for e in driver.find_elements(By.ID, "win")))

        driver.execute_script("location.hash = arguments[0]", format_link(begun))
        player.until(lambda: not player.play.position.placed)
        piece = in_order(begun.solution)[0]
        player.place_by_clicks(piece)
        player.until(lambda: player.mark("offline") == "ready")
        assert player.problems() == []

        host.stop()
        player.reload()
        assert player.play.position.placed == {piece}
        player.get_hint()
        assert player.mark("offline") == "ready"
        assert player.problems() == []
