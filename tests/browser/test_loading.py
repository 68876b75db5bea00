"""The page before Python has started, and the trimmed runtime that it starts."""

import ast
import json
import sys
import threading

import pytest

from omino.text import catalogue
from tests.browser.harness import SIX_BY_TEN, SMALL_PHONE, axe_violations, ready, settled
from tests.browser.host import SUB_PATH, failing
from tests.browser.player import BrowserPlayer
from tests.variants import app_folder, build_variant, names_in
from tools.bundles import CODECS
from tools.imports import imported_names
from tools.project import ROOT, SOURCE

t, ru = catalogue("en"), catalogue("ru")


def failure(page):
    assert settled(page) == "failed"
    assert page.is_visible("#loading-message")
    return page.inner_text("#loading-message")


@pytest.fixture
def hold_wasm(host):
    """The largest download waits until this event is set."""
    go_on = threading.Event()
    host.fault = lambda path: None if not path.endswith(".wasm") or go_on.wait(120) else 504
    yield go_on
    go_on.set()


def test_the_frame_shows_real_progress_until_the_game_is_ready(site, hold_wasm):
    page = site.open(wait=False, locale="ru-RU", size=SMALL_PHONE)
    page.wait_for_function("document.querySelector('#loading progress')?.value > 0.05")

    assert page.get_attribute("html", "data-state") == "loading"
    assert page.inner_text("#loading-message") == ru("loading.downloading")
    assert page.evaluate("document.querySelector('#loading progress').value") < 0.3
    assert axe_violations(page) == []

    hold_wasm.set()
    assert not ready(page).is_visible("#loading")


def test_the_tab_survives_chromiums_memory_sampler(site, hold_wasm):
    """With stack switching left on in Pyodide, this crashes the tab."""
    page = site.open(wait=False)
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 16384})
    hold_wasm.set()
    player = BrowserPlayer(ready(page))
    player.key("h")
    player.until(lambda play: play.coach.advice)
    assert [worker.evaluate("'Suspending' in WebAssembly") for worker in page.workers] == [False]


@pytest.mark.no_solver
@pytest.mark.parametrize("link", ["", SIX_BY_TEN])
def test_each_file_comes_once_and_the_first_frame_is_within_its_byte_budget(site, host, link):
    site.allow("later.zip.zz")
    host.compress, host.fault = True, failing("later.zip.zz", 503)
    player = BrowserPlayer(site.open(link, locale="ru"))
    assert len(host.sent) == len(dict(host.sent))
    assert sum(size for _, size in host.sent) <= 5_500_000
    player.place_by_keys(min(player.solution(), key=sorted))
    assert player.play.position.placed
    assert player.page.inner_text(".notices") == ""


@pytest.mark.usefixtures("hold_wasm")
def test_a_download_that_hangs_offers_to_try_again(site):
    context = site.new_context()
    context.clock.install()
    page = site.tab(context, wait=False)
    retry = page.get_by_role("button", name=t("loading.retry"))
    for _ in range(100):  # The other downloads may still be arriving.
        context.clock.fast_forward(31_000)
        if offered := retry.is_visible():
            break
        page.wait_for_timeout(200)
    assert offered
    assert page.get_attribute("html", "data-state") == "loading"


@pytest.mark.usefixtures("hold_wasm")
def test_the_frame_follows_the_stored_language_and_theme(site):
    script = "".join(
        f"localStorage['omino:{SUB_PATH}#settings/{name}'] = '{json.dumps({'data': value})}';"
        for name, value in {"language": "ru", "theme": "dark"}.items()
    )
    page = site.open(wait=False, script=script)
    page.get_by_text(ru("loading.downloading")).wait_for()
    assert page.get_attribute("html", "data-theme") == "dark"
    assert page.get_attribute("html", "lang") == "ru"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_without_webassembly_the_page_says_so(site, scheme):
    site.allow("WebAssembly")
    page = site.open(wait=False, scheme=scheme, script="delete window.WebAssembly")
    assert failure(page) == t("loading.no_wasm")
    assert axe_violations(page) == []


