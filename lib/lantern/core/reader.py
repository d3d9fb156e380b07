"""Read a data file into a Table. Only the table has to stay in memory."""

from __future__ import annotations

from lantern.core import toml
from lantern.core.fields import Field
from lantern.core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    from lantern.core.rules import Rules

    Declared = TypeVar("Declared", bound=Table)

MAX_ROWS = 255  # so that a row's number fits a byte


def read_table(game: Rules, file: str, declared: type[Declared], blank: bool = False) -> Declared:
    """Return the rows of a TOML `file` in the folder of `game`, with the keys that are `declared`.

    Each [name] starts a row. With `blank`, row 0 stands for nothing, as a Bag expects.
    A mistake is a ValueError with the file, the line, the row, the key and the cause.

        game.crops = read_table(game, "tables/crops.toml", Crops)
    """
    path = game.folder + file
    table: Any = Table()  # not the subclass, which would keep its fields in memory
    columns = {}
    for key in dir(declared):
        field = getattr(declared, key)
        if isinstance(field, Field):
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
            line = _line_of(path, line, str(error).split()[0])
            raise ValueError("%s line %d: [%s] %s" % (path, line, name, error)) from None
    for key in dir(declared):
        if isinstance(getattr(declared, key), Field):
            column = getattr(table, key)
            small = column and type(column[-1]) is int and min(column) >= 0 and max(column) < 256
            setattr(table, key, bytes(column) if small else tuple(column))
    return table  # type: ignore[no-any-return]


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


def _line_of(path: str, first: int, key: str) -> int:
    """Return the line on which the row that starts at `first` gives a key, or else `first`."""
    with open(path, "rb") as file:
        for number, line in enumerate(file, 1):
            if number > first and line.lstrip().startswith(b"["):
                break
            if number > first and line.split(b"=")[0].strip() == key.encode():
                return number
    return first
