"""Time to the first playable frame, beside a bare PyScript page; and the bytes that it takes."""

import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from tests.bench import Figure
from tests.browser.harness import Site, chromium, offline_ready
from tests.browser.host import Host
from tools.downloads import npm_package

ROUNDS = 15  # One cold visit varies by a quarter on two cores.
# Before each timed visit, so that it does not pay for the browser's start or the last page's end.
REST_SECONDS = 2

_BARE_PAGE = """<!doctype html>
<html data-state="loading"><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<body><canvas></canvas>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.querySelector("canvas").getContext("2d").fillRect(0, 0, 9, 9)
document.documentElement.dataset.state = "ready"
</script>
"""
_STOPWATCH = """
new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""
_BEFORE_READY = """() => [
  location.pathname,
  ...performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime < window.readyAt)
    .map((entry) => new URL(entry.name).pathname),
]"""


def bare_site(folder):
    """The same runtime as published: nothing precompiled, trimmed or preloaded."""
    shutil.copytree(npm_package("@pyscript/core") / "dist", folder / "pyscript")
    shutil.copytree(npm_package("pyodide"), folder / "pyodide")
    (folder / "index.html").write_text(_BARE_PAGE, encoding="utf-8")
    return folder


def two_visits(browser, host, *, works_offline):
    """In a new profile: seconds cold, seconds warm, bytes before the first frame, bytes in all."""
    host.sent.clear()
    with tempfile.TemporaryDirectory() as profile, Site(browser, host) as site:
        context = site.new_context(profile=profile, offline=True, script=_STOPWATCH)
        time.sleep(REST_SECONDS)
        page = site.tab(context)
        cold, early = page.evaluate("readyAt"), page.evaluate(_BEFORE_READY)
        if works_offline:
            offline_ready(page)
        sent = list(host.sent)
        page.close()
        time.sleep(REST_SECONDS)
        warm = site.tab(context).evaluate("readyAt")
    first = sum(size for path, size in dict(sent).items() if path in early)
    return cold / 1000, warm / 1000, first / 1e6, sum(size for _, size in sent) / 1e6


def measure(data):
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(bare_site(Path(folder)), compress=True) as bare_host,
        Host(os.environ["OMINO_DIST"], compress=True) as host,
        chromium() as browser,
    ):
        rounds = [
            (
                *two_visits(browser, bare_host, works_offline=False),
                *two_visits(browser, host, works_offline=True),
            )
            for _ in range(1 + ROUNDS)
        ]
    # The first round also pays for the host's compressing.
    medians = [statistics.median(column) for column in zip(*rounds[1:], strict=True)]
    bare_cold, bare_warm, bare_bytes, _, cold, warm, first, in_all = medians
    for visit, ours, bare in (("cold", cold, bare_cold), ("warm", warm, bare_warm)):
        yield Figure(f"Start-up, {visit}: bare PyScript page", bare, "s")
        yield Figure(f"Start-up, {visit}: Omino", ours, "s")
        yield Figure(f"Start-up, {visit}: Omino / bare page", ours / bare, at_most=0.6)
    yield Figure("Transferred: bare PyScript page", bare_bytes, "MB")
    yield Figure("Transferred before the first playable frame", first, "MB", at_most=6.2)
    yield Figure("Transferred in all, until it works offline", in_all, "MB", at_most=8.5)
