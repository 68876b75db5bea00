"""What a set can be made from, and how the chosen ones are put together."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from omino.puzzles.board import Board
from omino.puzzles.classics import CLASSICS
from omino.puzzles.gallery import GALLERY
from omino.puzzles.journey import CHAPTERS, Chapter
from omino.puzzles.ladders import LADDERS, Rung
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle
from omino.text import Catalogue
from omino.view.core.app import App
from omino.view.core.markup import Node
from omino.view.modes.sets import ladders
from omino.view.widgets.card_art import silhouette
from omino.view.widgets.names import board_name
from omino.view.widgets.thumbnail import puzzle_thumbnail
from omino.view.workshop.draft import cropped
from omino.view.workshop.play_and_share import dealt, title_of
from omino.view.workshop.records import own_puzzles
from omino.view.workshop.source_picker import game_to_copy

_STAIRS = frozenset((row, col) for row, col in rectangle(5, 5) if row + col >= 4)


@dataclass(frozen=True)
class SetSource:
    """A puzzle, or several that stay together in their order."""

    id: str
    name: str
    picture: Node = field(compare=False)
    puzzles: Callable[[], list[Puzzle]] = field(compare=False)  # Dealt, and only if it is chosen.
    count: int = 1
    solutions: int = 0  # Distinct ones, where they have been counted.
    chapter: int = 0  # Its number, if it is one of the Journey.


def source_sections(app: App) -> dict[str, list[SetSource]]:
    """By their headings."""
    t, playing = app.t, game_to_copy(app)
    own = (
        _single(f"own:{id}", t, cropped(draft.puzzle))
        for id, draft in own_puzzles(app).items()
        if draft.is_playable
    )
    sections = {
        t("mine.title"): list(own),
        t("set_picker.chapters"): [_chapter(t, chapter) for chapter in CHAPTERS],
        t("set_picker.ladders"): [_ladder(t, ladder) for ladder in LADDERS],
        t("sources.classics"): [_board(t, board, n) for n, board in enumerate(CLASSICS)],
        t("sources.gallery"): [_board(t, board, n) for n, board in enumerate(GALLERY)],
        t("sources.playing"): [_single("playing", t, playing)] if playing else [],
    }
    return {heading: sources for heading, sources in sections.items() if sources}


def from_easy_to_hard(sources: Iterable[SetSource]) -> list[Puzzle]:
    """By a guess that needs no search. Equal ones stay in the order given.

    The guess only finds the places for the Journey's chapters, which fill them in their own order.
    """
    dealt_from = {source: source.puzzles() for source in sources}
    guessed = sorted(dealt_from, key=lambda s: (_mean_unhelped(dealt_from[s]), -s.solutions))
    chapters = iter(sorted((s for s in guessed if s.chapter), key=lambda s: s.chapter))
    ordered = (next(chapters) if source.chapter else source for source in guessed)
    return [puzzle for source in ordered for puzzle in dealt_from[source]]


def without_repeats(puzzles: Iterable[Puzzle], beside: Iterable[Puzzle] = ()) -> Iterator[Puzzle]:
    """Another title or another deal does not make another puzzle."""
    seen = set(map(_question, beside))
    for puzzle in puzzles:
        if (question := _question(puzzle)) not in seen:
            seen.add(question)
            yield puzzle


def _mean_unhelped(puzzles: list[Puzzle]) -> float:
    """A puzzle's pieces, of which a marked one counts as half."""
    stacks = [stack for puzzle in puzzles for stack in puzzle.stacks]
    return sum(s.copies - min(len(s.marks), s.copies) / 2 for s in stacks) / len(puzzles)


def _question(puzzle: Puzzle) -> Puzzle:
    return dealt(replace(puzzle, title="", solution=None))


def _single(id: str, t: Catalogue, puzzle: Puzzle) -> SetSource:
    return SetSource(id, title_of(t, puzzle), puzzle_thumbnail(puzzle), lambda: [dealt(puzzle)])


def _board(t: Catalogue, board: Board, place: int) -> SetSource:
    name, picture = board_name(t, board), silhouette(board.cells, board.id, place)

    def puzzles() -> list[Puzzle]:
        return [dealt(replace(board.puzzle, title=name))]

    return SetSource(f"board:{board.id}", name, picture, puzzles, solutions=board.total or 0)


def _chapter(t: Catalogue, chapter: Chapter) -> SetSource:
    def puzzles() -> list[Puzzle]:
        return [replace(stop.puzzle, title=t(stop.name_key)) for stop in chapter.stops]

    picture = silhouette(chapter.stops[-1].board, "", chapter.number)
    name = t("course.chapter", number=chapter.number, name=t(chapter.name_key))
    id, count = f"chapter:{chapter.number}", len(chapter.stops)
    return SetSource(id, name, picture, puzzles, count, chapter=chapter.number)


def _ladder(t: Catalogue, rungs: tuple[Rung, ...]) -> SetSource:
    number = rungs[0].ladder
    picture = silhouette(_STAIRS, "", number)
    name = t("ladder.name", ladder=number)
    puzzles = partial(_rungs, t, rungs)
    return SetSource(f"ladder:{number}", name, picture, puzzles, len(rungs))


def _rungs(t: Catalogue, rungs: tuple[Rung, ...]) -> list[Puzzle]:
    names = (t("ladder.game", ladder=rung.ladder, rung=rung.number) for rung in rungs)
    return [replace(ladders.dealt(r), title=name) for r, name in zip(rungs, names, strict=True)]
