"""The celebration of a win: the pieces jump in a wave, a gleam follows, and confetti bursts."""

import math
from collections.abc import Iterator

from omino.drawing.outline import squares_path
from omino.rules.puzzle import in_order
from omino.view.core.play_state import Play
from omino.view.play.draw.pieces import PieceStyle, piece
from omino.view.play.draw.strokes import PIXELS, Ink, Stroke, matrix_of
from omino.view.play.hit_test import board_spot, centred, resting
from omino.view.play.motion import CELEBRATION_MS

_FLAKES = 120
_FLAKE_COLOURS = 6
_WAVE_MS, _JUMP_MS, _GLEAM_MS = 650, 420, 800
_MOST_JUMPING = 40
_GOLDEN = 0.618034  # Its multiples spread evenly, with no need for random numbers.


def celebration(play: Play, style: PieceStyle, ms: float) -> Iterator[Stroke]:
    if style.painting:
        from omino.view.play.draw.painting import fading_pieces

        yield from fading_pieces(style.painting, play.position, play.layout, style, ms)
    if len(play.position.placed) <= _MOST_JUMPING:
        yield from _wave(play, style, ms)
    if 0 < (gleaming := ms - _WAVE_MS - _JUMP_MS / 2) < _GLEAM_MS:
        yield from _gleam(play, gleaming / _GLEAM_MS)
    fade = min(1, max(0, (CELEBRATION_MS - ms) / 600))
    for first in range(_FLAKE_COLOURS):
        flakes = (_flake(play, n, ms / 1000) for n in range(first, _FLAKES, _FLAKE_COLOURS))
        yield Ink("".join(flakes), PIXELS, style.fill(first % len(style.colours)), alpha=fade)


def _wave(play: Play, style: PieceStyle, ms: float) -> Iterator[Stroke]:
    """Each piece rises towards the player and sinks again, from the top left on."""
    layout, frame = play.layout, play.layout.camera.frame
    for cells in in_order(play.position.placed):
        (x, y), size = resting(layout, cells)
        turn = (x - frame.x + y - frame.y) / (frame.width + frame.height)
        share = (ms - turn * _WAVE_MS) / _JUMP_MS
        if 0 < share < 1:
            height = math.sin(math.pi * share)
            spot = centred(layout, cells, (x, y - size * height / 10), size * (1 + height / 7))
            stack = play.puzzle.stack_index(cells)
            yield from piece(style, stack, cells, matrix_of(layout, spot), spot.size, 14 * height)


def _gleam(play: Play, share: float) -> Iterator[Stroke]:
    camera = play.layout.camera
    top, left, rows, cols = camera.box
    front = top + left + round(share * (rows + cols + 4))
    matrix = matrix_of(play.layout, board_spot(play.layout))
    for behind, alpha in enumerate((0.25, 0.55, 0.35, 0.15)):
        diagonal = ((r, front - behind - r) for r in range(top, top + rows))
        yield Ink(
            squares_path(play.puzzle.board.intersection(diagonal)), matrix, "#fff", alpha=alpha
        )


def _flake(play: Play, number: int, seconds: float) -> str:
    stage, (x, y) = play.layout.stage, play.layout.camera.window.centre
    angle, power = math.tau * (number * _GOLDEN % 1), 0.25 + 0.75 * (number * 0.377 % 1)
    travel = power * (1 - math.exp(-3.2 * seconds))
    x += math.cos(angle) * travel * stage.width * 0.55
    y += (math.sin(angle) * travel - 0.3 * travel + 0.16 * seconds**2) * stage.height * 0.7
    spin = number + seconds * (4 + number % 5)
    dx, dy, face = 9 * math.cos(spin), 9 * math.sin(spin), math.cos(spin * 1.7)
    return (
        f"M{x:.0f} {y:.0f}l{dx:.1f} {dy:.1f}l{-dy * face:.1f} {dx * face:.1f}l{-dx:.1f} {-dy:.1f}z"
    )
