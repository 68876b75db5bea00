"""Programs that some tests need, and that a contributor's machine may lack."""

import os
import shutil

import pytest


def needed(*names):
    """The path of the first of `names` that is installed. Without any, the test is skipped."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    end = pytest.fail if os.environ.get("OMINO_REQUIRE_TOOLS") else pytest.skip
    return end(f"{names[0]} is not installed")
