import datetime
import re
from xml.etree import ElementTree

import pytest

from omino.paintings import PAINTED, TEXTS, animals, nature, painting_of, places, things, vehicles
from omino.paintings.painting import read_pattern, read_picture
from omino.paintings.paints import PAINTS
from omino.paintings.patterns import PATTERNS
from omino.paintings.svg import painting_svg
from omino.puzzles.gallery import GALLERY
from omino.puzzles.journey import STOPS
from omino.puzzles.pictures import PICTURES
from omino.puzzles.today import day_plan
from omino.rules.cells import bounds, parts, rectangle, shifted
from tools.contact_sheet import contact_sheet

# Absolute commands, each with as many points as it takes. Only these can be mirrored and moved.
POINT = r" ?-?[\d.]+,-?[\d.]+"
PATH = re.compile(rf"(?:[MLT](?:{POINT})+ ?|Q(?:(?:{POINT}){{2}})+ ?|C(?:(?:{POINT}){{3}})+ ?)+")


def holes(board):
    _, _, rows, cols = bounds(board)
    around = shifted(rectangle(rows + 2, cols + 2), (-1, -1))
    return frozenset().union(*(part for part in parts(around - board) if (-1, -1) not in part))


def test_every_picture_of_the_journey_the_dailies_and_the_gallery_is_painted():
    days = (datetime.date(2026, 1, 1) + datetime.timedelta(n) for n in range(7 * 10))
    boards = [stop.board for stop in STOPS] + [day_plan(day).board for day in days]
    boards += [each.cells for each in (*GALLERY, *PICTURES.values())]
    assert [sorted(board) for board in boards if painting_of(board) is None] == []


def test_no_painting_hides_another():
    books = (each.PICTURES for each in (animals, nature, places, things, vehicles))
    assert sum(map(len, books)) + len(PATTERNS) == len(PAINTED)


@pytest.mark.parametrize(("board", "id"), PAINTED.items(), ids=PAINTED.values())
def test_a_painting_covers_its_outline_and_at_most_its_holes(board, id):
    painting = painting_of(board)
    assert board <= painting.cells <= board | holes(board)
    drawn = ElementTree.fromstring(painting_svg(painting))
    assert len(drawn[-1]) == len(painting.layers)


def test_every_path_is_one_that_a_browser_draws_to_its_end():
    """A browser stops at a slip in silence."""
    texts = "".join((TEXTS | PATTERNS).values())
    paths = re.findall(r" (?:fill|line [\d.]+) (.*?)(?: mirror)?\n", texts)
    assert len(paths) == texts.count(" fill ") + texts.count(" line ")
    assert [path for path in paths if not PATH.fullmatch("M" + path)] == []


def test_a_detail_is_mirrored_about_the_middle():
    painting = read_picture("yyyy \n yyyy \n k line .1 .5,0 Q1,1 1.25,2 mirror")
    lines = [layer.path for layer in painting.layers if layer.paint == PAINTS["k"]]
    assert lines == ["M.5,0 Q1,1 1.25,2", "M3.5,0 Q3,1 2.75,2"]


def test_a_pattern_repeats_its_tile_wherever_the_board_has_cells():
    painting = read_pattern("yy \n k line .1 0,0 1,1", rectangle(2, 3) - {(1, 2)})
    lines = [layer.path for layer in painting.layers if layer.paint == PAINTS["k"]]
    assert lines == ["M0,0 1,1M0,1 1,2M2,0 3,1"]


def test_another_outline_has_no_painting():
    assert painting_of(rectangle(7, 7)) is None


def test_a_contact_sheet_has_each_painting_in_both_themes():
    assert contact_sheet([]).count("<img") == 2 * len(PAINTED)
    assert contact_sheet(["duck"]).count("<img") == 2
