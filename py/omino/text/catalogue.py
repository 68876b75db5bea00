"""Looking up text: plurals, number formats, and the choice of a language."""

from __future__ import annotations

import gettext
import json
import os
from collections.abc import Iterable
from functools import cache

from omino.text.po import parse_po

FALLBACK = "en"
_FOLDER = os.path.dirname(__file__)


class Message:
    """Text that is not yet in any language, so that a switch of language reaches it too."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def is_like(self, other: Message) -> bool:
        """Whether it is the same sentence, whatever the values."""
        return self.key == other.key

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values!r})"


class Catalogue:
    """`t("play.pieces", n=3)`: `n` picks the plural form, and `{n}` prints it."""

    def __init__(self, language: str, entries: dict[str, list[str]]) -> None:
        self.language = language
        self.entries = entries
        rule = entries[""][0].partition("plural=")[2].partition("\n")[0].partition(";")[0]
        self._plural = gettext.c2py(rule)

    def __call__(self, key: str | Message, /, **values: object) -> str:
        if isinstance(key, Message):
            return self(key.key, **key.values)
        forms = self.entries.get(key, [""])
        count = values.get("n")
        form = forms[self._plural(count) if len(forms) > 1 and isinstance(count, int) else 0]
        if not form:
            if self.language == FALLBACK:
                raise KeyError(key)
            return catalogue(FALLBACK)(key, **values)
        return form.format_map({name: self._shown(value) for name, value in values.items()})

    def number(self, value: float) -> str:
        """Whole numbers exactly; others to one decimal place at most."""
        digits = f"{value:,}" if isinstance(value, int) else f"{value:,.1f}".removesuffix(".0")
        if digits.isdigit():
            return digits
        marks = {ord(","): self("number.group"), ord("."): self("number.decimal")}
        return digits.translate(marks)

    def _shown(self, value: object) -> str:
        if isinstance(value, Message):
            return self(value)
        return self.number(value) if isinstance(value, int | float) else str(value)


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(_files()))


@cache
def catalogue(language: str = FALLBACK) -> Catalogue:
    return Catalogue(language, _entries(language))


def reread_catalogues() -> None:
    """The built site begins with a part of each catalogue, and gets the whole file later."""
    for language in languages():
        catalogue(language).entries.update(_entries(language))


def _entries(language: str) -> dict[str, list[str]]:
    name = _files()[language]
    parse = parse_po if name.endswith(".po") else json.loads
    with open(os.path.join(_FOLDER, name), encoding="utf-8") as file:
        return dict(parse(file.read()))


def _files() -> dict[str, str]:
    """By language. The built site has JSON in place of each PO file."""
    names = (name for name in os.listdir(_FOLDER) if name.endswith((".po", ".json")))
    return {name.partition(".")[0]: name for name in names}


def preferred_language(tags: Iterable[str]) -> str:
    """The first language on offer among tags such as "ru-RU"."""
    known = {language.lower().replace("_", "-"): language for language in languages()}
    for tag in tags:
        whole = tag.lower().replace("_", "-")
        if found := known.get(whole) or known.get(whole.partition("-")[0]):
            return found
    return FALLBACK
