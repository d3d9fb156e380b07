"""A save, declared once: the same fields write it, read it and check it.

An owner may rename or remove a table's row. What a save holds of it is then put aside, on the
object that had it, in its attribute `aside`. It is saved with that object, and is back when its
name is.
"""

from __future__ import annotations

from lantern.core.fields import Field, NoSuchRowError, list_of, row_of, whole, wrong
from lantern.core.pack import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from lantern.core.rules import Rules

    class Entries(Protocol):
        """A field for a list `value` of a `thing`, whose entries can be put aside one by one.

        Its methods use no comprehensions, as a board's call stack is short.
        """

        def write(self, thing: object, value: list[Any], game: Rules) -> list[object]:
            """Return what is to be saved of it."""

        def empty(self, thing: object, value: list[Any], game: Rules) -> list[Any]:
            """Return it with nothing in it."""

        def put(self, thing: object, value: list[Any], entry: Any, game: Rules) -> bool:
            """Put a saved `entry` in it, and return whether there was room."""


class Record:
    """Some attributes of an object. Each of `fields` is a name, and a field or another Record.

    A Record is read into the object that is already there, or into a new one from `make(game)`.
    If it is `optional`, the object may be None.

        HERO = Record(("breed", row_of("breeds")), ("gold", whole(0, 99999)), make=Hero)
        SAVE = Record(("rng", DICE), ("heroes", list_of(HERO, 3)))
    """

    def __init__(
        self,
        *fields: tuple[str, Field[Any] | Record | Entries],
        make: Callable[[Any], object] | None = None,
        optional: bool = False,
    ) -> None:
        self._fields = fields
        self._make = make
        self._optional = optional

    def save(self, game: Rules) -> bytes:
        """Return these attributes of `game` as bytes."""
        return pack(self.write(game, game))

    def load(self, game: Rules, data: bytes) -> None:
        """Set these attributes of `game` from `data`. A value out of range is a ValueError."""
        self.read(unpack(data), game, game)

    def write(self, thing: object, game: Rules) -> list[object]:
        """Return the attributes of `thing` as a list. `game` has the tables."""
        values = []
        aside = getattr(thing, "aside", {})
        for name, field in () if thing is None else self._fields:
            value = getattr(thing, name)
            if not (aside or field.write):  # most are plain numbers
                pass
            elif isinstance(field, Field):
                if aside and name in aside and value == aside[name][0]:  # the stand-in is there
                    value = aside[name][1]
                elif field.write:
                    value = field.write(value, game)
            elif isinstance(field, Record):
                value = field.write(value, game)
            else:
                value = field.write(thing, value, game) + aside.get(name, [])
            values.append(value)
        return values

    def read(self, values: object, game: Rules, thing: object = None) -> object:
        """Check `values`, set them on `thing` or a new object, and return it. `game` has tables."""
        if self._optional and values == []:
            return None
        if not isinstance(values, list) or len(values) != len(self._fields):
            raise ValueError("must be a list of %d" % len(self._fields))
        if self._make:
            thing = self._make(game)
        aside: dict[str, list[object]] = {}
        for at in range(len(values)):
            (name, field), value = self._fields[at], values[at]
            try:
                if isinstance(field, Field):
                    setattr(thing, name, field.read(value, game))
                elif isinstance(field, Record):
                    setattr(thing, name, field.read(value, game, getattr(thing, name, None)))
                else:
                    found = field.empty(thing, getattr(thing, name, []), game)
                    setattr(thing, name, found)
                    for entry in value:
                        try:
                            if field.put(thing, found, entry, game):
                                continue
                        except NoSuchRowError as error:
                            error.tell(game)
                        aside.setdefault(name, []).append(entry)
            except NoSuchRowError as error:
                error.tell(game)
                if not isinstance(field, Field) or field.gone is None:
                    raise
                stand_in = field.gone(game) if callable(field.gone) else field.gone
                aside[name] = [stand_in, value]
                setattr(thing, name, stand_in)
            except (ValueError, TypeError) as error:
                raise ValueError("%s %s" % (name, error)) from None
        if aside or hasattr(thing, "aside"):
            thing.aside = aside  # type: ignore[attr-defined]
        return thing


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


DICE = Record(("state", list_of(whole(0, 0xFFFF), 4)))  # a Random
