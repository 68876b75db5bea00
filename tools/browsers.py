"""Finds a Chromium for the tests and benchmarks to drive."""

import os
import shutil
import sys
from pathlib import Path

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
_ON_MACOS = ("Google Chrome", "Chromium", "Microsoft Edge")
_ON_WINDOWS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")


def system_chromium() -> str | None:
    """The browser that OMINO_CHROMIUM names, or else one of the Chromium family on this machine."""
    if chosen := os.environ.get("OMINO_CHROMIUM"):
        return chosen
    places = list(_NAMES)
    if sys.platform == "darwin":
        places += [f"/Applications/{name}.app/Contents/MacOS/{name}" for name in _ON_MACOS]
    if sys.platform == "win32":
        folders = map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"))
        places += [str(Path(folder, end)) for folder in folders if folder for end in _ON_WINDOWS]
    return next(filter(None, map(shutil.which, places)), None)
