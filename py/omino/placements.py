"""Every way to lay some stacks of pieces, numbered, so that a set of placements is one integer.

The backtracker, the reasoner and the designer's player all search on this table.

```text
placement      5 4 3 2 1 0     by stack, then by pose, then by anchor
alive          1 0 1 1 0 1     can still be made
covering[c]    0 0 1 1 1 0     cover cell c
                   ^ ^         the two ways to go on at c
```

A set of cells is an integer too: cell (row, col) is bit `row * stride + col`, and the last column
stays blank so that no shape wraps. A placement's *anchor* is the bit of its first cell.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count

from omino.protocol.steps import WORKING, Steps
from omino.rules.shape import Shape

# A bit for each placement and each cell or stack, held twice: 63 MB. The largest board that the
# designer fills, with all 216 fixed hexominoes, takes nine tenths of it.
MAX_TABLE_BITS = 250_000_000

_WORK_A_STEP = 10_000  # Bits set one by one.
_STACKS_A_STEP = 40
_DIGITS = bytes.maketrans(b"01", b"\0\1")


class TableTooLarge(Exception):
    """The placements would take more than `MAX_TABLE_BITS`."""


@dataclass(frozen=True)
class Pose:
    """One orientation of a piece, and everywhere that it fits."""

    shape: Shape
    offsets: tuple[int, ...]  # From the bit of its first cell to those of all its cells.
    anchors: int


@dataclass(frozen=True, eq=False)
class PlacementTable:
    area: int
    every: int
    covering: dict[int, int]  # By cell, in reading order.
    of_stack: list[int]
    # By a placement's number: its anchor; and its stack, its offsets, and those as a set of cells.
    anchors: list[int]
    forms: list[tuple[int, tuple[int, ...], int]]

    @cached_property
    def sparing(self) -> dict[int, int]:
        """By cell, the placements that do not cover it."""
        return {cell: self.every ^ over for cell, over in self.covering.items()}

    @cached_property
    def of_other_stacks(self) -> list[int]:
        return [self.every ^ own if own else self.every for own in self.of_stack]

    def stack(self, number: int) -> int:
        return self.forms[number][0]

    def mask(self, number: int) -> int:
        return self.forms[number][2] << self.anchors[number]

    def number(self, mask: int) -> int:
        """Of the first placement on exactly these cells. The table must have one."""
        around = self.every
        for cell in bits_of(mask):
            around &= self.covering[cell]
        return next(number for number in bits_of(around) if self.mask(number) == mask)


def poses_of(shapes: Iterable[Shape], stride: int, room: int, needed: int = 0) -> tuple[Pose, ...]:
    """Those of the orientations that can lie within `room` and cover all of `needed`."""
    poses = []
    for shape in shapes:
        if shape.cols >= stride:
            continue
        first = shape.cells[0][1]
        offsets = tuple([row * stride + col - first for row, col in shape.cells])
        anchors = room
        for offset in offsets:
            anchors &= room >> offset
        for bit in bits_of(needed):
            anchors &= sum([1 << bit >> offset for offset in offsets])
        if anchors:
            poses.append(Pose(shape, offsets, anchors))
    return tuple(poses)


def placement_count(poses: Iterable[Pose]) -> int:
    return sum([pose.anchors.bit_count() for pose in poses])


def is_too_large(cells: int, stacks: int, placements: int) -> bool:
    """`stacks` are those that have a placement."""
    return (cells + stacks) * placements > MAX_TABLE_BITS


def placement_table(area: int, stacks: Iterable[Sequence[Pose]]) -> Steps[PlacementTable]:
    """Raises TableTooLarge, without taking more of `stacks` than it needs to know that.

    A *run* is one pose at anchors side by side. Only its first placement is entered cell by cell:
    what covers a cell is otherwise what covers the cell before it, one number further on.
    """
    poses, of_stack, total = yield from _gathered(area.bit_count(), stacks)
    anchors: list[int] = []
    forms: list[tuple[int, tuple[int, ...], int]] = []
    firsts, work = bytearray(total // 8 + 1), 0
    rows = {cell: bytearray(len(firsts)) for cell in _listed(area)}
    for stack, pose in poses:
        offsets, where, before = pose.offsets, pose.anchors, len(anchors)
        starts = _listed(where & ~(where << 1))
        for anchor in starts:
            number = before + (where & (1 << anchor) - 1).bit_count()
            byte, bit = number >> 3, 1 << (number & 7)
            firsts[byte] |= bit
            for offset in offsets:
                rows[anchor + offset][byte] |= bit
        anchors += _listed(where)
        forms += [(stack, offsets, sum([1 << o for o in offsets]))] * (len(anchors) - before)
        if (work := work + len(starts) * len(offsets) + where.bit_length() // 2) > _WORK_A_STEP:
            work = 0
            yield WORKING
    every, covering, over = (1 << total) - 1, {}, 0
    following = every ^ int.from_bytes(firsts, "little")
    for cell in list(rows):
        covering[cell] = over = over << 1 & following | int.from_bytes(rows.pop(cell), "little")
        if (work := work + total // 200) > _WORK_A_STEP:
            work = 0
            yield WORKING
    return PlacementTable(area, every, covering, of_stack, anchors, forms)


def bits_of(mask: int) -> Iterator[int]:
    """The numbers of the set bits, from the lowest up."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def _listed(mask: int) -> list[int]:
    """`bits_of`, quicker where many are set."""
    return list(compress(count(), bin(mask)[:1:-1].encode().translate(_DIGITS)))


def _gathered(
    cells: int, stacks: Iterable[Sequence[Pose]]
) -> Steps[tuple[list[tuple[int, Pose]], list[int], int]]:
    """The poses with their stacks, the placements of each stack, and how many there are."""
    poses: list[tuple[int, Pose]] = []
    of_stack, total, placeable = [], 0, 0
    for stack, own in enumerate(stacks):
        poses += [(stack, pose) for pose in own]
        before, total = total, total + placement_count(own)
        placeable += bool(own)
        if is_too_large(cells, placeable, total):
            raise TableTooLarge
        of_stack.append((1 << total) - (1 << before))
        if stack % _STACKS_A_STEP == _STACKS_A_STEP - 1:
            yield WORKING
    return poses, of_stack, total
