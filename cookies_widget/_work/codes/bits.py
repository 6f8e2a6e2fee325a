"""Numbers and text as a string of bits, as few as may be."""

import zlib

MAX_NUMBER = 10**9
MAX_TEXT_BYTES = 4000
# Text takes 4 or 6 bits a character where one of these holds it. Otherwise it is UTF-8, deflated
# if that is shorter.
_SCRIPTS = ("0123456789/.,% -", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz /")
_WIDTHS = (4, 6, 8, 8)
_RAW = -15  # deflate with no header


class Writer:
    def __init__(self) -> None:
        self.parts: list[str] = []

    def bits(self, value: int, size: int) -> None:
        self.parts.append(f"{value:0{size}b}")

    def number(self, value: int, order: int = 0) -> None:
        """Exponential Golomb coding: small numbers are short, and none is too large."""
        digits = f"{value + 2**order:b}"
        self.parts.append("0" * (len(digits) - 1 - order) + digits)

    def text(self, text: str) -> None:
        script = next((n for n, known in enumerate(_SCRIPTS) if set(text) <= set(known)), 2)
        values = text.encode() if script == 2 else [_SCRIPTS[script].index(c) for c in text]
        if script == 2 and len(packed := zlib.compress(text.encode(), 9, _RAW)) < len(values):
            script, values = 3, packed
        self.number(script)
        self.number(len(values), 2)
        if isinstance(values, bytes):
            self.bits(int.from_bytes(values), 8 * len(values))
        else:
            self.parts += (f"{value:0{_WIDTHS[script]}b}" for value in values)


class Reader:
    """Raises ValueError for anything that `Writer` cannot have written."""

    def __init__(self, bits: str) -> None:
        self.all, self.at = bits, 0

    def bits(self, size: int) -> int:
        self.at += size
        if self.at > len(self.all):
            raise ValueError
        return int(self.all[self.at - size : self.at], 2)

    def number(self, order: int = 0, most: int = MAX_NUMBER) -> int:
        zeros = self.all.index("1", self.at) - self.at
        value = self.bits(2 * zeros + 1 + order) - (1 << order)
        if value > most:
            raise ValueError
        return value

    def text(self) -> str:
        script = self.number(most=3)
        values = [self.bits(_WIDTHS[script]) for _ in range(self.number(2, MAX_TEXT_BYTES))]
        if script == 3:
            try:
                return zlib.decompressobj(_RAW).decompress(bytes(values), MAX_TEXT_BYTES).decode()
            except zlib.error:
                raise ValueError from None
        if script == 2:
            return bytes(values).decode()
        return "".join(_SCRIPTS[script][value] for value in values)
