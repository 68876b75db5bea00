import os
from pathlib import Path

import pytest
from hypothesis import settings

from tools import site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The built site: the one in OMINO_DIST, or else a new one."""
    if given := os.environ.get("OMINO_DIST"):
        return Path(given).resolve()
    out = tmp_path_factory.mktemp("site") / "dist"
    site.build(out)
    return out
