"""Check the values of a TOML table as they are taken. This is unloaded before play."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Table:
    def __init__(self, path: str, key: str, values: dict[str, Any], line: int) -> None:
        self.path = path
        self.key = key
        self.values = values
        self.line = line

    def error(self, cause: str) -> ValueError:
        where = " line %d: [%s]" % (self.line, self.key) if self.line else ":"
        return ValueError("%s%s %s" % (self.path, where, cause))

    def take(self, key: str, default: int | None = None) -> Any:
        if key not in self.values and default is None:
            raise self.error(key + " is missing")
        return self.values.pop(key, default)

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        value = self.take(key, default)
        if type(value) is not int or not low <= value <= high:
            raise self.error("%s must be a whole number from %d to %d" % (key, low, high))
        return value

    def text(self, key: str, most: int) -> str:
        value = self.take(key)
        if not (isinstance(value, str) and 0 < len(value) <= most):
            raise self.error("%s must be 1 to %d letters in quotes" % (key, most))
        return value

    def tiles(self, key: str, least: int, most: int, count: int) -> bytes:
        """Take an array of pictures, from a sheet that has `count` of them."""
        value = self.take(key)
        if not (isinstance(value, list) and least <= len(value) <= most):
            size = "%d to %d" % (least, most) if most > least else most
            raise self.error("%s must be an array of %s pictures" % (key, size))
        for tile in value:
            if type(tile) is not int or not 0 <= tile < count:
                raise self.error("%s: %r is not a picture from 0 to %d" % (key, tile, count - 1))
        return bytes(value)

    def finish(self) -> None:
        """Refuse what was not taken: it is most likely a key misspelt."""
        if self.values:
            raise self.error(min(self.values) + " is not a key here")


def count_tiles(path: str, width: int, height: int) -> int:
    """Return how many tiles of a size a BMP file holds."""
    try:
        with open(path, "rb") as file:
            header = file.read(26)
    except OSError:
        header = b""
    if len(header) < 26 or header[:2] != b"BM":
        raise ValueError(path + ": missing, or not a BMP file")
    rows = header[22] | header[23] << 8
    rows = min(rows, 65536 - rows)  # it is negative if the top row comes first
    return min(255, (header[18] | header[19] << 8) // width * (rows // height))
