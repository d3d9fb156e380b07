"""Fields of a Record for lists of things that name a table's rows, such as a bag.

If an owner removes a row, just the entries that name it are put aside.
"""

from __future__ import annotations

from lantern.core.fields import Field, row_of, wrong

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.core.record import Entries, Record
    from lantern.core.rules import Rules


def some(record: Record, most: int) -> Entries:
    """Return a field for a list of up to `most` objects of a `record`."""
    return _Some(record, most)


def slots(table: str, *beside: tuple[str, Field[int]]) -> Entries:
    """Return a field for slots that each hold a row of a `table`, or 0 for none, as in a Bag.

    Each of `beside` is the name of another list, with a number for each slot, and its field.

        BAG = Record(("items", slots("items", ("counts", whole(1, 255)))))
    """
    return _Slots(table, beside)


def by_row(table: str, field: Field[int]) -> Entries:
    """Return a field for a list with a number, a `field`, for each row of a `table`.

    A row that the save lacks gets 0.
    """
    return _ByRow(table, field)


class _Some:
    def __init__(self, record: Record, most: int) -> None:
        self._record, self._most = record, most

    def write(self, thing: object, value: list[Any], game: Rules) -> list[object]:
        found: list[object] = []
        for one in value:
            found.append(self._record.write(one, game))
        return found

    def empty(self, thing: object, value: list[Any], game: Rules) -> list[Any]:
        return []

    def put(self, thing: object, value: list[Any], entry: Any, game: Rules) -> bool:
        if len(value) == self._most:
            return False
        value.append(self._record.read(entry, game))
        return True


class _Slots:
    def __init__(self, table: str, beside: tuple[tuple[str, Field[int]], ...]) -> None:
        self._table, self._beside = table, beside

    def write(self, thing: object, value: list[Any], game: Rules) -> list[object]:
        found: list[object] = []
        rows = getattr(game, self._table)
        for slot in range(len(value)):
            if value[slot]:
                entry = [slot, rows.name_of(value[slot])]
                for name, _ in self._beside:
                    entry.append(getattr(thing, name)[slot])
                found.append(entry)
        return found

    def empty(self, thing: object, value: list[Any], game: Rules) -> list[Any]:
        for slot in range(len(value)):
            value[slot] = 0
            for name, _ in self._beside:
                getattr(thing, name)[slot] = 0
        return value

    def put(self, thing: object, value: list[Any], entry: Any, game: Rules) -> bool:
        if len(entry) != 2 + len(self._beside) or not 0 <= entry[0] < len(value):
            raise wrong("a slot", entry)
        slot, row = entry[0], row_of(self._table).read(entry[1], game)
        if value[slot]:
            if all(value):
                return False
            slot = list(value).index(0)
        value[slot] = row
        for at, (name, field) in enumerate(self._beside, 2):
            getattr(thing, name)[slot] = field.read(entry[at], game)
        return True


class _ByRow:
    def __init__(self, table: str, field: Field[int]) -> None:
        self._table, self._field = table, field

    def write(self, thing: object, value: list[Any], game: Rules) -> list[object]:
        found: list[object] = []
        for row in range(len(value)):
            if value[row]:
                found.append((getattr(game, self._table).name_of(row), value[row]))
        return found

    def empty(self, thing: object, value: list[Any], game: Rules) -> list[Any]:
        return [0] * len(getattr(game, self._table))

    def put(self, thing: object, value: list[Any], entry: Any, game: Rules) -> bool:
        name, number = entry
        value[row_of(self._table).read(name, game)] = self._field.read(number, game)
        return True
