"""The play screen's state. Only `game` is saved: hand, cursor and camera live outside it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeVar

from omino.drawing.palette import colours, labels
from omino.protocol.reasoning import DeadEnd, Deduction
from omino.protocol.solving import Advice, Answer
from omino.rules.cells import Cell, Cells, shifted
from omino.rules.game import Game
from omino.rules.history import History
from omino.rules.position import Position
from omino.rules.puzzle import Placement, Puzzle, Tiling
from omino.rules.shape import Shape
from omino.text import Message
from omino.view.core.events import PointerKind
from omino.view.core.geometry import Point, Rect
from omino.view.core.layout import Layout, arrange
from omino.view.core.reports import Report
from omino.view.core.trail import Trail

R = TypeVar("R", bound=Report)


class Hold(NamedTuple):
    """The selected piece, and the cell that it is held by.

    The position has it where it is shown, placed or loose. Only a drag takes it away from there.
    """

    stack: int
    offsets: Cells  # Its cells, with the held one at (0, 0).
    at: Cell | None  # Where the held cell is; None while the piece lies in the tray.
    origin: Placement | None  # Where the position has it; None for the tray.

    @property
    def cells(self) -> Cells:
        return frozenset() if self.at is None else shifted(self.offsets, self.at)

    @property
    def shape(self) -> Shape:
        return Shape.of(self.offsets)


class Step(NamedTuple):
    """The step of undo that the selected piece is making."""

    selected_at: History
    start: History  # What the piece has done since is one move more.
    is_turning: bool = False  # The last thing that it did was to turn.


class Press(NamedTuple):
    """A pointer is down, and it is not yet known whether this is a click."""

    pointer: int
    kind: PointerKind
    start: Point
    picked: bool  # The press itself selected the piece.


class Drag(NamedTuple):
    pointer: int
    point: Point
    offset: Point  # From the pointer to the centre of the held cell.
    kind: PointerKind
    rest: Position  # What is left behind: the piece counts as in the tray, and others have settled.


class Match(NamedTuple):
    """What a stroke is, with the notes that it has touched."""

    cells: Cells
    stacks: tuple[int, ...] = ()  # Those in the tray that the cells are, or could grow into.
    piece: int | None = None  # The one that they are.
    refusal: Message | None = None  # Why there is none.


class Trace(NamedTuple):
    """A line that is being drawn from an empty cell."""

    press: Press | None  # None for Shift with the arrows.
    trail: Trail
    cells: Cells  # The empty ones that it has collected.
    match: Match | None = None  # None until it has left its first cell: it may still be a click.

    @property
    def pointer(self) -> int | None:
        return self.press.pointer if self.press else None


class Pan(NamedTuple):
    pointer: int
    point: Point


class Scroll(NamedTuple):
    pointer: int
    kind: PointerKind
    point: Point
    stack: int | None  # What it began on: pulling away from the tray still takes it.


class Pinch(NamedTuple):
    pointers: tuple[int, int]
    points: tuple[Point, Point]


Gesture = Press | Drag | Trace | Pan | Scroll | Pinch
Handles = tuple[Point, ...]  # The centres of the buttons beside the selected piece.


class Glide(NamedTuple):
    """How far the held piece was from its place at `start`. It all shrinks to nothing."""

    start: float
    shift: Point
    growth: float  # In pixels a cell.
    angle: float = 0
    flip: Literal["", "x", "y"] = ""  # The screen axis that is turning over.


class Flight(NamedTuple):
    """A piece on its way to rest: to its cells, or to a stack of the tray."""

    start: float
    shape: Shape
    source: Point  # The centre of its bounds.
    size: float
    target: Placement | int


CoachTask = Literal["", "check", "hint", "solution"]  # Empty: none.


class Coach(NamedTuple):
    """What the solver has said, or is being asked, about the position on the board."""

    task: CoachTask = ""
    waiting: bool = False
    fraction: float | None = None
    answer: Answer | None = None
    advice: Advice | None = None
    why: Deduction | DeadEnd | None = None  # The reasoning behind the advice, if there is any.
    step: int = 0  # The stage that the card shows, from 1; 0 while it is closed.
    way: int | None = None  # The one that is chosen among the card's ways, from 0.
    is_watching: bool = False  # A dead end was found, so the moves that undo it are checked too.


SILENT = Coach()
_UNMEASURED = Rect(0, 0, 1000, 600)


@dataclass(frozen=True)
class Play:
    game: Game
    layout: Layout
    names: tuple[str, ...]  # Each stack's label.
    colours: tuple[str, ...]
    serial: int = 0  # Goes up each time that a game, new or continued, comes on screen.
    hold: Hold | None = None
    step: Step | None = None
    handles: Handles | None = None
    pointer_kind: PointerKind = "mouse"  # Of the last press.
    touched: Hold | None = None  # The piece last let go.
    gesture: Gesture | None = None
    cursor: Cell = (0, 0)  # Its last cell on the board or the table.
    tray_cursor: int | None = None  # The stack that it is on, while it is in the tray.
    keyboard: bool = False  # The cursor shows only while keys are in use.
    hover: Point | None = None
    wheel: tuple[float, float] = (0, 0)  # Distance gathered towards a turn; the last turn's time.
    refusal: Message | None = None  # Why the last input did nothing.
    glide: Glide | None = None
    flights: tuple[Flight, ...] = ()
    celebration: float | None = None  # When the celebration of a win began.
    win_seen: bool = False  # The win card was put away.
    coach: Coach = SILENT
    plan: Tiling | None = None  # The solution that hints have been leading to.
    hinted: Tiling = frozenset()  # The placements that hints have shown in this sitting.
    is_projected: bool = False  # Laid out for a room to read.
    reports: tuple[Report, ...] = ()  # Of this turn of the page alone.

    @staticmethod
    def of(
        game: Game, stage: Rect = _UNMEASURED, serial: int = 0, is_projected: bool = False
    ) -> Play:
        cursor = min(game.position.empty or game.puzzle.board)
        puzzle, layout = game.puzzle, arrange(game.puzzle, stage, is_projected)
        return Play(
            game,
            layout,
            labels(puzzle),
            colours(puzzle),
            serial,
            cursor=cursor,
            is_projected=is_projected,
        )

    def reporting(self, report: Report) -> Play:
        return replace(self, reports=(*self.reports, report))

    def reported(self, kind: type[R]) -> R | None:
        return next((each for each in reversed(self.reports) if isinstance(each, kind)), None)

    @property
    def stroke(self) -> Match | None:
        return self.gesture.match if isinstance(self.gesture, Trace) else None

    @property
    def position(self) -> Position:
        return self.game.history.position

    @property
    def puzzle(self) -> Puzzle:
        return self.game.history.position.puzzle
