"""Argument checks, with the exceptions that a board raises."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def integer(value: Any) -> int:
    if not isinstance(value, int):
        raise TypeError("can't convert %s to int" % type(value).__name__)
    return value + 0  # a bool becomes 0 or 1


def in_range(value: Any, low: int, high: int, name: str) -> int:
    if not low <= integer(value) <= high:
        raise ValueError("%s must be %d-%d" % (name, low, high))
    return integer(value)


def number(value: Any, low: int, high: int, name: str) -> Any:
    if not (isinstance(value, int) or isinstance(value, float)):  # noqa: SIM101 (a tuple allocates)
        raise TypeError("can't convert %s to float" % type(value).__name__)
    if not low <= value <= high:
        raise ValueError("%s must be %d-%d" % (name, low, high))
    return value


def int16(value: Any) -> int:
    return (integer(value) + 0x8000 & 0xFFFF) - 0x8000


def of_type(value: Any, kind: type, name: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(
            "%s must be of type %s, not %s" % (name, kind.__name__, type(value).__name__)
        )


def index(value: Any, length: int, name: str) -> int:
    """Return a sequence's index, counted from the end if negative."""
    if not isinstance(value, int):
        raise TypeError("%s indices must be integers, not %s" % (name, type(value).__name__))
    if not -length <= value < length:
        raise IndexError(name + " index out of range")
    return value % length


def pair(value: Any) -> Any:
    if isinstance(value, slice):
        raise NotImplementedError("Slices not supported")
    if not isinstance(value, (tuple, list)):
        raise TypeError("object '%s' isn't a tuple or list" % type(value).__name__)
    if len(value) != 2:
        raise ValueError("requested length 2 but object has length %d" % len(value))
    return value


def deinited() -> ValueError:
    return ValueError(
        "Object has been deinitialized and can no longer be used. Create a new object."
    )
