"""The site asks no more of a browser than its runtime does."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.variants import app_folder
from tools.downloads import node
from tools.project import ROOT, BuildError, read_text
from tools.site import guarded_in_safari
from tools.styles import OLDEST_BROWSERS, lowered

# The first two turn off effects that only some browsers have. Without the others, Safari prints
# with the paper and margins of its own dialog.
HARMLESS = {"-webkit-tap-highlight-color", "-webkit-touch-callout", "@page", "size"}


def too_new(css):
    command = [node(), Path(__file__).with_name("css_features.mjs"), json.dumps(OLDEST_BROWSERS)]
    done = subprocess.run(command, input=css, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return set(json.loads(done.stdout))


def test_the_built_styles_have_nothing_newer_outside_supports(dist):
    assert too_new(read_text(app_folder(dist) / "omino.css")) - HARMLESS == set()


def test_the_check_finds_each_kind_of_feature():
    css = """@starting-style { a:has(b) { --x: light-dark(red, blue); height: 2lh } }
        a { field-sizing: content; & b { color: rgb(from red r g b) } }
        ::backdrop { background: var(--x) }
        @supports (text-wrap: balance) { a { text-wrap: balance } }"""
    assert too_new(css) >= {
        *("@starting-style", ":has", "light-dark()", "lh", "field-sizing", "nesting"),
        *("relative colours", "var() in ::backdrop"),
    }
    assert too_new(css.splitlines()[-1]) == set()


def test_an_error_in_a_style_sheet_shows_its_line():
    with pytest.raises(BuildError, match=r"(?s)css/ has an error.*b\.\.c"):
        lowered("a { color: red }\nb..c { color: blue }")


@pytest.mark.parametrize("name", ["README.md", "README.ru.md"])
def test_the_readme_states_the_oldest_browsers(name):
    text = " ".join(read_text(ROOT / name).split())
    for browser, (major, minor) in OLDEST_BROWSERS.items():
        assert f"{browser.title()} {major}.{minor}".removesuffix(".0") in text


_MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"


@pytest.mark.parametrize("name", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_pyodide_keeps_wasm_gc_away_from_every_safari_even_in_a_worker(dist, name):
    """On iOS 18 it crashes the tab. Pyodide 314.0.8 dropped the check for iOS.

    This test, the patch and the pin of 314.0.7 may go when a later Pyodide runs on a real iPhone
    with iOS 18, or when the oldest Safari in tools/styles.py is known to have WebKit's fix.
    """
    is_guarded = {
        f"{_MAC} AppleWebKit/605.1.15 Version/18.1 Safari/605.1.15": True,  # An iPad says this.
        f"{_MAC} AppleWebKit/605.1.15 CriOS/131 Version/11.1.1 Safari/605.1.15": True,
        "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15": True,
        f"{_MAC} AppleWebKit/537.36 Chrome/131.0.0.0 Safari/537.36": False,
        f"{_MAC} Gecko/20100101 Firefox/133.0": False,
    }
    script = read_text(app_folder(dist) / "pyodide" / name)
    (guard,) = re.findall(r"globalThis\.navigator&&\((/iPad.*?\))\)[;)]", script)
    workers = [{"userAgent": agent, "platform": "MacIntel"} for agent in is_guarded]
    code = f"JSON.stringify({json.dumps(workers)}.map((navigator) => {guard}))"
    assert json.loads(subprocess.check_output([node(), "-p", code])) == list(is_guarded.values())


def test_a_pyodide_without_the_guard_fails_the_build():
    with pytest.raises(BuildError, match=r"pyodide\.mjs no longer tests for iOS"):
        guarded_in_safari("pyodide.mjs", b"let isIOS=false")
