"""A puzzle is won by keys, knowing only the accessibility tree and the live text."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from omino.generator.chance import Chance
from omino.generator.dealing import deal
from omino.rules.cells import bounds
from omino.rules.puzzle import Puzzle
from omino.rules.shape import Shape
from tests.browser.player import BrowserPlayer
from tests.drawn import drawn_puzzle
from tests.naive import Naive
from tests.player import ARROWS
from tests.view.thumbs import walk

INWARDS = {"above": "ArrowDown", "below": "ArrowUp", "left": "ArrowRight", "right": "ArrowLeft"}


def columns(words):
    spans = re.findall(r"columns? (-?\d+)(?: to (-?\d+))?", words)
    return [col for first, last in spans for col in range(int(first), int(last or first) + 1)]


def cells(words):
    rows = re.findall(r"row (-?\d+), ([^;.]*)", words)
    return frozenset((int(row), col) for row, spans in rows for col in columns(spans))


def told_after(page, key):
    page.keyboard.press(key)
    return page.locator("[aria-live]").text_content()


def heard_puzzle(page):
    """The puzzle that the accessibility tree describes, and its stacks' names."""
    BrowserPlayer(page).open(deal(drawn_puzzle("AAABB ACBBD CCCDD EEEED"), Chance(5)))
    tree = page.get_by_role("main").aria_snapshot()
    assert 'application "Board and tray"' in tree
    board = [
        (int(row), col)
        for row, runs in re.findall(r"Row (\d+): (.*)", tree)
        for run in runs.split(";")
        if "empty" in run
        for col in columns(run)
    ]
    stacks = re.findall(r"Piece (\w+), (\d+) left\. Shape: (.*)", tree)
    pieces = [Shape.of(cells(shape)) for _, left, shape in stacks for _ in range(int(left))]
    return Puzzle.of(board, pieces), [name for name, _, _ in stacks]


@pytest.mark.no_solver
def test_a_puzzle_is_traced_without_sight_with_a_note_and_a_trial(page):
    (puzzle, names), press = heard_puzzle(page), partial(told_after, page)

    def walk_to(target):
        said = press("d")
        while (
            here := tuple(map(int, re.search(r"Row (\d+), column (\d+)", said).groups()))
        ) != target:
            down, right = target[0] - here[0], target[1] - here[1]
            said = press(ARROWS[(down // abs(down), 0) if down else (0, right // abs(right))])
        return said

    def draw(path):
        walk_to(path[0])
        page.keyboard.down("Shift")
        last = [walk_to(cell) for cell in path[1:]][-1]
        page.keyboard.up("Shift")
        return last, page.locator("[aria-live]").text_content()

    reading = page.get_by_role("region", name="The board, row by row")
    first, *rest = next(iter(Naive(puzzle).solutions()))
    path = walk(first)
    assert cells(draw(path[:2])[1]) == set(path[:2])
    press("f")
    drawing, said = draw(path[1:])
    assert f"place {names[puzzle.stack_of(first)]}" in drawing
    assert cells(said) == first
    expect(reading).to_contain_text("on trial")
    press("b")
    expect(reading).to_contain_text("Note: ")
    for target in (first, *rest):
        _, said = draw(walk(target))
    assert "5 of 5 pieces placed. Solved" in said


@pytest.mark.no_solver
def test_a_puzzle_is_won_without_sight(page):
    (puzzle, names), press = heard_puzzle(page), partial(told_after, page)
    for target in next(iter(Naive(puzzle).solutions())):
        said = press("t")
        while f"Piece {names[puzzle.stack_of(target)]}," not in said:
            said = press("ArrowRight")
        said = press("Enter")
        turns = iter("zzzszzz")
        while "Solved" not in said:
            covers = cells(re.split("Covers|Shape", said)[1])
            here, there = bounds(covers), bounds(target)
            if Shape.of(covers) != Shape.of(target):
                said = press(next(turns))
            elif side := re.search(r"sticks out \d+ (?:to the )?(\w+)", said):
                said = press(INWARDS[side[1]])
            elif here.top != there.top:
                said = press("ArrowDown" if here.top < there.top else "ArrowUp")
            elif here.left != there.left:
                said = press("ArrowRight" if here.left < there.left else "ArrowLeft")
            else:
                assert "Fits." in said
                assert cells(press("Enter").partition("placed on")[2]) == target
                break

    assert "5 of 5 pieces placed. Solved" in said
    assert re.fullmatch(r"Row \d: (columns? [\d to]+ piece \w(; |\.))+", press("r"))
    press("Enter")
    assert page.evaluate("document.activeElement.textContent") == "Next puzzle"
