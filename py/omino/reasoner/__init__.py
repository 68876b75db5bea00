"""Steps that need no guess, and a puzzle's grade. docs/logic.md defines them."""

from omino.placements import TableTooLarge
from omino.protocol.reasoning import Explain, Guide
from omino.protocol.steps import Steps
from omino.reasoner.chain import explain
from omino.reasoner.guiding import guide

__all__ = ["steps"]


def steps(request: Explain | Guide) -> Steps[object]:
    if isinstance(request, Guide):
        return (yield from guide(request))
    try:
        return (yield from explain(request.puzzle))
    except TableTooLarge:
        return None
