"""Titles, names and ids as the bits of a link."""

import re
from collections.abc import Iterator

from omino.formats.bits import Reader, expect, fixed, number
from omino.formats.set_id import SET_ID

# In UTF-8, ten Russian titles would be longer than their puzzles.
_SIGNS = " 0123456789.,:;!?-–—×()«»'\"№/"
_ALPHABETS = ("abcdefghijklmnopqrstuvwxyz" + _SIGNS, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя" + _SIGNS)
_LETTER_BITS = 6
_CAPITAL, _OTHER = 62, 63  # Before a small letter, and before a code point.
_MOST_SHARED = 100  # Of a title's start. It keeps a short link from standing for a huge text.
_HEX_ID, _HEX_ID_BITS = re.compile(r"[0-9a-f]{16}"), 64


def id_bits(id: str) -> str:
    """The ids that Omino makes take 65 bits. Any other is spelled out."""
    return "0" + fixed(int(id, 16), _HEX_ID_BITS) if _HEX_ID.fullmatch(id) else "1" + text_bits(id)


def read_id(reader: Reader) -> str:
    id = read_text(reader) if reader.fixed(1) else f"{reader.fixed(_HEX_ID_BITS):016x}"
    expect(SET_ID.fullmatch(id))
    return id


def text_bits(text: str, before: str = "") -> str:
    """How much of the text before it this one starts with, and then the rest."""
    text = text.encode(errors="replace").decode()
    shared = max(n for n in range(len(before[:_MOST_SHARED]) + 1) if text.startswith(before[:n]))
    rest = text[shared:]
    spellings = (
        fixed(index, 1) + "".join(_letter_bits(rest, alphabet))
        for index, alphabet in enumerate(_ALPHABETS)
    )
    return number(shared) + number(len(rest)) + (min(spellings, key=len) if rest else "")


def _letter_bits(text: str, alphabet: str) -> Iterator[str]:
    capitals = alphabet.upper()
    for letter in text:
        if letter in alphabet:
            yield fixed(alphabet.index(letter), _LETTER_BITS)
        elif letter in capitals:
            yield fixed(_CAPITAL, _LETTER_BITS) + fixed(capitals.index(letter), _LETTER_BITS)
        else:
            yield fixed(_OTHER, _LETTER_BITS) + number(ord(letter))


def read_text(reader: Reader, before: str = "") -> str:
    shared, length = reader.number(), reader.number()
    expect(shared <= min(len(before), _MOST_SHARED))
    alphabet = _ALPHABETS[reader.fixed(1)] if length else ""
    return before[:shared] + "".join(_read_letter(reader, alphabet) for _ in range(length))


def _read_letter(reader: Reader, alphabet: str) -> str:
    code = reader.fixed(_LETTER_BITS)
    if code == _OTHER:
        point = reader.number()
        expect(point < 0xD800 or 0xE000 <= point <= 0x10FFFF)
        return chr(point)
    if code == _CAPITAL:
        alphabet, code = alphabet.upper(), reader.fixed(_LETTER_BITS)
    expect(code < len(alphabet))
    return alphabet[code]
