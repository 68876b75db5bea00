"""The definitions of docs/logic.md, on bits: fits, subjects, dead at a glance, refuted."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from omino.generator.grid import Mask, bits
from omino.reasoner.fits import FitSet, FitTable


class Reach(NamedTuple):
    fits: int  # The most that the subject may have.
    depth: int


REACH = {1: Reach(1, 0), 2: Reach(3, 0), 3: Reach(5, 1), 4: Reach(8, 2)}  # By grade.


class BitPosition(NamedTuple):
    empty: Mask
    fits: FitSet
    left: tuple[int, ...]


class Judge:
    """Judges positions under one set of marks: a mask for each stack."""

    def __init__(self, table: FitTable, marks: Sequence[Mask] | None = None) -> None:
        self.table = table
        stacks = table.puzzle.stacks
        self.marks = [table.grid.mask(s.marks) for s in stacks] if marks is None else list(marks)
        self._use_all = table.puzzle.use_all
        self._sizes = [stack.shape.size for stack in stacks]
        self._one_size = self._sizes[0] if len(set(self._sizes)) == 1 else None
        self._cells = [(1 << cell, over) for cell, over in table.covering.items()]
        self._sparing, self._others = table.sparing, table.of_other_stacks
        self._allowed = [self._allowed_by(stack) for stack in range(len(stacks))]

    def toggle_mark(self, stack: int, cell: int) -> None:
        self.marks[stack] ^= 1 << cell
        self._allowed[stack] = self._allowed_by(stack)

    def start(self) -> BitPosition:
        fits = self.table.every
        for allowed in self._allowed:
            fits &= allowed
        return BitPosition(self.table.area, fits, tuple(s.copies for s in self.table.puzzle.stacks))

    def after(self, position: BitPosition, fit: int) -> BitPosition:
        empty, fits, left = position
        (stack, offsets, form), first = self.table.forms[fit], self.table.anchors[fit]
        empty ^= form << first
        sparing = self._sparing
        for offset in offsets:
            fits &= sparing[first + offset]
        copies = left[stack] - 1
        if copies == 0:
            fits &= self._others[stack]
        elif copies == 1:
            fits &= self._covering_all(stack, self.marks[stack] & empty)
        return BitPosition(empty, fits, (*left[:stack], copies, *left[stack + 1 :]))

    def after_all(self, position: BitPosition, fits: FitSet) -> BitPosition:
        for fit in bits(fits):
            position = self.after(position, fit)
        return position

    def is_won(self, position: BitPosition) -> bool:
        return not position.empty and not (self._use_all and any(position.left))

    def subjects(self, position: BitPosition) -> list[FitSet]:
        """The fits of each subject: the cells in reading order, then the stacks."""
        empty, fits, left = position
        found = [over & fits for cell, over in self._cells if cell & empty]
        if self._use_all:
            found += [
                own & fits for own, n in zip(self.table.of_stack, left, strict=True) if n == 1
            ]
        return found

    def is_dead(self, position: BitPosition) -> bool:
        empty, fits, _ = position
        for cell, over in self._cells:
            if cell & empty and not over & fits:
                return True
        return bool(self.homeless(position)) or any(self.dead_pockets(position))

    def homeless(self, position: BitPosition) -> list[int]:
        """The stacks that must still be used, and have no fit."""
        if not self._use_all:
            return []
        _, fits, left = position
        return [s for s, own in enumerate(self.table.of_stack) if left[s] and not own & fits]

    def dead_pockets(self, position: BitPosition) -> Iterator[Mask]:
        if self._one_size:
            stock: Iterable[tuple[int, int]] = [(self._one_size, sum(position.left))]
        else:
            stock = zip(self._sizes, position.left, strict=True)
        sums = _sums(tuple(stock), position.empty.bit_count())
        parts = self.table.grid.parts(position.empty)
        return (part for part in parts if not sums >> part.bit_count() & 1)

    def is_refuted(self, position: BitPosition, fit: int, depth: int) -> bool:
        after = self.after(position, fit)
        if self.is_dead(after):
            return True
        return depth > 0 and any(
            self.is_refuted(after, forced, depth - 1) for forced in bits(self.only_fits(after))
        )

    def only_fits(self, position: BitPosition) -> FitSet:
        """The fits that some subject has alone."""
        found = 0
        for fits in self.subjects(position):
            if fits.bit_count() == 1:
                found |= fits
        return found

    def _allowed_by(self, stack: int) -> FitSet:
        """What the stack's marks leave of all placements, before any is made."""
        spared = self.table.every
        for cell in bits(self.marks[stack]):
            spared &= self._sparing[cell]
        allowed = spared | self.table.of_stack[stack]
        if self.table.puzzle.stacks[stack].copies == 1:
            allowed &= self._covering_all(stack, self.marks[stack])
        return allowed

    def _covering_all(self, stack: int, marks: Mask) -> FitSet:
        """The stack's fits that cover all these marks, and every fit of another."""
        fits = self.table.of_stack[stack]
        for cell in bits(marks):
            fits &= self.table.covering[cell]
        return fits | self._others[stack]


@lru_cache(maxsize=1024)
def _sums(stock: tuple[tuple[int, int], ...], most: int) -> int:
    """Bit n, up to `most`: some of these pieces, as (size, copies), have n cells together."""
    sums = 1
    for size, copies in stock:
        for _ in range(min(copies, most // size)):
            sums |= sums << size
        sums &= (2 << most) - 1
    return sums
