"""The generator's events as frames: the board after each, what to mark on it, and a sentence."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from omino.generator.events import (
    Event,
    Grew,
    Mixed,
    Restarted,
    Searched,
    Seeded,
    Stole,
    Stuck,
    Take,
)
from omino.rules.cells import Cell, Cells, neighbours
from omino.text import Message

Owners = dict[Cell, int]
MERGED = -1  # The owner of cells that are about to be cut again.


@dataclass(frozen=True)
class Frame:
    owners: Owners
    sentence: Message
    active: frozenset[int] = frozenset()  # The pieces that the sentence is about.
    critical: Cells = frozenset()
    arrows: tuple[tuple[Cell, Cell], ...] = ()  # From a piece to the cell that it took.
    is_growth: bool = False  # One of the many frames in which a piece only takes a free cell.


EMPTY = Frame({}, Message("watch.empty"))


def frames(events: Iterable[Event]) -> tuple[Frame, ...]:
    shown = [EMPTY]
    for event in events:
        shown += _frames_of(event, shown[-1])
    return (*shown, Frame(shown[-1].owners, Message("watch.done")))


def _frames_of(event: Event, last: Frame) -> Iterator[Frame]:
    owners = last.owners
    match event:
        case Seeded(takes):
            yield Frame(_after(owners, takes), Message("watch.seeded"))
        case Grew(take):
            arrows = _arrow(owners, take)
            yield Frame(
                _after(owners, [take]), Message("watch.grew"), arrows=arrows, is_growth=True
            )
        case Stuck(piece, critical):
            key = "watch.stuck" if critical else "watch.stuck_plain"
            yield Frame(owners, Message(key, piece=piece + 1), frozenset({piece}), critical)
        case Stole(chain):
            yield from _chain_frames(chain, owners)
        case Restarted(cells):
            yield Frame(owners, Message("watch.jammed"))
            kept = {cell: piece for cell, piece in owners.items() if cell not in cells}
            yield Frame(kept, Message("watch.restarted"))
        case Searched(takes) if takes:
            yield Frame(_after(owners, takes), Message("watch.searched"))
        case Mixed(takes) if takes:
            group = frozenset(take.piece for take in takes)
            merged = _after(owners, (Take(MERGED, take.cell) for take in takes))
            yield Frame(merged, Message("watch.merged"), frozenset({MERGED}))
            yield Frame(_after(owners, takes), Message("watch.mixed"), group)


def _chain_frames(chain: tuple[Take, ...], owners: Owners) -> Iterator[Frame]:
    arrows: tuple[tuple[Cell, Cell], ...] = ()
    for take in chain:
        if take.cell in owners:
            sentence = Message("watch.stole", piece=take.piece + 1, robbed=owners[take.cell] + 1)
        else:
            sentence = Message("watch.chain_ends", piece=take.piece + 1)
        arrows += _arrow(owners, take)
        owners = _after(owners, [take])
        yield Frame(owners, sentence, frozenset({take.piece}), arrows=arrows)


def _after(owners: Owners, takes: Iterable[Take]) -> Owners:
    return owners | {cell: piece for piece, cell in takes}


def _arrow(owners: Owners, take: Take) -> tuple[tuple[Cell, Cell], ...]:
    """There is none for a seed that has just lost its only cell."""
    own = [cell for cell in neighbours(take.cell) if owners.get(cell) == take.piece]
    return tuple((cell, take.cell) for cell in own[:1])
