import pytest

from omino.formats.link import format_link, sealed
from omino.formats.link_finder import find_links
from omino.formats.readers import read_puzzle_or_set

PUZZLE = read_puzzle_or_set("3x4\nPieces: I4*3").puzzle
CODE = format_link(PUZZLE)


@pytest.mark.parametrize(
    "address", ["https://example.org/omino/", "example.org", "localhost:80/", ""]
)
@pytest.mark.parametrize("tail", ["", "🙂", "…", ",please", "_", "thanks", "спасибо", "**", "](x)"])
def test_a_whole_link_opens_whatever_touches_it(address, tail):
    assert read_puzzle_or_set(f"Look:_{address}#{CODE}{tail}\nBye").puzzle == PUZZLE


def test_all_links_of_a_chat_are_found_in_their_order():
    other = sealed("9" + "abcde" * 3)
    chat = f"[10:02] Ann: a.org/#{CODE}!\nBob: #1 https://a.org/#{CODE[:-1]}\nEve: #{other}"
    found = list(find_links(chat))
    assert [link[:2] for link in found] == [(CODE, True), (CODE[:-1], False), (other, True)]
    assert all(chat.startswith("#" + link.fragment, link.start) for link in found)


def test_a_row_of_a_drawing_and_another_sites_anchor_are_no_links():
    assert not list(find_links("#111122223333\nhttps://example.org/page#section-two"))


def test_a_whole_link_is_preferred_to_a_cut_one():
    assert read_puzzle_or_set(f"a.org/#{CODE[:-2]}\nSorry: a.org/#{CODE}").puzzle == PUZZLE
