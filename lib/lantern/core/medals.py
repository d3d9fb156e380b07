"""Read a game's medals.toml."""

from __future__ import annotations

from binascii import crc32

from lantern.core import toml
from lantern.core.words import MISSING, encode, wrap

MAX_MEDALS = 30
MAX_TITLE = 22


def key_of(name: str) -> int:
    """Return the number under which the medal of that `name` is stored."""
    return crc32(name.encode()) & 0xFFFF


def read(path: str) -> list[tuple[str, bytes, bytes]]:
    """Return the name, title and hint of each medal in the file at `path`.

    A mistake is a ValueError with the file, the line, the row, the key and the cause.
    """
    rows: list[tuple[str, bytes, bytes]] = []
    names: dict[int, str] = {}
    for name, values, line in toml.tables(path):
        try:
            if not name or len(rows) == MAX_MEDALS:
                raise ValueError("start each of up to %d medals with a [name]" % MAX_MEDALS)
            if key_of(name) in names:
                raise ValueError("would be stored as [%s] is: rename it" % names[key_of(name)])
            title, hint = values.pop("title", None), values.pop("hint", None)
            for key in values:
                raise ValueError(key + " is not one of hint, title")
            title, hint = _codes("title", title), _codes("hint", hint)
            if len(title) > MAX_TITLE or b"\n" in title:
                raise ValueError("title must be one line of up to %d letters" % MAX_TITLE)
            if len(wrap(hint, 30)) > 3:
                raise ValueError("hint must fit 3 lines of 30 letters")
        except ValueError as error:
            from lantern.core.columns import line_of

            line = line_of(path, line, str(error).split()[0])
            row = "[%s] " % name if name else ""
            raise ValueError("%s line %d: %s%s" % (path, line, row, error)) from None
        names[key_of(name)] = name
        rows.append((name, title, hint))
    return rows


def _codes(key: str, value: object) -> bytes:
    codes = encode(value) if isinstance(value, str) else b""
    if not codes:
        raise ValueError(key + (" is missing" if value is None else " must be words in quotes"))
    if bytes((MISSING,)) in codes:
        raise ValueError(key + " has a letter that the font lacks")
    return codes
