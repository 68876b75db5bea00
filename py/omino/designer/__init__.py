"""Puzzles with a proved property: pieces all different, one solution, a level, a grade, a date."""

from omino.designer.adding_marks import add_marks
from omino.designer.daily import logic_daily
from omino.designer.recipes import design
from omino.designer.series import design_set
from omino.protocol.designing import AddMarks, Design, DesignSet, LogicDaily
from omino.protocol.steps import Request, Steps

__all__ = ["steps"]


def steps(request: Request[object]) -> Steps[object]:
    if isinstance(request, Design):
        return design(request.recipe, request.seed, request.unlike)
    if isinstance(request, DesignSet):
        return design_set(request)
    if isinstance(request, LogicDaily):
        return logic_daily(request)
    if isinstance(request, AddMarks):
        return add_marks(request)
    raise TypeError(f"not a request for the designer: {request!r}")
