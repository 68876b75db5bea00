"""A set as the fragment of a link, as docs/class-sets.md describes it."""

from collections.abc import Iterator
from dataclasses import replace

from omino.formats.bits import Reader, expect, fixed, number, to_digits
from omino.formats.link import body_bits, read_body, sealed, unsealed
from omino.formats.shape_limit import NO_LIMIT, ShapeLimit
from omino.rules.puzzle import Puzzle
from omino.rules.puzzle_set import MAX_SET_PUZZLES, PuzzleSet

_VERSION = "3"  # Single puzzles have 1 and 2, so a build without sets asks for a newer Omino.
_BODY_VERSION = 2

# In UTF-8, ten Russian titles would be longer than their puzzles.
_SIGNS = " 0123456789.,:;!?-–—×()«»'\"№/"
_ALPHABETS = ("abcdefghijklmnopqrstuvwxyz" + _SIGNS, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя" + _SIGNS)
_LETTER_BITS = 6
_CAPITAL, _OTHER = 62, 63  # Before a small letter, and before a code point.
_MOST_SHARED = 100  # Of a title's start. It keeps a short link from standing for a huge text.


def format_set_link(puzzle_set: PuzzleSet) -> str:
    """Solutions are left out, and each puzzle's pieces are sorted."""
    bits = [
        fixed(puzzle_set.has_hints, 1),
        fixed(puzzle_set.has_clock, 1),
        _title_bits(puzzle_set.title, ""),
        number(len(puzzle_set.puzzles) - 1),
    ]
    before = puzzle_set.title
    for puzzle in puzzle_set.puzzles:
        bits.append(body_bits(replace(puzzle, title=""), frozenset(), _BODY_VERSION))
        bits.append(_title_bits(puzzle.title, before))
        before = puzzle.title
    return sealed(_VERSION + to_digits("".join(bits)))


def is_set_link(fragment: str) -> bool:
    """Whether it claims to be one. It may still be damaged."""
    return fragment.startswith(_VERSION)


def parse_set_link(fragment: str, limit: ShapeLimit = NO_LIMIT) -> PuzzleSet:
    """Raises FormatError."""
    version, digits = unsealed(fragment)
    expect(version == _VERSION)
    reader = Reader(digits)
    has_hints, has_clock = bool(reader.fixed(1)), bool(reader.fixed(1))
    title = before = _read_title(reader, "")
    count = reader.number() + 1
    expect(count <= MAX_SET_PUZZLES)
    puzzles: list[Puzzle] = []
    for _ in range(count):
        position = read_body(reader, _BODY_VERSION, limit, puzzles).position
        expect(not position.placed and not position.puzzle.title)
        before = _read_title(reader, before)
        puzzles.append(replace(position.puzzle, title=before))
    reader.finish()
    return PuzzleSet(title, tuple(puzzles), has_hints, has_clock)


def _title_bits(title: str, before: str) -> str:
    """How much of the title before it this one starts with, and then the rest."""
    title = title.encode(errors="replace").decode()
    shared = max(n for n in range(len(before[:_MOST_SHARED]) + 1) if title.startswith(before[:n]))
    rest = title[shared:]
    spellings = (
        fixed(index, 1) + "".join(_letter_bits(rest, alphabet))
        for index, alphabet in enumerate(_ALPHABETS)
    )
    return number(shared) + number(len(rest)) + (min(spellings, key=len) if rest else "")


def _letter_bits(text: str, alphabet: str) -> Iterator[str]:
    capitals = alphabet.upper()
    for letter in text:
        if letter in alphabet:
            yield fixed(alphabet.index(letter), _LETTER_BITS)
        elif letter in capitals:
            yield fixed(_CAPITAL, _LETTER_BITS) + fixed(capitals.index(letter), _LETTER_BITS)
        else:
            yield fixed(_OTHER, _LETTER_BITS) + number(ord(letter))


def _read_title(reader: Reader, before: str) -> str:
    shared, length = reader.number(), reader.number()
    expect(shared <= min(len(before), _MOST_SHARED))
    alphabet = _ALPHABETS[reader.fixed(1)] if length else ""
    return before[:shared] + "".join(_read_letter(reader, alphabet) for _ in range(length))


def _read_letter(reader: Reader, alphabet: str) -> str:
    code = reader.fixed(_LETTER_BITS)
    if code == _OTHER:
        point = reader.number()
        expect(point < 0xD800 or 0xE000 <= point <= 0x10FFFF)
        return chr(point)
    if code == _CAPITAL:
        alphabet, code = alphabet.upper(), reader.fixed(_LETTER_BITS)
    expect(code < len(alphabet))
    return alphabet[code]
