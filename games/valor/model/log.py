"""The one line of words at the foot of the screen."""

from __future__ import annotations

from lantern.core.words import ACCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    Word = bytes | int

_PLACE = ord("#")
_ZERO = ord("0") + ACCENT


class Log:
    def __init__(self) -> None:
        self.line = bytearray(32)
        self.revision = 0
        self.say(b"")

    def say(self, words: bytes, a: Word = 0, b: Word = 0, c: Word = 0, d: Word = 0) -> None:
        """Put a to d in place of each # in turn. Formatting would allocate."""
        line = self.line
        at = 0
        for code in words:
            if code != _PLACE:
                at = self._put(at, code)
                continue
            if isinstance(a, int):
                unit = 1
                while unit * 10 <= a:
                    unit *= 10
                while unit:
                    at = self._put(at, _ZERO + a // unit % 10)
                    unit //= 10
            else:
                for code in a:
                    at = self._put(at, code)
            a, b = b, c
            c = d
        for rest in range(at, 32):
            line[rest] = 32
        self.revision += 1

    def _put(self, at: int, code: int) -> int:
        if at < 32:
            self.line[at] = code
        return at + 1
