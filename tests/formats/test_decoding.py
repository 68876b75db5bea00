"""The quick ways of decoding, beside plain statements of what they must do."""

import json
import re
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from omino.formats.decoding import MAX_DEPTH, decoded, load_json
from omino.formats.errors import FormatError
from omino.formats.readers import read_puzzle_or_set


@given(st.text("a\r\n\f\v"))
def test_every_line_ending_becomes_one_line_feed(text):
    assert decoded("#" + text) == "#" + re.sub("\r?\r?\n|[\r\f\v]", "\n", text)


@given(st.text('[]{}"\\aя'), st.integers(MAX_DEPTH - 1, MAX_DEPTH + 2))
def test_only_brackets_outside_strings_are_depth(string, depth):
    *_, value = accumulate(range(depth), lambda inner, _: [string, inner], initial=string)
    text = json.dumps(value, ensure_ascii=False)
    if depth <= MAX_DEPTH:
        assert load_json(text) == value
    else:
        with pytest.raises(FormatError) as refusal:
            load_json(text)
        assert refusal.value.message.key == "file.too_deep"


def test_a_line_of_endless_tags_is_refused_as_too_long():
    with pytest.raises(FormatError) as refusal:
        read_puzzle_or_set("<b>[code]&nbsp;" * 60_000)
    assert refusal.value.message.key == "grid.line_long"
