import time

from polyscript import xworker

import omino.solver  # noqa: F401  (numpy loads now, and not during the first hint)
from omino.jobs import Runner

_runner = Runner(xworker.postMessage, time.monotonic)
run, cancel = _runner.run, _runner.cancel
__export__ = ["run", "cancel"]
