"""Numbers packed as bits, and bits spelled in letters and digits, which no chat program mangles."""

from omino.formats.errors import FormatError

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_GROUP_BITS = 29
_GROUP_DIGITS = 5  # 62**5 is just over 2**29.


def fixed(value: int, width: int) -> str:
    return f"{value:0{width}b}"


def number(value: int) -> str:
    """Any number from 0 up, small ones in few bits: 1, 010, 011, 00100 (exponential Golomb)."""
    bits = f"{value + 1:b}"
    return "0" * (len(bits) - 1) + bits


def spelled(value: int, length: int) -> str:
    return "".join(DIGITS[value // 62**place % 62] for place in reversed(range(length)))


def to_digits(bits: str) -> str:
    groups = (bits[at : at + _GROUP_BITS] for at in range(0, len(bits), _GROUP_BITS))
    return "".join(spelled(int(g.ljust(_GROUP_BITS, "0"), 2), _GROUP_DIGITS) for g in groups)


def expect(condition: object) -> None:
    if not condition:
        raise FormatError("link.damaged")


class Reader:
    """Reads back what `to_digits` wrote. Raises FormatError."""

    def __init__(self, digits: str) -> None:
        expect(len(digits) % _GROUP_DIGITS == 0)
        starts = range(0, len(digits), _GROUP_DIGITS)
        self._bits = "".join(_group(digits[at : at + _GROUP_DIGITS]) for at in starts)
        self._at = 0

    def bits(self, count: int) -> str:
        expect(self._at + count <= len(self._bits))
        self._at += count
        return self._bits[self._at - count : self._at]

    def fixed(self, width: int) -> int:
        return int(self.bits(width), 2)

    def number(self) -> int:
        zeros = self._bits.find("1", self._at) - self._at
        expect(zeros >= 0)
        return self.fixed(2 * zeros + 1) - 1

    def finish(self) -> None:
        rest = self._bits[self._at :]
        expect(len(rest) < _GROUP_BITS and "1" not in rest)


def _group(digits: str) -> str:
    value = 0
    for digit in digits:
        expect(digit in DIGITS)
        value = value * 62 + DIGITS.index(digit)
    expect(value < 2**_GROUP_BITS)
    return fixed(value, _GROUP_BITS)
