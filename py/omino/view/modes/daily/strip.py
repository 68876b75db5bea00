"""A result's strip: a letter for each piece, in the order of placing."""

from collections import Counter

from omino.rules.history import History
from omino.rules.puzzle import in_order
from omino.text import Catalogue
from omino.view.core.markup import Node, h
from omino.view.core.play_state import Play
from omino.view.core.reports import Cause, Moved
from omino.view.modes.daily.records import Tries
from omino.view.widgets.icons import icon

FIRST_TRY, MOVED_AGAIN, FROM_HINT = "f", "m", "h"
# Each has a sign of its own, so that they differ without colour.
_EMOJI = {FIRST_TRY: "🟩", MOVED_AGAIN: "🔄", FROM_HINT: "💡"}
_SQUARES = {
    FIRST_TRY: h("i", class_="first-try"),
    MOVED_AGAIN: h("i", icon("undo"), class_="moved-again"),
    FROM_HINT: h("i", icon("hint"), class_="from-hint"),
}
_COUNTS = {FIRST_TRY: "daily.first_try", MOVED_AGAIN: "daily.moved", FROM_HINT: "daily.hinted"}


def tries_after(tries: Tries, before: History, play: Play) -> Tries:
    """A piece that only passes a wrong place, within one step of undo, was not put there."""
    stack_of, move = play.puzzle.stack_index, play.reported(Moved)
    right = {cells: n for n, cells in enumerate(in_order(play.puzzle.solution or frozenset()))}
    astray, moved, shown = Counter(tries.astray), set(tries.moved), play.hinted
    if move:
        if move.cause is Cause.UNDO or play.game.history.done > before.done:
            wrong = Counter(stack_of(cells) for cells in move.before.placed - right.keys())
            for stack in {stack_of(cells) for cells in move.lifted - right.keys()}:
                astray[stack] = max(astray[stack], wrong[stack])
        for cells in in_order(frozenset(move.placed & right.keys())):
            if astray[stack_of(cells)] and not move.is_retracing:
                astray[stack_of(cells)] -= 1
                moved.add(right[cells])
        if move.cause in (Cause.HINT, Cause.SOLUTION):
            shown |= move.placed
    hinted = {*tries.hinted, *(right[cells] for cells in shown & right.keys())}
    return Tries(*(tuple(sorted(each)) for each in (astray.elements(), moved, hinted)))


def strip_of(tries: Tries, won: History) -> str:
    pieces, astray = in_order(won.position.placed), Counter(tries.astray)
    step_of = {cells: n for n, move in enumerate(won.moves[: won.done]) for cells in move.placed}

    def letter(number: int) -> str:
        stack = won.position.puzzle.stack_index(pieces[number])
        astray[stack] -= 1  # Undo may have brought it back from a wrong place.
        if number in tries.hinted:
            return FROM_HINT
        return MOVED_AGAIN if number in tries.moved or astray[stack] >= 0 else FIRST_TRY

    return "".join(map(letter, sorted(range(len(pieces)), key=lambda n: step_of[pieces[n]])))


def strip_text(strip: str) -> str:
    return "".join(_EMOJI.get(letter, "") for letter in strip)


def strip_picture(strip: str) -> Node:
    return h("span", map(_SQUARES.get, strip), class_="daily-strip", aria_hidden="true")


def strip_words(t: Catalogue, strip: str) -> str:
    counts = ((key, strip.count(letter)) for letter, key in _COUNTS.items())
    return " · ".join(t(key, count=count) for key, count in counts if count)
