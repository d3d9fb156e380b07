"""The checksum of a game's state. It runs on MicroPython too, and must agree there."""

from __future__ import annotations

from array import array
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These pass between the rules and the console, and depend on when frames are drawn.
_NOT_STATE = ("events", "folder", "wants_quit", "wants_save")


def state_crc(game: Any) -> int:
    """Return the CRC-32 of all that the game's `snapshot` holds."""
    return _add(game.snapshot(), 0, [])


def _in_order(keys: Any, parents: list[int]) -> list[Any]:
    try:
        return sorted(keys)
    except TypeError:  # objects, or values of several types
        return sorted(keys, key=lambda key: _add(key, 0, parents))


def _add(value: Any, crc: int, parents: list[int]) -> int:
    if isinstance(value, (int, bool)):  # on MicroPython a bool is no int
        return crc32(b"%d," % (value + 0), crc)
    if isinstance(value, str):
        value = value.encode()
    if isinstance(value, (bytes, bytearray)):
        return crc32(value, crc32(b"%d:" % len(value), crc))
    if isinstance(value, float):
        return crc32(b"%.4g," % value, crc)  # a board keeps only about six digits
    if isinstance(value, (set, frozenset)):
        value = _in_order(value, parents)
    elif isinstance(value, dict):
        value = [(key, value[key]) for key in _in_order(value, parents)]
    elif value is None or callable(value) or id(value) in parents:
        return crc32(b"-", crc)
    elif not isinstance(value, (list, tuple, array, memoryview, range)):
        parents = parents + [id(value)]
        fields = getattr(value, "__dict__", {})
        value = [fields[name] for name in sorted(fields) if name not in _NOT_STATE]
    crc = crc32(b"[", crc)
    for item in value:
        crc = crc32(b"%d," % item, crc) if type(item) is int else _add(item, crc, parents)
    return crc32(b"]", crc)
