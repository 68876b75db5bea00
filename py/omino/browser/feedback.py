"""Vibration, and sounds made by Web Audio so that there is no file to download."""

import asyncio
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from js import Array, document, navigator, performance, window
from pyodide.ffi import JsException

from omino.browser.adapters import Host, carry_out, listen
from omino.browser.runtime import attempt
from omino.view.core.app import App
from omino.view.core.effects import Cue, Feedback


class _Tone(NamedTuple):
    delay: float
    hertz: float
    seconds: float
    volume: float


_TICK = (_Tone(0, 1250, 0.02, 0.035),)
_KNOCK = (_Tone(0, 820, 0.035, 0.09), _Tone(0, 310, 0.06, 0.12))
_CHIME = tuple(
    _Tone(0.12 + n * 0.09, hertz, 0.7, 0.06) for n, hertz in enumerate((523, 659, 784, 1047))
)
_TONES: dict[Cue, tuple[_Tone, ...]] = {"tick": _TICK, "seat": _KNOCK, "win": _KNOCK + _CHIME}
_PULSES_MS: dict[Cue, tuple[int, ...]] = {"tick": (4,), "seat": (10,), "win": (15, 70, 15, 70, 40)}
_LATEST_MS = 150  # A cue that cannot sound by then is dropped.
_waking: set[asyncio.Task[None]] = set()  # The event loop holds its tasks only weakly.


def start(host: Host) -> None:
    """iOS lets sound begin only within a tap, and a piece is mostly seated by a drag."""

    def on_tap(_: Any) -> None:
        if host.app.settings.sound and (audio := _audio()) and audio.state != "running":
            attempt(audio, "resume")

    listen(document, "touchend", on_tap)


def prepare(app: App) -> App:
    """Finding the speaker takes several frames, which the first tap should not wait for."""
    if app.settings.sound:
        _audio()
    return app


@carry_out.register
def _feedback(effect: Feedback, host: Host) -> None:
    activation = getattr(navigator, "userActivation", None)
    if activation and not activation.hasBeenActive:  # The browser would refuse, and complain.
        return
    if (audio := _audio()) and audio.state == "running":
        _play(audio, effect.cue)
    elif audio:
        task = asyncio.ensure_future(_play_once_awake(audio, effect.cue))
        _waking.add(task)
        task.add_done_callback(_waking.discard)
    if host.app.device.vibrates:
        navigator.vibrate(Array.of(*_PULSES_MS[effect.cue]))


async def _play_once_awake(audio: Any, cue: Cue) -> None:
    """Sounds given to a suspended context would queue, and all play when it resumes."""
    asked = performance.now()
    await attempt(audio, "resume")
    if audio.state == "running" and performance.now() - asked < _LATEST_MS:
        _play(audio, cue)


@cache
def _audio() -> Any:
    with suppress(JsException, AttributeError):  # No speaker, or no Web Audio.
        return window.AudioContext.new()
    return None


def _play(audio: Any, cue: Cue) -> None:
    for tone in _TONES[cue]:
        _sound(audio, tone)


def _sound(audio: Any, tone: _Tone) -> None:
    start = audio.currentTime + tone.delay
    wave, fader = audio.createOscillator(), audio.createGain()
    wave.type, wave.frequency.value = "triangle", tone.hertz
    fader.gain.setValueAtTime(tone.volume, start)
    fader.gain.exponentialRampToValueAtTime(0.0005, start + tone.seconds)
    wave.connect(fader).connect(audio.destination)
    wave.start(start)
    wave.stop(start + tone.seconds)
