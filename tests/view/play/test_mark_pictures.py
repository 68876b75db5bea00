from dataclasses import replace

import pytest

from omino.drawing.marks import MARK_TINT, mark_colour
from omino.drawing.palette import COLOURS
from omino.drawing.relief import WELL_COLOUR
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.sets import TETROMINOES
from omino.view.play.draw import backdrop
from omino.view.play.draw.strokes import Label
from tests.view.driver import Driver


def channels(colour):
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def luminance(rgb):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb)
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize("colour", COLOURS)
def test_a_marks_picture_stands_out_from_its_cell(colour):
    pairs = zip(channels(colour), channels(WELL_COLOUR), strict=True)
    cell = [own * MARK_TINT + well * (1 - MARK_TINT) for own, well in pairs]
    assert (luminance(channels(mark_colour(colour))) + 0.05) / (luminance(cell) + 0.05) >= 3.5


def test_letters_on_the_pieces_are_on_their_marks_too():
    game = Driver(Puzzle.of(rectangle(2, 4), [Stack(TETROMINOES["L"], 2, frozenset([(1, 2)]))]))

    def letters_on_the_mark():
        strokes = backdrop.strokes(backdrop.backdrop_of(game.app))
        mark = pytest.approx(game.cell((1, 2)))
        return [each.text for each in strokes if isinstance(each, Label) and each.point == mark]

    assert letters_on_the_mark() == []
    game.run(lambda app: replace(app, settings=replace(app.settings, labels=True)))
    assert letters_on_the_mark() == ["L"]
