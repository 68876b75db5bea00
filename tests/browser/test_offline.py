"""The service worker: offline play, updates, and living beside other copies."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from omino.formats.link import format_link
from omino.rules.puzzle import in_order
from omino.rules.shape import Moves
from omino.text import catalogue
from tests.browser.harness import LOAD_MS, SHORT_LIVED, offline_ready, reload
from tests.browser.host import SUB_PATH
from tests.browser.player import BrowserPlayer, python
from tests.browser.screens import ROUTES, close_dialogs, follow
from tests.saved_games import generated
from tests.variants import app_folder, build_variant

t = catalogue()
PUZZLE = generated(1, 4, 6, 4, Moves.NONE)
LINK = f"#{format_link(PUZZLE)}"

_LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const event = (target, name) => new Promise((done, fail) => {
        target.addEventListener(name, done, {once: true});
        setTimeout(() => fail(new Error(`no ${name}, ${registration.installing?.state}`)), 60000);
    });
    // Another look may be under way. A new one would only share its result, so keep asking.
    if (!registration.installing) {
        const asking = setInterval(() => dispatchEvent(new Event("online")), 500);
        await event(registration, "updatefound").finally(() => clearInterval(asking));
    }
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) await event(worker, "statechange");
    return worker.state;
}"""
_NEW_WORKERS_BUILD = """
from omino.browser.runtime import new_worker
async def ask():
    worker = new_worker()
    await worker.ready
    try:
        return await worker.sync.build()
    finally:
        worker.terminate()
ask()
"""


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """Two builds that differ in the page's archive and the worker's, and can say which they are."""
    reporter = "import omino\ndef build(): return omino.BUILD\n__export__.append('build')"
    return {
        name: build_variant(
            tmp_path_factory.mktemp(name),
            {"omino/__init__.py": f"BUILD = {name!r}", "worker.py": reporter},
        )
        for name in "AB"
    }


def build_of(page):
    """Also checks that all which the page has loaded came from one folder."""
    loaded = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert len(set(re.findall(r"/app-\w+/", " ".join(loaded)))) == 1
    return python(page, "import omino; omino.BUILD")


def cache_names(page):
    return page.evaluate("caches.keys()")


def get_hint(page):
    page.click("#hint")
    BrowserPlayer(page).until(lambda play: play.coach.advice)


def told(page, key):
    expect(page.locator(".notices")).to_contain_text(t(key), timeout=LOAD_MS)


def test_after_one_visit_everything_works_with_the_server_stopped(site, host, dist, tmp_path):
    own_browser = {"profile": tmp_path, "flags": SHORT_LIVED}
    first = offline_ready(site.open(offline=True, **own_browser))
    assert first.inner_text(".notices") == ""
    devtools = first.context.new_cdp_session(first)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    devtools.send("Network.clearBrowserCache")
    first.context.close()
    host.stop()

    page = offline_ready(site.open(f"index.html?from=chat{LINK}", offline=True, **own_browser))
    get_hint(page)
    for route in (
        each
        for each in ROUTES
        if len(each) == 1 or each[-2:-1] in (("gallery.title",), ("chooser.random",))
    ):
        close_dialogs(follow(page, *route))
        page.wait_for_function("!history.state")

    files = re.search(r'"files": (\{.*?\})', (dist / "sw.js").read_text(), re.DOTALL)[1]
    on_disk = {path.relative_to(dist).as_posix() for path in dist.rglob("*") if path.is_file()}
    assert on_disk - json.loads(files).keys() == {"sw.js", ".nojekyll"}
    assert page.evaluate("async () => (await fetch('licenses.txt')).ok")
    reload(page)


def test_a_new_build_is_offered_in_mid_game_and_never_mixes_with_the_old(site, host, builds):
    host.sites[SUB_PATH] = builds["A"]
    page = offline_ready(site.open(LINK, offline=True))
    player = BrowserPlayer(page)
    first, second, *_ = in_order(PUZZLE.solution)
    player.place_by_clicks(first)
    old_tab = offline_ready(site.tab(page.context))
    page.bring_to_front()

    host.sites[SUB_PATH] = builds["B"]
    host.sent.clear()
    assert page.evaluate(_LOOK_FOR_UPDATE) == "activated"
    told(page, "page.update")
    assert not [path for path, _ in host.sent if path.endswith((".wasm", "numpy.zip.zz"))]
    player.place_by_clicks(second)
    assert build_of(page) == "A"

    host.stop()
    with page.expect_navigation():
        page.get_by_role("button", name=t("page.reload")).click()
    assert build_of(offline_ready(page)) == "B"
    assert BrowserPlayer(page).play.position.placed == {first, second}
    assert t("page.update") not in page.inner_text("#messages")

    # The tab that stayed open still gets its own files, though no server has them any more.
    assert (build_of(old_tab), python(old_tab, _NEW_WORKERS_BUILD)) == ("A", "A")
    assert len(cache_names(page)) == 2
    old_tab.close()
    assert len(cache_names(offline_ready(reload(page)))) == 1
    assert python(page, _NEW_WORKERS_BUILD) == "B"


