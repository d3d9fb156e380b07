"""The machine's own clock."""

from . import _check, _machine

__all__ = ["monotonic", "monotonic_ns", "sleep", "time"]

_EPOCH = 946684800  # a board without a clock starts in the year 2000


def sleep(seconds: float) -> None:
    _machine.machine.sleep(_check.number(seconds, 0, 1000000, "seconds"))


def monotonic() -> float:
    return _machine.machine.now() / 1000


def monotonic_ns() -> int:
    return _machine.machine.now() * 1000000


def time() -> int:
    return _EPOCH + _machine.machine.now() // 1000
