"""The paintings that solved pictures turn into. Their keys are the ids of pictures and boards."""

from functools import cache

from omino.paintings import animals, nature, places, things, vehicles
from omino.paintings.painting import Painting, read_pattern, read_picture
from omino.paintings.patterns import PATTERNS
from omino.puzzles.built_in import BOARDS
from omino.puzzles.pictures import PICTURES
from omino.rules.cells import Cells

TEXTS = animals.PICTURES | nature.PICTURES | places.PICTURES | things.PICTURES | vehicles.PICTURES
_OUTLINES = {each.id: each.cells for each in PICTURES.values()}
_OUTLINES |= {each.id: each.cells for each in BOARDS.values()}
PAINTED = {_OUTLINES[id]: id for id in TEXTS | PATTERNS}


def painting_of(board: Cells) -> Painting | None:
    """It goes by the outline alone, so a picture has its painting in a set or a link too."""
    id = PAINTED.get(board)
    return _painting(id) if id else None


@cache
def _painting(id: str) -> Painting:
    return read_picture(TEXTS[id]) if id in TEXTS else read_pattern(PATTERNS[id], _OUTLINES[id])
