"""Every mode's top five, as the bytes that are saved: three for a score, and three initials."""

from micropython import const

from .settings import VOYAGE

PLACES = const(5)
_ROW = const(6)
SIZE = (VOYAGE + 1) * PLACES * _ROW


class Records:
    def __init__(self) -> None:
        self.rows = bytearray(b"\0\0\0---" * (SIZE // _ROW))

    def score(self, mode: int, place: int = 0) -> int:
        rows, at = self.rows, (mode * PLACES + place) * _ROW
        return rows[at] << 16 | rows[at + 1] << 8 | rows[at + 2]

    def initials(self, mode: int, place: int) -> bytes:
        at = (mode * PLACES + place) * _ROW
        return bytes(self.rows[at + 3 : at + _ROW])

    def put(self, mode: int, place: int, score: int, initials: bytes | bytearray) -> None:
        at = (mode * PLACES + place) * _ROW
        self.rows[at : at + _ROW] = score.to_bytes(3, "big") + bytes(initials)

    def add(self, mode: int, score: int, initials: bytes | bytearray) -> None:
        """Enter a `score` below any that is as good, unless it is too low."""
        for place in range(PLACES - 1, -1, -1):
            if score <= self.score(mode, place):
                return
            if place + 1 < PLACES:
                self.put(mode, place + 1, self.score(mode, place), self.initials(mode, place))
            self.put(mode, place, score, initials)
