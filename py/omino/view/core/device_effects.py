"""Sound, vibration and the full screen. browser/feedback.py and browser/device.py see to them."""

from dataclasses import dataclass
from typing import Literal

from omino.view.core.app import Effect

Cue = Literal["tick", "seat", "win"]


@dataclass(frozen=True)
class Feedback(Effect):
    cue: Cue


@dataclass(frozen=True)
class FullScreen(Effect):
    on: bool
