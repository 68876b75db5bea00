"""Playing the rungs of a ladder."""

from dataclasses import replace
from functools import partial

from omino.generator.chance import Chance
from omino.puzzles.ladders import LADDERS, RUNGS, Rung
from omino.rules.game import Game
from omino.rules.puzzle import Stack
from omino.text import Message
from omino.view.app import App, Offer
from omino.view.markup import Child, Node, h
from omino.view.play.flow import begin
from omino.view.way import Way
from omino.view.ways.lessons import lesson
from omino.view.ways.records import RESULTS, Result, keep_best
from omino.view.ways.starting import continued


def origin_of(rung: Rung) -> str:
    return f"ladder:{rung.id}"


_RUNGS = {origin_of(rung): rung for ladder in LADDERS for rung in ladder}


def result_of(app: App, rung: Rung) -> Result | None:
    return RESULTS.get(app, origin_of(rung))


def climbed(app: App, ladder: tuple[Rung, ...]) -> int:
    return sum(result_of(app, rung) is not None for rung in ladder)


def next_rung(app: App, ladder: tuple[Rung, ...]) -> Rung | None:
    return next((rung for rung in ladder if result_of(app, rung) is None), None)


def current_ladder(app: App) -> tuple[Rung, ...]:
    """The one on screen, or else one that is begun, or else the first that is not finished."""
    if rung := _RUNGS.get(app.play.game.origin):
        on_screen = LADDERS[rung.ladder - 1]
        if next_rung(app, on_screen):
            return on_screen
    unfinished = [ladder for ladder in LADDERS if next_rung(app, ladder)] or [LADDERS[0]]
    return next((ladder for ladder in unfinished if climbed(app, ladder)), unfinished[0])


def new_game(rung: Rung) -> Game:
    """The pieces that are kept lie in the tray as they did on the rung below."""
    puzzle, chance = rung.board.puzzle, Chance(f"ladder {rung.ladder}")
    stacks = tuple(Stack(chance.choice(stack.shape.orientations())) for stack in puzzle.stacks)
    return Game.start(replace(puzzle, stacks=stacks), origin_of(rung))


def play_rung(rung: Rung, app: App) -> App:
    return continued(app, origin_of(rung)) or begin(app, new_game(rung))


class LadderWay(Way):
    def title(self, app: App, game: Game) -> str:
        rung = _RUNGS.get(game.origin)
        if rung is None:
            return super().title(app, game)
        return app.t("ladder.game", ladder=rung.ladder, rung=rung.number)

    def won(self, app: App) -> App:
        game = app.play.game
        rung = _RUNGS.get(game.origin)
        return keep_best(app, game) if rung and rung.board.matches(game.puzzle) else app

    def tip(self, app: App) -> Message | None:
        rung = _RUNGS.get(app.play.game.origin)
        if rung is None:
            return None
        is_taught = any(result_of(app, ladder[rung.number - 1]) for ladder in LADDERS)
        if not is_taught and (words := lesson(rung.number, app.play, app.device.touch)):
            return words
        if rung.number > 1 and not (app.play.hold or app.play.game.history.moves):
            return Message("ladder.gained", piece=rung.letters[-1])
        return None

    def win_notes(self, app: App) -> Child:
        rung = _RUNGS.get(app.play.game.origin)
        if rung is None:
            return None
        ladder = LADDERS[rung.ladder - 1]
        done = climbed(app, ladder)
        words = app.t("ladder.top" if done == RUNGS else "ladder.climbed", done=done, total=RUNGS)
        return h("div", steps(app, ladder), h("p", words), class_="ways-notes")

    def next(self, app: App) -> Offer | None:
        rung = _RUNGS.get(app.play.game.origin)
        if rung is None:
            return None
        if rung.number < RUNGS:
            above = rung._replace(number=rung.number + 1)
            return Offer(Message("ladder.next"), partial(play_rung, above))
        onward = next_rung(app, current_ladder(app))
        if onward is None:
            return None
        name = Message("ladder.game", ladder=onward.ladder, rung=onward.number)
        return Offer(Message("ways.next", name=name), partial(play_rung, onward))


def steps(app: App, ladder: tuple[Rung, ...]) -> Node:
    """A little staircase, filled in where a rung is climbed."""
    bars = (
        h(
            "i",
            class_="on" if result_of(app, rung) else None,
            style={"height": f"{20 + 80 * rung.number // RUNGS}%"},
        )
        for rung in ladder
    )
    return h("span", bars, class_="ways-steps", aria_hidden="true")
