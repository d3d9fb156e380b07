"""Give MicroPython the `memoryview.cast` that CircuitPython has. The layout is py/objarray.h's."""

import struct

import uctypes  # type: ignore[import-not-found]

_WRITABLE = 128


def _cast(view: memoryview, typecode: str) -> memoryview:
    cast = view[:]
    header = uctypes.bytearray_at(id(cast), 12)
    kind, length = struct.unpack_from("II", header, 4)  # the rest of `kind` is the view's offset
    old, new = struct.calcsize(chr(kind & 127)), struct.calcsize(typecode)
    if length * old % new or (kind >> 8) * old % new:
        raise TypeError("memoryview: length is not a multiple of itemsize")
    kind = (kind >> 8) * old // new << 8 | kind & _WRITABLE | ord(typecode)
    struct.pack_into("II", header, 4, kind, length * old // new)
    return cast


_METHODS = dict(memoryview.__dict__, cast=_cast)


def install() -> None:
    """The type's table of methods is read-only to Python, so its bytes are replaced."""
    uctypes.bytearray_at(id(memoryview.__dict__), 16)[:] = uctypes.bytes_at(id(_METHODS), 16)
