"""`python -m tests.bench NAME [DATA]` runs one benchmark, in a child process with limits."""

import contextlib
import importlib
import os
import signal
import subprocess
import sys
from pathlib import Path

SECONDS = 600
MEMORY = 6 * 2**30
_CHILD = "--child"


def report(name, data=None):
    missed = False
    for figure in importlib.import_module(f"tests.bench.{name}").measure(data and Path(data)):
        print(figure, flush=True)
        missed |= figure.missed
    return int(missed)


def supervise(name, data=None):
    from tools.wasm import python_command

    module = importlib.import_module(f"tests.bench.{name}")
    argv = ["-m", "tests.bench", _CHILD, name, *([data] if data else [])]
    in_pyodide = getattr(module, "IN_PYODIDE", False)
    command = python_command(argv) if in_pyodide else [sys.executable, *argv]
    seconds = getattr(module, "SECONDS", SECONDS)
    _limit_memory()
    with subprocess.Popen(command, start_new_session=True) as child:
        try:
            return child.wait(seconds)
        except subprocess.TimeoutExpired:
            print(f"  Stopped after {seconds} s.")
            return 1
        finally:
            _end(child)


def _limit_memory():
    if sys.platform == "linux":  # Other systems have no such limit, or ignore it.
        import resource

        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        limit = MEMORY if ceiling == resource.RLIM_INFINITY else min(MEMORY, ceiling)
        resource.setrlimit(resource.RLIMIT_DATA, (limit, ceiling))


def _end(child):
    """Ends the child, and any browser or Node that it started."""
    if child.poll() is not None:
        return
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], check=False)
    else:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)


if __name__ == "__main__":
    sys.exit(report(*sys.argv[2:]) if sys.argv[1] == _CHILD else supervise(*sys.argv[1:]))
