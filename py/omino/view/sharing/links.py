"""Links out and in, and the effect that hands a link or a text to the player."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from omino.formats.errors import FormatError
from omino.formats.hand_in import is_hand_in
from omino.formats.link import format_link, parse_link
from omino.formats.record import fingerprint
from omino.formats.save import saved_of
from omino.formats.set_id import rules_checksum, with_id
from omino.formats.set_link import growing_set, is_set_link
from omino.formats.shape_limit import PAGE_LIMIT
from omino.generator.chance import Chance
from omino.puzzles.board import Board
from omino.puzzles.built_in import board_of, board_origin
from omino.rules.game import Game
from omino.rules.history import History
from omino.rules.position import Position
from omino.rules.puzzle import Puzzle, Tiling
from omino.rules.puzzle_set import PuzzleSet
from omino.text import Message, catalogue, languages
from omino.view.core.app import App, Effect, Offer, Screen, Topic
from omino.view.core.effects import Focus, Later
from omino.view.core.markup import Child, Node, h
from omino.view.core.routes import Route
from omino.view.play.flow import begin
from omino.view.play.saved.games import find, is_screen_listed, resume
from omino.view.widgets.controls import field
from omino.view.widgets.names import board_name
from omino.view.widgets.notices import dismiss, notify, refuse

_COPY_BOX = "share-copy"
_READING = "link:reading"
_SLICE_WORK, _SHAPE_WORK = 10_000, 20  # In cells of a board: some 50 ms in a browser.


@dataclass(frozen=True)
class Share(Effect):
    """By the system's share sheet, or else the clipboard, or else `show_to_copy`."""

    text: str
    is_link: bool = False
    sheet: bool = True  # False goes straight to the clipboard.


@dataclass(frozen=True)
class CopyByHand(Screen):
    text: str

    def title(self, app: App) -> str:
        return app.t("share.title")

    def body(self, app: App) -> Child:
        return text_to_copy(app.t("share.by_hand"), self.text, _COPY_BOX)


def link_to(app: App, puzzle: Puzzle, placed: Tiling = frozenset()) -> str:
    """A built-in board travels without its name, which everyone then reads in their language."""
    sent = replace(puzzle, title="") if _board_of(puzzle) else puzzle
    return f"{app.device.url}#{format_link(sent, placed)}"


def share_puzzle(app: App, puzzle: Puzzle) -> App:
    return app.do(Share(link_to(app, puzzle), is_link=True))


def share_text(app: App, text: str) -> App:
    return app.do(Share(text))


def copied(app: App, share: Share) -> App:
    return notify(app, Message("share.link_copied" if share.is_link else "share.copied"))


def show_to_copy(app: App, share: Share) -> App:
    return app.show(CopyByHand(share.text)).do(Focus(_COPY_BOX))


def text_to_copy(label: str, text: str, id: str) -> Node:
    box = h("textarea", value=text, readonly=True, rows=4, id=id, class_="share-text")
    return field(label, box)


def open_link(app: App, fragment: str) -> App:
    """Whatever the link holds, the game that was on screen stays saved."""
    if is_hand_in(fragment):
        return Route.OPEN_HAND_IN(dismiss(app, Topic.LINK), fragment)
    if is_set_link(fragment):
        stages = growing_set(fragment, PAGE_LIMIT)
        return _read_on(dismiss(app, Topic.LINK), stages, PuzzleSet("", ()))
    try:
        history = parse_link(fragment, PAGE_LIMIT)
    except FormatError as error:
        return _refused(app, error)
    puzzle, origin = _recognised(app, history.position)
    started = find(app, origin)
    leaves_a_game = is_screen_listed(app)
    app = dismiss(app, Topic.LINK)
    # A link's pieces are sorted. Everyone who opens it gets them in one shuffled order.
    dealt = replace(puzzle, stacks=tuple(Chance(origin).shuffled(puzzle.stacks)))
    game = Game(History.replayed(dealt, history.moves, history.done), origin)
    app = begin(app, game)
    if started and started.id != saved_of(game, 0).id:
        offer = Offer(Message("keep.continue"), partial(resume, saved=started))
        return notify(app, Message("link.started"), offer, topic=Topic.LINK)
    return notify(app, Message("link.kept")) if leaves_a_game else app


def _read_on(app: App, stages: Iterator[PuzzleSet], read: PuzzleSet) -> App:
    """A large set comes in slices, so that the page keeps answering."""
    work = 0
    try:
        while work < _SLICE_WORK:
            if (grown := next(stages, None)) is None:
                return Route.PLAY_SET(app, with_id(read))
            read, puzzle = grown, grown.puzzles[-1]
            rules_checksum(puzzle)  # It is remembered, and is most of the work of opening the set.
            work += len(puzzle.board) + _SHAPE_WORK * len(puzzle.stacks)
    except FormatError as error:
        return _refused(app, error)
    return app.do(Later(_READING, lambda app: _read_on(app, stages, read)))


def _refused(app: App, error: FormatError) -> App:
    return refuse(app, Message("link.refused", why=error.message), topic=Topic.LINK)


def _recognised(app: App, position: Position) -> tuple[Puzzle, str]:
    """The puzzle and its origin. With pieces or marks on it, a built-in board is a new puzzle."""
    puzzle, board = position.puzzle, _board_of(position.puzzle)
    if board and not (position.placed or puzzle.marks):
        return replace(puzzle, title=""), board_origin(board)
    origin = f"link:{fingerprint(format_link(puzzle))}"
    return replace(puzzle, title=board_name(app.t, board)) if board else puzzle, origin


def _board_of(puzzle: Puzzle) -> Board | None:
    """Under a title of its author's, a puzzle is the author's own."""
    board = board_of(puzzle)
    if board is None or not puzzle.title:
        return board
    names = (board_name(catalogue(language), board).split() for language in languages())
    return board if puzzle.title.split() in names else None
