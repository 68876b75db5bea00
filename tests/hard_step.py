"""The step of reasoning that asks the most of a hint's card."""

import time
from functools import cache

from omino.jobs import timed_steps
from omino.protocol.reasoning import Explain
from omino.protocol.steps import finished
from omino.puzzles.journey import STOPS

_PUZZLE = STOPS[-1].puzzle


@cache
def _steps():
    return finished(timed_steps(Explain(_PUZZLE), time.process_time)).steps


def widest_step():
    """It has eight ways, and chains of two forced pieces."""
    return max(_steps(), key=lambda step: len(step.fits))


def before_widest_step():
    """The puzzle, and the pieces that are placed by then."""
    earlier = _steps()[: _steps().index(widest_step())]
    return _PUZZLE, frozenset(step.fit.cells for step in earlier)
