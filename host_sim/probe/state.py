"""The checksum of a game's state. It runs on MicroPython too, and must agree there."""

from __future__ import annotations

from array import array
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These pass between the rules and the console, and depend on when frames are drawn.
_NOT_STATE = ("events", "folder", "medal_slots", "wants_quit", "wants_save")
_LISTS = (list, tuple, array, memoryview, range)
PATIENCE = 100_000
_patience = [0]


def state_crc(game: Any, patience: int = PATIENCE) -> int:
    """Return the CRC-32 of all that the game's `snapshot` holds.

    It is taken as a tree, which needs no memory. Objects that link to one another make that tree
    vast, so each object uses up `patience`, by the square of its depth. With none left, the state
    is taken as a graph.
    """
    state = game.snapshot()
    _patience[0] = patience
    try:
        return _add(state, 0, [])
    except RuntimeError:  # or the stack ran out
        return _graph_crc(state)


def _in_order(keys: Any, parents: list[int]) -> list[Any]:
    try:
        return sorted(keys)
    except TypeError:  # objects, or values of several types
        return sorted(keys, key=lambda key: _add(key, 0, parents))


def _fields(value: Any) -> list[Any]:
    fields = getattr(value, "__dict__", {})
    return [fields[name] for name in sorted(fields) if name not in _NOT_STATE]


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
    elif not isinstance(value, _LISTS):
        parents = parents + [id(value)]
        _patience[0] -= len(parents) ** 2
        if _patience[0] < 0:
            raise RuntimeError
        value = _fields(value)
    crc = crc32(b"[", crc)
    for item in value:
        crc = crc32(b"%d," % item, crc) if type(item) is int else _add(item, crc, parents)
    return crc32(b"]", crc)


def _is_plain(value: Any) -> bool:
    plain = (int, bool, float, str, bytes, bytearray, array, memoryview, range)
    return value is None or isinstance(value, plain) or callable(value)


def _rank(key: Any, numbers: dict[int, int]) -> Any:
    """Return what puts a key of a set or a dict in the same place on every VM."""
    if _is_plain(key):
        return 0, _add(key, 0, [])
    if isinstance(key, tuple):
        return 1, [_rank(part, numbers) for part in key]
    if isinstance(key, frozenset):
        return 2, sorted([_rank(part, numbers) for part in key])
    return 3, numbers.get(id(key), -1), _add(list(filter(_is_plain, _fields(key))), 0, [])


def _graph_crc(state: Any) -> int:
    """Go through each object once, nearest first. A link counts as the number of its object."""
    numbers: dict[int, int] = {}
    queue: list[Any] = [[state]]
    unordered: list[Any] = []  # these come last, when most of what they hold has its number
    crc = 0
    while queue or unordered:
        values, queue = queue or [unordered.pop(0)], []
        for value in values:
            if isinstance(value, (set, frozenset, dict)):
                keys = sorted(value, key=lambda key: _rank(key, numbers))
                value = keys + [value[key] for key in keys] if isinstance(value, dict) else keys
            for item in value if isinstance(value, _LISTS) else _fields(value):
                if _is_plain(item):
                    crc = _add(item, crc, [])
                    continue
                if id(item) not in numbers:
                    (unordered if isinstance(item, (set, frozenset, dict)) else queue).append(item)
                    if not isinstance(item, tuple):  # whether equal ones are one depends on the VM
                        numbers[id(item)] = len(numbers)
                crc = crc32(b"@%d," % numbers.get(id(item), -1), crc)
            crc = crc32(b"]", crc)
    return crc
