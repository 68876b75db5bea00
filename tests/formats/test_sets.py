import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omino.formats.bits import fixed, number, to_digits
from omino.formats.errors import FormatError
from omino.formats.link import body_bits, format_link, parse_link, sealed
from omino.formats.readers import read_puzzle_or_set
from omino.formats.set_file import (
    format_set,
    format_set_tidily,
    read_set,
    set_from_data,
    set_to_data,
)
from omino.formats.set_id import set_checksum, with_id
from omino.formats.set_link import format_set_link, parse_set_link
from omino.rules.puzzle_set import PuzzleSet
from tests.drawn import drawn_puzzle
from tests.strategies import puzzles

SAMPLES = Path(__file__).parents[1] / "fixtures" / "v2"
SMALL = drawn_puzzle("AAB ABB")
PAIR = PuzzleSet(
    "Пара", (replace(SMALL, title="Один"), drawn_puzzle("AAAA BBBB")), False, True, "pair"
)

titles = st.text(max_size=12) | st.text("абвЯЁё abZ1×", max_size=12)
titled = st.builds(lambda p, title: replace(p, title=title), puzzles(True, True), titles)
sets = st.builds(
    PuzzleSet,
    titles,
    st.lists(titled, min_size=1, max_size=3).map(tuple),
    *[st.booleans()] * 2,
    st.sampled_from(["", "00ff00ff00ff00ff", "5-Б.осень"]),
).map(with_id)


def as_linked(puzzle_set):
    linked = (parse_link(format_link(p)).position.puzzle for p in puzzle_set.puzzles)
    return replace(puzzle_set, puzzles=tuple(linked))


def sample():
    return read_puzzle_or_set((SAMPLES / "set.json").read_bytes()).puzzle_set


@settings(max_examples=40)
@given(sets)
def test_a_set_comes_back_from_its_file_and_its_link(puzzle_set):
    assert set_from_data(set_to_data(puzzle_set)) == puzzle_set
    assert read_puzzle_or_set(format_set(puzzle_set)).puzzle_set == puzzle_set
    assert read_puzzle_or_set(format_set_tidily(puzzle_set)).puzzle_set == puzzle_set
    assert parse_set_link(format_set_link(puzzle_set)) == as_linked(puzzle_set)


def test_the_file_has_only_the_five_fields_unless_a_switch_is_off():
    assert [*set_to_data(replace(PAIR, has_hints=True))] == [
        "format",
        "version",
        "id",
        "title",
        "puzzles",
    ]
    assert set_to_data(PAIR)["hints"] is False


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"puzzles": []}, "from 1 to 100 puzzles, but this one has 0"),
        ({"puzzles": [{}] * 101}, "this one has 101"),
        ({"puzzles": {}}, "must be a list"),
        ({"puzzles": [*set_to_data(PAIR)["puzzles"], {"board": ["#"]}]}, 'Puzzle 3 .*"pieces"'),
        ({"puzzles": [{"version": 3}]}, "Puzzle 1 .*newer Omino"),
        ({"version": 2}, "newer Omino"),
        ({"hints": "no"}, '"hints" must be true or false'),
        ({"Hint": False}, 'Did you mean "hints"'),
        ({"title": 7}, "plain text"),
        ({"format": "set"}, '"format": "omino-set"'),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(change, words):
    with pytest.raises(FormatError, match=words):
        read_puzzle_or_set(json.dumps(set_to_data(PAIR) | change))


def test_a_file_is_known_in_any_order_and_wrapping_and_other_fields_get_a_note():
    text = json.dumps(set_to_data(PAIR) | {"author": "Я"}, sort_keys=True, indent=1)
    reading = read_puzzle_or_set(f"```json\n{text}\n```".encode("utf-16"))
    assert reading.puzzle_set == PAIR
    assert [note.values for note in reading.notes] == [{"fields": "author"}]


def test_a_file_or_a_link_without_an_id_has_the_one_that_its_release_gave_it():
    records = json.loads((SAMPLES / "sets-backup.json").read_bytes())["records"]
    ((key, record),) = (each for each in records.items() if each[0].startswith("opened-set/"))
    found = set_from_data(json.loads(record)["data"]["set"])
    assert found.id == key.partition("/")[2]
    assert format_set_link(found).startswith("3")
    assert parse_set_link(format_set_link(found)).id == found.id
    assert parse_set_link(format_set_link(replace(found, title="New"))).id == found.id


@pytest.mark.parametrize("id", [17, "a set: of mine", "", "x" * 65])
def test_an_id_in_another_form_is_another_programs_field(id):
    reading = read_puzzle_or_set(json.dumps(set_to_data(PAIR) | {"id": id}))
    assert reading.puzzle_set == with_id(replace(PAIR, id=""))
    assert [note.key for note in reading.notes] == ["note.set_id"]


def test_a_link_tells_nothing_of_the_solution():
    hidden = (replace(p, solution=None, stacks=p.stacks[::-1]) for p in sample().puzzles)
    assert format_set_link(replace(sample(), puzzles=tuple(hidden))) == format_set_link(sample())


def test_every_cut_and_every_changed_letter_is_refused():
    link = format_set_link(PAIR)
    for at in range(len(link)):
        other = "A" if link[at] != "A" else "B"
        for broken in link[:at], link[at + 1 :], link[:at] + other + link[at + 1 :]:
            with pytest.raises(FormatError, match="cut short"):
                parse_set_link(broken)


@given(st.text("01", max_size=300))
def test_any_bits_under_a_true_check_give_a_set_or_a_refusal(bits):
    start = "11" + number(0) * 3 + body_bits(SMALL, frozenset(), 2)
    for whole in bits, start + bits:
        try:
            found = parse_set_link(sealed("3" + to_digits(whole)))
        except FormatError:
            continue
        assert parse_set_link(format_set_link(found)).title == found.title


def test_a_link_cannot_hold_placed_pieces():
    body = body_bits(SMALL, SMALL.solution, 2)
    bits = fixed(3, 2) + number(0) * 3 + body + number(0) * 2
    with pytest.raises(FormatError):
        parse_set_link(sealed("3" + to_digits(bits)))


def test_a_reader_of_single_puzzles_asks_for_a_newer_omino():
    with pytest.raises(FormatError, match="newer version"):
        parse_link(format_set_link(PAIR))


def test_the_samples_open_and_ten_large_puzzles_take_under_a_thousand_characters():
    link = (SAMPLES / "set-link.txt").read_text(encoding="utf-8").strip()
    ten = sample()
    assert [(p.piece_count, bool(p.marks), bool(p.title)) for p in ten.puzzles] == [
        (12, True, True)
    ] * 10
    assert read_puzzle_or_set(f"Задание: {link}.").puzzle_set == as_linked(ten)
    assert link == f"https://example.org/omino/#{format_set_link(ten)}"
    assert len(link) < 1000


def test_the_samples_of_an_edited_set_keep_their_id_and_revision():
    folder = Path(__file__).parents[1] / "fixtures" / "v3"
    file = read_set((folder / "set.json").read_text(encoding="utf-8"))
    linked = parse_set_link((folder / "set-link.txt").read_text(encoding="utf-8").strip())
    assert not file.notes
    assert set_checksum(linked) == set_checksum(file.puzzle_set)
    assert {(s.id, s.revision) for s in (linked, file.puzzle_set)} == {("5b-autumn", 29_976_000)}
