"""Inputs as people paste them, from the folder `pastes` beside the problems, if there is one.

Its `cases.jsonl` gives each `file`, the puzzle that was `meant`, and what it `must` get: `read`,
`refuse` or `either`.
"""

import json

from omino.formats.errors import FormatError
from omino.formats.puzzle_file import puzzle_from_data
from omino.formats.readers import read_puzzle_or_set
from tests.bench import Figure


def measure(data):
    folder = data and data.parent / "pastes"
    if not (folder and folder.is_dir()):
        yield Figure("Pastes at hand", 0, "files")
        return
    lines = (folder / "cases.jsonl").read_text(encoding="utf-8").splitlines()
    outcomes = [(case, _outcome(folder, case)) for case in map(json.loads, lines)]
    for name in ("read", "refuse"):
        yield Figure(f"Pastes: {name}", sum(found == name for _, found in outcomes), "files")
    wrong = [
        c["file"]
        for c, found in outcomes
        if found == "misread" or c["must"] not in (found, "either")
    ]
    yield Figure(
        " ".join(["Pastes that miss what they must get", *wrong]), len(wrong), "files", at_most=0
    )


def _outcome(folder, case):
    try:
        puzzle = read_puzzle_or_set((folder / case["file"]).read_bytes()).puzzle
    except FormatError:
        return "refuse"
    meant = case.get("meant") and puzzle_from_data(case["meant"])
    return "read" if meant and _rules(puzzle) == _rules(meant) else "misread"


def _rules(puzzle):
    stacks = {(s.shape.canonical(puzzle.moves), s.copies, s.marks) for s in puzzle.stacks}
    return puzzle.board, puzzle.given, stacks, puzzle.moves, puzzle.use_all, puzzle.gaps
