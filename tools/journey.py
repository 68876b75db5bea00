"""Makes py/omino/puzzles/journey_data.py from the outlines and tools/journey_plan.py.

    PYTHONPATH=py python -m tools.journey [NUMBER ...]

With numbers, it makes only those puzzles again. For each wish it cuts the outline many times, marks
each cut several times, and keeps the puzzle that comes nearest. Only the wish decides the result.
"""

import argparse
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from string import ascii_lowercase

from omino.designer.adding_marks import add_marks
from omino.designer.draft import TiledDraft
from omino.designer.logic import vary
from omino.designer.marking import Marker
from omino.generator.chance import Chance
from omino.generator.cutting import cut
from omino.generator.dealing import deal, puzzle_of
from omino.generator.grid import PieceGrid
from omino.protocol.designing import AddMarks, MarkedPuzzle
from omino.protocol.steps import finished
from omino.puzzles import journey_data
from omino.puzzles.built_in import BOARDS
from omino.puzzles.journey import MOVES_BY_WORD, NO_LESSON, read_stop
from omino.puzzles.pictures import PICTURES
from omino.reasoner.fits import fit_table
from omino.reasoner.judge import Judge
from omino.reasoner.known_solution import uncovered
from omino.rules.cells import Cells, bounds, is_connected
from omino.rules.puzzle import Puzzle, Tiling, in_order
from omino.rules.shape import Moves, Shape
from tools.journey_measures import effort_of, needs, reasoning_of
from tools.journey_plan import PLAN, Wish

_BOARDS = {board.id: board for board in BOARDS.values()}
_FREE = Moves.ROTATE_FLIP
_CUTS, _RARE_CUTS, _MARKINGS = 16, 150, 3
_FEW_CELLS = 30  # Up to here, all the cuts can be listed.
_SOLUTIONS, _SOLUTION_MARKINGS = 4, 12  # A board's own pieces are slow to fit in.
# What a blemish weighs, as a share of the effort that is aimed at.
_REPEAT, _TWINS, _MARK, _CROWD = 0.15, 0.3, 0.5, 0.08
_HEAD = '''"""Written by tools/journey.py. puzzles/journey.py describes a record."""

RECORDS: tuple[str, ...] = (
'''


class NoPuzzleFits(Exception):
    pass


def record_for(wish: Wish) -> str:
    chance = Chance(f"journey {wish.outline}")
    found = []
    for puzzle in dict.fromkeys(_candidates(wish, chance)):
        reasoning = reasoning_of(puzzle)
        if reasoning.grade == wish.grade:
            found.append((_miss(wish, puzzle, effort_of(reasoning)), puzzle))
    for _, puzzle in sorted(found, key=lambda each: each[0]):
        dealt = _dealt(wish, puzzle, chance)
        if dealt and (wish.lesson is None or needs(dealt, wish.lesson)):
            return _record(wish, dealt)
    raise NoPuzzleFits(f"No puzzle fits {wish}.")


def _miss(wish: Wish, puzzle: Puzzle, effort: float) -> float:
    pieces = puzzle.piece_count
    repeats = pieces - len({stack.shape.canonical(_FREE) for stack in puzzle.stacks})
    owners = [len(stack.marks) / stack.copies for stack in puzzle.stacks]
    crowded = sum(max(marks - 2, 0) for marks in owners)
    blemishes = _REPEAT * repeats + _MARK * len(puzzle.marks) / pieces + _CROWD * crowded
    return abs(effort / wish.effort - 1) + blemishes + _TWINS * _touching_twins(puzzle)


def _touching_twins(puzzle: Puzzle) -> int:
    """Equal pieces have one colour, so side by side they blur the solved picture."""
    return sum(
        puzzle.stack_index(one) == puzzle.stack_index(other) and is_connected(one | other)
        for one, other in combinations(puzzle.solution or (), 2)
    )


