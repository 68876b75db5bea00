"""Builds, serves, tests and measures Omino. `python build.py --help` lists the tasks."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the message for older ones)
        sys.exit("Omino needs Python 3.11 or newer: https://www.python.org/downloads/")
    sys.path.insert(1, str(Path(__file__).resolve().parent / "py"))

    from tools.tasks import main

    sys.exit(main(sys.argv[1:]))
