"""Downloads that fail: first a retry, then a message. tests/bench/downloads.py cuts every file."""

import pytest
from playwright.sync_api import expect

from omino.text import catalogue
from tests.browser.harness import LOAD_MS, offline_ready, ready, settled
from tests.browser.host import failing
from tests.browser.player import BrowserPlayer

t = catalogue()


def get_hint(page):
    page.click("#hint")
    BrowserPlayer(page).until(lambda play: play.coach.advice)


@pytest.fixture(autouse=True)
def plain_host(site, host):
    host.chunked = True
    site.allow("^(console|page) error")


def test_a_first_visit_survives_a_cut_in_the_page_the_worker_and_the_service_worker(site, host):
    # The page asks twice, and again after its reload. Then come the worker and the service worker.
    faults = [
        failing("pyodide.asm.wasm", turns={1, 4, 6}),
        failing("worker.zip.zz", b"<h1>Sign in to this network</h1>", turns={1}),
        failing("pyodide.asm.mjs", 503, turns={3}),
    ]
    host.fault = lambda path: next(filter(None, [fault(path) for fault in faults]), None)
    page = site.open(offline=True)
    get_hint(page)
    offline_ready(page)
    assert sum(path.endswith(".wasm") for path, _ in host.sent) == 7
    assert page.inner_text(".notices") == ""


def test_a_download_that_fails_only_as_the_page_starts_does_not_reload_for_ever(site, host):
    host.fault = failing("omino.css", 503, turns=range(1, 100, 2))
    page = site.open(wait=False)
    message = page.locator("[data-state=failed] #loading-message")
    expect(message).to_have_text(t("loading.no_download"), timeout=LOAD_MS)
    host.fault = lambda path: None
    with page.expect_navigation():
        page.get_by_role("button", name=t("loading.retry")).click()
    ready(page)


def test_a_solver_that_cannot_be_downloaded_is_told_and_can_be_tried_again(site, host):
    def told():
        said = t("page.worker_missing")
        expect(page.locator(".notices")).to_contain_text(said, timeout=LOAD_MS)
        return page.get_by_role("button", name=t("loading.retry"))

    host.fault = failing("numpy.zip.zz", 503)
    page = site.open()
    page.click("#hint")
    retry = told()
    assert BrowserPlayer(page).play.coach.answer is None

    host.fault = failing("pyodide.mjs", 404)
    retry.click()
    retry = told()

    host.fault = lambda path: None
    retry.click()
    BrowserPlayer(page).until(lambda play: play.coach.advice)
    assert page.inner_text(".notices") == ""


@pytest.mark.no_solver
def test_what_needs_the_later_archive_waits_for_it_and_can_be_tried_again(site, host):
    host.fault = failing("later.zip.zz", b"<h1>Sign in to this network</h1>")
    page = site.open("")
    BrowserPlayer(page).win()
    page.click("#chooser")
    expect(page.locator(".notices")).to_contain_text(t("loading.no_download"))
    assert not page.locator("dialog").count()
    returning = site.tab(page.context, wait=False)
    assert settled(returning) == "failed"
    assert returning.inner_text("#loading-message") == t("loading.no_download")

    host.fault = lambda path: None
    page.get_by_role("button", name=t("loading.retry")).click()
    expect(page.locator("dialog")).to_contain_text(t("chooser.classics"))
    assert page.inner_text(".notices") == ""