def test_without_javascript_the_page_says_so(site):
    page = site.open(wait=False, java_script_enabled=False)
    page.wait_for_load_state()
    assert page.locator("noscript p").all_inner_texts() == [
        t("loading.no_script"),
        ru("loading.no_script"),
    ]


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("pyodide.asm.wasm", "cut"),
        ("pyodide.asm.wasm", 404),
        ("python_stdlib.zip.zz", 503),
        ("page.zip.zz", b"<h1>Sign in to this network</h1>"),
        ("main.py", 404),
        ("core.js", 404),
        ("pyodide.asm.mjs", "cut"),
        ("omino.css", 404),
    ],
)
def test_a_failed_download_is_reported(site, host, name, fault):
    site.allow("^(console|page) error")
    host.fault = lambda path: fault if path.endswith(f"/{name}") else None
    page = site.open(wait=False)
    assert failure(page) == t("loading.no_download")
    assert name in page.text_content("#loading pre")


def test_trying_again_after_a_failed_download_starts_the_game(site, host):
    site.allow("^(console|page) error")
    host.fault = lambda path: "cut" if path.endswith(".wasm") else None
    page = site.open(wait=False, locale="ru")
    assert failure(page) == ru("loading.no_download")
    assert axe_violations(page) == []

    host.fault = lambda path: None
    with page.expect_navigation():
        page.get_by_role("button", name=ru("loading.retry")).click()
    ready(page)


def test_an_error_in_python_at_start_up_is_reported(site, host, tmp_path):
    site.allow("<b>broken</b>")
    broken = {"omino/browser/display.py": "raise RuntimeError('<b>broken</b>')"}
    host.sites[SUB_PATH] = build_variant(tmp_path, broken)
    page = site.open(wait=False)
    assert failure(page) == t("loading.crashed")
    assert "RuntimeError: <b>broken</b>" in page.text_content("#loading pre")


def test_the_built_page_opened_from_disk_says_how_to_serve_it(site, dist):
    site.allow("file://")
    page = site.tab(site.new_context(), url=(dist / "index.html").as_uri(), wait=False)
    assert failure(page) == t("loading.from_disk")


def test_the_unbuilt_page_says_how_to_build_it(site, host):
    site.allow("another origin: file://")
    host.sites[SUB_PATH] = ROOT
    for url in (site.url, (ROOT / "index.html").as_uri()):
        page = site.tab(site.new_context(), url=url, wait=False)
        page.wait_for_load_state()
        assert failure(page).count("python build.py serve") == 2
        assert axe_violations(page) == []


def test_the_policy_stops_markup_from_running_scripts(page, site):
    site.allow("Content Security Policy")
    broken = page.evaluate(
        """() => new Promise((done) => {
            addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
            document.body.insertAdjacentHTML("beforeend", '<p id="x" onclick="window.ran = 1">');
            document.getElementById("x").click();
        })"""
    )
    assert (broken, page.evaluate("window.ran")) == ("script-src-attr", None)


# The names come as data, so that the probe's own imports add nothing to the build.
_PROBE = """
def probe():
    for name in {modules!r}:
        __import__(name)
    for codec in {codecs!r}:
        "a".encode(codec).decode(codec)
    return "fine"
"""
_ASK_BOTH = """
import js
from omino.browser.runtime import new_worker
await shell._later._fetch()
js.document.documentElement.dataset.page = probe()
other = new_worker()
await other.ready
js.document.documentElement.dataset.worker = await other.sync.probe()
"""


def probe_for(*archives):
    """Imports each module of the package in `archives`, and all that their functions import."""
    shipped = [
        name[:-1] for each in archives for name in names_in(each) if name.startswith("omino/")
    ]
    sources = [name for name in shipped if name.endswith(".py")]
    modules = {name[:-3].replace("/", ".").removesuffix(".__init__") for name in sources}
    for name in sources:
        imported = imported_names(ast.parse((SOURCE / name).read_bytes()))
        modules |= sys.stdlib_module_names.intersection(imported)
    assert len(modules) > 30
    return _PROBE.format(modules=sorted(modules), codecs=CODECS)


def test_the_trimmed_runtime_imports_every_shipped_module_even_without_indexeddb(
    site, host, dist, tmp_path
):
    app = app_folder(dist)
    probes = {
        "main.py": probe_for(app / "page.zip.zz", app / "later.zip.zz") + _ASK_BOTH,
        "worker.py": probe_for(app / "worker.zip.zz") + "__export__ = ['probe']",
    }
    host.sites[SUB_PATH] = probing = build_variant(tmp_path, probes)
    library = "pyodide/python_stdlib.zip.zz"
    assert (app_folder(probing) / library).read_bytes() == (app / library).read_bytes()

    page = site.open(script="IDBFactory.prototype.open = () => { throw new Error('blocked') }")
    page.wait_for_selector("html[data-page=fine][data-worker=fine]", state="attached")
