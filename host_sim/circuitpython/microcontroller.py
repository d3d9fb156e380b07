"""Hard reset, and non-volatile memory."""

from __future__ import annotations

from . import _check, _machine
from ._pins import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Pin", "RunMode", "nvm", "on_next_reset", "reset"]


class ByteArray:
    __slots__ = ()

    def __len__(self) -> int:
        return _machine.machine.spec.nvm_size

    def __getitem__(self, where: Any) -> Any:
        start, stop = self._span(where)
        data = _machine.machine.nvm.read(start, stop)
        return data if isinstance(where, slice) else data[0]

    def __setitem__(self, where: Any, value: Any) -> None:
        start, stop = self._span(where)
        if not isinstance(where, slice):
            value = bytes([_check.in_range(value, 0, 255, "bytes")])
        elif isinstance(value, (list, tuple, str, int)):
            raise NotImplementedError("array/bytes required on right side")
        elif len(value) != stop - start:
            raise ValueError("Slice and value different lengths.")
        _machine.machine.nvm.write(start, value)

    def _span(self, where: Any) -> tuple[int, int]:
        if not isinstance(where, slice):
            start = _check.index(where, len(self), "ByteArray")
            return start, start + 1
        start, stop, step = where.indices(len(self))
        if step != 1:
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return start, max(start, stop)


nvm = ByteArray()


class RunMode:
    NORMAL = "NORMAL"


def on_next_reset(run_mode: str) -> None:
    """Only the normal mode is simulated."""
    if run_mode != RunMode.NORMAL:
        raise TypeError("run_mode must be of type RunMode")


def reset() -> None:
    raise _machine.Reset