def test_a_broken_update_leaves_the_old_build_working_until_a_reload_gets_it_whole(
    site, host, builds
):
    site.allow("is missing, or belongs to another build|Failed to (fetch|load resource)")
    host.sites[SUB_PATH] = builds["A"]
    page = offline_ready(site.open(LINK, offline=True))
    piece = in_order(PUZZLE.solution)[0]
    BrowserPlayer(page).place_by_clicks(piece)

    host.sites[SUB_PATH] = builds["B"]

    def assert_refused(end, fault):
        host.fault = lambda path: fault if path.endswith(end) else None
        assert page.evaluate(_LOOK_FOR_UPDATE) == "redundant"
        assert t("page.update") not in page.inner_text("#messages")

    for fault in (404, (app_folder(builds["A"]) / "worker.zip.zz").read_bytes(), "cut"):
        assert_refused("worker.zip.zz", fault)
    assert build_of(offline_ready(reload(page))) == "A"
    get_hint(page)

    host.fault = lambda path: None
    if build_of(reload(page)) == "A":  # It took too long, and is offered instead.
        told(page, "page.update")
        reload(page)
    assert build_of(offline_ready(page)) == "B"
    assert BrowserPlayer(page).play.position.placed == {piece}

    # A host that is only half way back to the first build.
    host.sites[SUB_PATH] = builds["A"]
    assert_refused(SUB_PATH, (builds["B"] / "index.html").read_bytes())


def test_copies_on_one_origin_leave_each_other_alone_even_when_one_lies_within_the_other(
    site, host, builds
):
    inner_path = f"{SUB_PATH}beta/"
    host.sites = {SUB_PATH: builds["A"], inner_path: builds["A"]}
    outer = offline_ready(site.open(LINK, offline=True))
    BrowserPlayer(outer).place_by_clicks(in_order(PUZZLE.solution)[0])
    outer.evaluate("async () => { await caches.open('another project') }")
    inner = offline_ready(site.tab(outer.context, url=host.origin + inner_path))
    assert not BrowserPlayer(inner).play.position.placed
    kept = set(cache_names(outer)[1:])

    host.sites[SUB_PATH] = builds["B"]
    assert outer.evaluate(_LOOK_FOR_UPDATE) == "activated"
    host.stop()
    assert build_of(offline_ready(reload(outer))) == "B"
    assert build_of(offline_ready(reload(inner))) == "A"
    assert kept < set(cache_names(outer))
    assert len(cache_names(outer)) == 3


def test_an_emptied_cache_fills_again_from_a_host_that_adds_to_its_pages(
    site, host, dist, tmp_path
):
    host.sites[SUB_PATH] = shutil.copytree(dist, tmp_path / "dist")
    with (tmp_path / "dist" / "index.html").open("a") as file:
        file.write("<!-- served by some host -->")
    page = offline_ready(site.open(offline=True))
    page.evaluate("async () => { await caches.delete((await caches.keys())[0]) }")
    offline_ready(reload(page))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    offline_ready(reload(page))


@pytest.mark.parametrize("chunked", [False, True])
def test_the_solver_works_if_the_network_goes_as_soon_as_the_page_says_it_may(site, host, chunked):
    host.chunked = chunked
    page = offline_ready(site.open(LINK, offline=True))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    get_hint(page)


def test_the_game_plays_on_where_service_workers_are_forbidden(site):
    forbid = """Object.defineProperty(Navigator.prototype, "serviceWorker",
        {get() { throw new DOMException("Denied", "SecurityError") }})"""
    page = site.open(LINK, offline=True, script=forbid)
    get_hint(page)
    assert page.get_attribute("html", "data-offline") is None
