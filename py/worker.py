import time

from polyscript import xworker
from sitecustomize import started

from omino.jobs import Runner
from omino.solver import warm_up  # numpy loads now, and not during the first hint.

_runner = Runner(xworker.postMessage, time.monotonic)
_runner.while_idle(warm_up())
run, cancel = _runner.run, _runner.cancel
started()
__export__ = ["run", "cancel"]
