"""What a value may be, in a table or in a save.

A field with a `default` may be left out of a table's row.
"""

from __future__ import annotations

from lantern.core.words import MISSING, encode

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


def _wrong(wanted: str, value: object) -> ValueError:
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
            raise _wrong("a whole number from %d to %d" % (self.low, self.high), value)
        return value


def whole(low: int, high: int, default: int | None = None) -> Field[int]:
    """Return a field for an integer from `low` to `high`, or else `default`."""
    return _Whole(low, high, default)


def decimal(low: float, high: float, places: int, default: int | None = None) -> Field[int]:
    """Return a table's field for a number from `low` to `high`, with up to so many `places`.

    Rules use no floats, so with 3 places 0.75 is kept as 750. So is `default` given.
    """
    scale: int = 10**places

    def read(value: Any, game: Any) -> int:
        slack = scale / 100_000  # a float is only close to the decimal that was written
        if type(value) not in (int, float) or not low - 1e-5 <= value <= high + 1e-5:
            raise _wrong("a number from %g to %g" % (low, high), value)
        if abs(value * scale - round(value * scale)) > slack * max(1, abs(value)):
            raise _wrong("a multiple of %g" % (1 / scale), value)
        return int(round(value * scale))  # noqa: RUF046

    field = Field(read, default, 0)
    field.low, field.high = round(low * scale), round(high * scale)
    field.places = places
    return field


def flag(default: bool = False) -> Field[int]:
    """Return a table's field for true or false, or else `default`. It is kept as 1 or 0."""

    def read(value: Any, game: Any) -> int:
        if type(value) is not bool:
            raise _wrong("true or false", value)
        return int(value)

    return Field(read, int(default), 0)


def text(most: int) -> Field[bytes]:
    """Return a table's field for 1 to `most` letters. They are kept as the font's codes."""

    def read(value: Any, game: Any) -> bytes:
        codes = encode(value) if isinstance(value, str) else b""
        if not 0 < len(codes) <= most:
            raise _wrong("1 to %d letters, in quotes" % most, value)
        if bytes((MISSING,)) in codes:
            raise ValueError("has a letter that the font lacks")
        return codes

    return Field(read, None, b"")


def title(most: int) -> Field[bytes]:
    """Return a table's field for the row's own name, of up to `most` letters, as a player sees it.

    The row [raw_meat] gives b"Raw meat".
    """
    field = text(most)
    field.from_name = True
    return field


def raw(least: int, most: int) -> Field[bytearray]:
    """Return a save's field for `least` to `most` bytes. They come back as a bytearray."""

    def read(value: Any, game: Any) -> bytearray:
        if not (isinstance(value, bytes) and least <= len(value) <= most):
            raise _wrong("%d to %d bytes" % (least, most), value)
        return bytearray(value)

    return Field(read, None, bytearray())


def packed(count: int, highest: int) -> Field[bytearray]:
    """Return a save's field for `count` numbers from 0 to `highest`, in as few bits as they need.

    They come back as a bytearray.
    """
    bits = len(bin(highest)) - 2
    size = (count * bits + 7) // 8

    def read(value: Any, game: Any) -> bytearray:
        if not (isinstance(value, bytes) and len(value) == size):
            raise _wrong("%d bytes" % size, value)
        numbers, value = bytearray(count), value + b"\0"
        for index in range(count):
            at, shift = index * bits >> 3, index * bits & 7
            numbers[index] = (value[at] | value[at + 1] << 8) >> shift & (1 << bits) - 1
        if max(numbers) > highest:
            raise _wrong("from 0 to %d" % highest, max(numbers))
        return numbers

    def write(numbers: Any, game: Any) -> object:
        value = bytearray(size + 1)
        for index in range(count):
            at, moved = index * bits >> 3, int(numbers[index]) << (index * bits & 7)
            value[at] |= moved & 255
            value[at + 1] |= moved >> 8
        return value[:size]

    return Field(read, None, bytearray(), write)


def one_of(*words: str, default: str | None = None) -> Field[str]:
    """Return a table's field for one of `words`, or else `default`."""

    def read(value: Any, game: Any) -> str:
        if value not in words:
            raise _wrong("one of " + ", ".join(words), value)
        return words[words.index(value)]  # which takes no memory of its own

    return Field(read, default, "")


def row_of(table: str, gone: int | None = None) -> Field[int]:
    """Return a field for a row of the game's attribute `table`. It is kept as the row's number.

    A data file gives the row's name, and a save its key, so rows may be added and reordered.
    A saved row that the table no longer has reads as `gone`, or without that is refused.
    """

    def read(value: Any, game: Any) -> int:
        rows = getattr(game, table)
        if isinstance(value, str):
            row: int = rows.find(value) if value else -1
            if row >= 0:
                return row
        elif type(value) is int and value in rows.keys:
            return int(rows.keys.index(value))
        elif type(value) is int and gone is not None:
            return gone
        raise _wrong("one of the " + table, value)

    return Field(read, None, 0, lambda row, game: getattr(game, table).keys[row])


def by_row(table: str, field: Field[int]) -> Field[list[int]]:
    """Return a save's field for a list with a number, a `field`, for each row of a `table`.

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


def tile_of(file: str, width: int, height: int, default: int | None = None) -> Field[int]:
    """Return a table's field for a tile, `width` by `height`, of a BMP `file`, or `default`."""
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
            raise _wrong("a tile of %s, from 0 to %d" % (file, counts[game.folder] - 1), value)
        return value

    return Field(read, default, 0)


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
            raise _wrong("a list of %d" % least + (" to %d" % most if most > least else ""), values)
        for at in range(len(values)):
            values[at] = field.read(values[at], game)
        return make(values) if make else values

    def write(values: Any, game: Any) -> object:
        written = list(values)
        for at in range(len(written) if field.write else 0):
            written[at] = field.write(written[at], game)  # type: ignore[misc]
        return written

    return Field(read, default, (), write)
