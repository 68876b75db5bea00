"""The ladders as courses."""

from dataclasses import replace
from functools import cache, partial

from omino.generator.chance import Chance
from omino.puzzles.ladders import LADDERS, ORDERS, Rung
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle, Stack
from omino.text import Message
from omino.view.core.app import App
from omino.view.modes.sets.course import Course, Entry, first_unsolved, solved_count

_WIDEST = len(ORDERS[0])  # At one scale, the rungs are seen to grow.


def origin_of(rung: Rung) -> str:
    return f"ladder:{rung.id}"


RUNG_OF = {origin_of(rung): rung for ladder in LADDERS for rung in ladder}


@cache
def ladder_courses() -> tuple[Course, ...]:
    return tuple(
        Course(Message("ladder.name", ladder=number), tuple(map(_entry, ladder)))
        for number, ladder in enumerate(LADDERS, 1)
    )


def _entry(rung: Rung) -> Entry:
    pieces = len(rung.letters)
    name, board = Message("ladder.pieces", n=pieces), partial(rectangle, 5, pieces)
    deal = partial(dealt, rung)
    return Entry(origin_of(rung), rung.number, name, board, deal, _WIDEST, shows_pieces=True)


def dealt(rung: Rung) -> Puzzle:
    """The pieces that are kept lie in the tray as they did on the rung below."""
    puzzle, chance = rung.board.puzzle, Chance(f"ladder {rung.ladder}")
    stacks = tuple(Stack(chance.choice(stack.shape.orientations())) for stack in puzzle.stacks)
    return replace(puzzle, stacks=stacks)


def current_ladder(app: App) -> Course:
    """The one on screen, or else one that is begun, or else the first that is not finished."""
    ladders = ladder_courses()
    unfinished = [each for each in ladders if first_unsolved(app, each.entries)] or [ladders[0]]
    rung = RUNG_OF.get(app.play.game.origin)
    if rung and ladders[rung.ladder - 1] in unfinished:
        return ladders[rung.ladder - 1]
    return next((each for each in unfinished if solved_count(app, each.entries)), unfinished[0])
