"""Real files from other programs. They are not ours to ship, so these run only beside them."""

import re
import time
from pathlib import Path

import pytest

from omino.formats.readers import read_puzzle_or_set
from omino.jobs import timed_steps
from omino.protocol.solving import Count
from omino.protocol.steps import finished

SAMPLES = Path(__file__).resolve().parents[3] / "shared" / "samples"
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="there is no ../shared/samples")


def first_tiling(listing):
    """From the lines of coordinates alone."""
    block = re.search(r"solution 1\b.*\n((?:.+\n)+)", listing)[1]
    pieces = [re.findall(r"(\d+),(\d+)", line) for line in block.splitlines()]
    top = max(int(y) for piece in pieces for _, y in piece)
    return {frozenset((top - int(y), int(x)) for x, y in piece) for piece in pieces}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("puzzler-*.txt")), ids=lambda p: p.stem)
def test_a_listing_imports_as_its_first_tiling(path):
    listing = path.read_text()
    drawings_alone = re.sub(r"(?m)^\d+,\d+ .*\n", "", listing)
    for text in (listing, drawings_alone):
        reading = read_puzzle_or_set(text)
        assert reading.puzzle.solution == first_tiling(listing)
        (count,) = (note.values["n"] for note in reading.notes if note.key == "note.first_of")
        assert f"\n{count} solutions, " in listing


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("iqpuzzle-*.conf")), ids=lambda p: p.stem)
def test_an_iqpuzzle_board_gives_its_stated_count(path):
    request = Count(read_puzzle_or_set(path.read_bytes()).puzzle, seconds=600)
    answer = finished(timed_steps(request, time.monotonic))
    assert f"PossibleSolutions={answer.distinct}\n" in path.read_text()
