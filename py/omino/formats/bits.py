"""Numbers packed as bits, and bits spelled in letters and digits, which no chat program mangles."""

from omino.formats.errors import FormatError

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_GROUP_BITS = 29
GROUP_DIGITS = 5  # 62**5 is just over 2**29.
_LONGEST_NUMBER = 200  # Bits: twice what the most copies of a piece take.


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
    return "".join(spelled(int(g.ljust(_GROUP_BITS, "0"), 2), GROUP_DIGITS) for g in groups)


def expect(condition: object) -> None:
    if not condition:
        raise FormatError("link.damaged")


class Reader:
    """Reads back what `to_digits` wrote, unpacking only what is asked for. Raises FormatError."""

    def __init__(self, digits: str) -> None:
        expect(len(digits) % GROUP_DIGITS == 0)
        starts = range(0, len(digits), GROUP_DIGITS)
        self._groups = (_group(digits[at : at + GROUP_DIGITS]) for at in starts)
        self._bits = ""

    def bits(self, count: int) -> str:
        while len(self._bits) < count:
            self._unpack()
        taken, self._bits = self._bits[:count], self._bits[count:]
        return taken

    def fixed(self, width: int) -> int:
        return int(self.bits(width), 2)

    def number(self) -> int:
        while (zeros := self._bits.find("1")) < 0:
            expect(len(self._bits) < _LONGEST_NUMBER)
            self._unpack()
        return self.fixed(2 * zeros + 1) - 1

    def finish(self) -> None:
        expect("1" not in self._bits and next(self._groups, None) is None)

    def _unpack(self) -> None:
        group = next(self._groups, "")
        expect(group)
        self._bits += group


def _group(digits: str) -> str:
    value = 0
    for digit in digits:
        expect(digit in DIGITS)
        value = value * 62 + DIGITS.index(digit)
    expect(value < 2**_GROUP_BITS)
    return fixed(value, _GROUP_BITS)
