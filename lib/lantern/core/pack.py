"""Turn nested lists of integers, bytes and text into a compact save, and back.

Each item starts with a byte that holds its kind (2 bits) and the low 5 bits of its value or
length. While a byte's top bit is set, another follows with 7 more bits.

Text starts with two bytes that nothing else does: 128 + n, and 0. It is then the same as the nth
text so far, or if n is 0 its bytes follow.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NUMBER, _NEGATIVE, _BYTES, _LIST = range(4)


def pack(value: Any) -> bytes:
    """Pack a `value`: an integer, bytes, a str, or a list, tuple or array of such.

    0 to 31 take one byte, and a str that has come before takes two.

        data = pack((level, [3, 1, 4], b"ABC"))
    """
    out = bytearray()
    put = out.append
    parts = []  # a full heap may have no two gaps that are as long as the whole
    texts: list[str] = []
    open_lists = [iter((value,))]  # not recursion: a board's call stack is short
    while open_lists:
        if len(out) > 64:
            parts.append(bytes(out))
            out[:] = b""
        for item in open_lists[-1]:
            sort = type(item)
            if sort is int and 0 <= item < 32:  # most are
                put(item)
                continue
            if sort is list:
                kind, number = _LIST, len(item)
            elif sort is bool or isinstance(item, int):
                kind = _NEGATIVE if item < 0 else _NUMBER
                number = ~item if kind else item
            elif isinstance(item, str):
                nth = texts.index(item) + 1 if item in texts else 0
                put(128 + nth)
                put(0)
                if nth:
                    continue
                if len(texts) < 127:
                    texts.append(item)
                item = item.encode()
                kind, number = _BYTES, len(item)
            elif isinstance(item, (dict, float)):
                raise TypeError("cannot pack a " + sort.__name__)
            else:
                kind = _BYTES if isinstance(item, (bytes, bytearray)) else _LIST
                number = len(item)
            byte = kind << 5 | number & 31
            number >>= 5
            while number:
                put(byte | 128)
                byte = number & 127
                number >>= 7
            put(byte)
            if kind == _BYTES:
                out.extend(item)
            elif kind == _LIST:
                open_lists.append(iter(item))
                break
        else:
            open_lists.pop()
    parts.append(bytes(out))
    return b"".join(parts)


def unpack(data: bytes) -> Any:
    """Return what `data` was packed from. Sequences come back as lists, and True as 1."""
    whole: list[Any] = []
    open_lists = [(whole, 1)]  # each with its length
    texts: list[str] = []
    at = 0
    try:
        while open_lists:
            items, length = open_lists[-1]
            if len(items) == length:
                open_lists.pop()
                continue
            if data[at] < 32:  # most are
                items.append(data[at])
                at += 1
                continue
            is_text = data[at] & 128 and not data[at + 1]
            if is_text:
                nth = data[at] & 127
                at += 2
                if nth:
                    items.append(texts[nth - 1])
                    continue
            kind, number, shift = data[at] >> 5 & 3, data[at] & 31, 5
            while data[at] & 128:
                at += 1
                number |= (data[at] & 127) << shift
                shift += 7
            at += 1
            if kind == _LIST:
                items.append([])
                open_lists.append((items[-1], number))
            elif kind == _BYTES:
                items.append(data[at : at + number])
                at += number
                if is_text:
                    items[-1] = str(items[-1], "utf-8")
                    texts.append(items[-1])
            else:
                items.append(~number if kind else number)
    except IndexError:
        at = -1
    if at != len(data):
        raise ValueError("damaged save")
    return whole[0]
