"""A set as the fragment of a link, as docs/links.md describes it."""

from collections.abc import Iterator
from dataclasses import replace

from omino.formats.bits import Reader, expect, fixed, number, to_digits
from omino.formats.link import body_bits, read_body, sealed, unsealed
from omino.formats.set_id import set_checksum, with_id
from omino.formats.shape_limit import NO_LIMIT, ShapeLimit
from omino.formats.spelling import id_bits, read_id, read_text, text_bits
from omino.rules.puzzle import Puzzle
from omino.rules.puzzle_set import MAX_REVISION, MAX_SET_PUZZLES, PuzzleSet

# Single puzzles have 1 and 2, so a build without sets asks for a newer Omino.
_WITHOUT_ID, _WITH_ID = "3", "4"
_BODY_VERSION = 2


def format_set_link(puzzle_set: PuzzleSet) -> str:
    """Solutions are left out, and each puzzle's pieces are sorted."""
    needs_id = puzzle_set.revision or puzzle_set.id not in ("", set_checksum(puzzle_set))
    bits = [
        id_bits(with_id(puzzle_set).id) + number(puzzle_set.revision) if needs_id else "",
        fixed(puzzle_set.has_hints, 1),
        fixed(puzzle_set.has_clock, 1),
        text_bits(puzzle_set.title),
        number(len(puzzle_set.puzzles) - 1),
    ]
    before = puzzle_set.title
    for puzzle in puzzle_set.puzzles:
        bits.append(body_bits(replace(puzzle, title=""), frozenset(), _BODY_VERSION))
        bits.append(text_bits(puzzle.title, before))
        before = puzzle.title
    return sealed((_WITH_ID if needs_id else _WITHOUT_ID) + to_digits("".join(bits)))


def is_set_link(fragment: str) -> bool:
    """Whether it claims to be one. It may still be damaged."""
    return fragment.startswith((_WITHOUT_ID, _WITH_ID))


def parse_set_link(fragment: str, limit: ShapeLimit = NO_LIMIT) -> PuzzleSet:
    """Raises FormatError."""
    *_, whole = growing_set(fragment, limit)
    return with_id(whole)


def growing_set(fragment: str, limit: ShapeLimit) -> Iterator[PuzzleSet]:
    """The set after each puzzle, with an id only if the link has one. Raises FormatError."""
    version, digits = unsealed(fragment)
    expect(is_set_link(version))
    reader = Reader(digits)
    id, revision = (read_id(reader), reader.number()) if version == _WITH_ID else ("", 0)
    expect(revision <= MAX_REVISION)
    has_hints, has_clock = bool(reader.fixed(1)), bool(reader.fixed(1))
    title = before = read_text(reader)
    count = reader.number() + 1
    expect(count <= MAX_SET_PUZZLES)
    puzzles: list[Puzzle] = []
    for _ in range(count):
        position = read_body(reader, _BODY_VERSION, limit, puzzles).position
        expect(not position.placed and not position.puzzle.title)
        before = read_text(reader, before)
        puzzles.append(replace(position.puzzle, title=before))
        yield PuzzleSet(title, tuple(puzzles), has_hints, has_clock, id, revision)
    reader.finish()
