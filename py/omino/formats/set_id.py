"""What a set and its puzzles are known by, as docs/formats.md describes it."""

import re
from dataclasses import replace
from functools import lru_cache

from omino.formats.record import fingerprint
from omino.rules.puzzle import Puzzle
from omino.rules.puzzle_set import MAX_SET_PUZZLES, PuzzleSet

SET_ID = re.compile(r"\w[\w.-]{0,63}")


def with_id(puzzle_set: PuzzleSet) -> PuzzleSet:
    """A set that was given no id has its checksum."""
    return puzzle_set if puzzle_set.id else replace(puzzle_set, id=set_checksum(puzzle_set))


def set_checksum(puzzle_set: PuzzleSet) -> str:
    """The same from a link as from a file, which may differ in the deal and in holding answers.

    Links that were handed out depend on every letter of the text that is summed here.
    """
    switches = puzzle_set.has_hints, puzzle_set.has_clock
    rules = ", ".join(map(_rules, puzzle_set.puzzles))
    return fingerprint(f"({puzzle_set.title!a}, {switches}, [{rules}])")


def rules_checksum(puzzle: Puzzle) -> str:
    """Whatever its title, its deal and its place in a set."""
    return fingerprint(_rules(puzzle))


@lru_cache(maxsize=MAX_SET_PUZZLES)
def _rules(puzzle: Puzzle) -> str:
    stacks = sorted(
        (sorted(stack.shape.canonical(puzzle.moves).cells), stack.copies, sorted(stack.marks))
        for stack in puzzle.stacks
    )
    given = sorted(map(sorted, puzzle.given))
    board = sorted(puzzle.board)
    return ascii((board, given, stacks, puzzle.moves.value, puzzle.use_all, puzzle.gaps))
