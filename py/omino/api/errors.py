"""The errors of the interface, and the checks of arguments that raise them."""

import reprlib
from collections.abc import Collection, Mapping
from typing import Any

from omino.text import catalogue


class InputError(ValueError):
    """Bad input of any kind. The message names the cause."""


class UnsureSymbol(InputError):
    """A drawing is refused until `symbol` is given a meaning."""

    def __init__(self, doubt: str, symbol: str) -> None:
        super().__init__(doubt, symbol)
        self.doubt, self.symbol = doubt, symbol

    def __str__(self) -> str:
        return f"{self.doubt} {catalogue()('python.say_which', mark=repr(self.symbol))}"


class NotMet(InputError):
    """No such puzzle was made. `generate(**error.nearest)` succeeds, unless that is None."""

    def __init__(self, reason: str, nearest: Mapping[str, Any] | None = None) -> None:
        super().__init__(reason, nearest)
        self.reason, self.nearest = reason, nearest

    def __str__(self) -> str:
        if self.nearest is None:
            return self.reason
        options = ", ".join(f"{name}={value!r}" for name, value in self.nearest.items())
        nearest = catalogue()("generate.nearest", command=f"omino.generate({options})")
        return f"{self.reason} {nearest}"


def refusal(key: str, /, **values: object) -> InputError:
    return InputError(catalogue()(key, **values))


def wrong_argument(key: str, name: str, value: object, **values: object) -> InputError:
    return refusal(key, name=name, value=reprlib.repr(value), **values)


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if not any(isinstance(value, str | int | None) and value == choice for choice in choices):
        raise wrong_argument("python.choice", name, value, choices=", ".join(map(repr, choices)))
