"""What a value may be, in a table and in a save alike. `columns` and `record` have more.

A field with a `default` may be left out of a table's row.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Generic, Protocol, TypeVar

    T = TypeVar("T")
    T_co = TypeVar("T_co", covariant=True)

    class Item(Protocol[T_co]):
        """A Field or a Record."""

        @property
        def read(self) -> Callable[[Any, Any], T_co]: ...
        @property
        def write(self) -> Callable[[Any, Any], object] | None: ...

else:  # so that a board, which has no `typing`, can say Generic[T]
    T = 0
    Generic = (object,)


class Field(Generic[T]):
    """`read(value, game)` checks and converts a value. `write(value, game)`, if any, undoes that.

    `default` stands for a value that is left out, and `blank` fills a table's blank row.
    """

    low = high = places = 0  # of a number
    from_name = False
    gone: int | Callable[[Any], int] | None = None  # of a row

    def __init__(
        self,
        read: Callable[[Any, Any], T],
        default: T | None,
        blank: T,
        write: Callable[[Any, Any], object] | None = None,
    ) -> None:
        self.read, self.write = read, write
        self.default, self.blank = default, blank

    if TYPE_CHECKING:  # on a table, a field has become a column

        def __get__(self, table: object, owner: object) -> Sequence[T]: ...


def wrong(wanted: str, value: object) -> ValueError:
    """Return the error for a field to raise: it `wanted` one thing, and got that `value`."""
    return ValueError("must be %s, not %.40s" % (wanted, repr(value)))


class _Whole(Field[int] if TYPE_CHECKING else Field):  # type: ignore[misc]
    """A save has dozens of these, so it is kept as small as can be."""

    blank = 0
    write = None

    def __init__(self, low: int, high: int, default: int | None) -> None:
        self.low, self.high = low, high
        self.default = default

    def read(self, value: Any, game: Any) -> int:
        if type(value) is not int or not self.low <= value <= self.high:
            raise wrong("a whole number from %d to %d" % (self.low, self.high), value)
        return value


def whole(low: int, high: int, default: int | None = None) -> Field[int]:
    """Return a field for an integer from `low` to `high`, or else `default`."""
    return _Whole(low, high, default)


class NoSuchRowError(ValueError):
    """A table lacks the row of that `name`."""

    name = ""

    def tell(self, game: Any) -> None:
        """Add the name to those that `game` is lacking, which the console shows."""
        if self.name not in game.lacking:
            game.lacking += (self.name,)


def row_of(table: str, gone: int | Callable[[Any], int] | None = None) -> Field[int]:
    """Return a field for a row of the game's attribute `table`. It is kept as the row's number.

    A data file and a save give its name, so rows may be added and reordered. While the table lacks
    a saved row, the row `gone`, or `gone(game)`, stands in for it.
    """

    def read(name: Any, game: Any) -> int:
        if type(name) is bytes and not name and getattr(game, table).find("") == 0:
            return 0  # so a save names a blank row, and a data file cannot
        if not (isinstance(name, str) and name):
            raise wrong("one of the " + table, name)
        row: int = getattr(game, table).find(name)
        if row < 0:
            error = NoSuchRowError(str(wrong("one of the " + table, name)))
            error.name = name
            raise error
        return row

    field = Field(read, None, 0, lambda row, game: getattr(game, table).name_of(row) or b"")
    field.gone = gone
    return field


def list_of(
    field: Item[T],
    least: int,
    most: int = 0,
    default: Sequence[T] | None = None,
    make: Callable[[list[T]], Sequence[T]] | None = None,
) -> Field[Sequence[T]]:
    """Return a field for `least` values of a `field`, or up to `most`, or else `default`.

    They are kept as a list, or as what `make` makes of that, such as `bytes`.
    """
    most = most or least

    def read(values: Any, game: Any) -> Sequence[T]:
        if not (isinstance(values, list) and least <= len(values) <= most):
            raise wrong("a list of %d" % least + (" to %d" % most if most > least else ""), values)
        values = values[:]
        for at in range(len(values)):
            values[at] = field.read(values[at], game)
        return make(values) if make else values

    def write(values: Any, game: Any) -> object:
        written = list(values)
        for at in range(len(written) if field.write else 0):
            written[at] = field.write(written[at], game)  # type: ignore[misc]
        return written

    return Field(read, default, (), write)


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
        value = bytearray()
        waiting = used = 0
        for number in numbers:
            waiting |= number << used
            used += bits
            if used >= 8:
                value.append(waiting & 255)
                waiting >>= 8
                used -= 8
        if used:
            value.append(waiting)
        return value

    return Field(read, None, bytearray(), write)
