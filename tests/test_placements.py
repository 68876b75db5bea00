import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from omino.placements import TableTooLarge, bits_of, is_too_large, placement_table, poses_of
from omino.protocol.steps import finished
from omino.rules.puzzle import MAX_BOARD_CELLS, MAX_SIDE
from omino.rules.sets import all_shapes, free_shapes
from omino.rules.shape import Moves

SHAPES = [shape for size in range(1, 6) for shape in free_shapes(size)]
STRIDE = 7


def mask(cells, stride=STRIDE):
    return sum(1 << row * stride + col for row, col in cells)


@given(
    st.sets(st.tuples(st.integers(0, 4), st.integers(0, 5)), max_size=12),
    st.lists(st.sampled_from(SHAPES), max_size=4, unique=True),
)
def test_the_table_holds_each_placement_once_under_its_cells_and_its_stack(holes, shapes):
    board = {(row, col) for row in range(5) for col in range(6)} - holes
    expected = [
        (stack, mask(turned.at((row, col))))
        for stack, shape in enumerate(shapes)
        for turned in shape.orientations()
        for row in range(5)
        for col in range(6)
        if turned.at((row, col)) <= board
    ]
    stacks = (poses_of(shape.orientations(), STRIDE, mask(board)) for shape in shapes)
    table = finished(placement_table(mask(board), stacks))
    assert [(table.stack(n), table.mask(n)) for n in bits_of(table.every)] == expected
    assert list(table.covering) == list(bits_of(mask(board)))
    for cell, over in table.covering.items():
        assert over == sum(1 << n for n, (_, cells) in enumerate(expected) if cells >> cell & 1)
    for stack, own in enumerate(table.of_stack):
        assert own == sum(1 << n for n, (owner, _) in enumerate(expected) if owner == stack)
    assert [table.number(cells) for _, cells in expected] == list(range(len(expected)))


def test_a_table_past_the_limit_is_refused_before_the_rest_is_looked_at():
    area = mask([(row, col) for row in range(30) for col in range(30)], 31)
    shapes = iter(free_shapes(8))
    with pytest.raises(TableTooLarge):
        finished(placement_table(area, (poses_of(s.orientations(), 31, area) for s in shapes)))
    assert len(list(shapes)) > 300


def test_the_designer_stays_within_the_limit_on_every_board():
    shapes = all_shapes(6, Moves.NONE)
    for rows in range(6, MAX_SIDE + 1):
        cols = min(MAX_BOARD_CELLS // rows, MAX_SIDE)
        placements = sum((rows - s.rows + 1) * (cols - s.cols + 1) for s in shapes)
        assert not is_too_large(rows * cols, len(shapes), placements)


def test_the_reasoner_and_the_designer_load_no_numpy():
    code = "import sys, omino.designer, omino.reasoner; sys.exit('numpy' in sys.modules)"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.run([sys.executable, "-c", code], env=environment).returncode == 0
