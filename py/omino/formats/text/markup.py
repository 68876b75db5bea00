"""Taking off what forums, chats and mail put around a text: tags, fences and quote marks."""

import html
import re
from collections.abc import Iterator
from itertools import islice

from omino.formats.text.arrays import without_brackets

Numbered = list[tuple[int, str]]  # Each line's text, with the number that it had in the file.

_BLOCK_TAG = re.compile(
    r"\[/?(?:code|quote|pre|spoiler)(?:[= ][^\[\]]{0,200}+)?\]"
    r"|</?(?:pre|code|blockquote|p|div|br)(?: [^<>]{0,200}+)?/?>"
    r"|```++|^~~~(?=[a-z]*+$)"
    r"|^\s*+(?:code|код):\s*+(?:\[?select(?: all)?\]?|выделить вс[её]|$)",
    re.IGNORECASE,
)
_INLINE_TAG = re.compile(
    r"\[/?(?:(?i:font|size|color|tt)|b|i|u)(?:=[^\[\]]{0,200}+)?\]"
    r"|</?(?:span|font|tt|samp|b|i|html|body)(?: [^<>]{0,200}+)?>"
    r"|(?i:^\s*+<!doctype[^<>]*+>)"
)
_QUOTE = re.compile(r"^ *+>(?: ?>)*+ ?")
_TICKED = re.compile(r"^ *+`([^`]++)` *+$")
_FENCE_WORD = re.compile(r"(?:```|~~~)([\w+-]++)\s*+$")
_LANGUAGES = ("text", "txt", "plain", "plaintext", "none", "json", "csv", "ini", "md", "python")
_SIGNS = "[<>`~&:"
MOST_LINES = 2500
_MOST_MARKUP = {_BLOCK_TAG: 2 * MOST_LINES, _INLINE_TAG: 25_000}


def without_markup(text: str) -> str:
    """For formats other than drawings. A longer text than anyone posts is left as it is."""
    if text.count("\n") > MOST_LINES:
        return text
    return "\n".join(line for _, line in bare_lines(list(enumerate(text.split("\n"), 1))))


def bare_lines(lines: Numbered) -> Numbered:
    whole = "".join(text for _, text in lines)
    if not any(sign in whole for sign in _SIGNS) or _is_overgrown(whole):
        return lines
    unquoted = [(n, _QUOTE.sub("", text)) for n, text in lines]
    below = [*(text for _, text in unquoted[1:]), ""]
    untagged = [
        (number, part)
        for (number, text), following in zip(unquoted, below, strict=True)
        for part in _untagged(text, following)
    ]
    return without_brackets(untagged)


def _is_overgrown(text: str) -> bool:
    """It has more markup than a drawing could need, and taking that off would take seconds."""
    signs = sum(map(text.count, "[<`&"))
    return any(
        signs > most and any(islice(pattern.finditer(text), most, None))
        for pattern, most in _MOST_MARKUP.items()
    )


def _untagged(text: str, following: str) -> Iterator[str]:
    """A tag that opens or closes a block also parts the line, as it does on the screen."""
    if text.startswith("“"):  # A title, to be kept as it is.
        yield text
        return
    word = _FENCE_WORD.search(text[-40:])
    if word and _is_language(word[1], following):
        text = text.rstrip().removesuffix(word[1])
    first, *others = _BLOCK_TAG.split(_INLINE_TAG.sub("", text))
    # A space after a tag is no indentation, unless the row needs it to line up with the next.
    others = [part[1:] if _is_pushed(part, following) else part for part in others]
    for part in [part for part in (first, *others) if part.strip()] or ["" if others else first]:
        yield html.unescape(_TICKED.sub(r"\1", part)).replace("\xa0", " ")


def _is_pushed(part: str, following: str) -> bool:
    row = _BLOCK_TAG.sub("", following).rstrip()
    return part[:1] == " " != row[:1] and len(part.rstrip()) == len(row) + 1


def _is_language(word: str, following: str) -> bool:
    """Or else the first row of the drawing, which stands on the fence's own line."""
    goes_on = any(a == b for a, b in zip(word, following, strict=False))
    is_like = len(word) == len(following.rstrip()) and following.islower()
    return word.lower() in _LANGUAGES or (word.islower() and not goes_on and not is_like)
