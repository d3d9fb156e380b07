"""A save, declared once: the same fields write it, read it and check it."""

from __future__ import annotations

from lantern.core.fields import Field, list_of, whole, wrong
from lantern.core.pack import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lantern.core.rules import Rules


class Record:
    """Some attributes of an object. Each of `fields` is a name, and a field or another Record.

    A Record is read into the object that is already there, or into a new one from `make(game)`.
    If it is `optional`, the object may be None.

        HERO = Record(("breed", row_of("breeds")), ("gold", whole(0, 99999)), make=Hero)
        SAVE = Record(("rng", DICE), ("heroes", list_of(HERO, 3)))
    """

    def __init__(
        self,
        *fields: tuple[str, Field[Any] | Record],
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
        for name, field in () if thing is None else self._fields:
            value = getattr(thing, name)
            values.append(field.write(value, game) if field.write else value)
        return values

    def read(self, values: object, game: Rules, thing: object = None) -> object:
        """Check `values`, set them on `thing` or a new object, and return it. `game` has tables."""
        if self._optional and values == []:
            return None
        if not isinstance(values, list) or len(values) != len(self._fields):
            raise ValueError("must be a list of %d" % len(self._fields))
        if self._make:
            thing = self._make(game)
        for at in range(len(values)):
            name, field = self._fields[at]
            try:
                if isinstance(field, Record):
                    value = field.read(values[at], game, getattr(thing, name, None))
                else:
                    value = field.read(values[at], game)
            except (ValueError, TypeError) as error:
                raise ValueError("%s %s" % (name, error)) from None
            setattr(thing, name, value)
        return thing


def raw(least: int, most: int) -> Field[bytearray]:
    """Return a field for `least` to `most` bytes. They come back as a bytearray."""

    def read(value: Any, game: Any) -> bytearray:
        if not (isinstance(value, bytes) and least <= len(value) <= most):
            raise wrong("%d to %d bytes" % (least, most), value)
        return bytearray(value)

    return Field(read, None, bytearray())


def packed(count: int, highest: int) -> Field[bytearray]:
    """Return a field for `count` numbers from 0 to `highest`, in as few bits as they need.

    They come back as a bytearray.
    """
    bits = len(bin(highest)) - 2
    size = (count * bits + 7) // 8

    def read(value: Any, game: Any) -> bytearray:
        if not (isinstance(value, bytes) and len(value) == size):
            raise wrong("%d bytes" % size, value)
        numbers, value = bytearray(count), value + b"\0"
        for index in range(count):
            at, shift = index * bits >> 3, index * bits & 7
            numbers[index] = (value[at] | value[at + 1] << 8) >> shift & (1 << bits) - 1
        if max(numbers) > highest:
            raise wrong("from 0 to %d" % highest, max(numbers))
        return numbers

    def write(numbers: Any, game: Any) -> object:
        value = bytearray(size + 1)
        for index in range(count):
            at, moved = index * bits >> 3, int(numbers[index]) << (index * bits & 7)
            value[at] |= moved & 255
            value[at + 1] |= moved >> 8
        return value[:size]

    return Field(read, None, bytearray(), write)


def by_row(table: str, field: Field[int]) -> Field[list[int]]:
    """Return a field for a list with a number, a `field`, for each row of a `table`.

    Rows are stored by name, as in `row_of`. One that the save lacks gets 0.
    """

    def read(pairs: Any, game: Any) -> list[int]:
        keys = getattr(game, table).keys
        values = [0] * len(keys)
        for key, value in pairs:
            if key in keys:
                values[keys.index(key)] = field.read(value, game)
        return values

    def write(values: Any, game: Any) -> object:
        return [pair for pair in zip(getattr(game, table).keys, values) if pair[1]]

    return Field(read, None, [], write)


DICE = Record(("state", list_of(whole(0, 0xFFFF), 4)))  # a Random
