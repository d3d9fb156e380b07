"""Turn nested lists of integers and bytes into a compact save, and back.

Each item starts with a byte that holds its kind (2 bits) and the low 5 bits of its value or
length. While a byte's top bit is set, another follows with 7 more bits.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def pack(value: Any) -> bytes:
    """Pack an integer, bytes, or a list, tuple or array of such. 0 to 31 take one byte."""
    out = bytearray()
    _write(out, value)
    return bytes(out)


def _write(out: bytearray, value: Any) -> None:
    if isinstance(value, int) or isinstance(value, bool):  # noqa: SIM101 - a tuple would allocate
        kind = 1 if value < 0 else 0
        number = ~value if kind else value
    elif isinstance(value, str):
        raise TypeError("encode text before packing it")
    else:
        kind = 2 if isinstance(value, (bytes, bytearray)) else 3
        number = len(value)
    byte = kind << 5 | number & 31
    number >>= 5
    while number:
        out.append(byte | 128)
        byte = number & 127
        number >>= 7
    out.append(byte)
    if kind == 2:
        out.extend(value)
    elif kind == 3:
        for item in value:
            _write(out, item)


def unpack(data: bytes) -> Any:
    """Undo `pack`. Sequences come back as lists, and True and False as 1 and 0."""
    try:
        value, end = _read(data, 0)
    except IndexError:
        end = -1
    if end != len(data):
        raise ValueError("damaged save")
    return value


def _read(data: bytes, at: int) -> tuple[Any, int]:
    kind = data[at] >> 5 & 3
    number = data[at] & 31
    shift = 5
    while data[at] & 128:
        at += 1
        number |= (data[at] & 127) << shift
        shift += 7
    at += 1
    if kind < 2:
        return (~number if kind else number), at
    if kind == 2:
        return data[at : at + number], at + number
    items = []
    for _ in range(number):
        item, at = _read(data, at)
        items.append(item)
    return items, at
