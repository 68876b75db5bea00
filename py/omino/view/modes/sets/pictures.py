"""A course's puzzles as small pictures: a dark outline until solved, then painted or in pieces."""

from functools import lru_cache

from omino.drawing.outline import outline_path
from omino.drawing.palette import GIVEN_COLOUR
from omino.formats.hand_in import Standing
from omino.rules.cells import Cells, bounds
from omino.rules.puzzle import Tiling, in_order
from omino.view.core.app import App, bind
from omino.view.core.markup import Child, Node, h
from omino.view.modes.sets.course import Course, Entry, is_solved, play_entry, standing_of
from omino.view.modes.sets.records import TILINGS
from omino.view.modes.sets.standing import STYLES, WORDS, sign
from omino.view.widgets.card_art import pieces_thumbnail
from omino.view.widgets.painted import painted_thumbnail
from omino.view.widgets.thumbnail import piece_colours

_GAP = 0.03  # Around each piece.
_MOST_MARKS = 20


def tile(app: App, entry: Entry, *, is_next: bool) -> Node:
    t, standing = app.t, standing_of(app, entry)
    is_done = standing is not Standing.UNSOLVED
    label = f"{entry.number} {t(entry.name)}"  # A phone has no room to show the name.
    press = h(
        "button",
        h("span", entry_picture(app, entry), class_="tile-art"),
        h("b", sign(standing) if is_done else None, str(entry.number)),
        " ",
        h("small", t(entry.name)),
        type="button",
        class_="card course-tile won" if is_done else "card course-tile",
        aria_label=f"{label}, {t(WORDS[standing])}" if is_done else label,
        aria_current="step" if is_next else None,
        on_click=bind(play_entry, entry),
    )
    return h("li", press)


def entry_picture(app: App, entry: Entry) -> Node:
    if not is_solved(app, entry):
        return _pieces(entry) if entry.shows_pieces else _outline(entry, "outline")
    if entry.is_painted:
        return painted_thumbnail(app, entry.board()) or _outline(entry, "solved")
    return _coloured(entry, TILINGS.get(app, entry.origin))


def course_style(course: Course) -> dict[str, str]:
    """The variables by which the styles colour a chapter."""
    return {"--chapter": course.colour, "--tint": course.colour + "38"} if course.colour else {}


def paintings_row(app: App, chapter: Course, row: int = 0) -> Node:
    pictures = (entry_picture(app, entry) for entry in chapter.entries)
    return h("div", pictures, class_="paintings", style=course_style(chapter) | {"--row": str(row)})


def progress_marks(app: App, course: Course) -> Child:
    if len(course.entries) > _MOST_MARKS:
        return None
    marks = (h("i", class_=STYLES[standing_of(app, entry)]) for entry in course.entries)
    return h("span", marks, class_="course-marks", style=course_style(course), aria_hidden="true")


@lru_cache(maxsize=256)
def _coloured(entry: Entry, kept: Tiling | None) -> Node:
    """Flat colours: a map has a hundred of these, too small for relief to show."""
    puzzle = entry.deal()
    tiling = kept or puzzle.solution
    if not tiling or any(puzzle.stack_of(cells) is None for cells in tiling):
        return _outline(entry, "solved")  # Older records of rungs have no tiling.
    fills = dict.fromkeys(puzzle.given, GIVEN_COLOUR) | piece_colours(puzzle, tiling)
    pieces = [h("path", d=outline_path(each, _GAP), fill=fills[each]) for each in in_order(fills)]
    gaps = puzzle.area.difference(*tiling)
    return _framed(entry, _shape(gaps, "outline") if gaps else None, pieces)


@lru_cache(maxsize=256)
def _pieces(entry: Entry) -> Node:
    return pieces_thumbnail(entry.deal())


@lru_cache(maxsize=256)
def _outline(entry: Entry, style: str) -> Node:
    return _framed(entry, _shape(entry.board(), style))


def _shape(cells: Cells, style: str) -> Node:
    return h("path", d=outline_path(cells, 0), class_=style)


def _framed(entry: Entry, *paths: Child) -> Node:
    top, left, rows, cols = bounds(entry.board())
    side = max(rows, cols, entry.side)
    box = f"{left + (cols - side) / 2:g} {top + (rows - side) / 2:g} {side} {side}"
    return h("svg", paths, class_="thumbnail", viewBox=box, aria_hidden="true")
