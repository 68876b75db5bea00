import pytest

from omino.generator.random_puzzle import generate
from omino.protocol.steps import finished
from omino.puzzles import picture_drawings as drawn
from omino.puzzles.gallery import GALLERY
from omino.puzzles.pictures import PICTURES
from omino.rules.cells import bounds, is_connected
from omino.rules.shape import Moves, Shape
from omino.text import catalogue, languages


@pytest.mark.parametrize("picture", PICTURES.values(), ids=PICTURES)
def test_a_picture_is_one_small_area_that_the_generator_cuts(picture):
    shape = Shape.of(picture.cells)
    assert is_connected(picture.cells)
    assert bounds(picture.cells)[:2] == (0, 0)
    assert max(shape.rows, shape.cols) <= 11
    for seed in range(3):
        puzzle = finished(generate(picture.cells, picture.piece_size, Moves.ROTATE_FLIP, seed))
        assert puzzle.board == picture.cells
        assert {stack.shape.size for stack in puzzle.stacks} == {picture.piece_size}


def test_no_drawing_hides_another_of_the_same_id():
    ids = [*drawn.FOR_TETROMINOES, *drawn.FOR_PENTOMINOES, *drawn.FOR_HEXOMINOES]
    assert len(ids) == len(PICTURES) >= 64


def test_the_pictures_differ_from_each_other_and_from_the_gallery():
    shapes = {Shape.of(picture.cells).canonical() for picture in PICTURES.values()}
    assert len(shapes) == len(PICTURES)
    assert shapes.isdisjoint(Shape.of(board.cells).canonical() for board in GALLERY)
    assert PICTURES.keys().isdisjoint(board.id for board in GALLERY)


@pytest.mark.parametrize("language", languages())
def test_each_picture_has_a_name_of_its_own(language):
    t = catalogue(language)
    assert {key for key in t.entries if key.startswith("picture.")} == {
        f"picture.{id}" for id in PICTURES
    }
    assert len({t(f"picture.{id}") for id in PICTURES}) == len(PICTURES)
