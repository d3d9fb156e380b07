"""Read one data file into columns, and check it against its keys. This is unloaded afterwards."""

from __future__ import annotations

from lantern.core import toml
from lantern.core.words import encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_"


def read(folder: str, file: str, keys: Any, letters: int, known: list[str]) -> tuple[Any, Any]:
    table: Any = type("Table", (), {key: [0] for key in keys})
    table.name, table.marks, names = [b""], b"\0\0", [""]
    pictures = _Pictures(folder)
    for name, given, line in toml.tables(folder + file):
        try:
            if not 0 < len(name) <= letters or name.strip(_LETTERS) or len(names) > 40:
                raise ValueError(
                    "start each of up to 40 tables with a [name] of 1-%d small letters" % letters
                )
            for key in given:
                if key not in keys:
                    raise ValueError("%s is not one of %s" % (key, ", ".join(sorted(keys))))
            for key in keys:
                value = _value(key, given[key], keys[key][1]) if key in given else keys[key][0]
                if value is None:
                    raise ValueError(key + " is missing")
                getattr(table, key).append(value)
            _relate(pictures, table, name, known)
        except ValueError as error:
            raise ValueError("%s%s line %d: [%s] %s" % (folder, file, line, name, error)) from None
        names.append(name)
        table.name.append(encode(name[:1].upper() + name[1:].replace("_", " ")))
        mark = 0
        for code in name.encode():
            mark = (mark * 251 + code) % 65521
        table.marks += bytes((mark >> 8, mark & 255))
    # A list takes four bytes a number, and room to grow.
    columns = {"name": tuple(table.name), "marks": table.marks}
    for key in keys:
        column = getattr(table, key)
        small = all([type(value) is int and value < 256 for value in column])
        columns[key] = bytes(column) if small else tuple(column)
    return type("Table", (), columns), names


def _relate(pictures: _Pictures, table: Any, name: str, known: list[str]) -> None:
    """Check what depends on more than one key of the last row."""
    if known:
        needs = table.needs[-1]
        for item in [name] + needs:
            if item not in known[1:]:
                raise ValueError("%s is not in items.toml" % (item,))
        if not 0 < len(set(needs)) <= 3:
            raise ValueError("needs must name 1 to 3 different items")
        table.needs[-1] = bytes(sorted([known.index(item) for item in needs]))
    elif hasattr(table, "carry"):
        if bool(table.carry[-1]) == bool(table.home[-1]) or (table.count[-1] and table.carry[-1]):
            raise ValueError("give a contestant carry, or an animal home and count")
        if table.carry[-1]:
            pictures.check(name + ".bmp", 5)
        else:
            pictures.check("actors.bmp", table.icon[-1] + 2)
    else:
        pictures.check("items.bmp", table.icon[-1])
        if table.grows[-1] and table.grows[-1] in table.grows[:-1]:
            raise ValueError("another item already grows there")
        if table.use[-1] == 2:
            table.stack[-1], table.spoils[-1] = 1, 0  # each holds its own sips
        elif table.gives[-1] > table.stack[-1]:
            raise ValueError("gives is more than stack")


class _Pictures:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.widths: dict[str, int] = {}

    def check(self, file: str, tile: int) -> None:
        if file not in self.widths:
            try:
                with open(self.folder + file, "rb") as picture:
                    self.widths[file] = int.from_bytes(picture.read(20)[18:], "little")
            except OSError:
                raise ValueError("needs the picture " + file) from None
        if self.widths[file] <= tile * 16:
            raise ValueError("%s has no tile %d" % (file, tile))


def _value(key: str, value: Any, form: Any) -> Any:
    kind = type(value)
    if isinstance(form, tuple):
        if kind is int and form[0] <= value <= form[1]:
            return value
        wanted = "a whole number from %d to %d" % form
    elif isinstance(form, float):
        if kind in (int, float) and 0 <= value <= form:
            return round(value * 100)
        wanted = "kilograms from 0 to %d" % form
    elif isinstance(form, str):
        words = form.split()
        if value in words:
            return words.index(value) + 1
        wanted = "one of " + form.replace(" ", ", ")
    elif isinstance(form, list):
        if kind is list and len(value) == len(form):
            return tuple([_value(key, value[at], form[at]) for at in range(len(form))])
        wanted = "a list of %d numbers" % len(form)
    elif kind is form:
        return value
    else:
        wanted = "true or false" if form is bool else "a list of items"
    raise ValueError("%s must be %s, not %r" % (key, wanted, value))
