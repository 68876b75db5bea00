from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from omino.formats.bits import to_digits
from omino.formats.errors import FormatError
from omino.formats.hand_in import (
    MAX_SECONDS,
    Attempt,
    HandIn,
    Standing,
    format_hand_in,
    name_in_cut_link,
    parse_hand_in,
)
from omino.formats.link import sealed

TEN = tuple(Attempt(0xABC000 + n, Standing(n % 4), 200 + 30 * n) for n in range(10))
MASHA = HandIn(
    "Мария Кузнецова",
    2**24 - 1,
    1_798_600_000,
    "0123456789abcdef",
    "Десять лёгких головоломок",
    TEN,
)
SAMPLE = Path(__file__).parents[1] / "fixtures" / "v3" / "hand-in.txt"

attempts = st.builds(
    Attempt, st.integers(0, 2**24 - 1), st.sampled_from(Standing), st.integers(0, MAX_SECONDS)
)


@given(st.text(max_size=40).filter(str.strip), st.text(max_size=80), st.lists(attempts, min_size=1))
def test_a_hand_in_comes_back_from_its_link(name, title, attempts):
    hand_in = MASHA._replace(name=name, title=title, attempts=tuple(attempts))
    assert parse_hand_in(format_hand_in(hand_in)) == hand_in


def test_the_longest_hand_in_opens():
    slowest = (Attempt(1, Standing.SHOWN, MAX_SECONDS),) * 100
    longest = HandIn("🙂" * 40, 1, 1, "𠀀" * 64, "🙂" * 80, slowest)
    assert parse_hand_in(format_hand_in(longest)) == longest


def test_the_sample_opens_and_ten_puzzles_take_under_200_characters():
    link = SAMPLE.read_text().strip()
    assert link == f"https://example.github.io/omino/#{format_hand_in(MASHA)}"
    assert parse_hand_in(link.partition("#")[2]) == MASHA
    assert len(link) < 200


def test_every_cut_is_refused_and_names_nobody_else():
    link = format_hand_in(MASHA)
    for at in range(len(link)):
        with pytest.raises(FormatError):
            parse_hand_in(link[:at])
        assert name_in_cut_link(link[:at]) == (MASHA.name if at > 20 else "")


@given(st.text("01", max_size=600))
def test_any_bits_under_a_true_check_give_a_hand_in_or_a_refusal(bits):
    try:
        found = parse_hand_in(sealed("5" + to_digits(bits)))
    except FormatError:
        return
    assert parse_hand_in(format_hand_in(found)) == found
