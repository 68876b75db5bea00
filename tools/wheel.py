"""Hatch's build hook: the wheel carries the built site, so `omino play` needs no Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory(prefix="omino-")
        if version == "editable":  # That install serves the checkout's own dist/.
            return
        sys.path[:0] = [self.root, str(Path(self.root, "py"))]
        from tools import site
        from tools.project import BuildError

        out = Path(self.folder.name, "site")
        try:
            site.build(out)
        except BuildError as error:
            sys.exit(f"Omino's site could not be built: {error}")
        build_data["force_include"][str(out)] = "omino/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
