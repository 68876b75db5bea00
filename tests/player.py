"""Plays by clicks, drags or keys. A subclass sends the input, to the view or to a real browser."""

from omino.rules.cells import FLIP_LEFT_RIGHT, TURN_RIGHT, bounds
from omino.rules.puzzle import in_order
from omino.rules.shape import Shape
from omino.view.core.geometry import minus, plus
from omino.view.play import handles, hit_test
from tests.view.thumbs import walk

ARROWS = {(-1, 0): "ArrowUp", (1, 0): "ArrowDown", (0, -1): "ArrowLeft", (0, 1): "ArrowRight"}
_COMMANDS = {TURN_RIGHT: ("turn-right", "z"), FLIP_LEFT_RIGHT: ("flip-left-right", "s")}
_BEHIND_MORE = {
    "check": "menu-check",
    "restart": "menu-restart",
    "sweep": "menu-sweep",
    "solution": "menu-eye",
}


class Player:
    """A subclass has `play`, `touch`, `down`, `move`, `up`, `key`, `press_id` and `page_tray`."""

    def command(self, name):
        """A button of the panel, or one behind its More."""
        if name in _BEHIND_MORE:
            self.press_id("more")
        self.press_id(_BEHIND_MORE.get(name, name))

    def turn_by_button(self, name):
        self.press_id(f"handle-{name}" if self.touch else name)

    def is_under_handles(self, point):
        centres = self.touch and self.play.handles
        return any(handles.rect(each).inset(-12, -12).holds(point) for each in centres or ())

    def let_go(self):
        """By a tap on the empty table, or a click on the piece."""
        play = self.play
        if play.hold and self.touch:
            x, y, width, height = play.layout.stage.inset(1, 1)
            corners = [(x, y), (x + width, y), (x, y + height), (x + width, y + height)]
            self.click(
                next(
                    p
                    for p in corners
                    if not (self.is_under_handles(p) or hit_test.piece_under(play, p))
                )
            )
        elif play.hold:
            self.click(hit_test.held_spot(play, play.hold).point)

    def click(self, point):
        self.down(point)
        self.up()

    def cell(self, cell):
        return self.play.layout.camera.point(cell)

    def tray_point(self, stack, cell=None):
        """The centre of a cell of the stack's piece, once the tray has been paged to it."""
        while not (tray := self.play.layout.tray).window.holds(tray.slot(stack).centre):
            self.page_tray(tray.along(minus(tray.slot(stack).centre, tray.window.centre)) > 0)
        play = self.play
        cells = play.position.poses[stack].cells
        spot = hit_test.centred(play.layout, cells, *hit_test.resting(play.layout, stack))
        points = [plus(spot.point, hit_test.reach(play.layout, c, spot.size)) for c in cells]
        shown = next(point for point in points if tray.window.holds(point))
        return points[cells.index(cell)] if cell else shown

    def win(self, way="clicks", solution=None):
        """Places what is missing of `solution`, by default the stored one or one that is found."""
        for cells in in_order(solution or self.solution()):
            if cells not in self.play.position.placed:
                getattr(self, f"place_by_{way}")(cells)

    def solution(self):
        from omino import solver
        from omino.protocol.solving import Solve
        from omino.protocol.steps import finished

        play = self.play
        if play.puzzle.solution and play.position.placed <= play.puzzle.solution:
            return play.puzzle.solution
        return finished(solver.steps(Solve(play.puzzle, play.position.placed))).solution

    def reach_for(self, stack):
        """A point of the stack's piece that a press would select it by."""
        hold = self.play.hold
        if self.is_under_handles(self.tray_point(stack)) or (hold and hold.at is None):
            self.let_go()
        return self.tray_point(stack)

    def place_by_clicks(self, cells):
        self.click(self.reach_for(self.play.puzzle.stack_of(cells)))
        target = self._turn_to(cells, lambda names: self.turn_by_button(names[0]))
        if self.is_under_handles(self.cell(target)):
            self._drag_to(cells)
            return
        self.click(self.cell(target))
        if not self.touch:
            self.let_go()

    def place_by_dragging(self, cells):
        """Turns the piece in the tray first, so that a finger alone can do it."""
        stack = self.play.puzzle.stack_of(cells)
        point = self.reach_for(stack)
        if self.play.position.poses[stack] != Shape.of(cells):
            self.click(point)
            self._turn_to(cells, lambda names: self.turn_by_button(names[0]))
        self._drag_to(cells)

    def _drag_to(self, cells):
        self.lift(self.tray_point(self.play.puzzle.stack_of(cells)))
        self.carry_to(self._marked(cells, self.play.hold))
        self.up()

    def lift(self, point):
        self.down(point)
        self.move(plus(point, (-16, 0) if self.play.layout.tray.beside else (0, -16)))

    def carry_to(self, cell, off=(0, 0)):
        self.move(plus(minus(self.cell(cell), self.play.gesture.offset), off))

    def place_by_keys(self, cells):
        self.key("t")
        for _ in self.play.puzzle.stacks:
            if self.play.tray_cursor == self.play.puzzle.stack_of(cells):
                break
            self.key("ArrowRight")
        self.key("Enter")
        if self.play.hold:
            self.walk_to(self._turn_to(cells, lambda names: self.key(names[1])))
        if self.play.hold:
            self.key("Enter")

    def trace(self, cells, lift=True):
        """One stroke through the centres of the cells."""
        first, *rest = walk(cells)
        self.down(self.cell(first))
        for cell in rest:
            self.move(self.cell(cell))
        if lift:
            self.up()

    place_by_tracing = trace

    def walk_to(self, cell, **modifiers):
        play = self.play
        down, right = play.layout.camera.turn(minus(cell, play.cursor))
        for count, way in ((down, (1, 0)), (-down, (-1, 0)), (right, (0, 1)), (-right, (0, -1))):
            for _ in range(count):
                self.key(ARROWS[way], **modifiers)

    def _turn_to(self, cells, send):
        """Turns the selected piece to match `cells`, and returns where its held cell belongs."""
        for transform in [TURN_RIGHT] * 3 + [FLIP_LEFT_RIGHT] + [TURN_RIGHT] * 3:
            hold = self.play.hold
            if hold is None or hold.shape == Shape.of(cells):
                break
            send(_COMMANDS[transform])
        hold = self.play.hold
        return self._marked(cells, hold) if hold else self.play.cursor

    @staticmethod
    def _marked(cells, hold):
        return minus(bounds(cells)[:2], bounds(hold.offsets)[:2])