def _candidates(wish: Wish, chance: Chance) -> Iterator[Puzzle]:
    for bare in _unmarked(wish, chance):
        if wish.marks == "none":
            yield from filter(_is_plain, [bare])
        elif wish.marks == "one each":
            yield from filter(_is_plain, (_each_marked(bare, chance) for _ in range(_MARKINGS)))
        elif wish.lesson in ("mark", "two_marks"):
            if not reasoning_of(bare).grade:
                marked = _one_piece_marked(bare, 1 if wish.lesson == "mark" else 2)
                yield from filter(_is_plain, marked)
        else:
            yield from _marked(wish, bare, chance)


def _unmarked(wish: Wish, chance: Chance) -> Iterator[Puzzle]:
    for tiling in _tilings(wish, chance):
        board = frozenset().union(*tiling)
        for given in map(frozenset, combinations(in_order(tiling), wish.given)):
            yield puzzle_of(board, tiling - given, wish.moves, given)


def _tilings(wish: Wish, chance: Chance) -> Iterator[Tiling]:
    if picture := PICTURES.get(wish.outline):
        grid = PieceGrid(picture.cells, picture.piece_size)
        count = _RARE_CUTS if wish.lesson or wish.marks == "none" else _CUTS
        if len(picture.cells) <= _FEW_CELLS and count == _RARE_CUTS:
            cuts = chance.shuffled(grid.cuts(grid.board))
            cuts.sort(key=lambda each: -len({grid.shape(p).canonical(_FREE) for p in each}))
            yield from (frozenset(map(grid.cells, each)) for each in cuts[:count])
            return
        for _ in range(count * wish.patience):
            pieces = finished(cut(picture.cells, picture.piece_size, chance))
            draft = TiledDraft(grid, [grid.mask(cells) for cells in pieces], _FREE)
            finished(vary(draft, [*range(len(pieces))] * 2, chance))
            yield frozenset(map(grid.cells, draft.pieces))
        return
    for seed in range(_SOLUTIONS * wish.patience):
        answer = finished(add_marks(AddMarks(_BOARDS[wish.outline].puzzle, 1, seed)))
        if isinstance(answer, MarkedPuzzle) and answer.puzzle.solution:
            yield answer.puzzle.solution


def _marked(wish: Wish, bare: Puzzle, chance: Chance) -> Iterator[Puzzle]:
    marker = Marker(finished(fit_table(bare)), bare.solution or frozenset(), wish.grade)
    if finished(marker.ambiguous()):
        return
    for _ in range(_MARKINGS if wish.outline in PICTURES else _SOLUTION_MARKINGS):
        marking = finished(marker.thinned(chance))
        if wish.marks == "spare":
            marking = finished(marker.with_spares(marking, chance))
        if marking.score.grade == wish.grade:
            yield marker.puzzle(marking)


def _one_piece_marked(bare: Puzzle, count: int) -> Iterator[Puzzle]:
    for piece in in_order(bare.solution or ()):
        for cells in combinations(sorted(piece), count):
            yield _with_marks(bare, frozenset(cells))


def _each_marked(bare: Puzzle, chance: Chance) -> Puzzle:
    cells = (chance.choice(sorted(piece)) for piece in in_order(bare.solution or ()))
    return _with_marks(bare, frozenset(cells))


def _with_marks(bare: Puzzle, cells: Cells) -> Puzzle:
    stacks = list(bare.stacks)
    for piece in bare.solution or ():
        index = bare.stack_index(piece)
        stacks[index] = replace(stacks[index], marks=stacks[index].marks | piece & cells)
    return replace(bare, stacks=tuple(stacks))


def _is_plain(puzzle: Puzzle) -> bool:
    """Marks and corners alone lead to the solution."""
    table = finished(fit_table(puzzle))
    solution = table.numbered(puzzle.solution or ())
    return not finished(uncovered(Judge(table), solution, 1, table.area))


