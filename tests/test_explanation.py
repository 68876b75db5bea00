"""Why cells cannot be filled is said in the plainest way that is true."""

import pytest

from omino.explanation import Explainer, reason_words
from omino.protocol.reasoning import Flaw, FlawKind
from omino.protocol.solving import Reason, Why
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.shape import Shape
from omino.text import catalogue, languages


def bars(*sizes):
    return Puzzle.of(rectangle(6, 10), [Stack(Shape.drawn("#" * size)) for size in sizes])


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("sizes", "cells", "kind"),
    [
        ([5], 21, "pocket_multiple"),
        ([5], 3, "pocket_small"),
        ([5], 10, "pocket"),  # A multiple, but too few pieces are left.
        ([4, 5], 3, "pocket_small"),
        ([4, 5], 7, "pocket"),
    ],
)
def test_a_pocket(language, sizes, cells, kind):
    t, puzzle, pocket = catalogue(language), bars(*sizes), rectangle(1, cells)
    values = {"n": cells, "size": min(sizes), "where": "here"}
    reason = Reason(Why.POCKET, pocket, figures=(("n", cells),))
    assert reason_words(t, reason, puzzle) == t(f"reason.{kind}", **values)
    (said,) = Explainer(t, puzzle, str, lambda _: "here", str).dead_end(
        Flaw(FlawKind.POCKET, pocket)
    )
    assert t(f"why.dead.{kind}", **values) in said


def test_a_board_that_spare_pieces_of_one_size_cannot_fill():
    t, reason = catalogue(), Reason(Why.AREA, figures=(("n", 21),), variant="spare")
    assert reason_words(t, reason, bars(5)) == t("reason.area_multiple", n=21, size=5)
    assert reason_words(t, reason, bars(4, 6)) == t("reason.area_spare", n=21)
