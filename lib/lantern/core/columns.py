"""Read a data file into a Table, with the fields that only tables have."""

from __future__ import annotations

import gc

from lantern.core import toml
from lantern.core.fields import Field, wrong
from lantern.core.table import Table
from lantern.core.words import MISSING, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    from lantern.core.rules import Rules

    Declared = TypeVar("Declared", bound=Table)

MAX_ROWS = 255  # so that a row's number fits a byte


def decimal(low: float, high: float, places: int, default: int | None = None) -> Field[int]:
    """Return a field for a number from `low` to `high`, with up to so many `places`.

    Rules use no floats, so with 3 places 0.75 is kept as 750. So is `default` given.
    """
    scale: int = 10**places

    def read(value: Any, game: Any) -> int:
        slack = scale / 100_000  # a float is only close to the decimal that was written
        if type(value) not in (int, float) or not low - 1e-5 <= value <= high + 1e-5:
            raise wrong("a number from %g to %g" % (low, high), value)
        if abs(value * scale - round(value * scale)) > slack * max(1, abs(value)):
            raise wrong("a multiple of %g" % (1 / scale), value)
        return int(round(value * scale))  # noqa: RUF046

    field = Field(read, default, 0)
    field.low, field.high = round(low * scale), round(high * scale)
    field.places = places
    return field


def flag(default: bool = False) -> Field[int]:
    """Return a field for true or false, or else `default`. It is kept as 1 or 0."""

    def read(value: Any, game: Any) -> int:
        if type(value) is not bool:
            raise wrong("true or false", value)
        return int(value)

    return Field(read, int(default), 0)


def text(most: int) -> Field[bytes]:
    """Return a field for 1 to `most` letters. They are kept as the font's codes."""

    def read(value: Any, game: Any) -> bytes:
        codes = encode(value) if isinstance(value, str) else b""
        if not 0 < len(codes) <= most:
            raise wrong("1 to %d letters, in quotes" % most, value)
        if bytes((MISSING,)) in codes:
            raise ValueError("has a letter that the font lacks")
        return codes

    return Field(read, None, b"")


def title(most: int) -> Field[bytes]:
    """Return a field for the row's own name, of up to `most` letters, as a player sees it.

    The row [raw_meat] gives b"Raw meat".
    """
    field = text(most)
    field.from_name = True
    return field


def one_of(*words: str, default: str | None = None) -> Field[str]:
    """Return a field for one of `words`, or else `default`."""

    def read(value: Any, game: Any) -> str:
        if value not in words:
            raise wrong("one of " + ", ".join(words), value)
        return words[words.index(value)]  # which takes no memory of its own

    return Field(read, default, "")


def tile_of(file: str, width: int, height: int, default: int | None = None) -> Field[int]:
    """Return a field for a tile, `width` by `height`, of a BMP `file`, or `default`."""
    counts: dict[str, int] = {}

    def read(value: Any, game: Any) -> int:
        if game.folder not in counts:
            try:
                with open(game.folder + file, "rb") as picture:
                    size = picture.read(26)[18:]
            except OSError:
                raise ValueError("needs the picture " + file) from None
            across, down = int.from_bytes(size[:2], "little"), int.from_bytes(size[4:6], "little")
            counts[game.folder] = across // width * (min(down, 65536 - down) // height)
        if type(value) is not int or not 0 <= value < counts[game.folder]:
            raise wrong("a tile of %s, from 0 to %d" % (file, counts[game.folder] - 1), value)
        return value

    return Field(read, default, 0)


def read_table(game: Rules, file: str, declared: type[Declared], blank: bool = False) -> Declared:
    """Return the rows of a TOML `file` in the folder of `game`, with the keys that are `declared`.

    Each [name] starts a row. With `blank`, row 0 stands for nothing, as a Bag expects.
    A mistake is a ValueError with the file, the line, the row, the key and the cause.

        game.crops = read_table(game, "tables/crops.toml", Crops)
    """
    path = game.folder + file
    table: Any = Table()
    columns = {}
    keys = _keys(declared)
    for key in keys:
        field = getattr(declared, key)
        columns[key.rstrip("_")] = field, [field.blank] if blank else []
        setattr(table, key, columns[key.rstrip("_")][1])
    if blank:
        table.add("")
    for name, values, line in toml.tables(path):
        try:
            if not name or len(table) == MAX_ROWS:
                raise ValueError("start each of up to %d rows with a [name]" % MAX_ROWS)
            _read_row(game, columns, name, values)
            declared.check(table, table.add(name), name, game)
        except ValueError as error:
            line = line_of(path, line, str(error).split()[0])
            row = "[%s] " % name if name else ""
            raise ValueError("%s line %d: %s%s" % (path, line, row, error)) from None
    columns.clear()
    gc.collect()
    kept = Table()  # not the subclass, which would keep its fields in memory
    kept.names, kept.ends = toml.gathered(table.names), table.ends[:]
    for key in keys:
        setattr(kept, key, _compact(getattr(table, key)))
    return kept  # type: ignore[return-value]


def _compact(column: list[Any]) -> bytes | tuple[Any, ...]:
    """Return a column as bytes if it can be. Otherwise, rows share what is equal and fixed."""
    if column and type(column[-1]) is int and min(column) >= 0 and max(column) < 256:
        return bytes(column)
    kept: list[Any] = []
    for value in column:
        is_known = type(value) in (bytes, tuple) and value in kept
        kept.append(kept[kept.index(value)] if is_known else toml.gathered(value))
    return tuple(kept)


def _keys(declared: type) -> list[str]:
    """Return the names of its fields. A board's `dir` would try every name that it knows."""
    keys: list[str] = []
    classes = [declared]
    for kind in classes:
        classes.extend(kind.__bases__)
        for key in () if kind is object else kind.__dict__:
            if key not in keys and isinstance(getattr(declared, key, None), Field):
                keys.append(key)
    return sorted(keys)


def _read_row(
    game: Rules, columns: dict[str, tuple[Field[Any], list[Any]]], name: str, values: dict[str, Any]
) -> None:
    for key in values:
        if key not in columns or columns[key][0].from_name:
            known = sorted([key for key in columns if not columns[key][0].from_name])
            raise ValueError("%s is not one of %s" % (key, ", ".join(known)))
    for key in columns:
        field, column = columns[key]
        try:
            if key in values:
                column.append(field.read(values[key], game))
            elif field.default is not None:
                column.append(field.default)
            elif field.from_name:
                column.append(field.read(name[0].upper() + name[1:].replace("_", " "), game))
            else:
                raise ValueError("is missing")
        except ValueError as error:
            raise ValueError("%s %s" % (key, error)) from None


def line_of(path: str, first: int, key: str) -> int:
    """For the engine: the line of a `key` in the row at line `first` of `path`, or else `first`."""
    with open(path, "rb") as file:
        for number, line in enumerate(file, 1):
            if number > first and line.lstrip().startswith(b"["):
                break
            if number > first and line.split(b"=")[0].strip() == key.encode():
                return number
    return first