def _dealt(wish: Wish, puzzle: Puzzle, chance: Chance) -> Puzzle | None:
    """None if too few pieces change when they are turned or flipped."""
    puzzle = deal(puzzle, chance)
    if wish.askew is None:
        return puzzle
    turns, flips = wish.askew
    lying = {puzzle.stack_index(p): Shape.of(p) for p in in_order(puzzle.solution or ())}
    for index in chance.shuffled(sorted(lying)):
        shape = lying[index]
        # One flip from left to right, or one turn to the right, puts these back.
        flipped = Shape.of([(r, -c) for r, c in shape.cells])
        turned = Shape.of([(-c, r) for r, c in shape.cells])
        if flips and flipped not in shape.orientations(Moves.ROTATE):
            lying[index], flips = flipped, flips - 1
        elif turns and turned != shape:
            lying[index], turns = turned, turns - 1
    stacks = tuple(replace(stack, shape=lying[n]) for n, stack in enumerate(puzzle.stacks))
    return None if turns or flips else replace(puzzle, stacks=stacks)


def _record(wish: Wish, puzzle: Puzzle) -> str:
    pieces = sorted(in_order(puzzle.solution or ()), key=puzzle.stack_index)
    named = [*zip(ascii_lowercase, pieces, strict=False), *enumerate(in_order(puzzle.given))]
    signs = {cell: str(name) for name, cells in named for cell in cells}
    signs |= {cell: signs[cell].upper() for cell in puzzle.marks}
    top, left, rows, cols = bounds(puzzle.board)
    drawing = (
        "".join(signs.get((r, c), ".") for c in range(left + cols)).rstrip(".") or "."
        for r in range(top + rows)
    )
    kind = "picture" if wish.outline in PICTURES else "board"
    word = next(word for word, moves in MOVES_BY_WORD.items() if moves is puzzle.moves)
    digits = "".join(str(_orientation(puzzle, cells)) for cells in pieces)
    head = f"{kind}.{wish.outline} {wish.grade} {wish.lesson or NO_LESSON} {word} {digits}"
    record = " ".join([head, *drawing])
    assert read_stop(0, record).puzzle == puzzle
    return record


def _orientation(puzzle: Puzzle, piece: Cells) -> int:
    shape = puzzle.stacks[puzzle.stack_index(piece)].shape
    return sorted(shape.orientations(puzzle.moves)).index(shape)


def _source(records: list[str]) -> str:
    def literal(number: int, record: str) -> str:
        lines = textwrap.wrap(record, 84, drop_whitespace=False, break_on_hyphens=False)
        return "\n".join(f'    "{line}"' for line in lines) + f",  # {number}\n"

    return _HEAD + "".join(literal(*each) for each in enumerate(records, 1)) + ")\n"


def _summary(number: int, record: str) -> str:
    puzzle, wish = read_stop(number, record).puzzle, PLAN[number - 1]
    effort = f"effort {effort_of(reasoning_of(puzzle)):5.1f} of {wish.effort:3}"
    counts = f"{puzzle.piece_count} pieces, {len(puzzle.stacks)} shapes, {len(puzzle.marks)} marks"
    return f"{number:3} {wish.outline:13} {effort}, {counts}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the Journey's puzzles from the plan.")
    parser.add_argument("numbers", nargs="*", type=int, help="only these; all by default")
    every = range(1, len(PLAN) + 1)
    wanted = parser.parse_args().numbers or every
    if not set(wanted) <= set(every):
        parser.error(f"a puzzle's number is from 1 to {len(PLAN)}")
    records = dict(enumerate(journey_data.RECORDS, 1))
    for number in every:
        if number in wanted or number not in records:
            records[number] = record_for(PLAN[number - 1])
            print(_summary(number, records[number]), flush=True)
            source = _source([records[each] for each in every if each in records])
            Path(journey_data.__file__).write_text(source, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
