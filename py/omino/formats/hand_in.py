"""What a pupil hands in, and its link, as docs/links.md describes it."""

from enum import IntEnum
from typing import NamedTuple

from omino.formats.bits import GROUP_DIGITS, Reader, expect, fixed, number, to_digits
from omino.formats.errors import FormatError
from omino.formats.link import sealed, unsealed
from omino.formats.spelling import id_bits, read_id, read_text, text_bits
from omino.rules.puzzle_set import MAX_SET_PUZZLES

MAX_NAME, MAX_TITLE, MAX_SECONDS = 40, 80, 99 * 3600
SENDER_BITS = 24
_VERSION = "5"
_TIME_BITS, _KEY_DIGITS, _SECOND_BITS = 34, 6, 6
_MAX_LENGTH = 4000  # More than the longest that can be written.
_CUT_NAME_DIGITS = 300


class Standing(IntEnum):
    """How far a player got with one puzzle. A link holds these numbers."""

    UNSOLVED = 0
    SOLVED = 1
    HELPED = 2
    SHOWN = 3

    @property
    def is_solved(self) -> bool:
        return self in (Standing.SOLVED, Standing.HELPED)


class Attempt(NamedTuple):
    puzzle: int  # Its `puzzle_key`.
    standing: Standing
    seconds: int


class HandIn(NamedTuple):
    name: str
    sender: int  # Random. It tells two pupils of one name apart.
    at: int  # Seconds since 1970, by the pupil's clock.
    set_id: str
    title: str
    attempts: tuple[Attempt, ...]  # In the order of the set as the pupil has it.


def puzzle_key(rules_checksum: str) -> int:
    """Enough to know a puzzle in a set that has since been edited."""
    return int(rules_checksum[:_KEY_DIGITS], 16)


def format_hand_in(hand_in: HandIn) -> str:
    """The name comes first, so that a link which was cut can still tell whose it is."""
    bits = [
        text_bits(hand_in.name[:MAX_NAME]),
        fixed(hand_in.sender, SENDER_BITS),
        fixed(hand_in.at % 2**_TIME_BITS, _TIME_BITS),
        id_bits(hand_in.set_id),
        text_bits(hand_in.title[:MAX_TITLE]),
        number(len(hand_in.attempts) - 1),
        *map(_attempt_bits, hand_in.attempts),
    ]
    return sealed(_VERSION + to_digits("".join(bits)))


def is_hand_in(fragment: str) -> bool:
    """Whether it claims to be one. It may still be damaged."""
    return fragment.startswith(_VERSION)


def parse_hand_in(fragment: str) -> HandIn:
    """Raises FormatError."""
    expect(is_hand_in(fragment) and len(fragment) <= _MAX_LENGTH)
    reader = Reader(unsealed(fragment)[1])
    name, sender, at = read_text(reader), reader.fixed(SENDER_BITS), reader.fixed(_TIME_BITS)
    set_id, title, count = read_id(reader), read_text(reader), reader.number() + 1
    expect(name.strip() and len(name) <= MAX_NAME and len(title) <= MAX_TITLE)
    expect(count <= MAX_SET_PUZZLES)
    attempts = tuple(_read_attempt(reader) for _ in range(count))
    reader.finish()
    return HandIn(name, sender, at, set_id, title, attempts)


def name_in_cut_link(fragment: str) -> str:
    """Empty if too little is left."""
    digits = fragment[1 : 1 + _CUT_NAME_DIGITS]
    try:
        return read_text(Reader(digits[: len(digits) // GROUP_DIGITS * GROUP_DIGITS]))[:MAX_NAME]
    except FormatError:
        return ""


def _attempt_bits(attempt: Attempt) -> str:
    high, low = divmod(min(attempt.seconds, MAX_SECONDS), 2**_SECOND_BITS)
    key = fixed(attempt.puzzle, 4 * _KEY_DIGITS)
    return key + fixed(attempt.standing, 2) + number(high) + fixed(low, _SECOND_BITS)


def _read_attempt(reader: Reader) -> Attempt:
    puzzle, standing = reader.fixed(4 * _KEY_DIGITS), Standing(reader.fixed(2))
    seconds = reader.number() * 2**_SECOND_BITS + reader.fixed(_SECOND_BITS)
    expect(seconds <= MAX_SECONDS)
    return Attempt(puzzle, standing, seconds)
