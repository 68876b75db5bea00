"""`build.py test` and `build.py bench`, which run in a virtual environment of their own."""

import os
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tools import site
from tools.browsers import system_chromium
from tools.downloads import environment_python, new_environment
from tools.project import CACHE, ROOT, SOURCE, BuildError, digest, read_text, run_quietly, say

# Not .venv, which may be the developer's own: this one is made anew when the pins change.
ENVIRONMENT = CACHE / "venv"
DEFAULT_DATA = ROOT.parent / "shared" / "data"

_STATIC_CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy", "--strict"),
    ("lint-imports",),
)
# The tests of one file stay together, because they share a loaded page.
_ALL_TESTS = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", "-q")
_TRY_BROWSER = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch().close()
"""
_GET_BROWSER = "No browser: install Chromium or Chrome, or set OMINO_CHROMIUM to the path of one."


def test(pytest_arguments: Sequence[str]) -> int:
    """Every check runs even after one has failed, so that one run shows all that is wrong."""
    commands = [] if pytest_arguments else list(_STATIC_CHECKS)
    commands.append(("pytest", *(pytest_arguments or _ALL_TESTS)))
    with _prepared() as variables:
        failed = [" ".join(command[:2]) for command in commands if _run(command, variables)]
    return _verdict(failed)


def benchmarks() -> list[str]:
    return sorted(path.stem for path in (ROOT / "tests" / "bench").glob("[!_]*.py"))


def bench(names: Sequence[str], data: Path | None) -> int:
    if unknown := [name for name in names if name not in benchmarks()]:
        raise BuildError(f"No benchmark is called {unknown[0]}: try {', '.join(benchmarks())}.")
    if data and not data.is_dir():
        raise BuildError(f"{data} is not a folder.")
    data = data or DEFAULT_DATA
    extra = [str(data.resolve())] if data.is_dir() else []
    with _prepared() as variables:
        failed = [
            name
            for name in names or benchmarks()
            if _run(["python", "-m", "tests.bench", name, *extra], variables, title=name)
        ]
    return _verdict(failed)


def _run(command: Sequence[str], variables: dict[str, str], title: str = "") -> int:
    print(f"\n== {title or ' '.join(command)}", flush=True)
    name, *arguments = command
    program = environment_python(ENVIRONMENT).with_stem(name)
    return subprocess.call([program, *arguments], cwd=ROOT, env=variables)


def _verdict(failed: Sequence[str]) -> int:
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return int(bool(failed))


@contextmanager
def _prepared() -> Iterator[dict[str, str]]:
    """The environment variables of a run, for which the tools, a browser and a site are ready."""
    with tempfile.TemporaryDirectory(prefix="omino-") as folder:
        dist = Path(folder, "dist")
        site.build(dist)
        _find_browser(_environment())
        own = {"OMINO_DIST": str(dist), "PYTHONPATH": str(SOURCE), "PYTHONUTF8": "1"}
        yield os.environ | own


def _environment() -> Path:
    pins = tomllib.loads(read_text(ROOT / "pyproject.toml"))["dependency-groups"]["dev"]
    # An environment stops working when it is moved, or when its Python is replaced.
    stamp = ENVIRONMENT / f"made-{digest(sys.version, str(ENVIRONMENT), *pins)}"
    python = environment_python(ENVIRONMENT)
    if not (stamp.exists() and python.exists()):
        say("Installing the test tools...")
        new_environment(ENVIRONMENT)
        run_quietly(
            [python, "-I", "-m", "pip", "--disable-pip-version-check", "install", *pins],
            "pip could not install the test tools. Check the network connection and try again.",
        )
        stamp.touch()
    return python


def _find_browser(python: Path) -> None:
    def succeeds(*arguments: str) -> bool:
        return not subprocess.run([python, *arguments], capture_output=True, check=False).returncode

    if path := system_chromium():
        if not Path(path).is_file():
            raise BuildError(f"OMINO_CHROMIUM is {path}, which is not the path of a browser.")
    elif not succeeds("-c", _TRY_BROWSER):
        say("Downloading Chromium...")
        download = ("-m", "playwright", "install", "--only-shell", "chromium")
        if not (succeeds(*download) and succeeds("-c", _TRY_BROWSER)):
            raise BuildError(_GET_BROWSER)
